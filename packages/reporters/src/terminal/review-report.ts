import { countVerdicts, type Quorum, type Verdict } from "@truegreen/core/review";
import { oneLine } from "@truegreen/core/text";
import { modelCallsReport } from "./model-calls.js";
import { indented, plain, type Terminal } from "./terminal.js";

const VERDICT_WIDTH = "CANNOT-EVALUATE  ".length;

export function reviewReport(quorum: Quorum, terminal: Terminal): string {
  const { colors } = terminal;
  if (quorum.basis === "dry-run") return modelCallsReport(quorum.calls, terminal);
  const notes = [
    modelCallsReport(quorum.calls, terminal),
    quorum.artifact && colors.dim(`Saved as ${oneLine(quorum.artifact)}`),
  ];
  const mark = { PASS: "✓", "REVIEW-NEEDED": "!", BLOCK: "✗", "CANNOT-EVALUATE": "?", "NOT-APPLICABLE": "–" };
  const headline = painted(quorum.consensus, `${mark[quorum.consensus]} ${quorum.consensus}`, terminal);
  return [
    reviewDetails(quorum, terminal),
    notes.filter(Boolean).join(colors.dim(" · ")),
    `${colors.bold(headline)} ${colors.dim("·")} ${oneLine(quorum.reason)}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** The table of verdicts and the further concerns, or what was wrong with the run. */
export function reviewDetails({ reviews, consensus, run }: Quorum, terminal: Terminal): string {
  const { colors } = terminal;
  if (reviews.length === 0) return indented(plain(run.output ?? ""), 2);
  const nameWidth =
    2 + Math.max("Consensus".length, ...reviews.map(({ reviewer }) => oneLine(reviewer).length));
  const row = (name: string, verdict: string, text: string) =>
    name + verdict + terminal.wrap(text, nameWidth + VERDICT_WIDTH).trimStart();
  const verdictCell = (verdict: Verdict | Quorum["consensus"]) =>
    painted(verdict, verdict.padEnd(VERDICT_WIDTH), terminal);
  const counts = Object.entries(countVerdicts(reviews)).map(([verdict, count]) => `${count} ${verdict}`);
  const table = [
    colors.dim(row("Model".padEnd(nameWidth), "Verdict".padEnd(VERDICT_WIDTH), "First concern")),
    ...reviews.map(({ reviewer, verdict, concerns }) =>
      row(oneLine(reviewer).padEnd(nameWidth), verdictCell(verdict), oneLine(concerns[0] ?? "—")),
    ),
    row(
      colors.bold("Consensus".padEnd(nameWidth)),
      colors.bold(verdictCell(consensus)),
      colors.dim(counts.join(" · ")),
    ),
  ];
  const further = reviews
    .filter(({ concerns }) => concerns.length > 1)
    .map(({ reviewer, concerns }) => {
      const bullets = concerns
        .slice(1)
        .map((concern) => `  • ${terminal.wrap(oneLine(concern), 4).trimStart()}`);
      return [colors.bold(`More from ${oneLine(reviewer)}`), ...bullets].join("\n");
    });
  return [table.join("\n"), ...further].join("\n\n");
}

function painted(verdict: Verdict | Quorum["consensus"], text: string, { colors }: Terminal): string {
  if (verdict === "PASS") return colors.green(text);
  if (verdict === "REVIEW-NEEDED") return colors.yellow(text);
  return verdict === "BLOCK" || verdict === "CANNOT-EVALUATE" ? colors.red(text) : colors.dim(text);
}
