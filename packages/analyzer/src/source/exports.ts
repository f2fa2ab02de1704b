import { SOURCE_FILE } from "@truegreen/core/project";
import { ts } from "ts-morph";
import type { SourceTree } from "./source-tree.js";

export interface ExportedName {
  readonly file: string;
  readonly name: string;
}

export const hasModifier = (node: ts.Node, ...kinds: ts.SyntaxKind[]): boolean =>
  ts.canHaveModifiers(node) && (ts.getModifiers(node)?.some(({ kind }) => kinds.includes(kind)) ?? false);

/** The names that an `export const`, `export function` or the like declares. */
export function declaredExports(statement: ts.Statement): string[] {
  if (!hasModifier(statement, ts.SyntaxKind.ExportKeyword)) return [];
  const bound = (name: ts.BindingName): string[] =>
    ts.isIdentifier(name)
      ? [name.text]
      : name.elements.flatMap((part) => (ts.isBindingElement(part) ? bound(part.name) : []));
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.flatMap(({ name }) => bound(name));
  const { name } = statement as ts.DeclarationStatement;
  return [name && ts.isIdentifier(name) ? name.text : "default"];
}

/** The way that an export takes through barrels, from `file` to the file that declares it. Empty if none does. */
export function exportRoute(
  tree: SourceTree,
  file: string,
  name: string,
  seen = new Set<string>(),
): ExportedName[] {
  const source = SOURCE_FILE.test(file) && !seen.has(file) ? tree.tryParse(file) : undefined;
  seen.add(file);
  const here = { file, name };
  const onward = (specifier: ts.Expression, next: string) => {
    const found = ts.isStringLiteral(specifier) ? tree.resolve(specifier.text, file) : undefined;
    return found?.kind === "file" ? exportRoute(tree, found.file, next, seen) : [];
  };
  const statements: readonly ts.Statement[] = source?.statements ?? [];
  if (statements.some((statement) => declaredExports(statement).includes(name))) return [here];
  const clauses = statements.filter(ts.isExportDeclaration);
  for (const { exportClause, moduleSpecifier } of clauses) {
    if (!exportClause) continue;
    const element = ts.isNamedExports(exportClause)
      ? exportClause.elements.find((each) => each.name.text === name)
      : undefined;
    if (!element && (ts.isNamedExports(exportClause) || exportClause.name.text !== name)) continue;
    return [
      here,
      ...(element && moduleSpecifier
        ? onward(moduleSpecifier, (element.propertyName ?? element.name).text)
        : []),
    ];
  }
  for (const { exportClause, moduleSpecifier } of clauses) {
    const route = !exportClause && moduleSpecifier ? onward(moduleSpecifier, name) : [];
    if (route.length > 0) return [here, ...route];
  }
  return [];
}
