import { SOURCE_FILE } from "@truegreen/core/project";
import { ts } from "ts-morph";
import { isAssignment } from "../instrument/names.js";
import { declaredExports, hasModifier } from "../source/exports.js";
import type { SourceTree } from "../source/source-tree.js";
import { declaredName, walk } from "../source/syntax.js";

/** The names that other code can use, each with its declaration: exports, members and keys. */
export function declaredNames(sources: readonly ts.SourceFile[]): Map<string, ts.Node> {
  const names = new Map<string, ts.Node>();
  const note = (name: string | undefined, node: ts.Node) =>
    name !== undefined && !names.has(name) && names.set(name, node);
  for (const source of sources) {
    walk(source, (node) => {
      const isTopLevel = ts.isVariableDeclaration(node)
        ? ts.isSourceFile(node.parent.parent.parent)
        : !ts.isSourceFile(node) && ts.isSourceFile(node.parent);
      const isMember =
        ts.isClassElement(node) ||
        ts.isObjectLiteralElement(node) ||
        ts.isEnumMember(node) ||
        ts.isParameterPropertyDeclaration(node, node.parent);
      if (isAssignment(node) && ts.isPropertyAccessExpression(node.left)) note(node.left.name.text, node);
      else if (isTopLevel || isMember) note(declaredName(node), node);
    });
  }
  return names;
}

export function identifiersOf(source: ts.SourceFile | undefined): Set<string> {
  const names = new Set<string>();
  if (source) walk(source, (node) => ts.isIdentifier(node) && names.add(node.text));
  return names;
}

const COMMONJS_EXPORT = /^(?:module\.)?exports(?:\.([\w$]+))?$/;

/** What a module exports, through `export *` too. */
export function exportsOf(tree: SourceTree, file: string, seen = new Set<string>()): string[] {
  const source =
    SOURCE_FILE.test(file) && !seen.has(file) && tree.has(file) ? tree.tryParse(file) : undefined;
  seen.add(file);
  return (source?.statements ?? ([] as readonly ts.Statement[])).flatMap((statement): string[] => {
    if (ts.isExportAssignment(statement) || hasModifier(statement, ts.SyntaxKind.DefaultKeyword))
      return ["default"];
    if (ts.isExpressionStatement(statement) && isAssignment(statement.expression)) {
      const { left, right } = statement.expression;
      const [target, name] = COMMONJS_EXPORT.exec(left.getText()) ?? [];
      if (name) return [name];
      return target && ts.isObjectLiteralExpression(right)
        ? right.properties.flatMap((one) => declaredName(one) ?? [])
        : [];
    }
    if (ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement)) return [];
    if (!ts.isExportDeclaration(statement)) return declaredExports(statement);
    const { exportClause, moduleSpecifier, isTypeOnly } = statement;
    if (isTypeOnly) return [];
    if (exportClause) {
      const elements = ts.isNamedExports(exportClause)
        ? exportClause.elements.filter((one) => !one.isTypeOnly)
        : [exportClause];
      return elements.map(({ name }) => name.text);
    }
    const found =
      moduleSpecifier && ts.isStringLiteral(moduleSpecifier) && tree.resolve(moduleSpecifier.text, file);
    return found && found.kind === "file"
      ? exportsOf(tree, found.file, seen).filter((name) => name !== "default")
      : [];
  });
}
