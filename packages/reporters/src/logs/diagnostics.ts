import { roundedEffectiveness, type AnalysisReport, type Audit } from "@truegreen/core/audit";
import { unique } from "@truegreen/core/text";
import { gateTriggered, modeSelection } from "./vocabulary.js";

const MODEL_STAGES = ["classification", "detection", "synthesis"];

/** The `diagnostics/test-audit` log: how the audit came to its result. */
export function diagnosticsLog(audit: Audit, reports: readonly AnalysisReport[]) {
  const { directive, totals } = audit;
  const states = reports.map(({ analysis, files, problems }) => {
    const missing = unique(problems.map(({ file }) => file));
    const status = missing.length === 0 ? "completed" : files.length > 0 ? "partial" : "failed";
    return [analysis.replace("-", "_"), { status, files: files.length, missing }] as const;
  });
  const hasState = (name: string, ...wanted: string[]) =>
    audit.models?.stages.some(({ stage, state }) => stage === name && wanted.includes(state));
  return {
    mode_selection: modeSelection(audit),
    stage_0_ast: { ...Object.fromEntries(states), graceful_degradation: audit.problems.length > 0 },
    execution: {
      stages_completed: ["ast", ...MODEL_STAGES.filter((stage) => hasState(stage, "completed", "partial"))],
      stages_skipped: MODEL_STAGES.filter((stage) => !hasState(stage, "completed", "partial", "failed")),
    },
    gate_evaluation: {
      gate_1_impact: { triggered: directive.gate === "impact", p0_findings: totals.findings.P0 },
      gate_2_threshold: {
        triggered: directive.gate === "threshold",
        p1_findings: totals.findings.P1,
        threshold: directive.threshold,
      },
      gate_triggered: gateTriggered(audit),
      rewrite_required: directive.rewriteRequired,
    },
    decisions: decisions(audit),
    errors: [
      ...audit.problems.map(({ file, rule, message }) => ({ stage: rule ?? "ast", files: [file], message })),
      ...(audit.models?.errors ?? []),
    ],
  };
}

function decisions({ files, directive }: Audit) {
  const toRewrite = new Set(directive.filesToRewrite.map(({ file }) => file));
  return files.map(({ file, priority, effectiveness, linesSource }) => {
    const side = toRewrite.has(file) ? "below" : "at or above";
    const reasons = {
      P0: "It has a P0 finding.",
      P1: `It has a P1 finding, and its effectiveness is ${side} ${directive.threshold}%.`,
      P2: "It has only P2 findings.",
    };
    return {
      file,
      decision: toRewrite.has(file) ? "rewrite" : priority ? "advisory" : "clean",
      reason: priority ? reasons[priority] : "It has no firm finding.",
      effectiveness: roundedEffectiveness({ effectiveness }),
      verification_lines_source: linesSource,
    };
  });
}
