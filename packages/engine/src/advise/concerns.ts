import {
  groupByCause,
  isFirm,
  prescribe,
  toSmell,
  type Finding,
  type TestConcern,
} from "@truegreen/core/internal";
import type { Evidence } from "./evidence.js";
import { isTouched } from "./scope.js";

/** Each principle, with the rules that show it broken. */
const PRINCIPLES: Readonly<Record<string, readonly string[]>> = {
  "behavior over implementation": [
    "call-only",
    "source-text",
    "fragile-test",
    "mocked-subject",
    "broken-chain",
    "test-logic-in-production",
  ],
  "minimal mocking": [
    "mocked-subject",
    "mocked-boundary",
    "dead-mock",
    "too-many-doubles",
    "missing-waiver",
    "false-waiver",
  ],
  "public API only": ["private-access"],
  "readable over DRY": ["mystery-guest", "general-fixture", "conditional-logic"],
  "one behavior per test": ["eager-test", "assertion-roulette"],
  "tests as documentation": [
    "vague-name",
    "obscure-test",
    "magic-value",
    "irrelevant-information",
    "large-snapshot",
    "duplicated-test-code",
    "commented-out-test",
    "skipped-test",
    "todo-test",
  ],
  fast: ["slow-test"],
  independent: ["unreset-double", "focused-test"],
  repeatable: ["erratic-test"],
};

function principlesOf(rule: string): string[] {
  const broken = Object.keys(PRINCIPLES).filter((principle) => PRINCIPLES[principle]?.includes(rule));
  return broken.length > 0 ? broken : ["self-checking"];
}

/** These fire no gate, yet they make a suite flaky or misleading, or couple it to the code's insides. */
const BLOCKING_RULES = [
  "focused-test",
  "erratic-test",
  "unreset-double",
  "private-access",
  "test-logic-in-production",
];

// A fixed sleep is more often slow than flaky.
const isBlocking = ({ priority, rule, details }: Finding) =>
  priority !== "P2" || (BLOCKING_RULES.includes(rule) && details?.cause !== "sleep");

/** A firm finding as an entry of the audit section. */
export interface Concern {
  readonly finding: Finding;
  readonly entry: TestConcern;
}

/** The audit's firm findings, one for each cause, the worst first. */
export function concernsOf(evidence: Evidence): Concern[] {
  const firm = evidence.audit?.findings.filter(isFirm) ?? [];
  const [fresh, older] = [true, false].map((isNew) =>
    firm.filter((finding) => isInChange(evidence, finding) === isNew),
  );
  const trust = new Set(evidence.audit?.rules.filter(({ kind }) => kind === "trust").map(({ name }) => name));
  const rank = (finding: Finding) => 2 * Number(!isBlocking(finding)) + Number(!trust.has(finding.rule));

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
        principles: principlesOf(finding.rule),
        evidence: finding.message + others + again,
        recommendation: finding.fix + remedy,
      };
      return { finding, entry };
    });
  const all = [...entries(fresh, false), ...entries(older?.filter(isBlocking), true)];
  return all.sort((a, b) => rank(a.finding) - rank(b.finding));
}

/** Whether the change touches a finding's own lines, or any test that it undermines. */
function isInChange({ scope, audit }: Evidence, finding: Finding): boolean {
  if (isTouched(scope, finding.file, finding)) return true;
  const tests = audit?.files.find(({ file }) => file === finding.file)?.tests ?? [];
  return tests.some(
    (test) => finding.tests.some(({ line }) => line === test.line) && isTouched(scope, finding.file, test),
  );
}
