import { TestMatching, type ChangeFacts, type ChangeReader, type Version } from "@truegreen/core/diff";
import { SOURCE_FILE } from "@truegreen/core/project";
import { sorted } from "@truegreen/core/text";
import type { Project } from "../project/project.js";
import { projectRoles } from "../project/test-files.js";
import type { Change } from "./read-change.js";
import { isSnapshot } from "./sides.js";

export interface ComparedChange
  extends Change, Pick<ChangeFacts, "comparison" | "matching" | "touchedFiles"> {
  /** Every test file of each version. */
  tests: Record<Version, string[]>;
  /** The base's path of a file. */
  pathBefore: (file: string) => string;
}

/** Reads both versions of the source, and matches the old tests to the new. `ran` names what a runner took for tests. */
export async function compareChange(
  project: Project,
  reader: ChangeReader,
  change: Change,
  ran: readonly string[] = [],
): Promise<ComparedChange> {
  const { changes, files } = change;
  const comparison = await reader.compare({ root: project.root, files: files.new, changes });
  const roleOf = projectRoles(project);
  const code = new Set(changes.filter(({ side }) => side === "code").map(({ file }) => file));
  const isTest = (file: string) =>
    SOURCE_FILE.test(file) && (roleOf(file) === "test" || (ran.includes(file) && !code.has(file)));
  const origins = new Map(changes.map(({ file, from }) => [file, from]));
  const destinations = new Map(changes.map(({ file, from }) => [from, file]));
  const pathBefore = (file: string) => origins.get(file) ?? file;
  const pathNow = (file: string) => destinations.get(file) ?? file;
  const tests = { old: files.old.filter(isTest), new: files.new.filter(isTest) };

  const ofTests = changes.filter(({ side }) => side === "tests");
  const changed = new Set(ofTests.flatMap(({ file, from }) => [file, from]));
  const shared = ofTests.filter(({ file, from }) => !isTest(file) && !isTest(from)).map(({ file }) => file);
  const snapshots = new Set(
    shared.filter(isSnapshot).map((file) => file.replace("__snapshots__/", "").replace(/\.\w+$/, "")),
  );
  const others = shared.filter((file) => !isSnapshot(file));
  const isTouched = (file: string) =>
    changed.has(file) || snapshots.has(file) || others.some((one) => comparison.reach(file).has(one));
  const touchedFiles = sorted(tests.new.filter(isTouched));
  const touchedBefore = tests.old.filter((file) => changed.has(file) || touchedFiles.includes(file));

  const outlines = (version: Version, some: readonly string[]) =>
    new Map(some.map((file) => [file, comparison.outline(version, file)]));
  const now = outlines("new", touchedFiles);
  // A file that does not parse fails the run; its tests have not been deleted.
  const isParsed = (file: string) => !now.has(pathNow(file)) || now.get(pathNow(file)) !== undefined;
  const old = outlines("old", touchedBefore.filter(isParsed));
  const flat = (some: typeof old) => [...some.values()].flatMap((outline) => outline ?? []);
  const matching = new TestMatching(flat(old), flat(now), pathNow);
  return { ...change, comparison, matching, touchedFiles, tests, pathBefore };
}
