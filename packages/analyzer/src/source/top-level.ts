import { ts } from "ts-morph";
import { hasModifier } from "./exports.js";
import { declaredName, isFunction, unwrap } from "./syntax.js";

/** A function, class or value at the top of a module. */
export interface TopLevel {
  readonly name: string;
  readonly node: ts.Node;
  /** A name, `default`, or `*` for `module.exports` itself. */
  readonly exported: string | undefined;
}

/** What a statement such as `module.exports.total = value` exports, and under which name. */
export function commonJsExport(statement: ts.Node): { exported: string; value: ts.Expression } | undefined {
  if (!ts.isExpressionStatement(statement) || !ts.isBinaryExpression(statement.expression)) return undefined;
  const { left, right } = statement.expression;
  const match = /^(?:module\.exports|exports(?=\.))(?:\.([\w$]+))?$/.exec(left.getText());
  return match ? { exported: match[1] ?? "*", value: unwrap(right) } : undefined;
}

export function topLevelOf(source: ts.SourceFile): TopLevel[] {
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
  return [...values].map(([name, node]) => ({ name, node, exported: exports.get(name) }));
}

export const valueOfMember = (member: ts.Node): ts.Node =>
  (ts.isPropertyAssignment(member) || ts.isPropertyDeclaration(member)) && member.initializer
    ? unwrap(member.initializer)
    : member;
