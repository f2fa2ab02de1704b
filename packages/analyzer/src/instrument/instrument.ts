import type { Instrumented, ModuleProbe, Source } from "@truegreen/core/trials";
import { ts } from "ts-morph";
import { parseSource, SourceError } from "../source/parse.js";
import { holdsState } from "./module-state.js";
import { namesUsed } from "./names.js";
import { instrumentProduction } from "./production.js";
import { Splicer } from "./rewrite.js";
import { instrumentTestCode } from "./test-code.js";

/** Inserts probes into one file. Nothing is removed, so the project's own transforms see the syntax that they expect. */
export function instrument({ file, text, role }: Source, root = "."): Instrumented | { problem: string } {
  let source: ts.SourceFile;
  try {
    source = parseSource(file, text);
  } catch (error) {
    if (error instanceof SourceError) return { problem: error.message };
    throw error;
  }
  const rewrite = new Splicer(source);
  const module: ModuleProbe = { kind: "module", holdsState: holdsState(source, role) };
  rewrite.add(role === "test" ? { ...module, names: namesUsed(source) } : module);

  // ts-jest, ts-node and a build step all type-check. Docblocks must stay first, so this goes after them.
  if (/\.[cm]?tsx?$/.test(file) || text.includes("@ts-check")) {
    rewrite.insert(source.statements[0]?.getStart() ?? text.length, "\n// @ts-nocheck\n");
  }
  if (role === "production") instrumentProduction(source, rewrite);
  const helpers = role === "test" ? instrumentTestCode(source, rewrite) : [];
  return { code: rewrite.toString(), probes: rewrite.probes, helpers };
}
