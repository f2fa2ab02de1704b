import { testKey } from "../project/test-id.js";
import { groupBy } from "../text/lists.js";
import type { Failure, TestResult } from "./receipt.js";
import { combine, type RunPart } from "./run-part.js";

/** The rows of a table may share one identity, so each stands for a list of results. */
const identity = ({ testId, ...failure }: Failure) => (testId ? testKey(testId) : JSON.stringify(failure));

const countWith = (status: TestResult["status"], tests: readonly TestResult[] = []) =>
  tests.filter((test) => test.status === status).length;

/**
 * Joins a run with its shuffled repeats. The tests are counted once. A failure in any round stands, and is
 * called flaky if the same test passed in another.
 */
export function joinRepeats(first: RunPart, repeats: readonly RunPart[]): RunPart {
  const all = combine(first, ...repeats);
  const rounds = [first, ...repeats].map(({ tests, failures }) => ({
    tests: groupBy(tests, testKey),
    failures: groupBy(failures, identity),
  }));

  const failures = [...new Set(all.failures.map(identity))].flatMap((key) => {
    const byRound = rounds.map((round): Failure[] => round.failures.get(key) ?? []);
    const worst = byRound.reduce((most, some) => (some.length > most.length ? some : most));
    const passes = rounds.map(({ tests }) => countWith("passed", tests.get(key)));
    const failedIn = byRound.filter((some) => some.length === worst.length).length;
    if (Math.max(...passes) <= (passes[byRound.indexOf(worst)] ?? 0) || failedIn === rounds.length)
      return worst;
    const count = `Failed in ${failedIn} of ${rounds.length} rounds; the repeats are shuffled.`;
    return worst.map((failure): Failure => ({
      ...failure,
      message: `${count}\n${failure.message}`,
      class: "flaky",
      likelyCause: "flaky",
    }));
  });

  const failedLater = new Set(
    [...groupBy(first.tests, testKey)].flatMap(([key, own]) => {
      const most = Math.max(...rounds.map(({ tests }) => countWith("failed", tests.get(key))));
      return own.filter(({ status }) => status !== "failed").slice(0, most - countWith("failed", own));
    }),
  );
  const tests = first.tests.map((test): TestResult =>
    failedLater.has(test) ? { ...test, status: "failed" } : test,
  );
  return { ...all, tests, failures };
}
