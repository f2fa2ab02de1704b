import * as z from "zod";
import { codeSchema, type ProofNoteCode } from "../contract/codes.js";
import { count, header, lineNumber, projectPath, shardSchema, sourceDigests } from "../contract/document.js";

const place = { file: projectPath, line: lineNumber };

/** Replacing `before`, which stands at this span, with `after` makes the change. Columns count from 1. */
const edit = {
  ...place,
  column: lineNumber,
  endLine: lineNumber,
  /** The column after the span's last character. */
  endColumn: lineNumber,
  before: z.string(),
  after: z.string(),
  /** The change in one line, for people. */
  change: z.string(),
};

const testReference = z.object({ ...place, name: z.string() });

const witnessSchema = z.object({
  ...edit,
  /** The assertion that failed, where it is known. */
  assertion: z.object(place).optional(),
  /** The start of what the failure said. */
  message: z.string(),
});
export type Witness = z.infer<typeof witnessSchema>;

const judgedTestSchema = z.object({
  ...place,
  /** The test's own title. */
  name: z.string(),
  suites: z.array(z.string()),
  endLine: lineNumber,
  verdict: z.enum(["proven", "hollow", "weak", "inconclusive"]),
  /** The change to production code that made one of the test's assertions fail. */
  witness: witnessSchema.nullable(),
  /** Why the test is not proven, for programs. docs/prove.md lists the causes; later releases may add some. */
  cause: z.string().optional(),
  /** Why the test is not proven, for people. */
  reason: z.string().optional(),
  /** A comment, a baseline or the setting of its rule excuses the verdict, which then does not count for the status. */
  isExcused: z.boolean().optional(),
  /** How many changes it was run against. */
  changesTried: count,
  /** With `regression`: what it did against the old production code. */
  onOldCode: z.enum(["fails", "passes", "missing-import", "unknown"]).optional(),
});
export type JudgedTest = z.infer<typeof judgedTestSchema>;

const judgedFunctionSchema = z.object({
  ...place,
  name: z.string(),
  endLine: lineNumber,
  verdict: z.enum(["tested", "pseudo-tested", "uncovered", "inconclusive"]),
  reason: z.string().optional(),
  /** The first few tests that run it. */
  reachedBy: z.array(testReference),
  /** A few of its calls in unbroken runs, where arguments and result were small plain data. Redacted. */
  calls: z.array(z.object({ arguments: z.array(z.json()), result: z.json() })),
});
export type JudgedFunction = z.infer<typeof judgedFunctionSchema>;

const judgedMutantSchema = z.object({
  /** The same in every run while its file is unchanged. */
  id: z.string(),
  ...edit,
  /** The kind of change, such as `EqualityOperator`. */
  mutator: z.string(),
  /** The named function around it; absent at the top of a module. */
  function: z.string().optional(),
  status: z.enum(["killed", "survived", "no-coverage", "timeout", "inconclusive"]),
  reason: z.string().optional(),
  /** The search stops at the first kill, so other tests may kill it too. Empty where it broke an import or a hook. */
  killedBy: z.array(testReference.extend({ by: z.enum(["assertion", "crash"]), message: z.string() })),
  /** The first few tests that run it. */
  reachedBy: z.array(testReference),
  /** For a survivor: a call that a test makes, with its right result and the one that it gave under the mutant. */
  difference: z
    .object({ function: z.string(), arguments: z.array(z.json()), result: z.json(), instead: z.json() })
    .optional(),
});
export type JudgedMutant = z.infer<typeof judgedMutantSchema>;

export const proofSchema = z.object({
  ...header("proof"),
  /** The digest of the tree that was judged, as in a receipt. */
  head: z.string(),
  sourceDigests,
  shard: shardSchema.optional(),
  scope: z.object({
    /** The paths that the caller named. Verdicts on functions and mutants then speak of those tests only. */
    targets: z.array(z.string()),
    /** The commit that changes were measured against. */
    since: z.string().optional(),
    mutants: z.boolean(),
    regression: z.boolean(),
  }),
  /** The walls that stood around broken code: `node`, and the system's where there was one. */
  walls: z.array(z.string()).optional(),
  /** The seconds that the caller allowed. To run out of them is a warning, and to run out of the timeout is not. */
  budget: z.number().optional(),
  /** The percentage of the mutants that the tests must detect. */
  minScore: z.number().optional(),
  durationMs: count,
  tests: z.array(judgedTestSchema),
  functions: z.array(judgedFunctionSchema),
  /** Empty unless mutants were asked for. */
  mutants: z.array(judgedMutantSchema),
  /** Assertions that no test executed. */
  unexecutedAssertions: z.array(z.object({ ...place, text: z.string() })),
  /** Test files that could not be judged to the end. Any entry makes the proof incomplete. */
  unfinished: z.array(
    z.object({
      file: projectPath,
      cause: z.string(),
      reason: z.string(),
      /** How many tests are written in it that never started, and so are not among `tests`. */
      testsNotStarted: count.optional(),
    }),
  ),
  /** What a reader should know about how the verdicts were reached. */
  notes: z.array(z.object({ code: codeSchema<ProofNoteCode>(), message: z.string() })),
  /** With `explain`: each witness, written into an otherwise untouched copy and run again. */
  replays: z.array(z.object({ test: testReference, failed: z.boolean(), message: z.string() })).optional(),
});
export type Proof = z.infer<typeof proofSchema>;
