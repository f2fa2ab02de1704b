import {
  auditCaveats,
  baselineOf,
  judgeAudit,
  notJudged,
  type AuditFacts,
  type Finding,
} from "@truegreen/core/audit";
import { aFileAnalysis, aFinding, anAudit } from "@truegreen/core/testing";
import { describe, expect, test } from "vitest";

/** A project of one test to a file, of which the first `accused` have the same finding. */
function projectOf(accused: number, all: number, finding: Partial<Finding> = {}): AuditFacts {
  const analyses = Array.from({ length: all }, (_, at) => {
    const file = `test/${at}.test.ts`;
    return aFileAnalysis({
      file,
      findings: at < accused ? [aFinding({ file, rule: "no-subject", ...finding })] : [],
    });
  });
  return { scope: { targets: ["."] }, analyses, problems: [], rules: [] };
}

describe("the brake", () => {
  test("turns a cause that accuses most tests into leads, and says so once", () => {
    const audit = judgeAudit(projectOf(21, 40));

    expect(audit).toMatchObject({
      status: "PASS_WITH_WARNINGS",
      effectiveness: 100,
      totals: { leads: 21, tests: { hollow: 0 } },
      brakes: [{ rule: "no-subject", tests: 21, of: 40 }],
    });
    expect(auditCaveats(audit)).toEqual([expect.stringMatching(/21 of the 40 tests.*truegreen prove/)]);
  });

  test.each<[string, AuditFacts]>([
    ["half of the tests", projectOf(20, 40)],
    ["a small suite", projectOf(19, 19)],
    ["a named copy", projectOf(30, 30, { details: { copy: "total" } })],
    ["an empty body", projectOf(30, 30, { rule: "no-assertion", details: { empty: true } })],
    ["a mocked subject", projectOf(30, 30, { rule: "mocked-subject" })],
    ["what a proof has shown", projectOf(30, 30, { confidence: "proven" })],
    ["chosen files", { ...projectOf(30, 30), scope: { targets: ["test"] } }],
    ["changed files", { ...projectOf(30, 30), scope: { targets: ["."], since: "main" } }],
  ])("stays off for %s", (_, facts) => {
    expect(judgeAudit(facts).status).toBe("FAIL");
  });

  test("lets a new finding count once the old ones are accepted", () => {
    const baseline = baselineOf(judgeAudit(projectOf(30, 40), { brake: false }));

    expect(judgeAudit(projectOf(31, 40), { baseline }).totals.findings.P0).toBe(1);
  });
});

test("a failed gate mentions the baseline, unless one is in use", () => {
  const failed = anAudit({ findings: [aFinding()] });
  const findings = [aFinding(), aFinding({ file: "test/new.test.ts" })];

  expect(auditCaveats(failed)).toEqual([expect.stringContaining("--update-baseline")]);
  expect(auditCaveats(anAudit({ findings, baseline: baselineOf(failed) }))).toEqual([]);
});

test("a file with no test is named, and has no effectiveness to add", () => {
  const audit = anAudit({
    analyses: [aFileAnalysis(), aFileAnalysis({ file: "test/own.test.ts", tests: [] })],
  });

  expect(audit).toMatchObject({
    status: "PASS_WITH_WARNINGS",
    files: [{ effectiveness: 100 }, { effectiveness: null }],
    totals: { logicLines: 2 },
  });
  expect(notJudged(audit)).toMatchObject([{ file: "test/own.test.ts", cause: "no-tests" }]);
});
