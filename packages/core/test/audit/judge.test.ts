import {
  auditSchema,
  auditSummary,
  baselineOf,
  groupByCause,
  judgeAudit,
  type FileAnalysis,
  type RuleDescription,
} from "@truegreen/core/audit";
import { aFileAnalysis, aFinding, anAudit } from "@truegreen/core/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const RULES: RuleDescription[] = [
  { name: "tautology", kind: "trust", priority: "P0", summary: "" },
  { name: "call-only", kind: "trust", priority: "P1", summary: "" },
  { name: "magic-values", kind: "design", priority: "P1", summary: "" },
];
const judge = (analysis: FileAnalysis, policy = {}) =>
  judgeAudit({ scope: { targets: ["."] }, analyses: [analysis], problems: [], rules: RULES }, policy);

/** Tests of five logic lines each, ten lines apart. */
function fileOf(count: number, overrides: Partial<FileAnalysis> = {}) {
  const starts = Array.from({ length: count }, (_, position) => 10 * (position + 1));
  return aFileAnalysis({
    lines: {
      total: 10 * count + 10,
      logic: starts.flatMap((at) => [1, 2, 3, 4, 5].map((n) => at + n)),
      assertion: [],
    },
    tests: starts.map((line) => ({
      name: `t${line}`,
      suites: [],
      line,
      endLine: line + 6,
      layer: "unit",
      mode: "run",
    })),
    ...overrides,
  });
}
const testAt = (line: number) => ({ name: `t${line}`, line });
const inTest = (line: number, overrides = {}) =>
  aFinding({ line: line + 2, endLine: line + 2, tests: [testAt(line)], ...overrides });
const callOnly = (line: number, endLine: number) =>
  inTest(10, { rule: "call-only", priority: "P1", voidsTests: false, line, endLine });

describe("arithmetic and gates", () => {
  test("a finding that voids a test takes all its lines, and fires gate 1", () => {
    const audit = judge(fileOf(4, { findings: [inTest(20)] }));
    expect(auditSchema.parse(audit)).toMatchObject({
      status: "FAIL",
      effectiveness: 75,
      directive: { gate: "impact" },
      totals: { affectedLines: 5, tests: { sound: 3, weak: 0, hollow: 1, skipped: 0 } },
    });
  });

  test.each([
    [11, 95, null, "PASS_WITH_WARNINGS"],
    [12, 90, "threshold", "FAIL"],
  ])("a P1 on lines 11 to %i leaves %i%% and gives gate %s", (endLine, effectiveness, gate, status) => {
    const audit = judge(fileOf(4, { findings: [callOnly(11, endLine)] }));
    expect(audit).toMatchObject({
      effectiveness,
      status,
      directive: { gate },
      totals: { tests: { weak: 1 } },
    });
  });

  test("a lead counts for nothing but the number of leads", () => {
    const audit = judge(fileOf(1, { findings: [inTest(10, { confidence: "medium" })] }));
    expect(audit).toMatchObject({
      status: "PASS",
      effectiveness: 100,
      totals: { leads: 1, tests: { sound: 1 } },
    });
  });

  test.each([
    ["dead-mock", "P2", false, "sound"],
    ["weak-assertion", "P2", false, "weak"],
    ["mocked-boundary", "P1", true, "weak"],
  ])("a %s finding at %s (voiding: %s) leaves its test %s", (rule, priority, voidsTests, verdict) => {
    const audit = judge(fileOf(1, { findings: [inTest(10, { rule, priority, voidsTests })] }));
    expect(audit.files[0]?.tests[0]?.verdict).toBe(verdict);
  });

  test("the overall figure weighs files by their lines", () => {
    const hollow = fileOf(1, { file: "a.test.ts", findings: [inTest(10, { file: "a.test.ts" })] });
    expect(anAudit({ analyses: [hollow, fileOf(9)] }).effectiveness).toBe(90);
  });

  test("a figure just under the threshold is not shown as meeting it", () => {
    expect(auditSummary({ ...anAudit(), effectiveness: 94.97 }).figures).toContain("94.9% effective");
  });
});

describe("missing evidence", () => {
  test("an unreadable file makes the audit incomplete", () => {
    const audit = anAudit({ problems: [{ file: "b.test.ts", cause: "unreadable", message: "EACCES" }] });
    expect([audit.status, auditSummary(audit).verdict]).toEqual(["BLOCKED", "Incomplete: 1 file not judged"]);
  });

  test("a rule that threw makes it incomplete, unless the rule is off", () => {
    const analysis = fileOf(1, { failedRules: [{ rule: "tautology", message: "boom" }] });
    expect(judge(analysis)).toMatchObject({ status: "BLOCKED", problems: [{ rule: "tautology" }] });
    expect(judge(analysis, { rules: { tautology: "off" } }).status).toBe("PASS");
  });

  test("files that declare no test are no clean pass", () => {
    expect(judge(fileOf(0)).status).toBe("PASS_WITH_WARNINGS");
  });
});

