import path from "node:path";
import { isTestCode } from "@truegreen/core/project";
import type { SourceTree } from "./source-tree.js";

export const RUNNER_CONFIGS = ["vitest.config", "vite.config", "jest.config"].flatMap((name) =>
  ["ts", "mts", "js", "mjs", "cjs", "json"].map((extension) => `${name}.${extension}`),
);
const SETTING = /^[^/\n]*\bsetupFiles(?:AfterEnv)?["']?\s*:\s*(\[[^\]]*\]|["'][^"']*["'])/gm;

/** The set-up files that the nearest Jest or Vitest configuration names for every test. It is read, never run. */
export function setupFilesOf(tree: SourceTree, testFile: string): string[] {
  const config = tree.nearest(testFile, RUNNER_CONFIGS) ?? tree.nearest(testFile, ["package.json"]);
  return config ? tree.setupFiles(config) : [];
}

export function setupFilesIn(tree: SourceTree, config: string): string[] {
  const text = tree.optionalText(config);
  // Where there are several projects, there is no telling which of them this file belongs to.
  if (!text?.includes("setupFiles") || /\bprojects["']?\s*:/.test(text)) return [];
  const named = [...text.matchAll(SETTING)].flatMap(
    ([, list = ""]) => list.match(/(?<=["'])[^"',\s]+(?=["'])/g) ?? [],
  );
  return named.flatMap((name) => {
    const found = tree.resolve(`./${path.posix.normalize(name.replace("<rootDir>", "."))}`, config);
    return found.kind === "file" && (isTestCode(found.file) || /setup/i.test(found.file)) ? [found.file] : [];
  });
}
