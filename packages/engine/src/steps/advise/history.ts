import type { AdviceScope, Commit } from "@truegreen/core/advisory";
import { isTestCode, SOURCE_FILE } from "@truegreen/core/project";
import { git, isInRepository } from "../../project/git.js";
import type { Project } from "../../project/project.js";

const MOST_COMMITS = 200;

/** The latest commits, or those since the scope's base. Undefined outside a repository. */
export async function readHistory(
  { root }: Project,
  scope: AdviceScope,
  modules: ReadonlySet<string>,
): Promise<Commit[] | undefined> {
  if (!(await isInRepository(root))) return undefined;
  const range = scope.since ? `${scope.since.commit}..HEAD` : "HEAD";
  const flags = [
    "--no-merges",
    "--no-renames",
    "--no-show-signature",
    "--numstat",
    "--relative",
    "-z",
    "--format=%x01%h %s",
  ];
  const log = await git(root, "log", `--max-count=${MOST_COMMITS}`, ...flags, range, "--");
  const tests = new Set(scope.testFiles);
  return log
    ?.split("\u0001")
    .slice(1)
    .map((entry) => {
      const [heading = "", ...rows] = entry.split("\0");
      const [, hash = "", subject = ""] = /^(\w+) (.*)/.exec(heading) ?? [];
      const changes = rows.flatMap((row): Commit["changes"] => {
        const [, added, removed, file = ""] = /^\s*(\d+)\t(\d+)\t(.+)$/s.exec(row) ?? [];
        const isTest = tests.has(file) || (SOURCE_FILE.test(file) && isTestCode(file));
        if (!isTest && !modules.has(file)) return [];
        return [
          { file, role: isTest ? "test" : "production", added: Number(added), removed: Number(removed) },
        ];
      });
      return { hash, subject, changes };
    });
}
