import type { Check } from "@truegreen/core";
import { auditFormats } from "../audit/index.js";
import type { Formats } from "../formats/formats.js";
import { markdownText } from "../formats/markdown-text.js";
import { proofFormats } from "../prove/index.js";
import { receiptMarkdown } from "../receipt/receipt-markdown.js";
import { quorumFormats } from "../review/index.js";
import { rewriteFormats } from "../rewrite/index.js";

async function markdown({
  status,
  decidedBy,
  reason,
  receipt,
  audit,
  proof,
  quorum,
  rewrite,
  unjudged,
}: Check): Promise<string> {
  const sections = [
    `# truegreen: ${status}\n\n${markdownText(reason)}${decidedBy ? ` Decided by \`${decidedBy}\`.` : ""}\n`,
    ...unjudged.map(
      ({ step, message, hint }) => `\`${step}\` could not judge: ${markdownText(`${message} ${hint}`)}\n`,
    ),
    receiptMarkdown(receipt),
    await auditFormats.markdown?.(audit),
    proof && (await proofFormats.markdown?.(proof)),
    quorum && (await quorumFormats.markdown?.(quorum)),
    rewrite && (await rewriteFormats.markdown?.(rewrite)),
  ];
  return sections.filter(Boolean).join("\n");
}

export const checkFormats: Formats<Check> = {
  markdown,
  sarif: async ({ audit }) => (await auditFormats.sarif?.(audit)) ?? "",
};
