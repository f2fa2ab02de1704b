import { lstatSync } from "node:fs";
import path from "node:path";
import { SOURCE_FILE } from "@truegreen/core/internal";
import type { Instrumenter, Source } from "@truegreen/core/proving";
import { matcherOf } from "../project/globs.js";
import type { Project } from "../project/project.js";
import { readText, SOURCE_LIMIT_MB } from "../project/read-text.js";
import { testFiles } from "../project/test-files.js";

/** What the tools themselves load, and what nobody wrote by hand. */
const NEVER_INSTRUMENTED =
  /(^|\/)(\.[^/]+(\/|$)|(vendor|coverage)\/)|[.-](config|conf|min|workspace)(\.\w+)?\.[cm]?[jt]sx?$|\.d\.[cm]ts$/;
const USES_A_RUNNER =
  /(from|require\()\s*["'](vitest|node:test|@jest\/globals|chai|@testing-library\/[\w-]+)["']|^\s*(await |return )?expect\(/m;

/** Tells test code from production code. Files that are neither are left out. */
export function readSources(
  project: Project,
  instrumenter: Instrumenter,
  files: readonly string[],
): Source[] {
  const tests = new Set(testFiles(project, files));
  const { production } = project.config;
  const isDeclared = production && matcherOf(production);
  return files.flatMap((file): Source[] => {
    const isExcepted = NEVER_INSTRUMENTED.test(file) && !tests.has(file) && !isDeclared?.(file);
    if (!SOURCE_FILE.test(file) || isExcepted) return [];
    const stats = lstatSync(path.join(project.root, file));
    if (!stats.isFile() || stats.size > SOURCE_LIMIT_MB * 1024 * 1024) return [];
    const text = readText(path.join(project.root, file));
    if (!tests.has(file) && isDeclared?.(file)) return [{ file, text, role: "production" }];
    if (tests.has(file) || instrumenter.isTestCode(file) || USES_A_RUNNER.test(text))
      return [{ file, text, role: "test" }];
    return isDeclared ? [] : [{ file, text, role: "production" }];
  });
}
