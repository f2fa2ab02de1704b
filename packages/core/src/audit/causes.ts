import { byFile, compareText } from "../text/lists.js";
import type { Finding } from "./finding.js";

/** One thing to repair. */
export interface Cause {
  finding: Finding;
  /** Findings of the same file that say the same thing on other lines. */
  repeats: Finding[];
  /** Other rules' findings in tests that this cause already leaves proving nothing. */
  symptoms: Finding[];
}

/** Folds findings into their causes, worst first and then widest first. */
export function groupByCause(findings: readonly Finding[]): Cause[] {
  const reach = ({ finding, repeats }: Cause) => [finding, ...repeats].flatMap(({ tests }) => tests).length;
  return [...byFile(findings).values()]
    .flatMap(causesInFile)
    .sort((a, b) => compareText(a.finding.priority, b.finding.priority) || reach(b) - reach(a));
}

function causesInFile(findings: readonly Finding[]): Cause[] {
  const causes = new Map<string, Cause>();
  const voidedBy = new Map<number, Cause>();
  const worstFirst = findings.toSorted(
    (a, b) =>
      compareText(a.priority, b.priority) || Number(b.voidsTests) - Number(a.voidsTests) || a.line - b.line,
  );
  for (const finding of worstFirst) {
    const [owner, ...others] = finding.tests.map(({ line }) => voidedBy.get(line));
    if (owner && owner.finding.rule !== finding.rule && others.every((other) => other === owner)) {
      owner.symptoms.push(finding);
      continue;
    }
    const key = [finding.rule, finding.priority, finding.message].join("\0");
    const cause = causes.get(key) ?? { finding, repeats: [], symptoms: [] };
    if (cause.finding !== finding) cause.repeats.push(finding);
    causes.set(key, cause);
    for (const { line } of finding.voidsTests ? finding.tests : []) {
      if (!voidedBy.has(line)) voidedBy.set(line, cause);
    }
  }
  return [...causes.values()];
}
