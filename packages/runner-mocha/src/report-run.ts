import path from "node:path";
import { describeError, type EventLog, type RunnerError } from "@truegreen/runner-kit";
import { testsIn, type Mocha, type Runnable, type Runner, type Test } from "./mocha-internals.js";

/** Mocha makes the paths in a stack relative, and a failure's line is found by absolute ones. */
export function describeMochaError(thrown: unknown): RunnerError {
  const error = describeError(thrown);
  const stack = error.stack?.replace(/(?<=^\s+at .* \()(?!\w+:)[^\n]+(?=:\d+:\d+\)$)/gm, (file) =>
    path.resolve(file),
  );
  return { ...error, stack };
}

/** Logs the results of one run, as its runner announces them. */
export function reportRun(
  runner: Runner,
  { mocha, log, planned }: { mocha: Mocha; log: EventLog; planned: readonly string[] },
  lines: WeakMap<Test, number>,
): void {
  const { suite, options } = mocha;
  /** What `.only`, `--grep`, `--bail` or a failed hook keeps from running vanishes from Mocha's own report. */
  const unheard = new Set(testsIn(suite));
  const heard = new WeakSet<Test>();
  const fileOf = ({ file }: Runnable) => file && path.resolve(file);

  function report(test: Test, status: "passed" | "failed" | "skipped", error?: RunnerError): void {
    const declared = test.retriedTest() ?? test;
    unheard.delete(declared);
    heard.add(test);
    log({
      type: "test",
      file: fileOf(test) ?? process.argv[1] ?? "",
      name: test.title,
      suites: test.titlePath().slice(0, -1),
      line: lines.get(declared),
      status,
      durationMs: test.duration ?? 0,
      retries: test.currentRetry(),
      error,
    });
  }

  if (suite.hasOnly() || options.grep) {
    const message = "Mocha is narrowed by `.only` or by a name pattern, which may hide other tests.";
    log({ type: "warning", code: "focused", message });
  }
  // Ours come first, so that no reporter can change a result or exit before we see it.
  // A dry run announces every test as passed without running it.
  runner.prependListener("pass", (test: Test) => report(test, options.dryRun ? "skipped" : "passed"));
  runner.prependListener("pending", (test: Test) => report(test, "skipped"));
  runner.prependListener("fail", (runnable: Runnable, thrown: unknown) => {
    const error = describeMochaError(thrown);
    const isFirstResult = runnable.type === "test" && !heard.has(runnable as Test);
    const of = runnable.type === "hook" ? "hook" : "unhandled";
    if (isFirstResult) report(runnable as Test, "failed", error);
    else log({ type: "failure", of, file: fileOf(runnable), error });
  });
  runner.prependOnceListener("end", () => {
    for (const test of unheard) report(test, "skipped");
    if (runner._abort && runner.failures === 0)
      log({ type: "failure", of: "cut-short", error: { message: "Mocha's run was aborted." } });
    for (const file of planned) log({ type: "file-end", file });
    log({ type: "end" });
  });
}
