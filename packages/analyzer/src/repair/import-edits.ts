import path from "node:path";
import type { TextEdit } from "@truegreen/core/rewrite";
import { unique } from "@truegreen/core/text";
import { ts } from "ts-morph";
import type { TestFile } from "../model/model.js";
import { isRelative } from "../source/resolver.js";
import type { Original } from "./find-original.js";
import { insert, quoteOf, terminator } from "./mender.js";

/** Imports some exports in the file's own style: its module system, quotes, semicolons and extensions. */
export function importEdits(test: TestFile, originals: readonly Original[]): TextEdit[] {
  const { source, tree } = test;
  const loads = source.statements.flatMap((statement) => loadIn(statement) ?? []);
  const quote = quoteOf(source);
  const usesImport =
    ts.isExternalModule(source) || (loads.length === 0 && isModuleByDefault(test, originals));
  const edits: TextEdit[] = [];
  const lines: string[] = [];

  for (const module of new Set(originals.map(({ file }) => file))) {
    const own = originals.filter(({ file, name }) => file === module && !isImported(source, name));
    const isWhole = ({ exported }: Original) => exported === "default" || exported === "*";
    const bindingOf = ({ name, exported = name }: Original) =>
      exported === name ? name : `${exported}${usesImport ? " as" : ":"} ${name}`;
    const named = unique(own.filter((original) => !isWhole(original)).map(bindingOf)).join(", ");
    const existing = loads.find(({ specifier, lastName }) => {
      const target = tree.resolve(specifier, test.file);
      return lastName && target.kind === "file" && target.file === module;
    });
    if (named && existing?.lastName) edits.push(insert(existing.lastName.end, `, ${named}`));
    const from = quote + specifierOf(test, module, usesImport).replaceAll(quote, `\\${quote}`) + quote;
    for (const binding of [
      ...unique(own.filter(isWhole).map(({ name }) => name)),
      ...(named && !existing ? [`{ ${named} }`] : []),
    ]) {
      const statement = usesImport ? `import ${binding} from ${from}` : `const ${binding} = require(${from})`;
      lines.push(statement + terminator(source));
    }
  }
  if (lines.length === 0) return edits;
  const anchor =
    loads.at(-1)?.statement ??
    source.statements.find((statement) => /^["']use strict/.test(statement.getText()));
  if (!anchor) return [...edits, insert(source.getStart(), `${lines.join("\n")}\n`)];
  const end = ts.getTrailingCommentRanges(source.text, anchor.end)?.at(-1)?.end ?? anchor.end;
  return [...edits, insert(end, `\n${lines.join("\n")}`)];
}

/** A copy inside a suite may hide an import of its original. */
const isImported = ({ statements }: ts.SourceFile, name: string) =>
  statements.filter(ts.isImportDeclaration).some(({ importClause }) =>
    importClause
      ?.getText()
      .split(/[^\w$]+/)
      .includes(name),
  );

/** What an `import` or `require` statement loads, and the last name in its braces. */
function loadIn(statement: ts.Statement) {
  if (ts.isImportDeclaration(statement) && ts.isStringLiteral(statement.moduleSpecifier)) {
    const bindings = ts.isTypeOnlyImportDeclaration(statement.importClause ?? statement)
      ? undefined
      : statement.importClause?.namedBindings;
    const lastName = bindings && ts.isNamedImports(bindings) ? bindings.elements.at(-1) : undefined;
    return { statement, specifier: statement.moduleSpecifier.text, lastName };
  }
  const [declaration] = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [];
  const call = declaration?.initializer;
  const [specifier] =
    call && ts.isCallExpression(call) && call.expression.getText() === "require" ? call.arguments : [];
  if (!declaration || !specifier || !ts.isStringLiteralLike(specifier)) return undefined;
  const lastName = ts.isObjectBindingPattern(declaration.name) ? declaration.name.elements.at(-1) : undefined;
  return { statement, specifier: specifier.text, lastName };
}

/** A test file that loads nothing follows the module that it is about to load. */
function isModuleByDefault({ file, tree }: TestFile, [original]: readonly Original[]): boolean {
  if (/\.c[jt]s$/.test(file)) return false;
  const module = original && tree.tryParse(original.file);
  return /\.(mjs|m?tsx?)$/.test(file) || (module !== undefined && ts.isExternalModule(module));
}

function specifierOf(
  { file, source, tree, framework }: TestFile,
  module: string,
  usesImport: boolean,
): string {
  const relative = path.posix.relative(path.posix.dirname(file), module).replace(/^(?!\.\.\/)/, "./");
  if (/\.[cm]js$/.test(module)) return relative;
  const sample = [source, tree.tryParse(module)]
    .flatMap((each) => each?.statements.flatMap((statement) => loadIn(statement)?.specifier ?? []) ?? [])
    .find((specifier) => isRelative(specifier) && !/\.(json|css|svg)$/.test(specifier));
  if (sample === undefined) {
    // Node needs the extension in an import; Jest and Vitest find a TypeScript module without it.
    const needsExtension = usesImport && (framework === "node:test" || module.endsWith(".js"));
    return needsExtension ? relative : relative.replace(/\.[jt]sx?$/, "");
  }
  if (/\.[cm]?tsx?$/.test(sample)) return relative;
  return /\.[cm]?jsx?$/.test(sample)
    ? relative.replace(/\.([cm]?)tsx?$/, ".$1js")
    : relative.replace(/\.[jt]sx?$/, "");
}
