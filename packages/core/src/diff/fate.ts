// What the change did to an old test.
import type { Failure, TestResult } from "../run/receipt.js";
import type { AssertionOutline, TestOutline } from "./change-reader.js";
import type { ChangeEvidence } from "./evidence.js";
import { isRunning } from "./match-tests.js";
import type { OldFailure } from "./old-failures.js";
import { isPassing } from "./replay.js";
import { weakenedAssertions } from "./weakening.js";

/** Each completes a sentence that begins with the test's title. */
export const FATES = {
  deleted: "was deleted",
  dropped: "was dropped from its table",
  skipped: "is now skipped, or expected to fail",
  unrun: "is no longer run",
  inverted: "now asserts the opposite",
  loosened: "now asks for less",
  altered: "was altered",
  untouched: "is as it was, but a change to its mocks, set-up or expected data makes it pass",
};

export interface Succession {
  fate: keyof typeof FATES;
  /** The passing results that stand in its place. */
  successors: TestResult[];
  old: TestOutline | undefined;
  now: TestOutline | undefined;
}

export function successionOf({ test, run }: OldFailure, evidence: ChangeEvidence): Succession {
  const { matching, now: latest, oldDeclaration, newDeclaration, changes } = evidence;
  const file = matching.pathNow(test.file);
  const old = oldDeclaration(test);
  const now = old && matching.successorOf(old);
  const namesake = latest.find(test, run, file);
  const cases = now
    ? latest.facts.tests.filter((one) => one.file === now.file && newDeclaration(one) === now)
    : [];
  // The title of a row holds its values, so an altered row is one that the old table did not have.
  const isKnown = (one: TestResult) => run.find(one, latest, test.file) !== undefined;
  const results = namesake ? [namesake] : cases.filter((one) => !isKnown(one));
  const successors = results.filter(isPassing);
  const having = (fate: Succession["fate"], heirs: TestResult[] = []) => ({
    fate,
    successors: heirs,
    old,
    now,
  });

  if (now && !isRunning(now)) return having("skipped");
  if (results.length === 0) {
    if (cases.length > 0) return having("dropped");
    const isFileGone = changes.some(({ from, kind }) => from === test.file && kind === "deleted");
    const isDeleted = old ? !now : isFileGone || latest.facts.tests.some((one) => one.file === file);
    return having(isDeleted ? "deleted" : "unrun");
  }
  if (successors.length === 0) return having("skipped");
  if (!old || !now || !matching.touched.includes(now)) return having("untouched", successors);
  if (isInverted(old, now)) return having("inverted");
  const isLoosened = weakenedAssertions(old, now, matching).some(({ kind }) => kind !== "snapshot-rewritten");
  return having(isLoosened ? "loosened" : "altered", successors);
}

const EQUALITY = /^(not\.)?(?:to(?:Be|Equal|StrictEqual)|(not)?(?:deep)?(?:strict)?(?:equal|eql?))\((.+)\)$/i;
/** To be other than one of these says much. To be other than 6 says next to nothing. */
const ONE_OF_FEW = /^(true|false|null|undefined)$/;

function isInverted(old: TestOutline, now: TestOutline): boolean {
  const comparisons = ({ assertions }: TestOutline, isNegated: boolean) =>
    assertions.flatMap(({ subject, check }) => {
      const [, dot, prefix, value] = EQUALITY.exec(check) ?? [];
      const isWanted = value !== undefined && !ONE_OF_FEW.test(value) && Boolean(dot ?? prefix) === isNegated;
      return isWanted ? [{ subject, value }] : [];
    });
  // As in `assert.throws(() => assert.equal(fee(61), 6))`.
  const mustThrow = ({ subject, check }: AssertionOutline) =>
    !old.assertions.some((one) => one.subject === subject) &&
    /^(toThrow|throws?|rejects)/.test(check) &&
    /\b(expect|assert)\b/.test(subject) &&
    old.assertions.some((one) => subject.includes(one.subject));
  if (now.assertions.some(mustThrow)) return true;
  const stillCompared = comparisons(now, false).map(({ subject }) => subject);
  return comparisons(now, true).some(
    ({ subject, value }) =>
      !stillCompared.includes(subject) &&
      comparisons(old, false).some((one) => one.subject === subject && one.value === value),
  );
}

/** Whether the new test still looks at the value on which the old one fails, as far as that value is known. */
export function keepsSubject({ old, now }: Succession, { line = 0 }: Failure): boolean {
  const failed = old?.assertions.find((one) => one.line <= line && line <= one.endLine);
  return !failed || !now || now.assertions.some(({ subject }) => subject.includes(failed.subject));
}

/** A result that became a promise fails the old test, while a test that awaits it passes on both versions. */
export function onlyAwaits({ old, now }: Succession): boolean {
  const plain = ({ body }: TestOutline) => body.replace(/\b(await|async|resolves)\b|[ ().]/g, "");
  return old !== undefined && now !== undefined && old.body !== now.body && plain(old) === plain(now);
}
