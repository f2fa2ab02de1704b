import type { Check } from "@truegreen/core/check";
import { markdownText } from "@truegreen/core/text";
import { auditMarkdown } from "./audit.js";
import { diffFindingsMarkdown } from "./diff.js";
import { proofMarkdown } from "./proof.js";
import { quorumMarkdown } from "./quorum.js";
import { receiptMarkdown } from "./receipt.js";
import { rewriteMarkdown } from "./rewrite.js";

export function checkMarkdown({
  status,
  decidedBy,
  reason,
  receipt,
  audit,
  proof,
  diff,
  quorum,
  rewrite,
  unjudged,
}: Check): string {
  const sections = [
    `# truegreen: ${status}\n\n${markdownText(reason)}${decidedBy ? ` Decided by \`${decidedBy}\`.` : ""}\n`,
    ...unjudged.map(
      ({ step, message, hint }) => `\`${step}\` could not judge: ${markdownText(`${message} ${hint}`)}\n`,
    ),
    diff && `## Diff: ${diff.status}\n\n${diffFindingsMarkdown(diff)}`,
    receiptMarkdown(receipt, { isStep: true }),
    auditMarkdown(audit),
    proof && proofMarkdown(proof),
    quorum && quorumMarkdown(quorum),
    rewrite && rewriteMarkdown(rewrite),
  ];
  return sections.filter(Boolean).join("\n");
}
