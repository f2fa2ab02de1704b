import { fileURLToPath } from "node:url";
import { describeError, type EventLog, type RunnerError } from "@truegreen/runner-kit";

/** Where a spec or a suite was declared. */
export interface Place {
  file: string;
  suites: string[];
}

interface Expectation {
  message: string;
  stack?: string;
  globalErrorType?: string;
}

interface Result {
  id: string;
  description: string;
  fullName: string;
  /** Since Jasmine 5: a path, or a URL. */
  filename?: string;
  status: string;
  duration?: number | null;
  failedExpectations: Expectation[];
}

/** `places` holds the specs and suites by their ids. The workers of `--parallel` leave it empty. */
export function createReporter(log: EventLog, files: readonly string[], places: ReadonlyMap<string, Place>) {
  // A worker tells only full names, which join the titles with spaces.
  const titles = new Map<string, string[]>();
  const placeOf = ({ id, description, fullName, filename = "" }: Result): Place =>
    places.get(id) ?? {
      file: filename.startsWith("file:") ? fileURLToPath(filename) : filename,
      suites: titles.get(fullName.slice(0, -description.length - 1)) ?? [],
    };

  return {
    reporterCapabilities: { parallel: true },

    suiteStarted(result: Result): void {
      titles.set(result.fullName, [...placeOf(result).suites, result.description]);
    },

    specDone(result: Result): void {
      const [failed] = result.failedExpectations;
      // A spec that fails and then calls `pending()` has failed.
      const status = failed ? "failed" : result.status === "passed" ? "passed" : "skipped";
      const error = failed && errorOf(failed);
      log({
        type: "test",
        ...placeOf(result),
        name: result.description,
        status,
        durationMs: result.duration ?? 0,
        error,
      });
    },

    suiteDone(result: Result): void {
      for (const failed of result.failedExpectations)
        log({ type: "failure", of: "hook", file: placeOf(result).file || undefined, error: errorOf(failed) });
    },

    jasmineDone({ failedExpectations }: Pick<Result, "failedExpectations">): void {
      for (const failed of failedExpectations)
        log({
          type: "failure",
          of: failed.globalErrorType === "load" ? "file" : "unhandled",
          error: errorOf(failed),
        });
      for (const file of files) log({ type: "file-end", file });
      log({ type: "end" });
    },
  };
}

const errorOf = ({ message, stack }: Expectation): RunnerError => describeError({ message, stack });
