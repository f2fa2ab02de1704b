import { isTestCode, SOURCE_FILE, stemOf } from "@truegreen/core/project";
import type { TextEdit } from "@truegreen/core/rewrite";
import { ts } from "ts-morph";
import type { TestFile } from "../model/model.js";
import { declaredExports, hasModifier } from "../source/exports.js";
import { contains, findNode, walk } from "../source/syntax.js";
import { importEdits, type Original } from "./import-edits.js";
import { testsOf, type Mender } from "./mender.js";
import { definitionIn, isSameCode, type Definition } from "./same-code.js";

/** Replaces each pasted copy of an exported function or class with an import of the real one. */
export const importOriginals: Mender = (file, findings) => {
  const namesCalled = (finding: (typeof findings)[number]) =>
    testsOf(file, finding).flatMap(({ calls }) =>
      calls.filter(({ target }) => target === "local").map(({ name }) => name),
    );
  const called = new Set(findings.flatMap(namesCalled));
  const definitions: Definition[] = [];
  walk(file.source, (node) => {
    const definition = definitionIn(node);
    if (definition && called.has(definition.name)) definitions.push(definition);
  });
  const originals = findOriginals(file, definitions);
  const removed = withOrphans(
    file.source,
    [...originals.keys()].map(({ statement }) => statement),
  );
  const used = [...originals.values()].filter(({ name }) => isUsedOutside(file.source, name, removed));
  // One set of edits serves every finding, so that each module is imported once.
  const edits = [...importEdits(file, used), ...removed.map(removal)];

  return (finding) => {
    const isServed = ({ name, statement }: Definition) =>
      namesCalled(finding).includes(name) &&
      testsOf(file, finding).some(
        ({ node }) => contains(statement.parent, node) || contains(node, statement),
      );
    const names = new Set([...originals.keys()].filter(isServed).map(({ name }) => name));
    const description = used
      .filter(({ name }) => names.has(name))
      .map((original) => `Imported ${original.name} from ${original.file} in place of its copy.`);
    return description.length > 0 ? { description: [...new Set(description)].join(" "), edits } : undefined;
  };
};

function findOriginals({ tree, file }: TestFile, copies: readonly Definition[]): Map<Definition, Original> {
  const originals = new Map<Definition, Original>();
  const modules =
    copies.length > 0 ? tree.all.filter((module) => SOURCE_FILE.test(module) && !isTestCode(module)) : [];
  const isNamesake = (module: string) => Number(stemOf(module) === stemOf(file));
  for (const module of modules.toSorted((a, b) => isNamesake(b) - isNamesake(a))) {
    const text = tree.optionalText(module) ?? "";
    const sought = copies.filter((copy) => !originals.has(copy) && text.includes(copy.name));
    const source = sought.length > 0 ? tree.tryParse(module) : undefined;
    for (const real of source?.statements.flatMap((statement) => definitionIn(statement) ?? []) ?? []) {
      const form = exportForm(real);
      const twins = sought.filter((copy) => copy.name === real.name && isSameCode(copy, real));
      if (form) for (const copy of twins) originals.set(copy, { file: module, name: real.name, form });
    }
  }
  return originals;
}

function exportForm({ name, statement }: Definition): Original["form"] | undefined {
  if (hasModifier(statement, ts.SyntaxKind.DefaultKeyword)) return "default";
  if (declaredExports(statement).includes(name)) return "named";
  for (const other of statement.getSourceFile().statements) {
    if (ts.isExportAssignment(other) && other.expression.getText() === name) return "default";
    const listed = ts.isExportDeclaration(other) && !other.moduleSpecifier ? other.exportClause : undefined;
    if (listed && ts.isNamedExports(listed) && listed.elements.some((element) => element.getText() === name))
      return "named";
    if (!ts.isExpressionStatement(other) || !ts.isBinaryExpression(other.expression)) continue;

    const { left, right } = other.expression;
    const target = left.getText().replace(/^module\./, "");
    if (target === `exports.${name}` && right.getText() === name) return "named";
    if (target !== "exports") continue;
    if (right.getText() === name) return "default";
    const members = ts.isObjectLiteralExpression(right) ? right.properties : [];
    if (members.some((member) => [name, `${name}: ${name}`].includes(member.getText()))) return "named";
  }
  return undefined;
}

const isUsedOutside = (scope: ts.Node, name: string, places: readonly ts.Node[]) =>
  findNode(
    scope,
    (node) => ts.isIdentifier(node) && node.text === name && !places.some((place) => contains(place, node)),
  ) !== undefined;

/** The copies, and the helpers and constants that only they used. */
function withOrphans(source: ts.SourceFile, removed: readonly ts.Statement[]): ts.Statement[] {
  const outermost = removed.filter(
    (statement) => !removed.some((other) => other !== statement && contains(other, statement)),
  );
  const neighbours = outermost.flatMap(({ parent }) =>
    ts.isBlock(parent) || ts.isSourceFile(parent) ? [...parent.statements] : [],
  );
  const orphans = [...new Set([...source.statements, ...neighbours])].filter((statement) => {
    const name = outermost.includes(statement) ? undefined : inertName(statement);
    return (
      name !== undefined &&
      isUsedOutside(source, name, [statement]) &&
      !isUsedOutside(source, name, [statement, ...outermost])
    );
  });
  return orphans.length > 0 ? withOrphans(source, [...outermost, ...orphans]) : outermost;
}

/** The one name that a statement declares, if it does nothing else. */
function inertName(statement: ts.Statement): string | undefined {
  if (ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement))
    return statement.name.text;
  const definition = definitionIn(statement);
  if (definition || !ts.isVariableStatement(statement)) return definition?.name;
  const [only, ...others] = statement.declarationList.declarations;
  return others.length === 0 && !findNode(statement, ts.isCallExpression) ? only?.name.getText() : undefined;
}

/** Takes the comments above a statement with it, and the blank lines before them. */
function removal(statement: ts.Statement): TextEdit {
  const { text } = statement.getSourceFile();
  // The comments that open a file may hold directives for the runner.
  if (statement.pos === 0) return { start: statement.getStart(), end: statement.end, text: "" };
  const endOf = (position: number) => ts.getTrailingCommentRanges(text, position)?.at(-1)?.end ?? position;
  return { start: endOf(statement.pos), end: endOf(statement.end), text: "" };
}
