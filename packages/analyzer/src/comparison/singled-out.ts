import { ts } from "ts-morph";
import { chainOf } from "../instrument/names.js";
import { findNode, unwrap, walk } from "../source/syntax.js";
import type { Sighting } from "./suspects.js";

type Literal = ts.NumericLiteral | ts.StringLiteralLike;

/** Any code has cause to treat these apart. */
const ORDINARY = /^([01]|\W?|undefined|object|string|number|boolean|function|symbol|bigint)$/;
const SEARCHES = /^(includes|has|get|indexOf|startsWith|endsWith)$/;

const isLiteral = (node: ts.Node): node is Literal =>
  ts.isNumericLiteral(node) || ts.isStringLiteralLike(node);
const valueOf = ({ kind, text }: Literal) => (kind === ts.SyntaxKind.NumericLiteral ? Number(text) : text);
const operatorOf = (node: ts.Node) => (ts.isBinaryExpression(node) ? node.operatorToken.getText() : "");

/** A new literal by which code tells one input from all others. It is taken away by a value that no input has. */
export function singledOutInput(node: ts.Node, changed: ReadonlySet<ts.Node>): Sighting | undefined {
  if (!isLiteral(node)) return undefined;
  const text = ts.isNumericLiteral(node) ? "987654.321" : '"no input has this value"';
  const sighting = (shown: ts.Node, more: Partial<Sighting> = {}): Sighting => {
    const condition = conditionAround(shown);
    const found = { shown: condition, target: node, text, answersByHeart: answersByHeart(condition) };
    return { kind: "input", value: valueOf(node), ...found, ...more };
  };
  const enclosed = enclosedNumber(node);
  if (enclosed !== undefined)
    return sighting(node.parent, { value: enclosed, target: node.parent, text: "false" });
  if (ORDINARY.test(node.text)) return undefined;

  const signed = ts.isPrefixUnaryExpression(node.parent) ? node.parent : node;
  const comparison = usesOf(signed)
    .map(({ parent }) => parent)
    .find(compares);
  if (comparison) return sighting(comparison);
  if (ts.isCaseClause(signed.parent)) {
    const { clauses } = signed.parent.parent;
    const isAlone = clauses.filter(ts.isCaseClause).length === 1;
    return sighting(signed.parent, {
      answersByHeart: isAlone && returnsConstant(signed.parent.statements[0]),
    });
  }

  // A table that is new altogether may stand in front of the general code. A new row of an old one is a rule.
  const table = tableAround(node);
  if (!table || !changed.has(table.node)) return undefined;
  const holder = ts.isNewExpression(table.node.parent) ? table.node.parent : table.node;
  const lookup = usesOf(holder)
    .map(({ parent }) => parent)
    .find(looksUp);
  return lookup && sighting(lookup, { siblings: table.keys, answersByHeart: false });
}

