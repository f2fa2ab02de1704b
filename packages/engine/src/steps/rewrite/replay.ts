import { fullTitle } from "@truegreen/core/project";
import type { CaughtBug, CodeChange, Gain } from "@truegreen/core/rewrite";
import type { Receipt, TestResult } from "@truegreen/core/run";
import { applyEdit, withoutTypeChecks } from "@truegreen/core/verdicts";
import type { Predecessor, Version, Versions } from "./versions.js";

/** Each replay costs two runs. */
const MOST_REPLAYS = 5;
const MOST_FAILURE_LINES = 8;

/**
 * Finds a bug that a new test catches and its old self does not. The proofs only suggest where to look:
 * the bug is written into the source, and both files are run by the project's own command.
 */
export async function findCaughtBug(
  versions: Versions,
  old: Predecessor,
  candidate: Version,
  gains: readonly Gain[],
): Promise<CaughtBug | undefined> {
  const placeOf = ({ change }: Gain) => JSON.stringify([change.file, change.line, change.after]);
  const distinct = gains.filter(
    (gain, index) => gains.findIndex((other) => placeOf(other) === placeOf(gain)) === index,
  );
  for (const { change, changesTheSubject } of distinct.slice(0, MOST_REPLAYS)) {
    const broken = withBug(versions.sourceOf(change.file), change);
    const sources = { [change.file]: broken.text };
    const newRun = await candidate.runAgainst(sources);
    const catchers = newRun.tests.filter(({ status }) => status === "failed");
    if (catchers.length === 0 || newRun.blockers.length > 0) continue;
    const oldRun = await old.version.runAgainst(sources);
    const otherTestsFailing = oldRun.counts.failed - old.run.counts.failed;
    // To repeat what a neighbour checks, and leave its own subject unchecked, repairs no test.
    if (changesTheSubject && otherTestsFailing > 0) continue;
    for (const test of catchers) {
      const oldTest = howItMissed(test, old.run, oldRun);
      if (!oldTest) continue;
      const { message = "" } = newRun.failures.find((failure) => failure.test === test.name) ?? {};
      const failure = message
        .split("\n")
        .filter((line) => line.trim() !== "")
        .slice(0, MOST_FAILURE_LINES)
        .join("\n");
      const bug = { file: change.file, line: change.line, before: broken.before, after: broken.after };
      return { ...bug, test: test.name, oldTest, otherTestsFailing: Math.max(0, otherTestsFailing), failure };
    }
  }
  return undefined;
}

/** A source with a change made, and the whole lines that the change touches. */
function withBug(source: string, change: CodeChange) {
  const edited = applyEdit(source, change);
  const linesOf = (text: string, count: number) =>
    text
      .split(/\r?\n/)
      .slice(change.line - 1, change.line - 1 + count)
      .join("\n");
  return {
    text: withoutTypeChecks(change.file, edited),
    before: linesOf(source, change.endLine - change.line + 1),
    after: linesOf(edited, change.after.split("\n").length),
  };
}

/** Undefined where the old file's run shows no miss. */
function howItMissed(
  test: TestResult,
  onRealCode: Receipt,
  onBug: Receipt,
): CaughtBug["oldTest"] | undefined {
  const resultsIn = ({ tests }: Receipt) => tests.filter((other) => fullTitle(other) === fullTitle(test));
  const failures = onBug.failures.filter(
    ({ of }) => !onRealCode.failures.some((failure) => failure.of === of),
  );
  if (onBug.blockers.length > 0 || resultsIn(onBug).some(({ status }) => status === "failed"))
    return undefined;
  if (resultsIn(onRealCode).length === 0) return failures.length === 0 ? "absent" : undefined;
  const hasPassed = resultsIn(onBug).some(({ status }) => status === "passed");
  return hasPassed && failures.every(({ of }) => of === "test") ? "passed" : "crashed";
}
