import type { AdviceScope } from "@truegreen/core/advisory";
import { isWithin, SOURCE_FILE, type Stretch } from "@truegreen/core/project";
import { projectFiles } from "../../project/files.js";
import { changedLines, changesSince, sinceCommit } from "../../project/git.js";
import type { Project } from "../../project/project.js";
import { existingTargets, testFiles } from "../../project/test-files.js";
import { refuse } from "../../refusal.js";

export async function scopeOf(
  project: Project,
  named?: readonly string[],
  ref?: string,
): Promise<AdviceScope> {
  const all = await projectFiles(project);
  const { paths } = existingTargets(project, all, named);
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
