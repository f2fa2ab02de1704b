import {
  describeError,
  FORCED_EXIT,
  lastPrinted,
  warnOfPendingWork,
  type EventLog,
  type RunnerError,
} from "@truegreen/runner-kit/internal";
import { expectedFailures, wasWorkCutOff } from "./worker-notes.js";

interface CaseResult {
  title: string;
  ancestorTitles: string[];
  status: string;
  duration?: number | null;
  invocations?: number;
  failing?: boolean;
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

interface Settings {
  bail: number;
  forceExit: boolean;
  truegreenLogs: string;
}

export const reporterClass = (log: EventLog) =>
  class {
    constructor(readonly settings: Settings) {
      if (settings.forceExit) releaseRedrawTimer();
    }

    // `onTestCaseResult` omits skips and repeats retries.
    onTestFileResult(_test: unknown, result: FileResult): void {
      const file = result.testFilePath;
      const isExpectedToFail = expectedFailures(this.settings.truegreenLogs, file);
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
          expectedToFail: test.failing ?? isExpectedToFail([...test.ancestorTitles, test.title]),
          error: test.status === "failed" ? errorOf(test) : undefined,
        });
        const text = test.status === "failed" && printedBy(test, result);
        if (text) log({ type: "output", file, name: test.title, line: test.location?.line, text });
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
      const { bail, forceExit, truegreenLogs } = this.settings;
      if (wasWorkCutOff(truegreenLogs)) log(FORCED_EXIT);
      if (forceExit) process.once("exit", () => warnOfPendingWork(log));
      log({ type: "end", bailed: bail > 0 });
    }
  };

const REDRAW_MS = 100;

/** Jest ends with a timer set to redraw its status, which must not pass for work of the tests'. */
function releaseRedrawTimer(): void {
  globalThis.setTimeout = new Proxy(setTimeout, {
    apply(set, self, args) {
      const timer = Reflect.apply(set, self, args) as NodeJS.Timeout;
      return args[1] === REDRAW_MS && new Error().stack?.includes("_debouncedEmit") ? timer.unref() : timer;
    },
  });
}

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
