import { describeError, lastPrinted, type EventLog, type RunnerError } from "@truegreen/runner-kit";

interface CaseResult {
  title: string;
  ancestorTitles: string[];
  status: string;
  duration?: number | null;
  invocations?: number;
  location?: { line: number } | null;
  failureMessages: string[];
  failureDetails: ({ matcherResult?: { expected?: unknown; actual?: unknown } } | null)[];
}

interface FileResult {
  testFilePath: string;
  displayName?: { name: string };
  testResults: CaseResult[];
  testExecError?: { message: string; stack?: string };
  failureMessage?: string | null;
  /** `origin` is the stack of the call that printed it. */
  console?: { message: string; origin: string }[];
}

export const reporterClass = (log: EventLog) =>
  class {
    // `onTestCaseResult` omits skips and repeats retries.
    onTestFileResult(_test: unknown, result: FileResult): void {
      const file = result.testFilePath;
      for (const test of result.testResults) {
        log({
          type: "test",
          file,
          name: test.title,
          suites: test.ancestorTitles,
          line: test.location?.line,
          project: result.displayName?.name,
          status: (["passed", "failed", "todo"] as const).find((known) => known === test.status) ?? "skipped",
          durationMs: test.duration ?? 0,
          retries: (test.invocations ?? 1) - 1,
          error: test.status === "failed" ? errorOf(test) : undefined,
        });
        const text = test.status === "failed" && printedBy(test, result);
        if (text) log({ type: "output", file, name: test.title, text });
      }
      if (result.testExecError) {
        // A failing `afterAll` leaves the error's own message empty.
        const { message, stack } = result.testExecError;
        const error = describeError({ message: message || (stack ?? result.failureMessage), stack });
        log({ type: "failure", of: result.testResults.length > 0 ? "hook" : "file", file, error });
      }
      log({ type: "file-end", file });
    }

    onRunComplete(_contexts: unknown, { snapshot }: { snapshot: { added: number; updated: number } }): void {
      const written = snapshot.added + snapshot.updated;
      if (written > 0) {
        log({
          type: "warning",
          code: "snapshots-written",
          message: `Snapshots written, not compared: ${written}.`,
        });
      }
      log({ type: "end" });
    }
  };

function errorOf({
  failureMessages: [stack = "The test failed."],
  failureDetails: [detail],
}: CaseResult): RunnerError {
  const { expected, actual } = detail?.matcherResult ?? {};
  return describeError({ message: stack.split(/\n\s+at /)[0], stack, expected, actual });
}

/** Jest keeps a file's output as one list. What was printed from another test's lines is left out. */
function printedBy(test: CaseResult, { testFilePath, testResults, console = [] }: FileResult): string {
  const starts = testResults.map(({ location }) => location?.line ?? 0);
  const own = test.location?.line ?? 0;
  const [first, next] = [Math.min(...starts), Math.min(...starts.filter((line) => line > own))];
  const entries = console.filter(({ origin }) => {
    const line = Number.parseInt(origin.split(`${testFilePath}:`).at(-1) ?? "");
    return !(line >= first && (line < own || line >= next));
  });
  return lastPrinted(entries.map(({ message }) => message).join("\n"));
}
