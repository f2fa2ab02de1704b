import { createRequire } from "node:module";
import path from "node:path";
import { COMPONENT_FILE } from "@truegreen/core/project";
import type { Instrumented, ModuleProbe, Source } from "@truegreen/core/trials";
import { parseSource, SourceError } from "../source/parse.js";
import { Component } from "./components/component.js";
import { instrumentSvelte } from "./components/svelte.js";
import { instrumentVue } from "./components/vue.js";
import { holdsState } from "./module-state.js";
import { namesUsed } from "./names.js";
import { instrumentProduction } from "./production.js";
import { NO_TYPE_CHECKS, Splicer } from "./rewrite.js";
import { instrumentTestCode } from "./test-code.js";

/** Inserts probes into one file, which keeps its syntax, so that the project's own transforms can read it. */
export function instrument(source: Source, root = "."): Instrumented | { problem: string } {
  try {
    return COMPONENT_FILE.test(source.file) ? instrumentComponent(source, root) : instrumentModule(source);
  } catch (error) {
    if (error instanceof SourceError) return { problem: error.message };
    throw error;
  }
}

function instrumentModule({ file, text, role }: Source): Instrumented {
  const source = parseSource(file, text);
  const rewrite = new Splicer(text);
  const module: ModuleProbe = { kind: "module", holdsState: holdsState(source, role) };
  rewrite.add(role === "test" ? { ...module, names: namesUsed(source) } : module);

  // Docblocks must stay first, so this goes after them.
  if (/\.[cm]?tsx?$/.test(file) || text.includes("@ts-check")) {
    rewrite.insert(source.statements[0]?.getStart() ?? text.length, NO_TYPE_CHECKS);
  }
  if (role === "production") instrumentProduction(source, rewrite);
  const helpers = role === "test" ? instrumentTestCode(source, rewrite) : [];
  return { code: rewrite.toString(), probes: rewrite.probes, helpers };
}

/** The markup is read by the very compiler that the project has installed. */
function instrumentComponent({ file, text }: Source, root: string): Instrumented {
  const component = new Component(file, text);
  const load = createRequire(path.resolve(root, file));
  if (file.endsWith(".vue")) instrumentVue(component, load);
  else instrumentSvelte(component, load);
  return component.result();
}
