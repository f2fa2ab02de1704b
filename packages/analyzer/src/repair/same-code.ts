import { ts } from "ts-morph";
import { isAsync, isFunction, unwrap } from "../source/syntax.js";

/** Whether two pieces of code differ only in layout, comments, types, quotes and the way they are declared. */
export const isSameCode = (a: ts.Node, b: ts.Node): boolean => outline(a) === outline(b);

/** From 0 to 1: the share of their neighbouring tokens that two pieces of code have in common. */
export function likeness(a: ts.Node, b: ts.Node): number {
  const pairsOf = (code: ts.Node) => {
    const tokens = outline(code).split(/[(),]+/);
    return new Set(tokens.map((token, at) => `${tokens[at - 1] ?? ""} ${token}`));
  };
  const [ours, theirs] = [pairsOf(a), pairsOf(b)];
  return (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size);
}

function outline(code: ts.Node): string {
  if (ts.isClassLike(code)) return [...(code.heritageClauses ?? []), ...code.members].map(shapeOf).join();
  if (!isFunction(code)) return shapeOf(code);
  const body = ts.isBlock(code.body) ? soleResult(code.body) : code.body;
  return [isAsync(code), Boolean(code.asteriskToken), ...code.parameters.map(shapeOf), shapeOf(body)].join();
}

/** `{ return x; }` is `x`. */
function soleResult(block: ts.Block): ts.Node {
  const [only, ...others] = block.statements;
  return only && others.length === 0 && ts.isReturnStatement(only) ? (only.expression ?? block) : block;
}

const TYPE_MODIFIERS = new Set([
  ts.SyntaxKind.PublicKeyword,
  ts.SyntaxKind.PrivateKeyword,
  ts.SyntaxKind.ProtectedKeyword,
  ts.SyntaxKind.ReadonlyKeyword,
]);

function isOnlyForTypes(node: ts.Node): boolean {
  if (ts.isQuestionToken(node)) return !ts.isConditionalExpression(node.parent);
  if (ts.isExpressionWithTypeArguments(node)) return false;
  return ts.isTypeNode(node) || ts.isTypeParameterDeclaration(node) || TYPE_MODIFIERS.has(node.kind);
}

function shapeOf(given: ts.Node): string {
  const node = ts.isExpression(given) ? unwrap(given) : given;
  if (ts.isStringLiteralLike(node)) return JSON.stringify(node.text);
  if (ts.isMemberName(node) || ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node))
    return `${node.kind}:${node.text}`;
  const parts: string[] = [];
  ts.forEachChild(node, (child) => {
    if (!isOnlyForTypes(child)) parts.push(shapeOf(child));
  });
  // The operator of `-x` or `x++` is no child of its node.
  const operator = ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node) ? node.operator : "";
  return `${node.kind}/${operator}(${parts.join()})`;
}
