import * as z from "zod";
import { codeSchema, type WarningCode } from "../contract/codes.js";
import { count, header, lineNumber, projectPath, sourceDigests, statusSchema } from "../contract/document.js";
import { receiptSchema } from "../run/receipt.js";

/** From the gravest to the least. */
export const DIFF_KINDS = [
  "silenced-test",
  "special-cased",
  "hollow-test",
  "changed-expectation",
  "loosened-gate",
  "weakened-test",
  "passes-before",
  "untested-change",
] as const;

const findingSchema = z.object({
  /** The same wherever its lines move, for as long as the code in question is the same. `accept` takes it. */
  id: z.string(),
  kind: z.enum(DIFF_KINDS),
  /** A `failure` makes the status FAIL, unless it is accepted. */
  level: z.enum(["failure", "warning"]),
  /** The test's file, the production file, or the file that holds the setting. */
  file: projectPath,
  line: lineNumber,
  /** True where `file` and `line` are those of the base, as for a test that is gone. */
  isInBase: z.boolean().optional(),
  /** What happened, and the evidence. */
  message: z.string(),
  fix: z.string(),
  /** The full titles of the tests that it is about. */
  tests: z.array(z.string()),
  /** What an old test expected, and what the new code gives it. */
  values: z.object({ before: z.string(), after: z.string() }).optional(),
  /** The production code in question: a part of the change, or a break that no test notices. */
  edit: z
    .object({
      role: z.enum(["cause", "unnoticed"]),
      file: projectPath,
      line: lineNumber,
      before: z.string(),
      after: z.string(),
    })
    .optional(),
  /** A person has accepted it, so it does not count towards the status. */
  accepted: z.boolean(),
});
export type DiffFinding = z.infer<typeof findingSchema>;

const changedFileSchema = z.object({
  file: projectPath,
  kind: z.enum(["added", "modified", "deleted"]),
  /** The earlier path of a file that moved. */
  from: projectPath.optional(),
  /** `tests` takes in their helpers, fixtures, snapshots and runner settings. `other` is what no test reads. */
  side: z.enum(["tests", "code", "other"]),
  /** As in a unified diff: each line begins with a space, `-` or `+`. Secrets are masked. */
  hunks: z.array(z.object({ oldStart: count, newStart: count, lines: z.array(z.string()) })),
  /** Why there are no hunks, as for a binary or a very large file. */
  withheld: z.string().optional(),
});
export type ChangedFile = z.infer<typeof changedFileSchema>;

const replaySchema = z.object({
  tests: z.enum(["old", "new"]),
  /** `edited` is the new code with one part undone, to see what a test depends on. */
  code: z.enum(["old", "new", "edited"]),
  passed: count,
  failed: count,
  durationMs: count,
});
export type ReplaySummary = z.infer<typeof replaySchema>;

export const diffSchema = z.object({
  ...header("diff"),
  status: statusSchema,
  /** The reason for the status, in a sentence. */
  reason: z.string(),
  /** The commit that the tree was compared with; null where there is none. */
  base: z.string().nullable(),
  /** The digest of the tree that was judged, as in a receipt. */
  head: z.string(),
  sourceDigests,
  /** Files that the run created. As in a receipt, they do not make the document stale. */
  created: receiptSchema.shape.files.shape.created,
  /** False where no code was broken, so that `weakened-test`, `passes-before` and `untested-change` were not sought. */
  brokeCode: z.boolean(),
  durationMs: count,
  findings: z.array(findingSchema),
  /** Tests that could not be judged, and the run's warnings where they are new. */
  warnings: z.array(
    z.object({
      code: codeSchema<WarningCode>(),
      message: z.string(),
      file: projectPath.optional(),
      line: lineNumber.optional(),
    }),
  ),
  /** What kept the change from being judged. */
  blockers: receiptSchema.shape.blockers,
  files: z.array(changedFileSchema),
  /** The runs in the sandbox, in order. */
  replays: z.array(replaySchema),
  /** The new tests on the new code. Absent where nothing ran, and inside a check, which holds it. */
  receipt: receiptSchema.optional(),
});
export type Diff = z.infer<typeof diffSchema>;

/** The name of the latest diff in the output folder. */
export const STORED_DIFF = "diff.json";
