import type { Finding } from "../audit/finding.js";
import { traitsOf } from "../audit/rule-catalog.js";
import { compareText } from "../text/lists.js";
import type { JudgedTest, Proof } from "./proof.js";

const NOTICES_LITTLE = "It would stay green if the code returned a wrong result.";
const FROM_PRODUCTION = "Call the production code, and compare its result with a value written in the test.";

/** The rule under which each cause enters the audit, and its fix. */
const CAUSES: Record<string, readonly [rule: string, fix: string] | undefined> = {
  "assertions-never-ran": [
    "conditional-assertion",
    "Make the assertions run on every path, or state their number, as with `expect.assertions(n)`.",
  ],
  "assertions-dormant": ["conditional-assertion", "Assert the condition itself, outside the branch or loop."],
  "hook-only": [
    "weak-assertion",
    "Make the test's own assertions run, and let their failure reach the runner.",
  ],
  "swallowed-failure": ["swallowed-failure", "Let the assertion's error reach the runner."],
  "missing-await": ["missing-await", "Await the assertion, or return its promise."],
  "incomplete-assertion": ["incomplete-assertion", "Call a matcher."],
  "mocked-subject": ["mocked-subject", FROM_PRODUCTION],
  tautology: ["tautology", FROM_PRODUCTION],
  "no-assertion": ["no-assertion", "Assert the result or the state that the title promises."],
  "existence-only": ["weak-assertion", "Compare the value with the one that the title promises."],
};

const ruleOf = ({ cause = "" }: JudgedTest) => CAUSES[cause] ?? ["no-subject", FROM_PRODUCTION];
const keyOf = (file: string, line: number) => `${line} ${file}`;

/**
 * Lets execution settle what reading suspected. A hollow test becomes a proven P0 and a weak one a proven P1,
 * and a witness clears a test of any finding that says it cannot fail. Other findings are left as they are.
 */
export function applyProof(findings: readonly Finding[], proof: Pick<Proof, "tests">): Finding[] {
  const verdicts = verdictsByDeclaration(proof.tests);
  const explained = new Set<JudgedTest>();

  const settled = findings.flatMap((finding): Finding[] => {
    const confirmed: Finding["tests"] = [];
    const open: Finding["tests"] = [];
    let isHollow = false;
    for (const test of finding.tests) {
      const judged = verdicts.get(keyOf(finding.file, test.line));
      if (judged && confirms(judged, finding)) {
        explained.add(judged);
        confirmed.push(test);
        isHollow ||= judged.verdict === "hollow";
      } else if (judged?.verdict !== "proven" || !saysCannotFail(finding)) open.push(test);
    }
    const rest = open.length > 0 || finding.tests.length === 0 ? [{ ...finding, tests: open }] : [];
    if (confirmed.length === 0) return rest;
    return [{ ...finding, ...weight(isHollow), tests: confirmed }, ...rest];
  });

  const found = [...verdicts.values()].filter((test) => isAccused(test) && !explained.has(test));
  return [...settled, ...found.map(toFinding)].sort((a, b) => compareText(a.file, b.file) || a.line - b.line);
}

const isAccused = ({ verdict }: JudgedTest) => verdict === "hollow" || verdict === "weak";

/** A finding about one dead line stands, however well the test's other assertions hold. */
const saysCannotFail = (finding: Finding) =>
  finding.voidsTests && (traitsOf(finding).claim ?? "weak") !== "weak";

const confirms = (test: JudgedTest, finding: Finding) =>
  isAccused(test) &&
  (ruleOf(test)[0] === finding.rule || (test.verdict === "hollow" && saysCannotFail(finding)));

const weight = (isHollow: boolean) =>
  ({ confidence: "proven", priority: isHollow ? "P0" : "P1", voidsTests: isHollow }) as const;

/** The cases of a table share one line, which is as good as the best of them. */
function verdictsByDeclaration(tests: readonly JudgedTest[]): Map<string, JudgedTest> {
  const rank = ({ verdict }: JudgedTest) => ["proven", "inconclusive", "weak", "hollow"].indexOf(verdict);
  const best = new Map<string, JudgedTest>();
  for (const test of tests) {
    const rival = best.get(keyOf(test.file, test.line));
    if (!rival || rank(test) < rank(rival)) best.set(keyOf(test.file, test.line), test);
  }
  return best;
}

function toFinding(test: JudgedTest): Finding {
  const { file, line, endLine, name, verdict, reason = NOTICES_LITTLE } = test;
  const [rule, fix] = ruleOf(test);
  return {
    rule,
    file,
    line,
    endLine,
    ...weight(verdict === "hollow"),
    message: reason,
    evidence: name,
    reason: NOTICES_LITTLE,
    fix,
    tests: [{ name, line }],
    source: "execution",
  };
}
