import { ts } from "ts-morph";
import { unwrap } from "../source/syntax.js";

/** A function or class that a statement declares. */
export interface Definition {
  readonly name: string;
  readonly statement: ts.Statement;
  readonly code: ts.FunctionDeclaration | ts.FunctionExpression | ts.ArrowFunction | ts.ClassLikeDeclaration;
}

export function definitionIn(statement: ts.Node): Definition | undefined {
  if (ts.isClassDeclaration(statement) || (ts.isFunctionDeclaration(statement) && statement.body)) {
    return statement.name && { name: statement.name.text, statement, code: statement };
  }
  if (!ts.isVariableStatement(statement)) return undefined;
  const [declaration, ...others] = statement.declarationList.declarations;
  if (!declaration?.initializer || others.length > 0 || !ts.isIdentifier(declaration.name)) return undefined;
  const code = unwrap(declaration.initializer);
  const isCode = ts.isArrowFunction(code) || ts.isFunctionExpression(code) || ts.isClassExpression(code);
  return isCode ? { name: declaration.name.text, statement, code } : undefined;
}

/** Whether two definitions differ only in layout, comments, types, quotes and the way they are declared. */
export const isSameCode = (a: Definition, b: Definition): boolean => outline(a.code) === outline(b.code);

function outline(code: Definition["code"]): string {
  if (ts.isClassLike(code)) return [...(code.heritageClauses ?? []), ...code.members].map(shapeOf).join();
  const isAsync = (ts.getCombinedModifierFlags(code) & ts.ModifierFlags.Async) !== 0;
  const body = code.body && ts.isBlock(code.body) ? soleResult(code.body) : code.body;
  return [
    isAsync,
    Boolean(code.asteriskToken),
    ...code.parameters.map(shapeOf),
    body && shapeOf(body),
  ].join();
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
