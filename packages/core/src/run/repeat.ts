import { testKey } from "../project/test-id.js";
import { isFailureOf, type Failure, type TestResult } from "./receipt.js";
import { combine, type RunPart } from "./run-part.js";

const identity = ({ testId, ...failure }: Failure) => (testId ? testKey(testId) : JSON.stringify(failure));

const passes = (tests: readonly TestResult[], failure: Failure) =>
  tests.some((test) => test.status === "passed" && isFailureOf(failure, test));

/**
 * Joins a run with its shuffled repeats. The tests are counted once. A failure in any round stands, and is
 * called flaky if the same test passed in another.
 */
export function joinRepeats(first: RunPart, repeats: readonly RunPart[]): RunPart {
  const rounds = [first, ...repeats];
  const all = combine(...rounds);
  const distinct = all.failures.filter(
    (failure, at) =>
      first.failures.includes(failure) ||
      all.failures.findIndex((one) => identity(one) === identity(failure)) === at,
  );
  const failures = distinct.map((failure): Failure => {
    const failedIn = (round: RunPart) =>
      round.failures.some((other) => identity(other) === identity(failure));
    if (!rounds.some((round) => !failedIn(round) && passes(round.tests, failure))) return failure;
    const count = `Failed in ${rounds.filter(failedIn).length} of ${rounds.length} rounds; the repeats are shuffled.`;
    return { ...failure, message: `${count}\n${failure.message}`, class: "flaky", likelyCause: "flaky" };
  });
  const failedLater = new Set(all.tests.slice(first.tests.length).filter(isFailed).map(testKey));
  const tests = first.tests.map((test): TestResult =>
    failedLater.has(testKey(test)) ? { ...test, status: "failed" } : test,
  );
  return { ...all, tests, failures };
}

const isFailed = ({ status }: TestResult) => status === "failed";
