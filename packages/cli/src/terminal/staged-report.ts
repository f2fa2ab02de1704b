import { plural } from "@truegreen/core/internal";
import type { StagedAudit } from "@truegreen/sdk";
import { modelCallsReport } from "./model-calls.js";
import { inline, type Terminal } from "./terminal.js";

/** What `audit --models` adds to the audit's report: the mode, each stage's state, and the models' words. */
export function stagedReport(staged: StagedAudit, terminal: Terminal): string {
  const { colors } = terminal;
  const heading = `${colors.bold(staged.mode === "deep" ? "Deep mode" : "Scale mode")} ${colors.dim(`(${staged.reason})`)}`;
  const stages = staged.stages.flatMap((stage) => [
    stageRow(stage, staged, terminal),
    ...staged.errors
      .filter((error) => error.stage === stage.stage)
      .map(({ files, message }) => terminal.wrap(`${plural(files.length, "file")}: ${inline(message)}`, 6)),
  ]);
  const directions = staged.files.map(({ file, impact, rewriteDirection }) =>
    [
      `  ${colors.bold(inline(file))}`,
      terminal.wrap(inline(impact), 4),
      terminal.wrap(`${colors.green("Rewrite:")} ${inline(rewriteDirection)}`, 4),
    ].join("\n"),
  );
  const advice = staged.recommendations.map((text, position) =>
    terminal.wrap(`${position + 1}. ${inline(text)}`, 2),
  );
  return [
    [heading, ...stages].join("\n"),
    ...directions,
    advice.join("\n"),
    staged.summary && terminal.wrap(inline(staged.summary), 2),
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
    state === "skipped" ? "" : `${inline(model)}: ${[plural(files, "file"), ...results].join(", ")}`;
  return `  ${mark} ${stage.padEnd(15)}${state.padEnd(11)}${colors.dim(detail)}`.trimEnd();
}
