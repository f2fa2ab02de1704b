import * as z from "zod";
import { findingSchema } from "../audit/finding.js";
import { codeSchema, type ObjectionCode } from "../contract/codes.js";
import { count, header, lineNumber, projectPath, statusSchema } from "../contract/document.js";
import { modelCallSchema } from "../models/model.js";

const faultSchema = findingSchema.pick({ rule: true, line: true, priority: true, message: true });

const objectionSchema = z.object({
  code: codeSchema<ObjectionCode>(),
  message: z.string(),
  /** The title of the test that failed, where one did. */
  test: z.string().optional(),
});
export type RewriteObjection = z.infer<typeof objectionSchema>;

/** A bug written into a copy of the production code, against which both versions of the test file were run. */
const caughtBugSchema = z.object({
  file: projectPath,
  line: lineNumber,
  /** The whole lines that the bug changes, as they are and with the bug. */
  before: z.string(),
  after: z.string(),
  test: z.string(),
  /** `crashed` where the run broke without the old test reporting it; `absent` where the test is new. */
  oldTest: z.enum(["passed", "crashed", "absent"]),
  /** How many other tests of the old file fail on it. */
  otherTestsFailing: count,
  /** How the new test failed. */
  failure: z.string(),
});
export type CaughtBug = z.infer<typeof caughtBugSchema>;

const evidenceSchema = z.object({
  /** The tests that passed in both runs on the real code. */
  testsPassing: count,
  /** How many of a sample of changes to the production code the repaired tests catch. Null where only focus was removed. */
  changesCaught: z.object({ before: count, after: count }).nullable(),
  bug: caughtBugSchema.nullable(),
});
export type RewriteEvidence = z.infer<typeof evidenceSchema>;

const attemptSchema = z.object({
  /** `mechanical`, or `model:<name>`. */
  by: z.string(),
  description: z.string(),
  /** The findings that it set out to remove, at their lines before it. */
  faults: z.array(faultSchema),
  /** Against the file as the accepted attempts before it left it. */
  patch: z.string(),
  /** Empty exactly when it was accepted. */
  objections: z.array(objectionSchema),
  /** Present exactly when it was accepted. */
  evidence: evidenceSchema.optional(),
  /** The pasted copies that differ from their originals, each with a diff from the copy to the original. */
  drift: z
    .array(z.object({ name: z.string(), file: projectPath, line: lineNumber, patch: z.string() }))
    .optional(),
});
export type RewriteAttempt = z.infer<typeof attemptSchema>;

const rewrittenFileSchema = z.object({
  file: projectPath,
  /** `partial`: there is a patch, and something is left to do. `not-needed`: execution refuted the findings. */
  outcome: z.enum([
    "repaired",
    "partial",
    "suspected-bug",
    "rejected",
    "needs-model",
    "not-judged",
    "not-needed",
  ]),
  /** What is left to do, or why nothing could be done. */
  reason: z.string().optional(),
  /** Whether a gate named the file. */
  gated: z.boolean(),
  /** Every accepted attempt, as one unified diff. Empty where there is none, or where it holds a secret. */
  patch: z.string(),
  applied: z.boolean(),
  attempts: z.array(attemptSchema),
  /** The gating findings that the patch leaves. */
  remaining: z.array(faultSchema),
});
export type RewrittenFile = z.infer<typeof rewrittenFileSchema>;

/** A production file that must export more for the accepted repairs. */
const exportingFileSchema = rewrittenFileSchema
  .pick({ file: true, reason: true, patch: true, applied: true })
  .extend({ names: z.array(z.string()) });
export type ExportingFile = z.infer<typeof exportingFileSchema>;

export const rewriteSchema = z.object({
  ...header("rewrite"),
  /** FAIL: a gate would still fire with the patch, or a bug is suspected. BLOCKED: a file could not be judged. */
  status: statusSchema,
  /** The files that the gates named, in their order, then the others that had a mechanical repair. */
  files: z.array(rewrittenFileSchema),
  /** Only where the request allowed them. The patches of the test files need these too. */
  exports: z.array(exportingFileSchema).optional(),
  calls: z.array(modelCallSchema),
  /** Where the patches were saved, for `git apply`. */
  patchFile: z.string().optional(),
});
export type Rewrite = z.infer<typeof rewriteSchema>;

export function rewriteStatus(files: readonly RewrittenFile[]): Rewrite["status"] {
  const unsettled = files.filter(({ outcome }) => outcome !== "repaired" && outcome !== "not-needed");
  const fails = ({ outcome, attempts, remaining }: RewrittenFile) =>
    attempts.some(({ objections }) => objections.some(({ code }) => code === "suspected-bug")) ||
    (remaining.length > 0 && (outcome !== "not-judged" || attempts.length > 0));
  if (unsettled.some(fails)) return "FAIL";
  if (unsettled.some(({ outcome }) => outcome === "not-judged")) return "BLOCKED";
  return unsettled.length > 0 ? "PASS_WITH_WARNINGS" : "PASS";
}
