import path from "node:path";
import { rewrittenSnapshots, weakenedSettings, weakenedTests, type Weakening } from "@truegreen/core/run";
import { byPlace } from "@truegreen/core/text";
import { textAt, type FileChange } from "../../../project/git.js";
import type { Project } from "../../../project/project.js";
import { readText } from "../../../project/read-text.js";
import { testFiles } from "../../../project/test-files.js";
import type { Reader } from "./select-changes.js";
import { isManifest, isRunnerConfiguration } from "./shared-files.js";

const isSnapshot = (file: string) => /\.snap(shot)?$/.test(file);
const isSettings = (file: string) =>
  isManifest(file) ||
  isRunnerConfiguration(file) ||
  /(^|\/)(truegreen\.config\.\w+|\.(c8|nyc)rc[^/]*)$/.test(file);

/** What has made the suite easier to pass since a commit. */
export async function findWeakening(
  project: Project,
  open: () => Promise<Reader>,
  commit: string,
  changes: readonly FileChange[],
): Promise<Weakening[]> {
  // The present `exclude` may be the very change that hides a test.
  const unfiltered = { ...project, config: { ...project.config, exclude: [] } };
  const isTest = (file: string) => testFiles(unfiltered, [file]).length > 0;
  const versions = [];
  for (const { file, from = file, kind } of changes) {
    if (!isTest(file) && !isTest(from) && !isSnapshot(file) && !isSettings(file)) continue;
    const before = kind === "added" ? "" : ((await textAt(project.root, commit, from)) ?? "");
    const after = kind === "deleted" ? "" : readText(path.join(project.root, file));
    versions.push({ file, from, before, after });
  }

  const tests = versions.filter(({ file, from }) => isTest(file) || isTest(from));
  const reader = tests.length > 0 ? await open() : undefined;
  const outlines = tests.flatMap(({ file, from, before, after }) => {
    const old = reader?.outline(from, before);
    const now = isTest(file) ? reader?.outline(file, after) : [];
    // A file that does not parse fails the run; its tests have not been deleted.
    return old && now ? [{ file, old, now }] : [];
  });
  const placed = (side: "old" | "now") =>
    outlines.flatMap((each) => each[side].map((test) => ({ ...test, file: each.file })));

  return [
    ...weakenedTests(placed("old"), placed("now")),
    ...versions.flatMap(({ file, before, after }) => {
      if (isSnapshot(file)) return rewrittenSnapshots(file, before, after);
      return isSettings(file) ? weakenedSettings(file, before, after) : [];
    }),
  ].sort(byPlace);
}
