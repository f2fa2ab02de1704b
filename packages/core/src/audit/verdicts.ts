import type { FileAnalysis } from "./analyzer.js";
import type { AuditedTest } from "./audit.js";
import { isFirm, type Finding } from "./finding.js";
import { traitsOf } from "./rule-catalog.js";

/**
 * Judges each test by the trust findings that stand against it. They are weighed as the analysis gave them:
 * a lowered priority quiets the gates, and does not make a hollow test sound.
 */
export function withVerdicts(analysis: FileAnalysis, standing: readonly Finding[]): AuditedTest[] {
  const keyOf = ({ rule, line }: Finding, test: { line: number }) => `${rule} ${line} ${test.line}`;
  const stands = new Set(standing.flatMap((finding) => finding.tests.map((test) => keyOf(finding, test))));
  const linesOfTests = (isRelevant: (finding: Finding) => boolean) =>
    new Set(
      analysis.findings
        .filter((finding) => isFirm(finding) && isRelevant(finding))
        .flatMap((finding) => finding.tests.filter((test) => stands.has(keyOf(finding, test))))
        .map(({ line }) => line),
    );
  const hollow = linesOfTests(({ priority, voidsTests }) => priority === "P0" && voidsTests);
  // A dead line or a dead mock takes nothing from the assertions that do hold.
  const weak = linesOfTests((finding) => finding.priority !== "P2" || traitsOf(finding).claim === "weak");
  const verdictOf = ({ line, mode }: FileAnalysis["tests"][number]): AuditedTest["verdict"] => {
    if (mode === "skip" || mode === "todo") return "skipped";
    if (hollow.has(line)) return "hollow";
    return weak.has(line) ? "weak" : "sound";
  };
  return analysis.tests.map((test) => ({ ...test, verdict: verdictOf(test) }));
}
