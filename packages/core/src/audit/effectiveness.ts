import type { FileAnalysis } from "./analyzer.js";
import { isFirm, type Finding } from "./finding.js";

/** The percentage of logic lines that no serious finding touches; 100 where there is no logic. */
export function effectiveness(lines: { logicLines: number; affectedLines: number }): number {
  return lines.logicLines === 0 ? 100 : (100 * (lines.logicLines - lines.affectedLines)) / lines.logicLines;
}

/** Counts the logic lines inside any firm P0 or P1 finding. One that voids a test covers all of that test. */
export function affectedLines(
  file: Pick<FileAnalysis, "lines" | "tests">,
  findings: readonly Finding[],
): number {
  const serious = findings.filter((finding) => isFirm(finding) && finding.priority !== "P2");
  if (serious.length === 0) return 0;
  const voided = new Set(
    serious.flatMap(({ voidsTests, tests }) => (voidsTests ? tests : [])).map((t) => t.line),
  );
  const scopes = [...serious, ...file.tests.filter((test) => voided.has(test.line))];
  return file.lines.logic.filter((at) => scopes.some(({ line, endLine }) => line <= at && at <= endLine))
    .length;
}
