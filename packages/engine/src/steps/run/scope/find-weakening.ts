import { rewrittenSnapshots, weakenedSettings, weakenedTests } from "@truegreen/core/diff";
import type { Weakening } from "@truegreen/core/run";
import { byPlace } from "@truegreen/core/text";
import { compareChange } from "../../../change/compare-change.js";
import { isManifest } from "../../../change/manifest-parts.js";
import { readChange } from "../../../change/read-change.js";
import { isOurConfig, isRunnerSettings, isSnapshot } from "../../../change/sides.js";
import type { Ports } from "../../../ports.js";
import { sinceCommit } from "../../../project/git.js";
import type { Project } from "../../../project/project.js";

/** What looks to have made the suite easier to pass since a commit. Nothing is replayed. */
export async function findWeakening(
  project: Project,
  { changeReader }: Ports,
  since: string,
): Promise<Weakening[]> {
  // The present `exclude` may be the very change that hides a test.
  const unfiltered = { ...project, config: { ...project.config, exclude: [] } };
  const change = await readChange(unfiltered, await sinceCommit(project.root, since));
  const hasTests = change.changes.some(({ side }) => side === "tests");
  return [
    ...(hasTests ? weakenedTests((await compareChange(unfiltered, changeReader, change)).matching) : []),
    ...change.changes.flatMap(({ file, before = "", after = "" }) => {
      if (isSnapshot(file)) return rewrittenSnapshots(file, before, after);
      const isSettings = isManifest(file) || isRunnerSettings(file) || isOurConfig(file);
      return isSettings ? weakenedSettings(file, before, after) : [];
    }),
  ].sort(byPlace);
}
