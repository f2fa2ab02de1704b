import {
  affectedLines,
  isFirm,
  roundedEffectiveness,
  severityOf,
  type Audit,
  type FileAnalysis,
  type Finding,
} from "@truegreen/core/audit";
import { ruleCode } from "./vocabulary.js";

/** The `mock-detection` log: every firm finding, whichever stage made it. */
export function mockDetectionLog(audit: Audit, analyses: readonly FileAnalysis[]) {
  const analysisOf = new Map(analyses.map((analysis) => [analysis.file, analysis]));
  const violations = audit.findings.filter(isFirm).map((finding) => ({
    file: finding.file,
    line: finding.line,
    ...reachOf(finding, analysisOf.get(finding.file)),
    rule: ruleCode(audit, finding),
    severity: severityOf(finding),
    priority: finding.priority,
    pattern: finding.rule,
    code_snippet: finding.evidence,
    reason: `${finding.message} ${finding.reason}`,
    suggested_fix: finding.fix,
  }));
  const countOf = (severity: string) =>
    violations.filter((violation) => violation.severity === severity).length;
  return {
    violations,
    totals: {
      critical: countOf("critical"),
      high: countOf("high"),
      medium: countOf("medium"),
      low: countOf("low"),
      total_violations: violations.length,
      total_affected_lines: audit.totals.affectedLines,
    },
    file_summaries: audit.files.map(({ file, logicLines, affectedLines, effectiveness }) => ({
      file,
      verification_lines: logicLines,
      affected_lines: affectedLines,
      test_effectiveness: roundedEffectiveness({ effectiveness }),
    })),
  };
}

/** The first and last line that a finding affects, and how many logic lines those are. */
function reachOf(finding: Finding, analysis: FileAnalysis | undefined) {
  const voided = new Set(finding.voidsTests ? finding.tests.map(({ line }) => line) : []);
  const spans = [finding, ...(analysis?.tests.filter(({ line }) => voided.has(line)) ?? [])];
  return {
    violation_scope: [
      Math.min(...spans.map(({ line }) => line)),
      Math.max(...spans.map(({ endLine }) => endLine)),
    ],
    affected_lines: analysis ? affectedLines(analysis, [finding]) : 0,
  };
}