/** A condition that is more than a bound on a value, as opposed to `weight > 30`. */
const NO_BOUND = /===?|\(/;

/**
 * A branch that answers with a constant, under a condition with a new literal. It may know its input by any mark,
 * such as a pattern or a length, so only the tests that depend on it can say which input that is.
 */
export function branchByHeart(node: ts.Node): Sighting | undefined {
  if (!(isLiteral(node) || ts.isRegularExpressionLiteral(node)) || ORDINARY.test(node.text)) return undefined;
  const condition = ts.findAncestor(node, (one) => {
    if (ts.isStatement(one)) return "quit";
    return (
      ts.isIfStatement(one.parent) || (ts.isConditionalExpression(one.parent) && one.parent.condition === one)
    );
  });
  if (!condition || !answersByHeart(condition) || !NO_BOUND.test(condition.getText())) return undefined;
  const { parent } = condition;
  const branch = ts.isIfStatement(parent)
    ? parent.thenStatement
    : (parent as ts.ConditionalExpression).whenTrue;
  const isTelling = (one: ts.Node) => isLiteral(one) && !ORDINARY.test(one.text);
  const answer = isTelling(branch) ? branch : findNode(branch, isTelling);
  const [longest] = (node.text.replace(/\\./g, " ").match(/\w+/g) ?? []).sort((a, b) => b.length - a.length);
  const value = answer && isLiteral(answer) ? answer.text : longest;
  return value ? { kind: "branch", value, shown: condition, target: condition, text: "false" } : undefined;
}

const compares = (node: ts.Node) =>
  /^[!=]==?$/.test(operatorOf(node)) ||
  (ts.isCallExpression(node) && SEARCHES.test(chainOf(node.expression).at(-1) ?? ""));

const looksUp = (node: ts.Node) =>
  ts.isElementAccessExpression(node) ||
  operatorOf(node) === "in" ||
  (ts.isPropertyAccessExpression(node) && SEARCHES.test(node.name.text));

/** Where a value is used: where it stands, or wherever the constant that holds it is named. */
function usesOf(value: ts.Node): ts.Node[] {
  let outer = value;
  while (ts.isExpression(outer.parent) && unwrap(outer.parent) === value) outer = outer.parent;
  const { parent } = outer;
  if (!ts.isVariableDeclaration(parent)) return [outer];
  const uses: ts.Node[] = [];
  walk(value.getSourceFile(), (node) => {
    if (node !== parent.name && ts.isIdentifier(node) && node.text === parent.name.getText()) uses.push(node);
  });
  return uses;
}

/** The list, object or list of pairs that a literal is a key of. */
function tableAround(key: Literal): { node: ts.Node; keys: (string | number)[] } | undefined {
  const { parent } = key;
  const table = (node: ts.Node, keys: readonly (ts.Node | undefined)[]) =>
    keys.every((one) => one && isLiteral(one)) ? { node, keys: (keys as Literal[]).map(valueOf) } : undefined;
  if (ts.isPropertyAssignment(parent) && parent.name === key)
    return table(
      parent.parent,
      parent.parent.properties.map(({ name }) => name),
    );
  if (!ts.isArrayLiteralExpression(parent)) return undefined;
  if (!ts.isArrayLiteralExpression(parent.parent)) return table(parent, parent.elements);
  const firsts = parent.parent.elements.map((row) =>
    ts.isArrayLiteralExpression(row) ? row.elements[0] : undefined,
  );
  return parent.elements[0] === key ? table(parent.parent, firsts) : undefined;
}

/** The one whole number that a pair of bounds lets through, as in `n > 60 && n < 62`. */
function enclosedNumber({ parent: lower }: Literal): number | undefined {
  const { parent: both } = lower;
  if (!ts.isBinaryExpression(both) || operatorOf(both) !== "&&" || both.left !== lower) return undefined;
  const [, , above, from, below, to] =
    /^(.+?) *(>=?) *(\d+) *&& *\1 *(<=?) *(\d+)$/.exec(both.getText()) ?? [];
  const least = Number(from) + Number(above === ">");
  return least === Number(to) - Number(below === "<") ? least : undefined;
}

function conditionAround(node: ts.Node): ts.Node {
  const { parent } = node;
  return ts.isParenthesizedExpression(parent) || /^(&&|\|\|)$/.test(operatorOf(parent))
    ? conditionAround(parent)
    : node;
}

/** Whether the branch that a condition opens does nothing but return a constant. */
function answersByHeart(condition: ts.Node): boolean {
  const { parent } = condition;
  if (/!==?/.test(condition.getText())) return false;
  if (ts.isConditionalExpression(parent))
    return parent.condition === condition && isConstant(parent.whenTrue);
  return ts.isIfStatement(parent) && returnsConstant(parent.thenStatement);
}

function returnsConstant(statement: ts.Statement | undefined): boolean {
  if (statement && ts.isBlock(statement))
    return statement.statements.length === 1 && returnsConstant(statement.statements[0]);
  return (
    statement !== undefined &&
    ts.isReturnStatement(statement) &&
    statement.expression !== undefined &&
    isConstant(statement.expression)
  );
}

const isConstant = (value: ts.Expression) =>
  value.kind !== ts.SyntaxKind.NullKeyword &&
  !findNode(unwrap(value), (node) => {
    const isKey = ts.isPropertyAssignment(node.parent) && node.parent.name === node;
    return (ts.isIdentifier(node) && !isKey) || node.kind === ts.SyntaxKind.ThisKeyword;
  });
