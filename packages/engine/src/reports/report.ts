import type { RunnerError } from "@truegreen/core/run";

/** What a TAP or JUnit file says. */
export interface Report {
  tests: ReportedTest[];
  /** What failed apart from a test, such as a file that did not load. */
  failures: { suites: string[]; error: RunnerError }[];
  /** Why the file is no whole report, as the end of a sentence. */
  defect?: string;
}

export interface ReportedTest {
  name: string;
  /** Outermost first. Many runners name the outermost suite after its file. */
  suites: string[];
  /** Texts that may be the path of its file, likeliest first. */
  places: string[];
  line?: number;
  status: "passed" | "failed" | "skipped" | "todo";
  durationMs: number;
  retries?: number;
  error?: RunnerError;
}
