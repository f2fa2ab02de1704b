import { ts } from "ts-morph";
import { hasModifier } from "../source/exports.js";
import { declaredName, isFunction, spanOf, unwrap, type FunctionNode, type Span } from "../source/syntax.js";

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

/** What a statement such as `module.exports.total = value` exports, and under which name. */
export function commonJsExport(statement: ts.Node): { exported: string; value: ts.Expression } | undefined {
  if (!ts.isExpressionStatement(statement) || !ts.isBinaryExpression(statement.expression)) return undefined;
  const { left, right } = statement.expression;
  const match = /^(?:module\.exports|exports(?=\.))(?:\.([\w$]+))?$/.exec(left.getText());
  return match ? { exported: match[1] ?? "*", value: unwrap(right) } : undefined;
}

export function declarationsOf(source: ts.SourceFile): Declared[] {
  const values = new Map<string, ts.Node>();
  const exports = new Map<string, string>();
  const exportValue = (exported: string, value: ts.Node) => {
    const isReference = ts.isIdentifier(value);
    const isNamed = exported !== "*" && exported !== "default";
    const name = isReference ? value.text : isNamed ? exported : (declaredName(value) ?? "main");
    if (!isReference) values.set(name === "exports" ? "main" : name, value);
    if (!exports.has(name)) exports.set(name === "exports" ? "main" : name, exported);
  };

  for (const statement of source.statements) {
    const isExported = hasModifier(statement, ts.SyntaxKind.ExportKeyword);
    const assigned = commonJsExport(statement);
    if (isFunction(statement) || ts.isClassDeclaration(statement)) {
      const name = declaredName(statement) ?? "main";
      values.set(name, statement);
      if (isExported)
        exports.set(name, hasModifier(statement, ts.SyntaxKind.DefaultKeyword) ? "default" : name);
    } else if (ts.isVariableStatement(statement)) {
      for (const { name, initializer } of statement.declarationList.declarations) {
        if (!ts.isIdentifier(name) || !initializer) continue;
        values.set(name.text, unwrap(initializer));
        if (isExported) exports.set(name.text, name.text);
      }
    } else if (ts.isExportAssignment(statement)) {
      exportValue(statement.isExportEquals ? "*" : "default", unwrap(statement.expression));
    } else if (ts.isExportDeclaration(statement) && !statement.moduleSpecifier && statement.exportClause) {
      const specifiers = ts.isNamedExports(statement.exportClause) ? statement.exportClause.elements : [];
      for (const { name, propertyName = name } of specifiers) exports.set(propertyName.text, name.text);
    } else if (assigned?.exported === "*" && ts.isObjectLiteralExpression(assigned.value)) {
      for (const member of assigned.value.properties) {
        const name = declaredName(member);
        const value = ts.isShorthandPropertyAssignment(member) ? member.name : valueOfMember(member);
        if (name) exportValue(name, value);
      }
    } else if (assigned) {
      exportValue(assigned.exported, assigned.value);
    }
  }
  return [...values].flatMap(([name, node]) => functionsIn(name, node, exports.get(name)));
}

const valueOfMember = (member: ts.Node): ts.Node =>
  (ts.isPropertyAssignment(member) || ts.isPropertyDeclaration(member)) && member.initializer
    ? unwrap(member.initializer)
    : member;

function functionsIn(name: string, node: ts.Node, exported: string | undefined): Declared[] {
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
