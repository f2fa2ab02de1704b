import { ts } from "ts-morph";
import { unwrap } from "../source/syntax.js";
import { chainOf } from "./names.js";
import { regexMutations } from "./regex-mutations.js";

/** Another expression to stand where one does. The mutators' names are those that report viewers know. */
export interface Mutation {
  mutator: string;
  after: string;
}

const swaps = (mutator: string, pairs: Record<string, string>) =>
  Object.entries(pairs).map(([from, to]) => [from, { mutator, operators: to.split(" ") }] as const);

const OPERATORS = new Map([
  ...swaps("ArithmeticOperator", { "+": "-", "-": "+", "*": "/", "/": "*", "%": "*" }),
  ...swaps("EqualityOperator", { "<": "<= >=", "<=": "< >", ">": ">= <=", ">=": "> <" }),
  ...swaps("EqualityOperator", { "==": "!=", "!=": "==", "===": "!==", "!==": "===" }),
  ...swaps("LogicalOperator", { "&&": "||", "||": "&&", "??": "&&" }),
  ...swaps("AssignmentOperator", { "+=": "-=", "-=": "+=", "*=": "/=", "/=": "*=", "%=": "*=" }),
  ...swaps("AssignmentOperator", { "&&=": "||=", "||=": "&&=", "??=": "&&=" }),
]);

const OPPOSITE_METHODS = new Map(
  [
    "startsWith endsWith",
    "toUpperCase toLowerCase",
    "trimStart trimEnd",
    "some every",
    "min max",
    "floor ceil",
  ]
    .map((pair) => pair.split(" ") as [string, string])
    .flatMap(([one, other]) => [[one, other] as const, [other, one] as const]),
);
const REMOVABLE_METHODS = new Set("charAt filter reverse slice sort substr substring trim".split(" "));
export const WRONG_TEXT = '"truegreen"';

/** The ways to break one expression. */
export function mutationsOf(node: ts.Expression): Mutation[] {
  const as = (mutator: string, ...afters: string[]) => afters.map((after) => ({ mutator, after }));
  return [...as("ConditionalExpression", ...forcedOutcomes(node)), ...ownMutations(node, as)];
}

function ownMutations(
  node: ts.Expression,
  as: (mutator: string, ...afters: string[]) => Mutation[],
): Mutation[] {
  if (ts.isBinaryExpression(node)) return binaryMutations(node);
  if (ts.isStringLiteralLike(node)) return as("StringLiteral", node.text === "" ? WRONG_TEXT : '""');
  if (ts.isTemplateExpression(node)) return as("StringLiteral", '""');
  if (ts.isNumericLiteral(node)) return as("NumberLiteral", String(Number(node.text) + 1));
  if (ts.isBigIntLiteral(node)) return as("NumberLiteral", `${BigInt(node.text.slice(0, -1)) + 1n}n`);
  if (ts.isRegularExpressionLiteral(node)) return as("Regex", ...regexMutations(node.text));
  if (node.kind === ts.SyntaxKind.TrueKeyword) return as("BooleanLiteral", "false");
  if (node.kind === ts.SyntaxKind.FalseKeyword) return as("BooleanLiteral", "true");
  if (ts.isArrayLiteralExpression(node))
    return as("ArrayDeclaration", node.elements.length ? "[]" : `[${WRONG_TEXT}]`);
  if (ts.isObjectLiteralExpression(node)) return node.properties.length ? as("ObjectLiteral", "{}") : [];
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) return unaryMutations(node);
  if (ts.isCallExpression(node))
    return [...as("MethodExpression", ...otherMethod(node)), ...as("OptionalChaining", ...required(node))];
  const isAccess = ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
  return isAccess ? as("OptionalChaining", ...required(node)) : [];
}

const operatorOf = (node: ts.Node) => (ts.isBinaryExpression(node) ? node.operatorToken.getText() : "");

