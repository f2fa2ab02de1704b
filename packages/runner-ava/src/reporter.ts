import { describeError, type EventLog, type RunnerError, type RunnerEvent } from "@truegreen/runner-kit";

interface Detail {
  label: string;
  formatted: string;
}

/** An event of AVA's run, with the fields of all its types. */
export interface StateChange {
  type: string;
  testFile?: string;
  title?: string;
  skip?: boolean;
  todo?: boolean;
  knownFailing?: boolean;
  duration?: number;
  files?: { changedFiles?: string[] };
  err?: {
    message?: string;
    stack?: string;
    /** Of a thrown value that is no Error. AVA 6 renamed both this and `values`. */
    formatted?: string;
    formattedError?: string;
    values?: Detail[];
    formattedDetails?: Detail[];
  };
}

type Failure = Extract<RunnerEvent, { type: "failure" }>;

const FAILURES: Record<string, [of: Failure["of"], message: string]> = {
  "hook-failed": ["hook", "A hook failed."],
  "uncaught-exception": ["unhandled", "An error was not caught."],
  "unhandled-rejection": ["unhandled", "A rejection was not handled."],
  "shared-worker-error": ["unhandled", "A shared worker failed."],
  "internal-error": ["file", "AVA failed."],
  "missing-ava-import": ["file", "The file does not import AVA."],
  "process-exit": ["cut-short", "A test called process.exit()."],
  "worker-failed": ["cut-short", "The file's worker ended before its tests did."],
  timeout: ["cut-short", "AVA timed out while it waited for tests."],
};

/** Turns the events of AVA's run into ours. */
export class Reporter {
  /** By file, the tests with no result yet, and whether AVA has selected each to run. */
  readonly #open = new Map<string, Map<string, boolean>>();
  readonly #failedFiles = new Set<string | undefined>();

  constructor(
    private readonly log: EventLog,
    private readonly stopsAtFailure: boolean,
  ) {}

  hear(event: StateChange): void {
    const { type, testFile: file = "", title = "" } = event;
    const open = this.#open.get(file) ?? new Map<string, boolean>();
    this.#open.set(file, open);
    if (type === "declared-test") open.set(title, false);
    else if (type === "selected-test" && !event.skip && !event.todo) open.set(title, true);
    else if (type === "selected-test") this.#report(event, event.todo ? "todo" : "skipped");
    else if (type === "test-passed") this.#report(event, "passed");
    else if (type === "test-failed") this.#report(event, "failed");
    else if (type === "touched-files" && file && event.files?.changedFiles?.length)
      this.log({
        type: "warning",
        code: "snapshots-written",
        message: "Snapshots were written, not compared.",
      });

    const [of, message] = FAILURES[type] ?? [];
    // A worker that fails for a reason which AVA has already given adds nothing.
    if (of && !(type === "worker-failed" && this.#failedFiles.has(file))) {
      const isAtImport = type === "uncaught-exception" && open.size === 0;
      this.#fail(isAtImport ? "file" : of, event.testFile, errorOf(event, message));
    }
    if (type === "worker-finished" || type === "worker-failed") this.#endFile(file, open);
  }

  end(): void {
    this.log({ type: "end", bailed: this.stopsAtFailure && this.#failedFiles.size > 0 });
  }

  #report(event: StateChange, status: "passed" | "failed" | "skipped" | "todo"): void {
    const { testFile: file = "", title: name = "", duration: durationMs = 0, knownFailing } = event;
    this.#open.get(file)?.delete(name);
    if (status === "failed") this.#failedFiles.add(file);
    const error = status === "failed" ? errorOf(event, "The test failed.") : undefined;
    this.log({
      type: "test",
      file,
      name,
      suites: [],
      status,
      durationMs,
      expectedToFail: knownFailing,
      error,
    });
  }

  #fail(of: Failure["of"], file: string | undefined, error: RunnerError): void {
    this.#failedFiles.add(file);
    this.log({ type: "failure", of, file, error });
  }

  /** What `.only` or `--match` leaves out vanishes from AVA's own report. */
  #endFile(file: string, open: Map<string, boolean>): void {
    const selections = [...open.values()];
    if (selections.includes(true) && this.#failedFiles.size === 0)
      this.#fail("cut-short", file, { message: "The file ended before its tests did." });
    if (selections.includes(false) && !this.#failedFiles.has(file)) {
      const message = "AVA is narrowed by `.only` or by `--match`, which hides other tests.";
      this.log({ type: "warning", code: "focused", message });
    }
    for (const title of open.keys()) this.#report({ type: "left", testFile: file, title }, "skipped");
    this.log({ type: "file-end", file });
  }
}

function errorOf({ err = {} }: StateChange, otherwise = ""): RunnerError {
  const details = (err.formattedDetails ?? err.values ?? []).map(
    ({ label, formatted }) => `${label}\n${formatted}`,
  );
  const message = [err.message, err.formattedError ?? err.formatted, ...details].filter(Boolean).join("\n");
  return describeError({ message: message || otherwise, stack: err.stack });
}
