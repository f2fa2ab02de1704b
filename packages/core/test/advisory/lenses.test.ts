import { applyProof, specialistAdvisories } from "@truegreen/core";
import { aFinding, aJudgedTest, anAudit, aReceipt } from "@truegreen/core/testing";
import { expect, it } from "vitest";

function adviceOn(audit) {
  const tests = [...new Set(audit.findings.map(({ file }) => file))];
  const facts = {
    scope: { target: ".", isWhole: true, projectFiles: tests, testFiles: tests, files: tests },
    tests,
    subjects: { modules: [], unread: [] },
    receipt: aReceipt(),
    audit,
  };
  return specialistAdvisories(facts, { lens: "craft", most: 3, fixed: new Set() })[0];
}

it.each([
  ["a P0", { rule: "tautology", priority: "P0" }, "BLOCKING", ["self-checking"]],
  ["a smell", { rule: "vague-name", priority: "P2" }, "CONCERNS", ["tests as documentation"]],
  [
    "a smell that makes a suite flaky",
    { rule: "unreset-double", priority: "P2" },
    "BLOCKING",
    ["independent"],
  ],
  [
    "a host's rule with traits",
    { rule: "no-sleep", priority: "P2", traits: { blocksAdvice: true, principles: ["fast"] } },
    "BLOCKING",
    ["fast"],
  ],
])("weighs %s", (_, finding, quality, principles) => {
  expect(adviceOn(anAudit({ findings: [aFinding(finding)] }))).toMatchObject({
    quality,
    audit: [{ principles }],
  });
});

it.each([
  [[], "CONCERNS"],
  [[{ file: aFinding().file, priority: "P1", effectiveness: 50 }], "BLOCKING"],
])("blocks on a P1 only where a gate names its file: %j", (filesToRewrite, quality) => {
  const finding = aFinding({ rule: "weak-assertion", priority: "P1" });
  const audit = anAudit({ findings: [finding] });
  const advice = adviceOn({ ...audit, directive: { ...audit.directive, filesToRewrite } });
  expect([advice.quality, advice.summary]).toEqual([quality, expect.not.stringContaining("referral")]);
});

it("lets a witness refute a host's rule that says that a test cannot fail", () => {
  const test = aJudgedTest({ verdict: "proven" });
  const finding = aFinding({
    rule: "own",
    file: test.file,
    voidsTests: true,
    tests: [{ name: test.name, line: test.line }],
  });
  const left = (traits) => applyProof([{ ...finding, traits }], { tests: [test] }).length;
  expect([left(undefined), left({ claim: "cannot-fail" })]).toEqual([1, 0]);
});
