import type { StagedAudit } from "@truegreen/core/audit";
import { oneLine, plural } from "@truegreen/core/text";
import { modelCallsReport } from "./model-calls.js";
import type { Terminal } from "./terminal.js";

/** What `audit --models` adds to the audit's report: the mode, each stage's state, and the models' words. */
export function stagedReport(staged: StagedAudit, terminal: Terminal): string {
  const { colors } = terminal;
  const heading = `${colors.bold(staged.mode === "deep" ? "Deep mode" : "Scale mode")} ${colors.dim(`(${staged.reason})`)}`;
  const stages = staged.stages.flatMap((stage) => [
    stageRow(stage, staged, terminal),
    ...staged.errors
      .filter((error) => error.stage === stage.stage)
      .map(({ files, message }) => terminal.wrap(`${plural(files.length, "file")}: ${oneLine(message)}`, 6)),
  ]);
  const directions = staged.files.map(({ file, impact, rewriteDirection }) =>
    [
      `  ${colors.bold(oneLine(file))}`,
      terminal.wrap(oneLine(impact), 4),
      terminal.wrap(`${colors.green("Rewrite:")} ${oneLine(rewriteDirection)}`, 4),
    ].join("\n"),
  );
  const advice = staged.recommendations.map((text, position) =>
    terminal.wrap(`${position + 1}. ${oneLine(text)}`, 2),
  );
  return [
    [heading, ...stages].join("\n"),
    ...directions,
    advice.join("\n"),
    staged.summary && terminal.wrap(oneLine(staged.summary), 2),
    modelCallsReport(staged.calls, terminal),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function stageRow(
  { stage, model, state, files }: StagedAudit["stages"][number],
  { rulings, classifications }: StagedAudit,
  { colors }: Terminal,
): string {
  const mark = {
    completed: colors.green("✓"),
    partial: colors.yellow("!"),
    failed: colors.red("✗"),
    skipped: colors.dim("–"),
    "dry-run": colors.dim("·"),
  }[state];
  const counted = (["confirmed", "rejected", "added", "discarded"] as const).flatMap((outcome) => {
    const amount = rulings.filter((ruling) => ruling.outcome === outcome).length;
    return amount > 0 ? [`${amount} ${outcome}`] : [];
  });
  const flagged = `${classifications.filter(({ needsDeepAnalysis }) => needsDeepAnalysis).length} flagged`;
  const results = { classification: [flagged], detection: counted, synthesis: [] }[stage];
  const detail =
    state === "skipped" ? "" : `${oneLine(model)}: ${[plural(files, "file"), ...results].join(", ")}`;
  return `  ${mark} ${stage.padEnd(15)}${state.padEnd(11)}${colors.dim(detail)}`.trimEnd();
}
