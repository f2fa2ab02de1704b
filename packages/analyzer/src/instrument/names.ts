import { ts } from "ts-morph";
import { unwrap, walk } from "../source/syntax.js";

export const isAssignment = (node: ts.Node): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) &&
  node.operatorToken.kind >= ts.SyntaxKind.FirstAssignment &&
  node.operatorToken.kind <= ts.SyntaxKind.LastAssignment;

export const isLiteral = (node: ts.Node): boolean =>
  ts.isLiteralExpression(node) || /^(true|false|null)$/.test(node.getText());

/** The names along a chain of calls and properties: `expect(a).not.toBe(b)` gives expect, not, toBe. */
export function chainOf(expression: ts.Expression): string[] {
  const node = unwrap(expression);
  if (ts.isIdentifier(node)) return [node.text];
  if (ts.isPropertyAccessExpression(node)) return [...chainOf(node.expression), node.name.text];
  if (ts.isElementAccessExpression(node)) return [...chainOf(node.expression), ""];
  if (ts.isCallExpression(node)) return chainOf(node.expression);
  if (ts.isTaggedTemplateExpression(node)) return chainOf(node.tag);
  return [ts.isMetaProperty(node) ? "import.meta" : node.kind === ts.SyntaxKind.ThisKeyword ? "this" : ""];
}

/** The name that a function goes by: its own, or that of the variable or property that holds it. */
export function functionName(node: ts.Node): string | undefined {
  if (ts.isConstructorDeclaration(node)) return "constructor";
  const name = ts.getNameOfDeclaration(node as ts.Declaration);
  if (name) return ts.isMemberName(name) || ts.isStringLiteralLike(name) ? name.text : name.getText();
  if (ts.isPropertyDeclaration(node.parent)) return node.parent.name.getText();
  return ts.isFunctionDeclaration(node) || ts.isExportAssignment(node.parent) ? "default" : undefined;
}

/** The name of the top-level declaration around a node. */
export function topLevelName(node: ts.Node): string | undefined {
  let name: string | undefined;
  for (let outer = node; !ts.isSourceFile(outer); outer = outer.parent) {
    if (isAssignment(outer) && ts.isSourceFile(outer.parent.parent)) name = chainOf(outer.left).at(-1);
    const isDeclaration =
      ts.isVariableDeclaration(outer) || ts.isFunctionDeclaration(outer) || ts.isClassDeclaration(outer);
    const { name: own } = outer as ts.NamedDeclaration;
    if (isDeclaration && own && ts.isIdentifier(own)) name = own.text;
    // In `module.exports = { limit: 5 }`, it is the key that tests use.
    if (
      ts.isPropertyAssignment(outer) &&
      /^(module\.exports|export default)\b/.test(outer.parent.parent.getText().slice(0, 20))
    ) {
      return outer.name.getText();
    }
  }
  return name;
}

export function namesUsed(root: ts.Node): string[] {
  const names = new Set<string>();
  walk(root, (node) => {
    if (ts.isIdentifier(node)) names.add(node.text);
  });
  return [...names];
}
