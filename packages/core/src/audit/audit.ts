import * as z from "zod";
import {
  count,
  header,
  lineNumber,
  projectPath,
  shardSchema,
  sourceDigests,
  statusSchema,
} from "../contract/document.js";
import { fileAnalysisSchema, fileProblemSchema } from "./analyzer.js";
import { brakeSchema } from "./brake.js";
import { findingSchema, prioritySchema } from "./finding.js";
import { stagedAuditSchema } from "./staged.js";

const facts = fileAnalysisSchema.shape;

const auditedTestSchema = facts.tests.element.extend({
  /** `hollow` proves nothing, and `weak` less than it claims. `sound` means only that no such fault was found. */
  verdict: z.enum(["sound", "weak", "hollow", "skipped"]),
});
export type AuditedTest = z.infer<typeof auditedTestSchema>;

const auditedFileSchema = z.object({
  file: projectPath,
  /** The percentage of logic lines outside every firm P0 and P1 finding. Null where no test was recognised. */
  effectiveness: z.number().nullable(),
  /** That of its worst firm finding. */
  priority: prioritySchema.nullable(),
  framework: z.string(),
  totalLines: count,
  logicLines: count,
  assertionLines: count,
  affectedLines: count,
  /** `heuristic` where the file could not be parsed, and its lines were counted from the text. */
  linesSource: z.enum(["ast", "heuristic"]),
  suites: facts.suites,
  tests: z.array(auditedTestSchema),
  doubles: facts.doubles,
});
export type AuditedFile = z.infer<typeof auditedFileSchema>;

const directiveSchema = z.object({
  rewriteRequired: z.boolean(),
  gate: z.enum(["impact", "threshold"]).nullable(),
  threshold: z.number(),
  /** By priority, then lowest effectiveness. */
  filesToRewrite: z.array(
    z.object({ file: projectPath, priority: prioritySchema, effectiveness: z.number() }),
  ),
  advisoryFiles: z.array(projectPath),
});
export type Directive = z.infer<typeof directiveSchema>;

const totalsSchema = z.object({
  files: count,
  logicLines: count,
  assertionLines: count,
  affectedLines: count,
  tests: z.object({ sound: count, weak: count, hollow: count, skipped: count }),
  /** Firm findings. */
  findings: z.object({ P0: count, P1: count, P2: count }),
  /** The firm findings that are about a skipped, focused or to-do test. */
  skipMarkers: count,
  leads: count,
});

const ruleSchema = z.object({
  name: z.string(),
  kind: z.enum(["trust", "design"]),
  priority: prioritySchema,
  code: z.string().optional(),
  summary: z.string(),
});

export const auditSchema = z.object({
  ...header("audit"),
  /** FAIL: a gate fired. BLOCKED: incomplete. PASS_WITH_WARNINGS: advisory findings, a brake, or a file with no test to judge. */
  status: statusSchema,
  scope: z.object({
    /** The paths that were asked for; `.` is the whole project. */
    targets: z.array(projectPath),
    /** The commit that changes were measured against. */
    since: z.string().optional(),
    /** Where the project lies in its git repository, unless at the root. */
    directory: projectPath.optional(),
  }),
  /** With `head`, present on one shard of an audit. */
  shard: shardSchema.optional(),
  /** The digest of the tree, as a receipt has it. */
  head: z.string().optional(),
  sourceDigests,
  /** True where a proof's verdicts have confirmed, overturned and added findings. */
  restsOnProof: z.boolean().optional(),
  /** Firm findings and leads alike; `confidence` tells them apart. */
  findings: z.array(findingSchema),
  /** Present where one cause would have accused most of the project's tests. */
  brakes: z.array(brakeSchema).optional(),
  /** Findings that a `truegreen-ignore` comment excuses, each with the reason that it gives. */
  suppressed: z.array(findingSchema.extend({ justification: z.string() })),
  /** `truegreen-ignore` comments that do not count. */
  invalidSuppressions: z.array(z.object({ file: projectPath, line: lineNumber, message: z.string() })),
  /** Findings that the baseline accepts. */
  baselined: z.array(findingSchema),
  /** The baseline's entries for these files that match no finding any more. */
  staleBaselineEntries: count,
  files: z.array(auditedFileSchema),
  /** Files that could not be judged, or with `rule`, not by that rule. Any entry makes the audit incomplete. */
  problems: z.array(fileProblemSchema.extend({ rule: z.string().optional() })),
  /** The rules that were applied, at their configured priorities. */
  rules: z.array(ruleSchema),
  effectiveness: z.number(),
  totals: totalsSchema,
  directive: directiveSchema,
  /** What models added, where they were asked. */
  models: stagedAuditSchema.optional(),
});
export type Audit = z.infer<typeof auditSchema>;
