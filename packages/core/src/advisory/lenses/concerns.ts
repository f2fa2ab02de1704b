import { groupByCause } from "../../audit/causes.js";
import { isFirm, type Finding } from "../../audit/finding.js";
import { traitsOf } from "../../audit/rule-catalog.js";
import { compareText } from "../../text/lists.js";
import type { TestConcern } from "../advisory.js";
import { prescribe, toSmell } from "../reviewers.js";
import { isTouched, type AdviceFacts } from "./advice-facts.js";

// A fixed sleep is more often slow than flaky.
const spoilsSuite = (finding: Finding) =>
  traitsOf(finding).blocksAdvice === true && finding.details?.cause !== "sleep";

/** A firm finding as an entry of the audit section. */
export interface Concern {
  readonly finding: Finding;
  readonly entry: TestConcern;
}

/** The audit's firm findings, one for each cause, the worst first, and of equals the one that guards the riskiest code. */
export function concernsOf(evidence: AdviceFacts): Concern[] {
  const firm = evidence.audit?.findings.filter(isFirm) ?? [];
  const gated = new Set(evidence.audit?.directive.filesToRewrite.map(({ file }) => file));
  // A P1 that `check` lets pass does not block here either.
  const isBlocking = (finding: Finding) =>
    finding.priority === "P0" ||
    (finding.priority === "P1" && gated.has(finding.file)) ||
    spoilsSuite(finding);
  const [fresh, older] = [true, false].map((isNew) =>
    firm.filter((finding) => isInChange(evidence, finding) === isNew),
  );
  const trust = new Set(evidence.audit?.rules.filter(({ kind }) => kind === "trust").map(({ name }) => name));
  const rank = (finding: Finding) => 2 * Number(!isBlocking(finding)) + Number(!trust.has(finding.rule));
  const risks = new Map<string, number>();
  for (const { directTests, risk = 0 } of evidence.subjects.modules)
    for (const test of directTests) risks.set(test, Math.max(risk, risks.get(test) ?? 0));
  const riskOf = ({ file }: Finding) => risks.get(file) ?? 0;

  const entries = (findings: readonly Finding[] = [], preExisting: boolean) =>
    groupByCause(findings).map(({ finding, repeats }): Concern => {
      const { pattern, steps } = prescribe(toSmell(finding));
      const others = finding.tests.length > 1 ? ` It touches ${finding.tests.length} tests.` : "";
      const lines = repeats.map(({ line }) => line);
      const again =
        lines.length > 0 ? ` The same at ${lines.length > 1 ? "lines" : "line"} ${lines.join(", ")}.` : "";
      const remedy = pattern
        ? ` ${pattern}: ${steps.map((step, index) => `(${index + 1}) ${step}`).join(" ")}`
        : "";
      const entry: TestConcern = {
        severity: isBlocking(finding) ? "Blocking" : "Advisory",
        file: finding.file,
        line: finding.line,
        test: finding.tests[0]?.name ?? "",
        preExisting,
        principles: traitsOf(finding).principles ?? ["self-checking"],
        evidence: finding.message + others + again,
        recommendation: finding.fix + remedy,
      };
      return { finding, entry };
    });
  const all = [...entries(fresh, false), ...entries(older?.filter(isBlocking), true)];
  return all.sort(
    (a, b) =>
      rank(a.finding) - rank(b.finding) ||
      compareText(a.finding.priority, b.finding.priority) ||
      riskOf(b.finding) - riskOf(a.finding),
  );
}

/** Whether the change touches a finding's own lines, or any test that it undermines. */
function isInChange({ scope, audit }: AdviceFacts, finding: Finding): boolean {
  if (isTouched(scope, finding.file, finding)) return true;
  const tests = audit?.files.find(({ file }) => file === finding.file)?.tests ?? [];
  return tests.some(
    (test) => finding.tests.some(({ line }) => line === test.line) && isTouched(scope, finding.file, test),
  );
}
