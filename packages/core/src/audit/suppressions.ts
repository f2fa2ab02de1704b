import type { FileAnalysis } from "./analyzer.js";
import type { Audit } from "./audit.js";
import type { Finding } from "./finding.js";

type Suppression = FileAnalysis["suppressions"][number];

/**
 * Applies one file's `truegreen-ignore` comments. One on a finding's own lines excuses all of it;
 * one on a test excuses that test, and the finding stands for the others that it undermines.
 */
export function suppress(
  { file, suppressions }: Pick<FileAnalysis, "file" | "suppressions">,
  findings: readonly Finding[],
  /** Undefined where not all rules are known, so that no name is a mistake. */
  knownRules: ReadonlySet<string> | undefined,
): Pick<Audit, "findings" | "suppressed" | "invalidSuppressions"> {
  const result: ReturnType<typeof suppress> = {
    findings: [...findings],
    suppressed: [],
    invalidSuppressions: [],
  };
  for (const suppression of suppressions) {
    const message = faultOf(suppression, knownRules);
    if (message) {
      result.invalidSuppressions.push({ file, line: suppression.line, message });
      continue;
    }
    result.findings = result.findings.flatMap((finding) => {
      const tests = excusedTests(suppression, finding);
      if (!tests) return [finding];
      result.suppressed.push({ ...finding, tests, justification: suppression.reason });
      const others = finding.tests.filter((test) => !tests.includes(test));
      return others.length > 0 ? [{ ...finding, tests: others }] : [];
    });
  }
  return result;
}

function faultOf({ rules, reason }: Suppression, knownRules?: ReadonlySet<string>): string | undefined {
  if (reason.trim() === "") return "It gives no reason.";
  const unknown = knownRules && rules.find((rule) => !knownRules.has(rule));
  return unknown === undefined ? undefined : `There is no rule named "${unknown}".`;
}

/** Undefined where the comment has no bearing on the finding. */
function excusedTests({ line, rules }: Suppression, finding: Finding): Finding["tests"] | undefined {
  if (rules.length > 0 && !rules.includes(finding.rule)) return undefined;
  if (line === finding.line) return finding.tests;
  const declaredThere = finding.tests.filter((test) => test.line === line);
  if (declaredThere.length > 0) return declaredThere;
  const isInside = finding.line < line && line <= finding.endLine;
  // A finding that spans a suite is not excused by a comment on some line within one of its tests.
  const spansTests = finding.tests.some((test) => finding.line < test.line && test.line <= finding.endLine);
  return isInside && !spansTests ? finding.tests : undefined;
}
