import { findSourceMap } from "node:module";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { describeError, type EventLog } from "@truegreen/runner-kit";
import { isFileEvent, type TestEvent } from "./tests-stream.js";

const REPLAYED = {
  type: "warning",
  code: "replayed",
  message: "--test-rerun-failures repeated earlier passes without running the tests. They count as skipped.",
} as const;

/** Logs each test's result. `ownFile` is the file that this process was started for, if it has only one. */
export function reportTests(stream: Readable, log: EventLog, ownFile?: string): void {
  const suites: string[] = [];
  let reported = 0;
  const reportedAtStart: number[] = [];
  stream.on("test:start", ({ nesting, name }: TestEvent) => {
    suites[nesting] = name;
    reportedAtStart[nesting] = reported;
  });

  const report = (event: TestEvent) => {
    const { name, nesting, details } = event;
    const declaredIn = event.file?.startsWith("file:") ? fileURLToPath(event.file) : event.file;
    const file = ownFile ?? declaredIn ?? process.argv[1] ?? "";
    const line = declaredIn === file ? sourceLine(event) : undefined;
    const failure = details?.error;
    const error = failure && describeError(failure.cause ?? failure);
    const isOwnFailure = error !== undefined && failure?.failureType !== "subtestsFailed";

    const isSuite = details?.type === "suite";
    // A skipped suite announces none of its tests, so it stands for them.
    const standsForTests = Boolean(event.skip ?? event.todo) && reportedAtStart[nesting] === reported;
    if (isFileEvent(event) || (isSuite && !standsForTests)) {
      if (isOwnFailure && !event.todo) log({ type: "failure", of: "hook", file, line, error });
      return;
    }
    reported++;
    const isReplayed = details?.passed_on_attempt !== undefined;
    if (isReplayed) log(REPLAYED);
    const status = event.todo ? "todo" : failure ? "failed" : event.skip || isReplayed ? "skipped" : "passed";
    const durationMs = details?.duration_ms ?? 0;
    const place = { file, line, name, suites: suites.slice(0, nesting) };
    log({
      type: "test",
      ...place,
      status,
      durationMs,
      retries: details?.attempt,
      expectedToFail: Boolean(event.expectFailure),
      error: isOwnFailure ? error : undefined,
    });
  };
  stream.on("test:pass", report).on("test:fail", report);

  stream.on("test:diagnostic", ({ message }: { message: string }) => {
    // An error after its test has ended reaches only this event.
    if (/^(Error|Warning): .*asynchronous activity after the test ended/s.test(message)) {
      log({ type: "failure", of: "unhandled", file: ownFile, error: { message } });
    }
  });
}

/** Loaders such as tsx register source maps, which node:test reads only under `--enable-source-maps`. */
function sourceLine({ file, line, column = 1 }: TestEvent): number | undefined {
  const flags = `${process.execArgv.join(" ")} ${process.env.NODE_OPTIONS ?? ""}`;
  if (!file || !line || flags.includes("--enable-source-maps")) return line;
  const entry = findSourceMap(file)?.findEntry(line - 1, column - 1);
  if (!entry || !("originalLine" in entry)) return line;
  // The map of a compiled file leads to another file, whose lines are not this one's.
  return entry.originalSource.endsWith(file.slice(file.lastIndexOf("."))) ? entry.originalLine + 1 : line;
}
