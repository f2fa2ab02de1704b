import type { Failure, TestResult } from "@truegreen/core";
import { combine, type Evidence } from "./evidence.js";

const identity = ({ file, test }: Pick<Failure, "file" | "test">) => JSON.stringify([file, test]);
const passes = (tests: readonly TestResult[], failure: Failure) =>
  tests.some(
    ({ file, name, status }) => status === "passed" && identity({ file, test: name }) === identity(failure),
  );

/**
 * Joins a run with its shuffled repeats. The tests are counted once. A failure in any round stands, and is
 * called flaky if the same test passed in another.
 */
export function joinRepeats(first: Evidence, repeats: readonly Evidence[]): Evidence {
  const rounds = [first, ...repeats];
  const all = combine(...rounds);
  const distinct = new Map<string, Failure>();
  for (const failure of all.failures) {
    const key = failure.test === undefined ? JSON.stringify(failure) : identity(failure);
    if (!distinct.has(key)) distinct.set(key, failure);
  }
  const failures = [...distinct.values()].map((failure): Failure => {
    const failedIn = (round: Evidence) =>
      round.failures.some((other) => identity(other) === identity(failure));
    if (!rounds.some((round) => !failedIn(round) && passes(round.tests, failure))) return failure;
    const count = `Failed in ${rounds.filter(failedIn).length} of ${rounds.length} rounds; the repeats are shuffled.`;
    return { ...failure, message: `${count}\n${failure.message}`, class: "flaky", likelyCause: "flaky" };
  });
  const failedLater = new Set(all.tests.slice(first.tests.length).filter(isFailed).map(placeOf));
  const tests = first.tests.map((test): TestResult =>
    failedLater.has(placeOf(test)) ? { ...test, status: "failed" } : test,
  );
  return { ...all, tests, failures };
}

const isFailed = ({ status }: TestResult) => status === "failed";
const placeOf = ({ file, line, suites, name, project }: TestResult) =>
  JSON.stringify([file, line, suites, name, project]);
