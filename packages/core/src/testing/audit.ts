import type { Analyzer, FileAnalysis, FileProblem, RuleDescription } from "../audit/analyzer.js";
import type { Audit } from "../audit/audit.js";
import type { Finding } from "../audit/finding.js";
import { judgeAudit, type AuditPolicy } from "../audit/judge.js";
import { byFile } from "../text/lists.js";

const FILE = "test/cart.test.ts";
const TEST = { name: "adds up the prices", line: 3 };

/** A firm P0 finding that voids the one test of `aFileAnalysis()`. */
export const aFinding = (overrides: Partial<Finding> = {}): Finding => ({
  rule: "tautology",
  file: FILE,
  line: 5,
  endLine: 5,
  priority: "P0",
  confidence: "high",
  message: "`total` is compared with itself.",
  evidence: "expect(total).toBe(total)",
  reason: "The assertion holds whatever the code does.",
  fix: "Compare the result with the value that you expect.",
  tests: [TEST],
  voidsTests: true,
  source: "analysis",
  ...overrides,
});

/** A file with one sound test on lines 3 to 6, whose logic is on lines 4 and 5. */
export const aFileAnalysis = (overrides: Partial<FileAnalysis> = {}): FileAnalysis => ({
  file: FILE,
  framework: "vitest",
  lines: { total: 6, logic: [4, 5], assertion: [5] },
  suites: [],
  tests: [{ ...TEST, suites: [], endLine: 6, layer: "unit", mode: "run" }],
  doubles: [],
  findings: [],
  suppressions: [],
  failedRules: [],
  dependencies: [],
  ...overrides,
});

interface AuditSketch extends AuditPolicy {
  /** Each joins its file's analysis; a file that has none gets `aFileAnalysis()`. */
  findings?: readonly Finding[];
  analyses?: readonly FileAnalysis[];
  problems?: readonly FileProblem[];
}

/** An audit whose totals, gates and status follow from what it is given. With nothing, a clean one. */
export function anAudit({ findings = [], analyses = [], problems = [], ...policy }: AuditSketch = {}): Audit {
  const added = byFile(findings);
  const files = new Set([...analyses.map(({ file }) => file), ...added.keys()]);
  const complete = [...(files.size > 0 ? files : [FILE])].map((file) => {
    const analysis = analyses.find((given) => given.file === file) ?? aFileAnalysis({ file });
    return { ...analysis, findings: [...analysis.findings, ...(added.get(file) ?? [])] };
  });
  return judgeAudit(
    { scope: { targets: ["."] }, analyses: complete, problems, rules: rulesOf(complete) },
    policy,
  );
}

/** An analyzer that gives these results, and `aFileAnalysis()` for any other file. `analysed` lists what it was asked. */
export function fakeAnalyzer(
  results: readonly (FileAnalysis | FileProblem)[] = [],
  rules: readonly RuleDescription[] = rulesOf(results),
): Analyzer & { readonly analysed: string[] } {
  const analysed: string[] = [];
  return {
    name: "fake",
    apiVersion: 1,
    fingerprint: JSON.stringify(results),
    rules,
    analysed,
    async *analyze({ files }) {
      for (const file of files) {
        analysed.push(file);
        yield await Promise.resolve(
          results.find((result) => result.file === file) ?? aFileAnalysis({ file }),
        );
      }
    },
  };
}

function rulesOf(results: readonly (FileAnalysis | FileProblem)[]): RuleDescription[] {
  const findings = results.flatMap((result) => ("findings" in result ? result.findings : []));
  const priorities = new Map(findings.map(({ rule, priority }) => [rule, priority]));
  return [...priorities].map(([name, priority]) => ({ name, kind: "trust", priority, summary: name }));
}
