import { ts } from "ts-morph";
import { findNode, isFunction, walk } from "../source/syntax.js";
import { chainOf } from "./names.js";

export function identifiersByName(source: ts.SourceFile): Map<string, ts.Identifier[]> {
  const uses = new Map<string, ts.Identifier[]>();
  walk(source, (node) => {
    if (!ts.isIdentifier(node)) return;
    const known = uses.get(node.text);
    if (known) known.push(node);
    else uses.set(node.text, [node]);
  });
  return uses;
}

/** For a literal in a constant that only this module's functions read: those functions. */
export function readersOf(node: ts.Node, uses: Map<string, ts.Identifier[]>): ts.Node[] | undefined {
  const declaration = ts.findAncestor(node, ts.isVariableDeclaration);
  if (!declaration?.initializer || !ts.isIdentifier(declaration.name)) return undefined;
  const runsCode = (part: ts.Node) =>
    ts.isCallOrNewExpression(part) && !/^(Set|Map|Symbol|Object)$/.test(chainOf(part.expression)[0] ?? "");
  if (
    ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Export ||
    findNode(declaration.initializer, runsCode)
  )
    return undefined;
  const readers = (uses.get(declaration.name.text) ?? [])
    .filter((use) => use !== declaration.name)
    .map((use) => ts.findAncestor(use, isFunction));
  return readers.length > 0 && readers.every((reader) => reader !== undefined)
    ? [...new Set(readers)]
    : undefined;
}

/** Methods that leave no trace in a global regular expression. */
const RESETS_PATTERN = /^(replace|replaceAll|match|split|search)$/;

/** For a literal that is a private constant's whole value: the places that read it, if a copy would do at each. */
export function readsOfConstant(node: ts.Expression, uses: Map<string, ts.Identifier[]>): ts.Identifier[] {
  const { parent } = node;
  if (
    !ts.isLiteralExpression(node) ||
    !ts.isVariableDeclaration(parent) ||
    !(parent.parent.flags & ts.NodeFlags.Const)
  )
    return [];
  if (!ts.isSourceFile(parent.parent.parent.parent) || !readersOf(node, uses)) return [];
  const isPattern = ts.isRegularExpressionLiteral(node);
  const keepsPosition = isPattern && /[gy]\w*$/.test(node.text.slice(node.text.lastIndexOf("/")));

  function isPlainRead(read: ts.Identifier): boolean {
    const user = read.parent;
    const isArgument = ts.isCallExpression(user) && user.expression !== read;
    if (keepsPosition) return isArgument && RESETS_PATTERN.test(chainOf(user).at(-1) ?? "");
    if (ts.isPropertyAccessExpression(user)) return user.expression === read;
    const isOperand =
      ts.isBinaryExpression(user) || ts.isConditionalExpression(user) || ts.isTemplateSpan(user);
    const isStored =
      (ts.isVariableDeclaration(user) || ts.isPropertyAssignment(user)) && user.initializer === read;
    return (
      isArgument ||
      (!isPattern &&
        (isOperand || isStored || ts.isReturnStatement(user) || ts.isElementAccessExpression(user)))
    );
  }
  const reads = (uses.get(parent.name.getText()) ?? []).filter((use) => use !== parent.name);
  return reads.every(isPlainRead) ? reads : [];
}
