import * as z from "zod";
import { codeSchema, type BlockerCode, type WarningCode } from "../contract/codes.js";
import {
  count,
  header,
  lineNumber,
  projectPath,
  shardSchema,
  sourceDigests,
  statusSchema,
} from "../contract/document.js";
import { testIdSchema, testKey, type TestId } from "../project/test-id.js";
import { uiProofSchema } from "../ui/probe.js";

export interface Note<Code extends string = WarningCode> {
  code: Code;
  message: string;
}

const blockerSchema = z.object({ code: codeSchema<BlockerCode>(), message: z.string(), hint: z.string() });
export type Blocker = z.infer<typeof blockerSchema>;

const countsSchema = z.object({ passed: count, failed: count, skipped: count, executed: count });
export type Counts = z.infer<typeof countsSchema>;

const commandSchema = z.object({
  /** A `task` command comes from a task's verification plan; a `repeat` is a shuffled rerun. */
  role: z.enum(["precheck", "test", "repeat", "task"]),
  command: z.string(),
  /** The folder it ran in; `.` for the project itself. */
  directory: projectPath,
  /** Null where it was killed or never started. */
  exit: z.int().nullable(),
  durationMs: count,
});
export type Command = z.infer<typeof commandSchema>;

const testResultSchema = testIdSchema.extend({
  status: z.enum(["passed", "failed", "skipped", "todo"]),
  durationMs: count,
  retries: count.optional(),
  /** It failed, as it is declared to. That shows a known fault and no working code, so its status is `todo`. */
  expectedToFail: z.literal(true).optional(),
  /** Why the configuration accepts this skip. */
  acknowledged: z.string().optional(),
});
export type TestResult = z.infer<typeof testResultSchema>;

const failureSchema = z.object({
  of: z.enum(["test", "hook", "file", "unhandled", "cut-short", "exit", "precheck", "reachability", "ui"]),
  file: projectPath.optional(),
  line: lineNumber.optional(),
  test: z.string().optional(),
  /** Which test of that name it is. Receipts of 0.1.0 do not say. */
  testId: testIdSchema.optional(),
  message: z.string(),
  expected: z.string().optional(),
  actual: z.string().optional(),
  /** The stack's frames in the project's own files, innermost first, as `file:line`. */
  stack: z.array(z.string()).optional(),
  /** The end of what the test, or else its file, printed. */
  output: z.string().optional(),
  class: z.enum([
    "compilation",
    "logic",
    "flaky",
    "environment",
    "security",
    "reachability",
    "ui",
    "proof-integrity",
  ]),
  likelyCause: z.enum(["bug in source", "bug in test", "flaky"]),
  /** What earlier receipts say of this test. It never changes a status. */
  hint: z.string().optional(),
});
export type Failure = z.infer<typeof failureSchema>;

export const isFailureOf = ({ testId, file, test: name }: Failure, test: TestId): boolean =>
  testId ? testKey(testId) === testKey(test) : file === test.file && name === test.name;

const scopeSchema = z.object({
  /** Only `full`, with no `shard`, speaks for the whole suite. */
  mode: z.enum(["full", "targets", "changes", "feature", "flash"]),
  reason: z.string(),
  /** The paths or feature that the caller named. */
  targets: z.array(z.string()),
  /** The commit that changes were measured against. */
  since: z.string().optional(),
  shard: shardSchema.optional(),
  selected: z.array(z.object({ file: projectPath, reason: z.string() })),
  leftOut: z.array(projectPath),
});
export type Scope = z.infer<typeof scopeSchema>;

const weakeningSchema = z.object({
  kind: z.enum([
    "test-deleted",
    "test-skipped",
    "test-focused",
    "assertion-removed",
    "assertion-loosened",
    "snapshot-rewritten",
    "ignore-widened",
    "threshold-lowered",
  ]),
  file: projectPath,
  line: lineNumber.optional(),
  message: z.string(),
});
export type Weakening = z.infer<typeof weakeningSchema>;