function forcedOutcomes(node: ts.Expression): string[] {
  const { parent } = node;
  if (node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword) return [];
  const isLoop = ts.isWhileStatement(parent) || ts.isDoStatement(parent);
  if (isLoop || (ts.isForStatement(parent) && parent.condition === node)) return ["false"];
  const isTest =
    ts.isIfStatement(parent) || (ts.isConditionalExpression(parent) && parent.condition === node);
  if (isTest) return ["true", "false"];
  if (!/^([<>]=?|[!=]==?|&&|\|\|)$/.test(operatorOf(node))) return [];
  // The other outcome would only repeat that of the whole condition.
  const outer = operatorOf(
    ts.findAncestor(parent, (around) => !ts.isParenthesizedExpression(around)) ?? parent,
  );
  return outer === "&&" ? ["true"] : outer === "||" ? ["false"] : ["true", "false"];
}

function binaryMutations(node: ts.BinaryExpression): Mutation[] {
  const { left, right } = node;
  const swap = OPERATORS.get(operatorOf(node));
  if (!swap || (operatorOf(node).startsWith("+") && (isText(left) || isText(right)))) return [];
  // A swap must not regroup what is around or within it, and `??` cannot stand beside `&&`.
  const grouped = (text: string, neighbour: ts.Node) =>
    swap.mutator === "LogicalOperator" && /^(&&|\|\||\?\?)$/.test(operatorOf(neighbour)) ? `(${text})` : text;
  const operand = (side: ts.Expression) => grouped(side.getText(), side);
  return swap.operators.map((operator) => ({
    mutator: swap.mutator,
    after: grouped(`${operand(left)} ${operator} ${operand(right)}`, node.parent),
  }));
}

function isText(expression: ts.Expression): boolean {
  const node = unwrap(expression);
  if (ts.isBinaryExpression(node)) return operatorOf(node) === "+" && isText(node.right);
  return ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);
}

function unaryMutations(node: ts.PrefixUnaryExpression | ts.PostfixUnaryExpression): Mutation[] {
  const operand = node.operand.getText();
  const operator = ts.tokenToString(node.operator) ?? "";
  if (operator === "!") return [{ mutator: "BooleanLiteral", after: operand }];
  if (operator === "~") return [{ mutator: "UnaryOperator", after: operand }];
  const opposite = (operator.startsWith("+") ? "-" : "+").repeat(operator.length);
  const after = ts.isPrefixUnaryExpression(node) ? opposite + operand : operand + opposite;
  return [{ mutator: operator.length === 2 ? "UpdateOperator" : "UnaryOperator", after }];
}

function otherMethod(call: ts.CallExpression): string[] {
  const callee = call.expression;
  if (!ts.isPropertyAccessExpression(callee) || callee.expression.kind === ts.SyntaxKind.SuperKeyword)
    return [];
  if (REMOVABLE_METHODS.has(callee.name.text)) return [callee.expression.getText()];
  const opposite = OPPOSITE_METHODS.get(callee.name.text);
  return opposite ? [replaced(call, callee.name, opposite)] : [];
}

function required(node: ts.CallExpression | ts.AccessExpression): string[] {
  const token = node.questionDotToken;
  return token ? [replaced(node, token, ts.isPropertyAccessExpression(node) ? "." : "")] : [];
}

/** A node's text, with other text in place of one of its parts. */
export function replaced(node: ts.Node, part: ts.Node, text: string): string {
  const whole = node.getSourceFile().text;
  return whole.slice(node.getStart(), part.getStart()) + text + whole.slice(part.end, node.end);
}

const LOGGERS = /^_?(console|log|logger|debug|consola|trace|warn)$/i;

export function isLogging(statement: ts.Node): boolean {
  if (ts.isBlock(statement)) return statement.statements.every(isLogging);
  if (ts.isIfStatement(statement)) {
    return (
      isLogging(statement.thenStatement) && (!statement.elseStatement || isLogging(statement.elseStatement))
    );
  }
  const expression = ts.isExpressionStatement(statement) ? statement.expression : statement;
  return ts.isCallExpression(expression) && chainOf(expression).some((name) => LOGGERS.test(name));
}
