import type { Assertion, Test, TestFile, Wait } from "../model/model.js";
import { excerpt } from "../source/syntax.js";
import { activeTests, ownAssertions, weightIn } from "./dead-assertions.js";
import type { Report } from "./rule.js";

const movesClock = (test: Test) =>
  test.calls.some(({ name }) => /^(advanceTimers|runAll|runOnly|tick|next$)/.test(name));

/** What the test would have to wait for, if the assertion's failure were to count. */
function floatingWait(assertion: Assertion, test: Test): { wait: Wait; certain: boolean } | undefined {
  const wait = assertion.waits.find(({ awaited }) => !awaited);
  if (!wait || assertion.matcher === "throw" || test.countsAssertions) return undefined;
  // A request's chain may end in a callback that is not in sight.
  if (assertion.matcher.startsWith("expect") && test.waitsForCallback) return undefined;
  if (wait.kind === "matcher") return { wait, certain: true };
  // A failure that is there in case something goes wrong needs no waiting for.
  if (assertion.check === "failure" || (assertion.check === "query" && wait.kind !== "async-call"))
    return undefined;
  if (test.waitsForCallback || (wait.kind === "timer" && movesClock(test))) return undefined;
  return { wait, certain: !wait.outlived || wait.kind === "async-call" };
}

/** Whether the test is sure to be over before the assertion can fail it. */
export function isLost(assertion: Assertion, test: Test): boolean {
  const floating = floatingWait(assertion, test);
  return floating?.certain === true && !floating.wait.caughtUp;
}

const CAUGHT_UP =
  "The test does not wait for this assertion. Vitest does, with a warning that a later version will fail the test.";

const MESSAGES: Record<Wait["kind"], string> = {
  matcher: "This assertion returns a promise that nothing waits for.",
  then: "The assertion runs when this promise settles, and nothing waits for it.",
  "async-call": "This asynchronous function asserts, and nothing waits for it.",
  timer: "The assertion runs in a timer that the test does not wait for.",
};

function fixFor({ kind, node }: Wait): string {
  if (kind === "timer")
    return "Await a promise that the timer resolves, or advance fake timers, and then assert.";
  return /^[^(]*\.forEach\(/.test(node.getText())
    ? "Use `for…of` with `await` in place of `forEach`."
    : "Put `await` before it, or return it.";
}

export function* missingAwait(file: TestFile): Iterable<Report> {
  for (const test of activeTests(file)) {
    for (const assertion of ownAssertions(test)) {
      const floating = floatingWait(assertion, test);
      // The compiler checks a type whether or not the code runs.
      if (!floating || assertion.matcher === "type" || assertion.matcher === "") continue;
      const { wait, certain } = floating;
      yield {
        at: wait.site,
        evidence: excerpt(wait.node),
        message: wait.caughtUp ? CAUGHT_UP : MESSAGES[wait.kind],
        fix: fixFor(wait),
        confidence: certain ? "high" : "medium",
        ...weightIn(test),
      };
    }
  }
}
