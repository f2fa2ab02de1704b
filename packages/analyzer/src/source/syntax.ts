import { ts } from "ts-morph";

/** Lines, counted from 1. */
export interface Span {
  readonly line: number;
  readonly endLine: number;
}

export type FunctionNode =
  | ts.FunctionDeclaration
  | ts.FunctionExpression
  | ts.ArrowFunction
  | ts.MethodDeclaration
  | ts.ConstructorDeclaration
  | ts.AccessorDeclaration;

export const isAsync = (node: FunctionNode): boolean =>
  node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.AsyncKeyword) ?? false;

export const lineAt = (source: ts.SourceFile, position: number): number =>
  source.getLineAndCharacterOfPosition(position).line + 1;

export function spanOf(node: ts.Node): Span {
  const source = node.getSourceFile();
  return { line: lineAt(source, node.getStart(source)), endLine: lineAt(source, node.end) };
}

export const contains = (outer: ts.Node, inner: ts.Node): boolean =>
  outer.pos <= inner.pos && inner.end <= outer.end && outer.getSourceFile() === inner.getSourceFile();

const {
  ParenthesizedExpression,
  AsExpression,
  TypeAssertionExpression,
  NonNullExpression,
  SatisfiesExpression,
} = ts.SyntaxKind;
const WRAPPERS = new Set([
  ParenthesizedExpression,
  AsExpression,
  TypeAssertionExpression,
  NonNullExpression,
  SatisfiesExpression,
]);

/** The expression inside any parentheses, casts and non-null marks. */
export function unwrap(node: ts.Expression): ts.Expression {
  let inner = node;
  while (WRAPPERS.has(inner.kind)) inner = (inner as ts.ParenthesizedExpression).expression;
  return inner;
}

/** A node's text on one line, cut short where it is long. */
export function excerpt(node: ts.Node, limit = 120): string {
  const text = node.getText().replace(/\s+/g, " ");
  if (text.length <= limit) return text;
  // The cut must not split a surrogate pair.
  return `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** Visits `root` and everything below it, in source order. */
export function walk(root: ts.Node, visit: (node: ts.Node) => void): void {
  const step = (node: ts.Node): void => {
    visit(node);
    ts.forEachChild(node, step);
  };
  step(root);
}

/** The first node at or below `root` that passes `test`. */
export function findNode(root: ts.Node, test: (node: ts.Node) => boolean): ts.Node | undefined {
  const step = (node: ts.Node): ts.Node | undefined => (test(node) ? node : ts.forEachChild(node, step));
  return step(root);
}

/** The name that a function or class goes by: its own, or that of the variable or property that holds it. */
export function declaredName(node: ts.Node): string | undefined {
  const name = ts.getNameOfDeclaration(node as ts.Declaration);
  return name && (ts.isMemberName(name) || ts.isStringLiteralLike(name)) ? name.text : undefined;
}

/** Whether an expression's result is thrown away. */
export function isDiscarded({ parent }: ts.Node): boolean {
  const passesThrough = ts.isAwaitExpression(parent) || ts.isParenthesizedExpression(parent);
  return passesThrough ? isDiscarded(parent) : ts.isExpressionStatement(parent);
}

export const isFunction = (node: ts.Node): node is FunctionNode & { body: ts.ConciseBody } =>
  ts.isFunctionLike(node) && (node as FunctionNode).body !== undefined;

/** Whether an expression is written out in full, with no name or call in it. */
export function isWrittenOut(expression: ts.Expression): boolean {
  const node = unwrap(expression);
  if (ts.isArrayLiteralExpression(node)) return node.elements.every(isWrittenOut);
  if (ts.isObjectLiteralExpression(node)) {
    return node.properties.every(
      (each) =>
        ts.isPropertyAssignment(each) &&
        !ts.isComputedPropertyName(each.name) &&
        isWrittenOut(each.initializer),
    );
  }
  if (ts.isBinaryExpression(node)) return isWrittenOut(node.left) && isWrittenOut(node.right);
  if (ts.isPrefixUnaryExpression(node)) return isWrittenOut(node.operand);
  if (ts.isIdentifier(node)) return node.text === "undefined";
  return (
    ts.isLiteralExpression(node) ||
    [ts.SyntaxKind.TrueKeyword, ts.SyntaxKind.FalseKeyword, ts.SyntaxKind.NullKeyword].includes(node.kind)
  );
}
