import type { Check } from "@truegreen/core/check";
import { proofStatus } from "@truegreen/core/proof";
import { oneLine } from "@truegreen/core/text";
import { auditClosingLine, auditDetails, type AuditView } from "./audit-report.js";
import { diffDetails, diffFacts } from "./diff-report.js";
import { proveDetails, proveFacts } from "./prove-report.js";
import { receiptDetails, receiptFacts } from "./receipt-report.js";
import { reviewDetails } from "./review-report.js";
import { rewriteReport } from "./rewrite-report.js";
import { statusLine } from "./status-line.js";
import type { Terminal } from "./terminal.js";

export function checkReport(check: Check, terminal: Terminal, view: AuditView): string {
  const { colors } = terminal;
  const { status, decidedBy, reason, receipt, audit, proof, diff, quorum, rewrite } = check;
  // Where the run found no tests either, it has said so already.
  const unjudged = check.unjudged.filter(({ step }) => step !== "audit" || receipt.status !== "BLOCKED");
  const isAudited = check.unjudged.every(({ step }) => step !== "audit");
  const row = (step: string, line: string) => `${colors.dim(step.padEnd(7))}${line}`;

  const sections = [
    receiptDetails(receipt, terminal),
    // The audit has taken over the hollow and weak tests as findings.
    proof &&
      proveDetails(
        { ...proof, tests: proof.tests.filter(({ verdict }) => verdict === "inconclusive") },
        terminal,
        view,
      ),
    isAudited && auditDetails(audit, terminal, view),
    // The audit has shown the hollow tests in full.
    diff &&
      diffDetails(
        { ...diff, findings: diff.findings.filter(({ kind }) => kind !== "hollow-test") },
        terminal,
        view,
      ),
    quorum && reviewDetails(quorum, terminal),
    rewrite && rewriteReport(rewrite, terminal),
    ...unjudged.map(
      ({ step, message, hint }) =>
        `${colors.red("?")} ${step}: ${oneLine(message)}\n  ${colors.dim(oneLine(hint))}`,
    ),
    [
      row("run", statusLine(receipt.status, receiptFacts(receipt), terminal)),
      proof && row("prove", statusLine(proofStatus(proof), proveFacts(proof), terminal)),
      isAudited && row("audit", auditClosingLine(audit, terminal)),
      diff && row("diff", statusLine(diff.status, diffFacts(diff), terminal)),
    ]
      .filter(Boolean)
      .join("\n"),
    statusLine(
      status,
      [oneLine(reason), decidedBy !== null && colors.dim(`decided by ${decidedBy}`)],
      terminal,
    ),
  ];
  return `\n${sections.filter(Boolean).join("\n\n")}`;
}
