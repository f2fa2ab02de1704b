import { fullTitle } from "../project/test-id.js";
import type { Failure, Receipt, TestResult } from "../run/receipt.js";
import type { RewriteObjection } from "./rewrite.js";
import { surplus } from "./surplus.js";

type Listed = Pick<TestResult, "name" | "suites"> & { status: string };
type Run = Pick<Receipt, "tests" | "failures" | "blockers" | "files">;

const runs = ({ status }: Listed) => status !== "skipped" && status !== "todo";

/** Objects to each test that is gone, and to each that no longer runs. */
export function compareTests(before: readonly Listed[], after: readonly Listed[]): RewriteObjection[] {
  const dropped = surplus(before, after, fullTitle);
  const silenced = surplus(surplus(before.filter(runs), after.filter(runs), fullTitle), dropped, fullTitle);
  return [
    ...dropped.map((test) => ({
      code: "test-dropped" as const,
      message: `"${fullTitle(test)}" was deleted or renamed.`,
    })),
    ...silenced.map((test) => ({
      code: "test-skipped" as const,
      message: `"${fullTitle(test)}" no longer runs.`,
    })),
  ];
}

/** Judges two runs of a rewritten file on the real code, against one run of the old file. */
export function compareRuns(old: Run, first: Run, second: Run): RewriteObjection[] {
  const [blocker] = [...first.blockers, ...second.blockers];
  if (blocker) return [{ code: "does-not-run", message: blocker.message }];

  const changed = [first, second]
    .flatMap(({ files }) => files.changed)
    .filter((file) => !old.files.changed.includes(file));
  // What a test leaves behind may have a new name each time, so names are not compared.
  const created = old.files.created.length > 0 ? [] : first.files.created.map(({ file }) => file);
  const written = [...new Set([...changed, ...created])];
  if (written.length > 0) {
    return [{ code: "other-file-changed", message: `Running it wrote to ${written.join(", ")}.` }];
  }

  const [early, late] = [failuresOf(first, old), failuresOf(second, old)];
  const keyOf = ({ of, test = "", testId }: Failure) => `${of} ${testId ? fullTitle(testId) : test}`;
  const erratic = [...surplus(early, late, keyOf), ...surplus(late, early, keyOf)];
  const retried = [...first.tests, ...second.tests].filter(
    ({ status, retries }) => status === "passed" && retries,
  );
  const [flaky] = [
    ...erratic.map(({ test, message }) => test ?? message),
    ...retried.map(({ name }) => name),
  ];
  if (flaky !== undefined)
    return [{ code: "flaky", message: `"${flaky}" passed in one run and failed in another.` }];
  if (early.length > 0) return early.map((failure) => objectTo(failure, old));
  return (
    [first, second].map(({ tests }) => compareTests(old.tests, tests)).find(({ length }) => length > 0) ?? []
  );
}

/** A script can fail for reasons of its own when one file runs, as on a coverage threshold. That is no test's fault. */
const failuresOf = (run: Run, old: Run) =>
  run.failures.filter(({ of }) => of !== "exit" || !old.failures.some((failure) => failure.of === "exit"));

/** An expectation that was not met, as opposed to a test that crashed on the way to it. */
const isUnmetExpectation = ({ of, message, expected }: Failure): boolean =>
  of === "test" &&
  (expected !== undefined ||
    /^(\w*Error: )?(expect(ed)?\b|Missing expected|promise (resolved|rejected))|^AssertionError/i.test(
      message,
    ));

function objectTo(failure: Failure, old: Run): RewriteObjection {
  const subject = failure.test === undefined ? "The file" : `"${failure.test}"`;
  const place = failure.line === undefined ? "" : `, at line ${failure.line} of the new text`;
  const message = `${subject} fails on the real code${place}:\n${failure.message.replace(/\n\s*\n/g, "\n")}`;
  if (failure.of === "precheck") return { code: "fails-precheck", message: failure.message };
  const wasRed = old.failures.some(({ of, test }) => of === failure.of && test === failure.test);
  return {
    code: isUnmetExpectation(failure) && !wasRed ? "suspected-bug" : "fails",
    message,
    test: failure.test,
  };
}
