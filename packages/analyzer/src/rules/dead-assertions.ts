import type { Assertion, Test, TestFile } from "../model/model.js";
import { isLost } from "./missing-await.js";
import type { Report } from "./rule.js";
import { swallowingCatch } from "./swallowed-failure.js";
import { tautologyIn } from "./tautology.js";

/** The tests whose bodies count: those that run and are meant to pass. */
export const activeTests = ({ tests }: TestFile): Test[] =>
  tests.filter(
    ({ mode, body, expectsFailure }) => (mode === "run" || mode === "only") && body && !expectsFailure,
  );

/** The tests that stand or fall by their own assertions, not by those of subtests. */
export const leafTests = (file: TestFile): Test[] =>
  activeTests(file).filter(({ hasSubtests }) => !hasSubtests);

export const ownAssertions = (test: Test): Assertion[] =>
  test.assertions.filter(({ phase }) => phase === "test");

/** The assertions of the test's body that are able to fail it. */
export function liveAssertions(test: Test): readonly Assertion[] {
  const isDead = (assertion: Assertion) =>
    assertion.matcher === "" ||
    tautologyIn(assertion, test) !== undefined ||
    isLost(assertion, test) ||
    swallowingCatch(assertion, test) !== undefined ||
    (assertion.caughtBy !== undefined && assertion.matcher === "throw" && !assertion.direct) ||
    isEmptyHandlerCheck(assertion, test);
  return (test.live ??= ownAssertions(test).filter((assertion) => !isDead(assertion)));
}

/** An assertion in a catch that swallows failures is, by that very fact, one that any error passes. */
function isEmptyHandlerCheck(assertion: Assertion, test: Test): boolean {
  const handler = test.catches.find(({ assertions }) => assertions.includes(assertion));
  return handler !== undefined && test.assertions.some((each) => swallowingCatch(each, test) === handler);
}

/** A dead assertion voids its test where no other holds. Otherwise it is one line that does nothing. */
export function weightIn(test: Test): Pick<Report, "tests" | "priority" | "voidsTests"> {
  const voidsTests = !test.hasSubtests && liveAssertions(test).length === 0;
  return { tests: [test], voidsTests, priority: voidsTests ? "P0" : "P2" };
}
