import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { compareText, holdsTests, SOURCE_FILE, type Shard } from "@truegreen/core/internal";
import { matcherOf } from "./globs.js";
import { isOutside, isWithin, toProjectPath, type Project } from "./project.js";
import { readText } from "./read-text.js";

const FIXTURE_FOLDER = /(^|\/)(_*(test[-_]?)?fixtures?_*|__mocks__|testdata)\//i;

/** Which of the project's files are tests. `below` is a folder that the caller named: it is no fixture. */
export function testFiles(project: Project, files: readonly string[], below = "."): string[] {
  const { include, exclude } = project.config;
  const isExcluded = matcherOf(exclude);
  const isIncluded = include && matcherOf(include);
  const looksLikeTest = (file: string) =>
    !FIXTURE_FOLDER.test(below === "." ? file : file.slice(below.length)) &&
    holdsTests(file, () => textOf(path.join(project.root, file)));
  return files.filter(
    (file) =>
      SOURCE_FILE.test(file) &&
      isWithin(file, below) &&
      !isExcluded(file) &&
      (isIncluded ?? looksLikeTest)(file),
  );
}

function textOf(file: string): string | undefined {
  try {
    return readText(file);
  } catch {
    return undefined;
  }
}

export interface Targets {
  /** Every target that exists, as a project path. */
  paths: string[];
  /** The named files, and the test files in the named folders. */
  files: string[];
  /** Targets that do not exist in the project, as they were given. */
  missing: string[];
}

/** Resolves the paths that a caller named. With none, the target is the project. */
export function resolveTargets(
  project: Project,
  files: readonly string[],
  named: readonly string[] = [],
): Targets {
  const paths: string[] = [];
  const missing: string[] = [];
  for (const target of named.length > 0 ? named : ["."]) {
    const absolute = path.resolve(project.root, target);
    // The root has its links resolved, and the caller's spelling of it may not.
    const found = (existsSync(absolute) ? [absolute, realpathSync(absolute)] : [])
      .map((spelling) => toProjectPath(project.root, spelling))
      .find((relative) => !isOutside(relative));
    if (found) paths.push(found);
    else missing.push(target);
  }
  const selected = paths.flatMap((target) =>
    statSync(path.join(project.root, target)).isDirectory() ? testFiles(project, files, target) : [target],
  );
  return { paths, files: [...new Set(selected)].sort(compareText), missing };
}

/** Deals sorted files out in turn, so that every machine computes the same split. */
export const inShard = (files: readonly string[], shard: Shard | undefined): string[] =>
  files.filter((_, position) => !shard || position % shard.total === shard.index - 1);
