import * as z from "zod";
import { auditSchema, type Audit } from "../audit/audit.js";
import { isFirm } from "../audit/finding.js";
import { codeSchema } from "../contract/codes.js";
import { header, statusSchema, type Status } from "../contract/document.js";
import type { ErrorCode } from "../contract/errors.js";
import { diffSchema, type Diff } from "../diff/diff.js";
import { applyProof } from "../proof/apply-proof.js";
import { budgetNotice } from "../proof/budget.js";
import { scoreShortfall } from "../proof/score.js";
import { withExcuses } from "../proof/excuses.js";
import { proofStatus } from "../proof/proof-status.js";
import { proofSchema, type Proof } from "../proof/proof.js";
import { quorumSchema, type Quorum } from "../review/quorum.js";
import { rewriteSchema } from "../rewrite/rewrite.js";
import { receiptSchema, type Receipt } from "../run/receipt.js";
import { isWholeSuite } from "../run/scope.js";
import { plural } from "../text/shown-text.js";

const stepSchema = z.enum(["run", "audit", "prove", "diff", "review", "rewrite"]);

export const checkSchema = z.object({
  ...header("check"),
  status: statusSchema,
  /** The step whose result set the status; null on a PASS. */
  decidedBy: stepSchema.nullable(),
  reason: z.string(),
  receipt: receiptSchema,
  audit: auditSchema,
  proof: proofSchema.optional(),
  /** With `since`. Its receipt is the one above. */
  diff: diffSchema.optional(),
  quorum: quorumSchema.optional(),
  rewrite: rewriteSchema.optional(),
  /** Steps that were asked for and could not judge. */
  unjudged: z.array(
    z.object({ step: stepSchema, code: codeSchema<ErrorCode>(), message: z.string(), hint: z.string() }),
  ),
});
export type Check = z.infer<typeof checkSchema>;

export interface CheckEvidence {
  receipt: Receipt;
  audit: Audit;
  proof?: Proof | undefined;
  diff?: Diff | undefined;
  quorum?: Quorum | undefined;
  unjudged?: Check["unjudged"] | undefined;
}

type Decision = Pick<Check, "status" | "decidedBy" | "reason">;
type Row = [Status, NonNullable<Decision["decidedBy"]>, reason: string | false | undefined];

/** One status for all the steps: that of the first row that applies. */
export function checkStatus({ receipt, audit, proof, diff, quorum, unjudged = [] }: CheckEvidence): Decision {
  const { counts, failures, blockers, warnings } = receipt;
  const { gate, filesToRewrite } = audit.directive;
  // An audit that rests on the proof holds its hollow tests, less those that a baseline or a comment excuses.
  const findings = proof && !audit.restsOnProof ? applyProof(audit.findings, proof) : audit.findings;
  const hollow = findings
    .filter(({ confidence, priority }) => confidence === "proven" && priority === "P0")
    .reduce((sum, { tests }) => sum + Math.max(1, tests.length), 0);
  const unnoticed = proof?.functions.filter(({ verdict }) => verdict === "pseudo-tested").length ?? 0;
  const advisory = findings.filter(isFirm).length;
  const failure =
    counts.failed > 0 ? `${plural(counts.failed, "test")} failed.` : failures[0]?.message.split("\n")[0];
  const proven = proof && proofStatus(audit.restsOnProof ? withExcuses(proof, audit) : proof);
  const gateName = gate === "impact" ? "Gate 1, impact" : "Gate 2, threshold";

  const shortfall = proof && scoreShortfall(proof);
  const rows: Row[] = [
    ["FAIL", "run", receipt.status === "FAIL" && (failure ?? "The run failed.")],
    ["FAIL", "prove", hollow > 0 && `${plural(hollow, "test")} cannot detect a wrong result.`],
    ["FAIL", "prove", shortfall?.status === "FAIL" && shortfall.message],
    ["FAIL", "prove", proven === "FAIL" && "A test cannot detect a wrong result."],
    ["FAIL", "diff", diff?.status === "FAIL" && diff.reason],
    [
      "FAIL",
      "audit",
      gate !== null && `${plural(filesToRewrite.length, "test file")} must be rewritten (${gateName}).`,
    ],
    [
      "FAIL",
      "review",
      quorum?.consensus === "BLOCK" && receipt.status !== "BLOCKED" && "A reviewer blocks the run.",
    ],
    ["BLOCKED", "run", receipt.status === "BLOCKED" && (blockers[0]?.message ?? "The run was blocked.")],
    [
      "BLOCKED",
      "audit",
      audit.problems.length > 0 && `${plural(audit.problems.length, "file")} could not be audited.`,
    ],
    ...unjudged.map(({ step, message }): Row => ["BLOCKED", step, message]),
    ["BLOCKED", "diff", diff?.status === "BLOCKED" && diff.reason],
    ["BLOCKED", "prove", proven === "BLOCKED" && "The proof is incomplete."],
    ["BLOCKED", "review", quorum?.consensus === "CANNOT-EVALUATE" && "Too few reviewers answered."],
    ["BLOCKED", "review", quorum?.consensus === "NOT-APPLICABLE" && "There was nothing to review."],
    ["PASS_WITH_WARNINGS", "diff", diff?.status === "PASS_WITH_WARNINGS" && diff.reason],
    [
      "PASS_WITH_WARNINGS",
      "run",
      receipt.status !== "PASS" && (warnings[0]?.message ?? "The run has warnings."),
    ],
    ["PASS_WITH_WARNINGS", "prove", proof && budgetNotice(proof)],
    ["PASS_WITH_WARNINGS", "audit", advisory > 0 && `The audit has ${plural(advisory, "advisory finding")}.`],
    ["PASS_WITH_WARNINGS", "audit", audit.invalidSuppressions.length > 0 && "A suppression does not count."],
    [
      "PASS_WITH_WARNINGS",
      "audit",
      audit.files.length > 0 &&
        audit.files.every(({ tests }) => tests.length === 0) &&
        "The audit found no test to judge.",
    ],
    [
      "PASS_WITH_WARNINGS",
      "prove",
      unnoticed > 0 && `${plural(unnoticed, "function")} can be emptied with no test failing.`,
    ],
    ["PASS_WITH_WARNINGS", "prove", proven === "PASS_WITH_WARNINGS" && "The proof has warnings."],
    ["PASS_WITH_WARNINGS", "review", quorum?.consensus === "REVIEW-NEEDED" && "The reviewers have concerns."],
  ];
  for (const [status, decidedBy, reason] of rows) if (reason) return { status, decidedBy, reason };
  const extent = isWholeSuite(receipt.scope) ? "" : " (part of the suite)";
  const { notRun } = receipt.files;
  const unrun = notRun.length > 0 ? ` No runner ran ${plural(notRun.length, "other test file")}.` : "";
  return {
    status: "PASS",
    decidedBy: null,
    reason: `${plural(counts.passed, "test")} passed${extent}; no findings.${unrun}`,
  };
}