describe("priorities", () => {
  const smell = inTest(10, { rule: "magic-values", priority: "P1" });

  test.each([
    [{}, [], "PASS"],
    [{ smells: true }, ["P2"], "PASS_WITH_WARNINGS"],
    [{ smells: true, rules: { "magic-values": "off" } }, [], "PASS"],
    [{ rules: { "magic-values": "P0" } }, ["P0"], "FAIL"],
  ])("a design finding under %j", (policy, priorities, status) => {
    const audit = judge(fileOf(1, { findings: [smell] }), policy);
    expect([audit.findings.map(({ priority }) => priority), audit.status]).toEqual([priorities, status]);
    expect(audit.totals.tests.sound).toBe(1);
  });

  test("a rule's setting does not raise its lesser findings", () => {
    const deadLine = inTest(20, { priority: "P2", voidsTests: false });
    const audit = judge(fileOf(2, { findings: [inTest(10), deadLine] }), { rules: { tautology: "P1" } });
    expect(audit.findings.map(({ priority }) => priority)).toEqual(["P1", "P2"]);
  });

  test("a lowered rule no longer fires a gate", () => {
    const audit = judge(fileOf(1, { findings: [inTest(10)] }), { rules: { tautology: "P2" } });
    expect(audit.totals.tests.hollow).toBe(1);
    expect(audit).toMatchObject({
      effectiveness: 100,
      directive: { gate: null },
      findings: [{ priority: "P2" }],
    });
  });
});

describe("suppressions", () => {
  const shared = aFinding({ line: 2, endLine: 4, tests: [testAt(10), testAt(20)] });
  const judgeWith = (line: number, rules = ["tautology"], reason = "a canary", finding = shared) =>
    judge(fileOf(2, { findings: [finding], suppressions: [{ line, rules, reason }] }));

  test.each([2, 3])("one on line %i of the finding excuses all of it, and is shown", (line) => {
    expect(judgeWith(line)).toMatchObject({
      status: "PASS",
      findings: [],
      suppressed: [{ justification: "a canary" }],
    });
  });

  test("one on a test excuses that test alone", () => {
    expect(judgeWith(10)).toMatchObject({
      findings: [{ tests: [testAt(20)] }],
      suppressed: [{ tests: [testAt(10)] }],
    });
  });

  test("one inside a test does not excuse a finding about the whole suite", () => {
    expect(judgeWith(12, undefined, undefined, { ...shared, endLine: 30 }).suppressed).toEqual([]);
  });

  test("one for another rule or line excuses nothing", () => {
    expect([judgeWith(2, ["call-only"]).status, judgeWith(5).status]).toEqual(["FAIL", "FAIL"]);
  });

  test.each([
    [["tautology"], " ", "It gives no reason."],
    [["tautolgy"], "a canary", 'There is no rule named "tautolgy".'],
  ])("one for %j with the reason %j does not count", (rules, reason, message) => {
    expect(judgeWith(2, rules, reason)).toMatchObject({
      status: "FAIL",
      invalidSuppressions: [{ line: 2, message }],
    });
  });
});

describe("the baseline", () => {
  const baseline = baselineOf(judge(fileOf(2, { findings: [inTest(10)] })));
  const judgeAgain = (...findings: ReturnType<typeof aFinding>[]) =>
    judge(fileOf(2, { findings }), { baseline });

  test("quiets the gates, and still counts the test as proving nothing", () => {
    expect(judgeAgain(inTest(10))).toMatchObject({
      status: "PASS",
      findings: [],
      totals: { tests: { hollow: 1 } },
    });
  });

  test("survives moved lines and reformatting", () => {
    const moved = fc.record({
      line: fc.integer({ min: 1, max: 5000 }),
      gap: fc.constantFrom("", " ", "\r\n\t"),
    });
    const property = fc.property(moved, ({ line, gap }) => {
      const evidence = `expect(${gap}total,${gap})${gap}.toBe(total);`;
      const audit = judgeAgain(aFinding({ line, endLine: line, evidence, tests: [{ name: "t10", line }] }));
      expect([audit.findings.length, audit.baselined.length]).toEqual([0, 1]);
    });
    fc.assert(property, { seed: 1 });
  });

  test("does not accept a second copy, or a new test under an old cause", () => {
    expect(judgeAgain(inTest(10), inTest(10, { line: 13 })).findings).toMatchObject([{ line: 13 }]);
    expect(judgeAgain(inTest(10, { tests: [testAt(10), testAt(20)] })).findings).toMatchObject([
      { tests: [testAt(20)] },
    ]);
  });

  test.each([
    ["expect(", "PASS"],
    ["expect(other).toBe(other)", "FAIL"],
  ])("gives %j in the same test the status %s", (evidence, status) => {
    expect(judgeAgain(inTest(10, { evidence })).status).toBe(status);
  });

  test("counts the entries that have been fixed", () => {
    expect(judgeAgain().staleBaselineEntries).toBe(1);
  });
});

test("findings fold into their causes", () => {
  const mock = aFinding({
    rule: "mocked-subject",
    line: 2,
    message: "mocked",
    tests: [testAt(10), testAt(20)],
  });
  const symptom = callOnly(12, 12);
  const [first, repeat] = [inTest(30), inTest(40)];
  expect(groupByCause([symptom, repeat, first, mock])).toEqual([
    { finding: mock, repeats: [], symptoms: [symptom] },
    { finding: first, repeats: [repeat], symptoms: [] },
  ]);
});
