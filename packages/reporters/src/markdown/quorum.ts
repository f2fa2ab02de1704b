import { countVerdicts, type Quorum } from "@truegreen/core/review";
import type { Bundle } from "@truegreen/core/run";
import { markdownBlock, markdownCode, markdownTable, markdownText } from "@truegreen/core/text";
import { bundleText } from "../text/bundle.js";

export function quorumMarkdown({ consensus, reason, reviews, reviewedAt, run }: Quorum): string {
  const counts = Object.entries(countVerdicts(reviews)).map(([verdict, count]) => `${count} ${verdict}`);
  const rows = [
    ...reviews.map(({ reviewer, verdict, concerns }) =>
      [reviewer, verdict, concerns[0] ?? "—"].map(markdownText),
    ),
    ["**Consensus**", `**${consensus}**`, counts.join(", ")],
  ];
  const further = reviews.flatMap(({ reviewer, concerns }) =>
    concerns.slice(1).map((concern) => `- **${markdownText(reviewer)}:** ${markdownText(concern)}`),
  );
  const sections = [
    "# Quorum review",
    [
      `- date: ${reviewedAt}`,
      `- files: ${run.files.map(markdownCode).join(", ") || "none"}`,
      `- exit code: ${run.exit ?? "none"}`,
    ].join("\n"),
    "## verdict",
    `**${consensus}**. ${markdownText(reason)}`,
    run.output && markdownBlock(run.output, "text"),
    "## worker verdicts",
    markdownTable(["Model", "Verdict", "First concern"], rows),
    further.length > 0 && `Further concerns:\n\n${further.join("\n")}`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

/** The saved report: the verdicts, and all that the reviewers were shown. */
export const quorumArtifact = (quorum: Quorum, bundle: Bundle): string =>
  `${quorumMarkdown(quorum)}\n## execution bundle\n\n${markdownBlock(bundleText(bundle), "text")}\n`;
