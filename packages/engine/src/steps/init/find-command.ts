import type { TestRunner } from "@truegreen/core/run";
import { quote } from "shell-quote";
import { scriptCommands, startsOneOf } from "../../execution/script-programs.js";
import { hasTestScript, type TestJob } from "../../execution/test-jobs.js";
import { ownManager, readManifest } from "../../project/manifest.js";
import type { Project } from "../../project/project.js";

/** Scripts with such a name wait for a person, change files, or need more than the project. */
const UNSUITABLE = /watch|debug|inspect|update|snap|bench|dev|\bui\b|e2e|browser/i;
const PREFERRED = [/\bci\b/, /unit/, /test/];

/** The command of a project that has no `test` script, but another script that starts a runner. */
export function findCommand(
  { root, config }: Project,
  runners: readonly TestRunner[],
  jobs: readonly TestJob[],
): string | undefined {
  const isScripted = hasTestScript(root) || jobs.some(({ directory }) => directory !== ".");
  if (config.command !== undefined || isScripted) return undefined;
  const { scripts = {} } = readManifest(root);
  const startsRunner = (words: string[]) => runners.some(({ programs }) => startsOneOf(words, programs));
  const names = Object.keys(scripts).filter(
    (name) =>
      !UNSUITABLE.test(name) &&
      (/\bnode\b.* --test\b/.test(scripts[name] ?? "") || scriptCommands(scripts, name).some(startsRunner)),
  );
  const [name] = [...PREFERRED.flatMap((pattern) => names.filter((one) => pattern.test(one))), ...names];
  return name && `${ownManager(root)} run ${quote([name]).replaceAll("\\:", ":")}`;
}
