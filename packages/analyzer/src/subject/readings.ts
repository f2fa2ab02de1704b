import type { Gap } from "@truegreen/core/advisory";
import { ts } from "ts-morph";
import { excerpt, findNode, isAsync, isFunction, unwrap, walk } from "../source/syntax.js";
import { wordsOf } from "./reach.js";
import { exitOf, type Path } from "./sites.js";

const code = (node: ts.Node) => `\`${excerpt(node, 140).replaceAll("`", "'")}\``;

/** The pieces of fixed text in an expression. */
function textsIn(root: ts.Node): string[] {
  const texts: string[] = [];
  walk(root, (node) => {
    if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) texts.push(node.text);
  });
  return texts;
}

const longestText = (node: ts.Node) =>
  textsIn(node)
    .reduce((a, b) => (b.length > a.length ? b : a), "")
    .trim();

/** The message of the error that a path throws, where the source holds enough of it to recognise. */
export function thrownMessage(path: Path): string | undefined {
  const exit = exitOf(path);
  const text = exit && ts.isThrowStatement(exit) ? longestText(exit) : "";
  return text.split(" ").length >= 3 ? text : undefined;
}

/** What the source says of a guard in an exported function, for code that cannot be evaluated. */
export function readGuard(path: Path): Gap["reading"] {
  const { owner } = path;
  const exit = exitOf(path);
  if (!exit?.expression || owner.exported === undefined) return undefined;
  const guard = ts.findAncestor(exit, ts.isIfStatement);
  // Only at the top of the body is the whole way to the guard plain from the guards before it.
  if (!guard || guard.parent !== owner.node.body || !ts.isBlock(guard.parent)) return undefined;
  const earlier = guard.parent.statements.slice(0, guard.parent.statements.indexOf(guard));
  const leaves = (node: ts.Node) => ts.isReturnStatement(node) || ts.isThrowStatement(node);
  const exits = earlier.filter((statement) => !isFunction(statement) && findNode(statement, leaves));
  if (!exits.every(ts.isIfStatement) || exits.length > 3) return undefined;

  const value = unwrap(exit.expression);
  const message = thrownMessage(path);
  const isConstant =
    !findNode(
      value,
      (node) => ts.isIdentifier(node) && (node.parent as ts.PropertyAssignment).name !== node,
    ) &&
    !findNode(value, ts.isPropertyAccessExpression) &&
    !findNode(value, ts.isShorthandPropertyAssignment) &&
    !findNode(value, ts.isJsxOpeningLikeElement);
  if (ts.isThrowStatement(exit) ? !message : !isConstant) return undefined;
  const outcome = message
    ? `${isAsync(owner.node) ? "rejects with" : "throws"} an error whose message contains ${JSON.stringify(message)}`
    : `${isAsync(owner.node) ? "resolves to" : "returns"} ${code(value)}`;

  const names = new Set<string>();
  walk(guard.expression, (node) => ts.isIdentifier(node) && names.add(node.text));
  const sources = earlier
    .flatMap((statement) => (ts.isVariableStatement(statement) ? statement.declarationList.declarations : []))
    .filter(({ name }) => findNode(name, (node) => ts.isIdentifier(node) && names.has(node.text)))
    .map((declaration) => `it sets ${code(declaration)}`);
  // A test cannot arrange a constant of the module.
  const inputs = [
    owner.node.parameters.map(({ name }) => name.getText()),
    sources.length > 0 ? [...names] : [],
  ]
    .flat()
    .join(" ");
  const isArrangeable =
    guard.expression.getText().includes("this.") || [...wordsOf(inputs)].some((name) => names.has(name));
  if (!isArrangeable || exits.some(({ expression }) => /^[A-Z_]+$/.test(expression.getText())))
    return undefined;
  const parameters = owner.node.parameters.map(({ name }) => excerpt(name, 40)).join(", ");
  return {
    call: `${owner.name}(${parameters})`,
    given: [
      ...exits.map(({ expression }) => `${code(expression)} is false`),
      `${code(guard.expression)} is true${sources.length > 0 ? ` (${sources.join(", and ")})` : ""}`,
    ],
    outcome,
  };
}

/** What the source says of an exported function that has one way through it. */
export function readFunction({ owner, kind }: Path): Gap["reading"] {
  const { body, parameters } = owner.node;
  if (kind !== "function" || !body || owner.exported === undefined) return undefined;
  const [only, ...others] = ts.isBlock(body) ? body.statements : [];
  const returned = only && others.length === 0 && ts.isReturnStatement(only) ? only.expression : undefined;
  const value = ts.isBlock(body) ? returned : body;
  if (!value || findNode(value, ts.isJsxOpeningLikeElement) || excerpt(value, 260).endsWith("…"))
    return undefined;
  return {
    call: `${owner.name}(${parameters.map(({ name }) => excerpt(name, 40)).join(", ")})`,
    given: [],
    outcome: `gives the value of \`${excerpt(value, 260).replaceAll("`", "'")}\``,
  };
}

const MOST_DECISIONS = 4;

/** The decisions of an exported function, each of which a first test should take both ways. */
export function readDecisions({ owner }: Path): Gap["reading"] {
  const conditions = new Set<string>();
  walk(owner.node, (node) => {
    if (ts.isIfStatement(node)) conditions.add(code(node.expression));
    if (ts.isConditionalExpression(node)) conditions.add(code(node.condition));
  });
  if (owner.exported === undefined || conditions.size === 0) return undefined;
  return {
    call: `${owner.name}(${owner.node.parameters.map(({ name }) => excerpt(name, 40)).join(", ")})`,
    given: [],
    outcome: `does what you intend on both sides of ${[...conditions].slice(0, MOST_DECISIONS).join(", and of ")}`,
  };
}
