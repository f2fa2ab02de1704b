import { haveSameTitle } from "../project/test-id.js";
import type { Weakening } from "./receipt.js";
import type { TestOutline } from "./source-reader.js";

/** A test, with the path that its file has now. */
export type PlacedTest = TestOutline & { file: string };
type Assertion = TestOutline["assertions"][number];

const keyOf = ({ subject, check }: Assertion) => `${subject}\0${check}`;

/** From the surest sign that two tests are one, to the least. */
const LIKENESSES: ((old: PlacedTest, now: PlacedTest) => boolean)[] = [
  (old, now) => old.name === now.name && old.body === now.body,
  haveSameTitle,
  (old, now) => old.body === now.body && old.body !== "",
  (old, now) => old.name === now.name,
  (old, now) =>
    old.file === now.file && old.assertions.some((a) => now.assertions.some((b) => a.subject === b.subject)),
];

/** How the tests of the changed files have been weakened. Tests that moved, were renamed, split or joined have not. */
export function weakenedTests(before: readonly PlacedTest[], after: readonly PlacedTest[]): Weakening[] {
  const successors = new Map<PlacedTest, PlacedTest>();
  const unclaimed = new Set(after);
  for (const isAlike of LIKENESSES) {
    for (const old of before.filter((test) => !successors.has(test))) {
      const now = [...unclaimed].find((test) => isAlike(old, test));
      if (now && unclaimed.delete(now)) successors.set(old, now);
    }
  }

  // An assertion has only moved if running tests make it as often as they did before.
  const [was, is] = [tally(before), tally(after)];
  const isLost = (assertion: Assertion) => (is.get(keyOf(assertion)) ?? 0) < (was.get(keyOf(assertion)) ?? 0);
  const wasFocused = new Set([...successors].filter(([old]) => old.mode === "only").map(([, now]) => now));

  return [
    ...before.filter(isRunning).flatMap((old): Weakening[] => {
      const now = successors.get(old);
      if (now && isRunning(now)) return weakenedAssertions(old, now, isLost);
      if (now) return [at(now, "test-skipped", `"${now.name}" is now skipped or expected to fail.`)];
      const livesOn = old.assertions.length > 0 && !old.assertions.some(isLost);
      return livesOn ? [] : [{ kind: "test-deleted", file: old.file, message: `"${old.name}" was deleted.` }];
    }),
    ...after
      .filter((test) => test.mode === "only" && !wasFocused.has(test))
      .map((test) => at(test, "test-focused", `"${test.name}" is now focused.`)),
  ];
}

const isRunning = ({ mode }: PlacedTest) => mode === "run" || mode === "only";

const at = (place: { file: string; line: number }, kind: Weakening["kind"], message: string): Weakening => ({
  kind,
  file: place.file,
  line: place.line,
  message,
});

function tally(tests: readonly PlacedTest[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of tests.filter(isRunning).flatMap(({ assertions }) => assertions.map(keyOf))) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

function weakenedAssertions(
  old: PlacedTest,
  now: PlacedTest,
  isLost: (assertion: Assertion) => boolean,
): Weakening[] {
  const notIn = (test: PlacedTest) => (assertion: Assertion) =>
    !test.assertions.map(keyOf).includes(keyOf(assertion));
  const added = new Set(now.assertions.filter(notIn(old)));
  const lost = old.assertions.filter(notIn(now)).filter(isLost);
  const found: Weakening[] = [];
  const unreplaced = lost.filter((assertion) => {
    const [heir] = [...added]
      .filter(({ subject }) => subject === assertion.subject)
      .sort((a, b) => b.strength - a.strength);
    if (!heir) return true;
    added.delete(heir);
    const place = { file: now.file, line: heir.line };
    if (heir.strength < assertion.strength) {
      found.push(
        at(place, "assertion-loosened", `"${now.name}" checks ${heir.check} in place of ${assertion.check}.`),
      );
    } else if ([assertion, heir].every(({ check }) => check.includes("InlineSnapshot"))) {
      found.push(at(place, "snapshot-rewritten", `An inline snapshot of "${now.name}" was rewritten.`));
    }
    return false;
  });
  // Checks of the parts may have become one check of the whole, or the values may have new names.
  const removed = unreplaced.filter((assertion) => {
    const heirs = [...added].filter(({ strength }) => strength >= assertion.strength);
    if (heirs.some(({ subject }) => subject !== "" && assertion.subject.startsWith(subject))) return false;
    return !(heirs[0] && added.delete(heirs[0]));
  });
  return [
    ...found,
    ...removed.map(({ subject, check }) =>
      at(now, "assertion-removed", `"${now.name}" no longer checks ${subject} ${check}.`),
    ),
  ];
}
