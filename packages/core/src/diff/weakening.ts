import type { Weakening } from "../run/receipt.js";
import type { AssertionOutline, TestOutline } from "./change-reader.js";
import { assertionKey, isRunning, type TestMatching } from "./match-tests.js";

/** How the tests look weakened, from their text alone. A test that went with its subject is not. */
export function weakenedTests(matching: TestMatching): Weakening[] {
  const isNewlyFocused = (test: TestOutline) =>
    test.mode === "only" && matching.predecessorOf(test)?.mode !== "only";
  return [
    ...matching.old.filter(isRunning).flatMap((old): Weakening[] => {
      const now = matching.successorOf(old);
      if (now && isRunning(now)) return weakenedAssertions(old, now, matching);
      if (now) return [at(now, "test-skipped", `"${now.name}" is now skipped or expected to fail.`)];
      if (old.missing.imports.length + old.missing.members.length > 0 || matching.livesOn(old)) return [];
      return [
        { kind: "test-deleted", file: matching.pathNow(old.file), message: `"${old.name}" was deleted.` },
      ];
    }),
    ...matching.now
      .filter(isNewlyFocused)
      .map((test) => at(test, "test-focused", `"${test.name}" is now focused.`)),
  ];
}

const at = (place: { file: string; line: number }, kind: Weakening["kind"], message: string): Weakening => ({
  kind,
  file: place.file,
  line: place.line,
  message,
});

/** The assertions that a test has lost or loosened, and the inline snapshots that it has rewritten. */
export function weakenedAssertions(old: TestOutline, now: TestOutline, matching: TestMatching): Weakening[] {
  const notIn = (test: TestOutline) => (assertion: AssertionOutline) =>
    !test.assertions.map(assertionKey).includes(assertionKey(assertion));
  const added = new Set(now.assertions.filter(notIn(old)));
  const lost = old.assertions.filter(notIn(now)).filter((assertion) => matching.isLost(assertion));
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
