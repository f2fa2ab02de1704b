import { SOURCE_FILE } from "@truegreen/core/internal";
import { projectFiles } from "../project/files.js";
import { changedLines, changesSince, sinceCommit, type Stretch } from "../project/git.js";
import { isWithin, type Project } from "../project/project.js";
import { resolveTargets, testFiles } from "../project/test-files.js";
import { refuse } from "../refusal.js";

/** What advice was asked about. */
export interface AdviceScope {
  /** For the heading. */
  readonly target: string;
  readonly isWhole: boolean;
  readonly projectFiles: readonly string[];
  /** All of the project's tests. */
  readonly testFiles: readonly string[];
  /** The source files in scope, tests and production alike. */
  readonly files: readonly string[];
  readonly since?: {
    readonly commit: string;
    readonly changedLines: Readonly<Record<string, readonly Stretch[]>>;
  };
}

export async function scopeOf(
  project: Project,
  named?: readonly string[],
  ref?: string,
): Promise<AdviceScope> {
  const all = await projectFiles(project);
  const { paths, missing } = resolveTargets(project, all, named);
  if (missing.length > 0) {
    const message = `There is no ${missing.join(", ")} in ${project.root}.`;
    refuse("missing-path", message, "Check the path; it must lie inside the project (see --cwd).");
  }
  const within = all.filter((file) => SOURCE_FILE.test(file) && paths.some((path) => isWithin(file, path)));
  if (within.length === 0) {
    const place = paths.includes(".") ? project.root : paths.join(", ");
    refuse(
      "no-source",
      `There is no JavaScript or TypeScript in ${place}.`,
      "Name source files, test files or folders.",
    );
  }
  const tests = new Set([".", ...paths].flatMap((below) => testFiles(project, all, below)));
  const scope = { target: paths.join(", "), projectFiles: all, testFiles: [...tests].sort() };
  if (ref === undefined) return { ...scope, isWhole: paths.includes("."), files: within };

  const commit = await sinceCommit(project.root, ref);
  const changed: Record<string, Stretch[]> = {};
  for (const change of await changesSince(project.root, commit)) {
    if (change.kind === "deleted" || !within.includes(change.file)) continue;
    changed[change.file] = await changedLines(project.root, commit, change);
  }
  const target = `${paths.includes(".") ? "changes" : scope.target} since ${ref}`;
  return {
    ...scope,
    target,
    isWhole: false,
    files: Object.keys(changed).sort(),
    since: { commit, changedLines: changed },
  };
}

/** Whether a change touches these lines. With no change in question, everything counts as touched. */
export const isTouched = (
  { since }: AdviceScope,
  file: string,
  { line, endLine = line }: { line: number; endLine?: number },
): boolean =>
  !since || (since.changedLines[file]?.some(([first, last]) => first <= endLine && line <= last) ?? false);
