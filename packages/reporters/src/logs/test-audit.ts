import {
  auditSummary,
  groupByCause,
  isFirm,
  notJudged,
  roundedEffectiveness,
  roundedPercent,
  type Audit,
  type Finding,
} from "@truegreen/core/audit";
import { GRACE_WINDOW_SECONDS } from "@truegreen/core/hook";
import { byFile, unique } from "@truegreen/core/text";
import { gateTriggered, modeSelection, ruleCode } from "./vocabulary.js";

const MOST_RECOMMENDATIONS = 10;

/** The `test-audit` log. Hooks read its keys, so none may change. */
export function testAuditLog(audit: Audit, time: Date) {
  const { directive, totals } = audit;
  const firm = audit.findings.filter(isFirm);
  const findings = byFile(firm);
  const reviewed = unique([...audit.files, ...audit.problems].map(({ file }) => file));
  const { verdict, figures } = auditSummary(audit);
  const { mode, threshold } = modeSelection(audit);
  const followups = directive.filesToRewrite.map(({ file, effectiveness }) => {
    const serious = (findings.get(file) ?? []).filter(({ priority }) => priority !== "P2");
    return {
      file,
      grace_window_seconds: GRACE_WINDOW_SECONDS,
      finding_ids: unique(serious.map((finding) => `${finding.priority}-${ruleCode(audit, finding)}`)).sort(),
      rationale: `${unique(serious.map(({ rule }) => rule)).join(", ")}; ${roundedPercent(effectiveness)}% effective.`,
    };
  });
  return {
    reviewed_files: audit.files.map(({ file }) => file),
    ...(directive.rewriteRequired && { followup_edits_expected: followups }),
    metadata: { timestamp: time.toISOString(), mode, threshold },
    audit: {
      overview: {
        total_files: reviewed.length,
        files_analyzed: filesAnalyzed(audit),
        total_verification_lines: totals.logicLines,
        total_affected_lines: totals.affectedLines,
        overall_effectiveness: roundedPercent(audit.effectiveness),
      },
      file_analysis: audit.files.map((file) => fileAnalysis(audit, file, findings.get(file.file) ?? [])),
      recommendations: recommendations(audit, firm),
    },
    directive: {
      REWRITE_REQUIRED: directive.rewriteRequired,
      gate_triggered: gateTriggered(audit),
      files_to_rewrite: directive.filesToRewrite.map(({ file, priority, effectiveness }) => ({
        path: file,
        priority,
        test_effectiveness: roundedPercent(effectiveness),
      })),
      files_advisory: directive.advisoryFiles,
      threshold: directive.threshold,
      rationale: rationale(audit),
    },
    summary: `${verdict}: ${figures.join("; ")}. ${audit.models?.summary ?? ""}`.trim(),
  };
}

function fileAnalysis(audit: Audit, file: Audit["files"][number], findings: readonly Finding[]) {
  const worst = findings.filter(({ priority }) => priority === file.priority);
  const written = audit.models?.files.find((entry) => entry.file === file.file);
  return {
    file: file.file,
    verification_lines: file.logicLines,
    affected_lines: file.affectedLines,
    test_effectiveness: roundedEffectiveness(file),
    priority: file.priority,
    violations: findings.map((finding) => ({
      line: finding.line,
      rule: ruleCode(audit, finding),
      priority: finding.priority,
      message: finding.message,
    })),
    impact: written?.impact ?? unique(worst.map(({ reason }) => reason)).join(" "),
    rewrite_direction: written?.rewriteDirection ?? unique(worst.map(({ fix }) => fix)).join(" "),
  };
}

function recommendations(audit: Audit, firm: readonly Finding[]): string[] {
  const repairs = groupByCause(firm).map(({ finding }) => `${finding.file}:${finding.line}: ${finding.fix}`);
  const unjudged = notJudged(audit).map(({ file, message }) => `${file} was not judged: ${message}`);
  const advised = audit.models?.recommendations ?? [];
  return [...unjudged, ...(advised.length > 0 ? advised : repairs.slice(0, MOST_RECOMMENDATIONS))];
}

function rationale({ directive: { gate, threshold }, problems }: Audit): string {
  if (gate === "impact") return "A P0 finding means that a test passes whatever the code does.";
  if (gate === "threshold") return `A file with a P1 finding is less than ${threshold}% effective.`;
  if (problems.length > 0) return "No gate fired, but the audit is incomplete: some files were not judged.";
  return `There is no P0 finding, and no file with a P1 finding is less than ${threshold}% effective.`;
}

/** With models, the files that detection has judged. One that was only classified was not analysed. */
function filesAnalyzed({ totals, models }: Audit): number {
  const detection = models?.stages.find(({ stage }) => stage === "detection");
  if (!models || !detection || detection.state === "dry-run") return totals.files;
  const failed = models.errors.filter(({ stage }) => stage === "detection").flatMap(({ files }) => files);
  return detection.files - failed.length;
}
