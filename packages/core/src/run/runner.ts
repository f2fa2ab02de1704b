import * as z from "zod";
import { codeSchema, type WarningCode } from "../contract/codes.js";
import type { Port } from "../contract/port.js";

/** A test runner, listened to from inside the project's own test command. */
export interface TestRunner extends Port {
  /** The package that a project lists to get this runner. Default: its `name`. */
  readonly package?: string;
  /** The programs by which a script starts this runner, such as `jest` or `playwright test`. */
  readonly programs: readonly string[];
  /** Where the runner looks for tests by default; shown when it finds none. */
  readonly patterns: string;
  /**
   * The absolute path of a CommonJS module that exports `listen(session)`. It is loaded into every Node
   * process of the test command, and must do nothing unless that process is its runner.
   */
  readonly listener: string;
  /** The command for a package with no test script; undefined where the runner is not installed. */
  command(directory: string): readonly string[] | undefined;
  /** Like `listener`, but loaded in its place by `prove`. Without it, the runner's tests are inconclusive. */
  readonly prover?: string;
}

/** What a listener is told. It crosses into the test process as JSON. */
export interface Session {
  /** Where event logs go. */
  logDirectory: string;
  /** The absolute paths of the only test files to run. Absent: all that the runner finds. */
  files?: readonly string[];
  /** The absolute paths of test files to leave out. */
  without?: readonly string[];
  /** Run in shuffled order. */
  seed?: number;
  /** For `withdraw`: the preload module and the folder on PATH by which the listeners got here. */
  injection: { preload: string; shimDirectory: string };
  /** Private to the built-in runners. */
  settings?: unknown;
}

const errorSchema = z.object({
  message: z.string(),
  stack: z.string().optional(),
  expected: z.string().optional(),
  actual: z.string().optional(),
});
export type RunnerError = z.infer<typeof errorSchema>;

/** One line of a process's event log. Paths are absolute. */
export const runnerEventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("start"),
    runner: z.string(),
    version: z.string(),
    node: z.string(),
    /** `report` where all that is known is what the runner chose to report. */
    evidence: z.literal("report").optional(),
  }),
  /** The test files that the runner is about to run, and those that it found but the session leaves out. */
  z.object({ type: z.literal("plan"), files: z.array(z.string()), leftOut: z.array(z.string()).optional() }),
  z.object({
    type: z.literal("test"),
    file: z.string(),
    name: z.string(),
    suites: z.array(z.string()),
    line: z.number().optional(),
    project: z.string().optional(),
    status: z.enum(["passed", "failed", "skipped", "todo"]),
    durationMs: z.number(),
    retries: z.number().optional(),
    /** It is declared to fail, as with `test.failing`. Its status is `passed` where it did. */
    expectedToFail: z.boolean().optional(),
    error: errorSchema.optional(),
  }),
  /** What a failed test printed, or without `name`, what its file did. Keep it short with `lastPrinted`. */
  z.object({
    type: z.literal("output"),
    file: z.string(),
    name: z.string().optional(),
    /** The test's line, which tells it from others of its name. */
    line: z.number().optional(),
    text: z.string(),
  }),
  z.object({ type: z.literal("file-end"), file: z.string() }),
  /** Something other than a test failed. */
  z.object({
    type: z.literal("failure"),
    of: z.enum(["file", "hook", "unhandled", "cut-short"]),
    file: z.string().optional(),
    line: z.number().optional(),
    error: errorSchema,
  }),
  z.object({ type: z.literal("warning"), code: codeSchema<WarningCode>(), message: z.string() }),
  /** The listener cannot work with this runner, as with a version that is too old. The run is blocked. */
  z.object({ type: z.literal("unsupported"), message: z.string(), hint: z.string() }),
  /** Evidence that the run should have left is missing, as with a report that was not written. The run is blocked. */
  z.object({ type: z.literal("incomplete"), message: z.string(), hint: z.string() }),
  /** The runner reached the end of its run. With `bailed`, it was told to stop at a failure and leave the rest. */
  z.object({ type: z.literal("end"), bailed: z.boolean().optional() }),
  z.object({ type: z.literal("exit"), code: z.number() }),
]);
export type RunnerEvent = z.infer<typeof runnerEventSchema>;