const featureSchema = z.object({
  name: z.string(),
  /** The one task that a flash run tested. */
  task: z.string().optional(),
  requirements: z.array(
    z.object({ id: z.string(), negativePath: z.boolean(), coveredBy: z.array(z.string()) }),
  ),
  surfaces: z.array(
    z.object({
      path: z.string(),
      state: z.enum(["reachable", "unreachable", "missing", "unknown"]),
      from: projectPath.optional(),
    }),
  ),
});
export type FeatureProof = z.infer<typeof featureSchema>;

/** Something outside `head` that the tests were seen to use. */
const inputSchema = z.object({
  /** A `sibling` is an unignored file outside the project's folder, such as one of another workspace package. */
  kind: z.enum(["sibling", "ignored", "variable"]),
  name: z.string(),
  /** But for a sibling's, it is keyed with a secret of the checkout, so that no value can be guessed from it. */
  digest: z.string(),
});
export type Input = z.infer<typeof inputSchema>;

export const receiptSchema = z.object({
  ...header("receipt"),
  status: statusSchema,
  startedAt: z.iso.datetime(),
  durationMs: count,
  scope: scopeSchema,
  commands: z.array(commandSchema),
  precheck: z.enum(["passed", "failed", "skipped", "none"]),
  runners: z.array(
    z.object({
      name: z.string(),
      version: z.string(),
      node: z.string(),
      /** `report` where the evidence is the runner's own report. A TAP or JUnit file gives no `version` or `node`. */
      evidence: z.literal("report").optional(),
    }),
  ),
  counts: countsSchema,
  tests: z.array(testResultSchema),
  failures: z.array(failureSchema),
  /** What kept the run from being evidence, and what must change first. */
  blockers: z.array(blockerSchema),
  warnings: z.array(z.object({ code: codeSchema<WarningCode>(), message: z.string() })),
  weakening: z.array(weakeningSchema),
  files: z.object({
    ran: z.array(projectPath),
    /** Test files in scope that no runner ran. */
    notRun: z.array(projectPath),
    /** Test files that ran and declared no test. */
    empty: z.array(projectPath).optional(),
    /** Test files that did not run, and that the configuration gives to another command. */
    elsewhere: z.array(projectPath).optional(),
    /** Unignored files that the run created. Unless edited since, they do not make the receipt stale. */
    created: z.array(z.object({ file: projectPath, state: z.string() })),
    /** Unignored files that the run changed or deleted. */
    changed: z.array(projectPath),
  }),
  /** The hash covers all that the commands printed; the excerpt is its head and tail, redacted. */
  output: z.object({ sha256: z.string(), bytes: count, excerpt: z.string() }),
  /** The git commit, or null where there is none. */
  base: z.string().nullable(),
  /** SHA-256 over the paths, modes and contents of all unignored files before the run. */
  head: z.string(),
  /** The same over the files as git stores them, where this checkout has other line ends or modes. */
  storedHead: z.string().optional(),
  inputs: z.array(inputSchema).optional(),
  sourceDigests,
  /** The hash is null for an artifact that was declared and not produced. */
  artifacts: z.array(z.object({ path: z.string(), sha256: z.string().nullable() })),
  feature: featureSchema.optional(),
  ui: z.array(uiProofSchema).optional(),
  /** SHA-256 over every other field. */
  digest: z.string(),
});
export type Receipt = z.infer<typeof receiptSchema>;

/** What a reviewer needs to judge a run. */
export const bundleSchema = z.object({
  ...header("bundle"),
  runners: receiptSchema.shape.runners,
  testFiles: z.array(projectPath),
  exit: z.int().nullable(),
  output: z.string(),
  tests: z.array(testResultSchema),
  sources: z.array(
    z.object({
      file: projectPath,
      role: z.enum(["test", "production"]),
      /** Redacted. Empty where the file could not be read. */
      text: z.string(),
      readError: z.string().optional(),
    }),
  ),
});
export type Bundle = z.infer<typeof bundleSchema>;
