import type { Check } from "@truegreen/sdk";
import { inline } from "./audit-findings.js";
import { auditClosingLine, auditDetails, type AuditView } from "./audit-report.js";
import { receiptDetails, receiptFacts } from "./receipt-report.js";
import { statusLine } from "./status-line.js";
import type { Terminal } from "./terminal.js";

export function checkReport(check: Check, terminal: Terminal, view: AuditView): string {
  const { colors } = terminal;
  const { status, decidedBy, reason, receipt, audit } = check;
  // Where the run found no tests either, it has said so already.
  const unjudged = check.unjudged.filter(({ step }) => step !== "audit" || receipt.status !== "BLOCKED");
  const isAudited = check.unjudged.every(({ step }) => step !== "audit");
  const row = (step: string, line: string) => `${colors.dim(step.padEnd(7))}${line}`;

  const sections = [
    receiptDetails(receipt, terminal),
    isAudited && auditDetails(audit, terminal, view),
    ...unjudged.map(
      ({ step, message, hint }) =>
        `${colors.red("?")} ${step}: ${inline(message)}\n  ${colors.dim(inline(hint))}`,
    ),
    [
      row("run", statusLine(receipt.status, receiptFacts(receipt), terminal)),
      isAudited && row("audit", auditClosingLine(audit, terminal)),
    ]
      .filter(Boolean)
      .join("\n"),
    statusLine(
      status,
      [inline(reason), decidedBy !== null && colors.dim(`decided by ${decidedBy}`)],
      terminal,
    ),
  ];
  return `\n${sections.filter(Boolean).join("\n\n")}`;
}
