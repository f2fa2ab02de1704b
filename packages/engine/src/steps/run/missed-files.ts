import { isWithin, roleOf } from "@truegreen/core/project";
import { unrunFiles, type RunFiles } from "@truegreen/core/run";
import { sorted, unlessEmpty } from "@truegreen/core/text";
import { matcherOf } from "../../project/globs.js";
import { packageAround } from "../../project/manifest.js";
import { toProjectPath, type Project } from "../../project/project.js";
import { optionalText } from "../../project/read-text.js";

/** Whether the configuration gives a test file to another command, or says that its package has none. */
export function belongsElsewhere({
  root,
  config: { otherCommands, command },
}: Project): (file: string) => boolean {
  const matchers = Object.values(otherCommands).map(matcherOf);
  const untested = Object.entries(typeof command === "object" ? command : {})
    .filter(([, line]) => line === false)
    .map(([folder]) => toProjectPath(root, folder));
  return (file) =>
    matchers.some((matches) => matches(file)) ||
    (untested.length > 0 && untested.includes(packageAround(root, file)));
}

/** The receipt's lists of the test files that gave no result. */
export function missedFiles(project: Project, files: Omit<RunFiles, "read">) {
  const { notRun, empty } = unrunFiles({ ...files, read: (file) => optionalText(project, file) });
  const isElsewhere = belongsElsewhere(project);
  // An example or a template with a manifest of its own is another project, unless the command runs tests there.
  function isOwn(file: string): boolean {
    const folder = packageAround(project.root, file);
    return roleOf(`${folder}/index.js`) !== "side" || [...files.ran].some((one) => isWithin(one, folder));
  }
  return {
    notRun: sorted(notRun.filter((file) => !isElsewhere(file) && isOwn(file))),
    empty: unlessEmpty(empty.filter((file) => !isElsewhere(file))),
    elsewhere: unlessEmpty(notRun.filter(isElsewhere)),
  };
}
