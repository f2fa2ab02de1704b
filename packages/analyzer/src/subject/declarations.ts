import { ts } from "ts-morph";
import { hasModifier } from "../source/exports.js";
import { declaredName, isFunction, spanOf, type FunctionNode, type Span } from "../source/syntax.js";
import { topLevelOf, valueOfMember, type TopLevel } from "../source/top-level.js";

/** A function at the top of a module, or a member of a class or object there. */
export interface Declared extends Span {
  /** Such as `total` or `Cart.add`. */
  readonly name: string;
  /** The name by which other code refers to it. */
  readonly ownName: string;
  readonly node: FunctionNode;
  /** The class or object that holds it. */
  readonly owner: { readonly name: string; readonly node: ts.Node } | undefined;
  /** The export through which it is reached: a name, `default`, or `*` for `module.exports` itself. */
  readonly exported: string | undefined;
}

export const isHidden = (member: ts.Node): boolean =>
  hasModifier(member, ts.SyntaxKind.PrivateKeyword, ts.SyntaxKind.ProtectedKeyword) ||
  /^[#_]/.test(declaredName(member) ?? "");

export const declarationsOf = (source: ts.SourceFile): Declared[] => topLevelOf(source).flatMap(functionsIn);

function functionsIn({ name, node, exported }: TopLevel): Declared[] {
  if (isFunction(node)) return [{ name, ownName: name, node, owner: undefined, exported, ...spanOf(node) }];
  const members = ts.isClassLike(node)
    ? node.members
    : ts.isObjectLiteralExpression(node)
      ? node.properties
      : [];
  return [...members].flatMap((member) => {
    const value = valueOfMember(member);
    const isConstructor = ts.isConstructorDeclaration(member);
    const ownName = isConstructor ? name : declaredName(member);
    if (!ownName || !isFunction(value)) return [];
    return {
      name: isConstructor ? `new ${name}` : `${name}.${ownName}`,
      ownName,
      node: value,
      owner: { name, node },
      exported: isHidden(member) ? undefined : exported,
      ...spanOf(value),
    };
  });
}
