import { existsSync } from "node:fs";
import path from "node:path";
import { SOURCE_FILE } from "@truegreen/core/project";
import { ts } from "ts-morph";
import type { Double, TestFile } from "../model/model.js";
import { exportRoute } from "../source/exports.js";
import { isRelative } from "../source/resolver.js";
import type { SourceTree } from "../source/source-tree.js";
import type { Report } from "./rule.js";

const BUILT =
  /(^|\/)(dist|build|out|lib|pkg|generated|__generated__|node_modules|\.[\w.]*)(\/|$)|\.(gen|generated|node|wasm)\b/;

/** A file that git ignores, or that a build makes, is there when the tests run. */
const mayAppear = ({ root }: SourceTree, target: string) =>
  BUILT.test(target) ||
  ["", ".js", ".ts", ".json"].some((extension) => existsSync(path.join(root, target + extension)));

/** Whether all of a module's exports can be read off its source. */
function hasPlainExports(tree: SourceTree, file: string, seen = new Set<string>()): boolean {
  const source = SOURCE_FILE.test(file) ? tree.tryParse(file) : undefined;
  if (seen.has(file)) return true;
  seen.add(file);
  if (!source || !ts.isExternalModule(source) || /\bmodule\.exports|\bexports\.|^export =/m.test(source.text))
    return false;
  return source.statements.every((statement) => {
    if (!ts.isExportDeclaration(statement) || statement.exportClause) return true;
    const from = tree.resolve((statement.moduleSpecifier as ts.StringLiteral).text, file);
    return from.kind === "file" && hasPlainExports(tree, from.file, seen);
  });
}

function missingKeys(tree: SourceTree, file: string, { keys }: Double): string[] {
  const named = keys.filter((key) => /^[\w$]+$/.test(key) && key !== "default" && !key.startsWith("_"));
  if (named.length === 0 || !hasPlainExports(tree, file)) return [];
  const missing = named.filter((key) => exportRoute(tree, file, key).length === 0);
  // With no `__esModule`, Jest hands the whole factory result to a default import.
  const standsForDefault = !keys.includes("default") && /^export default\b/m.test(tree.text(file));
  return standsForDefault ? [] : missing;
}

export function* deadMock({ doubles, tests, tree }: TestFile): Iterable<Report> {
  for (const double of doubles) {
    const { module, site, target } = double;
    if (double.kind !== "module" || double.virtual || site !== double.node || !module) continue;
    const common = { at: site, tests: tests.filter((test) => test.doubles.has(double)), standsAlone: true };
    if (module.kind === "unresolved" && isRelative(target) && !mayAppear(tree, module.name)) {
      const fix = "Correct the path, which is relative to this file, or remove the mock.";
      yield { ...common, message: `There is no module at \`${target}\`.`, fix, details: { target } };
    }
    const keys = module.kind === "file" ? missingKeys(tree, module.file, double) : [];
    if (module.kind !== "file" || keys.length === 0) continue;
    yield {
      ...common,
      message: `${module.file} does not export ${keys.map((key) => `\`${key}\``).join(", ")}.`,
      fix: "Use the names that the module exports now, or remove these from the mock.",
      details: { target, keys },
    };
  }
}
