import { projectFiles } from "../project/files.js";
import { changesSince, git, sinceCommit } from "../project/git.js";
import { isWithin, type Project } from "../project/project.js";
import { resolveTargets, SOURCE_FILE, testFiles } from "../project/test-files.js";
import { refuse } from "../refusal.js";

type Stretch = readonly [first: number, last: number];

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
  const changedLines: Record<string, Stretch[]> = {};
  for (const { file, kind, from } of await changesSince(project.root, commit)) {
    if (kind === "deleted" || !within.includes(file)) continue;
    changedLines[file] =
      kind === "added" ? [[1, Number.MAX_SAFE_INTEGER]] : await stretchesOf(project, commit, file, from);
  }
  const target = `${paths.includes(".") ? "changes" : scope.target} since ${ref}`;
  return {
    ...scope,
    target,
    isWhole: false,
    files: Object.keys(changedLines).sort(),
    since: { commit, changedLines },
  };
}

async function stretchesOf({ root }: Project, commit: string, file: string, from = file): Promise<Stretch[]> {
  const flags = ["--unified=0", "--no-color", "--no-ext-diff", "--find-renames", "--ignore-space-at-eol"];
  const diff = await git(root, "--literal-pathspecs", "diff", ...flags, commit, "--", from, file);
  return [...(diff ?? "").matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm)].map(([, start, length = "1"]) => {
    // A deletion has no lines of its own, and is put on the line before it.
    return [Number(start), Number(start) + Math.max(0, Number(length) - 1)];
  });
}

/** Whether a change touches these lines. With no change in question, everything counts as touched. */
export const isTouched = (
  { since }: AdviceScope,
  file: string,
  { line, endLine = line }: { line: number; endLine?: number },
): boolean =>
  !since || (since.changedLines[file]?.some(([first, last]) => first <= endLine && line <= last) ?? false);
