import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import type { Shard } from "@truegreen/core/contract";
import { isOutside, isWithin, roleOf, SOURCE_FILE, type FileRole } from "@truegreen/core/project";
import { compareText } from "@truegreen/core/text";
import { refuse } from "../refusal.js";
import { matcherOf } from "./globs.js";
import { toProjectPath, type Project } from "./project.js";
import { optionalText } from "./read-text.js";

/** Gives each file its role, as the configuration has it. `below` is a folder that the caller named: it is no fixture. */
export function projectRoles({ root, config }: Project, below = "."): (file: string) => FileRole {
  const isExcluded = matcherOf(config.exclude);
  const isIncluded = config.include && matcherOf(config.include);
  const isDeclared = config.production && matcherOf(config.production);
  return (file) => {
    const evidence = { read: () => optionalText({ root }, file) };
    let role = roleOf(file, evidence);
    if (role === "fixture" && below !== ".") role = roleOf(`test${file.slice(below.length)}`, evidence);
    if (!isExcluded(file) && (isIncluded ? isIncluded(file) : role === "test")) return "test";
    if (isDeclared?.(file)) return "product";
    if (role === "test") return "test-helper";
    return isDeclared && role === "product" ? "side" : role;
  };
}

export function testFiles(project: Project, files: readonly string[], below = "."): string[] {
  const role = projectRoles(project, below);
  return files.filter((file) => SOURCE_FILE.test(file) && isWithin(file, below) && role(file) === "test");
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

/** The same as `resolveTargets`, but a path that is not in the project is refused. */
export function existingTargets(
  project: Project,
  files: readonly string[],
  named?: readonly string[],
): Targets {
  const targets = resolveTargets(project, files, named);
  if (targets.missing.length === 0) return targets;
  const message = `There is no ${targets.missing.join(", ")} in ${project.root}.`;
  refuse("missing-path", message, "Check the path; it must lie inside the project (see --cwd).");
}
