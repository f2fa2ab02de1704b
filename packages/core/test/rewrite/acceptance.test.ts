import {
  changesAtStake,
  compareFindings,
  compareProofs,
  compareRuns,
  compareTests,
  independentGroups,
  judgeCopyFailure,
  lossesOf,
  rewriteSchema,
  touchedTests,
  unprovenTargets,
} from "@truegreen/core/rewrite";
import {
  aFinding,
  aJudgedMutant,
  aJudgedTest,
  aProof,
  aReceipt,
  aRewrite,
  aTestResult,
} from "@truegreen/core/testing";
import { describe, expect, test } from "vitest";

const codesOf = (objections) => objections.map(({ code }) => code);

describe("findings", () => {
  const target = aFinding();
  const other = aFinding({ rule: "weak-assertion", priority: "P2" });

  test.each([
    ["the target is gone, and another has only moved", [{ ...other, line: 9 }], []],
    ["the target stays, at a lower priority", [{ ...target, priority: "P2" }], ["finding-remains"]],
    ["a tolerated finding has doubled", [other, other], ["new-finding"]],
    [
      "the target's fault moves to another test",
      [{ ...target, tests: [{ name: "other", line: 9 }] }],
      ["new-finding"],
    ],
    ["a mere lead is new", [aFinding({ rule: "call-only", confidence: "low" })], []],
  ])("where %s", (_, after, codes) => {
    expect(codesOf(compareFindings([target, other], after, [target]))).toEqual(codes);
  });
});

test.each([
  ["one of two tests with the same title goes", [aTestResult()], ["test-dropped"]],
  ["one becomes a to-do", [aTestResult(), aTestResult({ status: "todo" })], ["test-skipped"]],
  ["one moves to another suite", [aTestResult(), aTestResult({ suites: ["elsewhere"] })], ["test-dropped"]],
  ["one is added", [aTestResult(), aTestResult(), aTestResult({ name: "new" })], []],
])("tests, where %s", (_, after, codes) => {
  expect(codesOf(compareTests([aTestResult(), aTestResult()], after))).toEqual(codes);
});

describe("the tests that are weighed", () => {
  const fileOf = (head: string, second = "b();") => ({
    text: `${head}\ntest("first", a);\ntest("second", () => ${second});\n`,
    tests: ["first", "second"].map((name, index) => {
      const line = head.split("\n").length + index + 1;
      return { name, suites: [], line, endLine: line };
    }),
  });
  const target = aFinding({ tests: [{ name: "first", line: 2 }] });

  test.each([
    ["the target alone, where an import is added", fileOf('set();\nimport { a } from "./a";'), [2], [3]],
    ["any test whose text differs", fileOf("set();", "c();"), [2, 3], [2, 3]],
    ["all, where a mock is added", fileOf('set();\nvi.mock("./a");'), [2, 3], [3, 4]],
  ])("are %s", (_, rewritten, before, after) => {
    expect(touchedTests(fileOf("set();"), rewritten, [target])).toEqual({ before, after });
  });

  test("past the most are an even spread of those that the rewrite is about", () => {
    const tests = [2, 3, 4, 5, 6, 7].map((line) => ({ name: `at ${line}`, suites: [], line, endLine: line }));
    const [old, mended] = ["swallow();", "rethrow();"].map((text) => ({ text, tests }));
    const targets = [aFinding({ tests: tests.slice(1) })];
    expect(touchedTests(old, mended, targets, 2)).toEqual({ before: [3, 6], after: [3, 6] });
  });
});

describe("runs", () => {
  const green = aReceipt();
  const failing = (failure) => aReceipt({ failures: [{ of: "test", test: "works", ...failure }] });
  const unmet = failing({ message: "1 is not 2", expected: "2" });
  const crash = failing({ message: "ReferenceError: x is not defined" });
  const script = failing({ of: "exit", test: undefined, message: "Coverage is too low." });
  const wrote = aReceipt({ files: { ...green.files, created: [{ file: "a.snap", state: "" }] } });

  test.each([
    ["both are green", green, green, green, []],
    ["only the first fails", green, unmet, green, ["flaky"]],
    ["one passes on a retry", green, green, aReceipt({ tests: [aTestResult({ retries: 1 })] }), ["flaky"]],
    ["an expectation is never met", green, unmet, unmet, ["suspected-bug"]],
    ["the test was red already", unmet, unmet, unmet, ["fails"]],
    ["the test crashes", green, crash, crash, ["fails"]],
    ["the script fails as it did before", script, script, script, []],
    ["the script begins to fail", green, script, script, ["fails"]],
    ["a snapshot is written", green, wrote, green, ["other-file-changed"]],
    [
      "a test skips itself in the second run",
      green,
      green,
      aReceipt({ tests: [aTestResult({ status: "skipped" }), aTestResult({ name: "other" })] }),
      ["test-skipped"],
    ],
    [
      "one times out",
      green,
      green,
      aReceipt({ blockers: [{ code: "timeout", message: "Slow." }] }),
      ["does-not-run"],
    ],
  ])("where %s", (_, old, first, second, codes) => {
    expect(codesOf(compareRuns(old, first, second))).toEqual(codes);
  });
});

describe("proofs", () => {
  const proofOf = (status, by = "assertion") =>
    aProof({
      mutants: [aJudgedMutant({ status, killedBy: status === "killed" ? [{ by, message: "" }] : [] })],
    });

  test.each([
    ["killed", "killed", []],
    ["killed", "timeout", []],
    ["killed", "survived", ["catches-less"]],
    ["killed", "no-coverage", ["catches-less"]],
    ["timeout", "survived", ["catches-less"]],
    ["killed", "inconclusive", ["not-proven"]],
    ["inconclusive", "survived", ["not-proven"]],
    ["inconclusive", "killed", []],
    ["survived", "no-coverage", []],
  ])("a change that was %s and is now %s", (before, after, codes) => {
    expect(codesOf(lossesOf(changesAtStake(proofOf(before)), proofOf(after)))).toEqual(codes);
  });

  test("a change in code that the new file no longer loads is lost", () => {
    expect(codesOf(lossesOf(changesAtStake(proofOf("killed")), aProof()))).toEqual(["catches-less"]);
  });

  test("the first gain is the change that the fewest tests run", () => {
    const killedBy = [{ by: "assertion", message: "" }];
    const mutants = [9, 1].map((tests) =>
      aJudgedMutant({ id: `run by ${tests}`, status: "killed", killedBy, reachedBy: Array(tests).fill({}) }),
    );
    const { gains } = compareProofs(aProof(), aProof({ mutants }));
    expect(gains.map(({ change }) => change.id)).toEqual(["run by 1", "run by 9"]);
  });

  test("only a failed assertion is a gain, and not a crash", () => {
    expect(compareProofs(proofOf("survived"), proofOf("killed")).gains).toHaveLength(1);
    expect(compareProofs(proofOf("survived"), proofOf("killed", "crash")).gains).toEqual([]);
  });

  test("a crash that the old test swallowed is a gain of the repair that lets it through", () => {
    const gainsFrom = (status) =>
      compareProofs(proofOf(status), proofOf("killed", "crash"), { letsErrorsThrough: true }).gains;
    expect([gainsFrom("survived").length, gainsFrom("no-coverage").length]).toEqual([1, 0]);
  });

  test.each([
    [["inconclusive"], ["still-proves-nothing"]],
    [["inconclusive", "proven"], []],
  ])("a voided test whose cases are now %j", (verdicts, codes) => {
    const tests = verdicts.map((verdict) => aJudgedTest({ name: `case ${verdict}`, line: 7, verdict }));
    const declared = [{ ...aFinding().tests[0], line: 7 }];
    expect(codesOf(unprovenTargets([aFinding()], declared, { tests }))).toEqual(codes);
  });

  test("a hollow test that is now proven is a gain, though its neighbours caught the same", () => {
    const before = { ...proofOf("killed"), tests: [aJudgedTest({ verdict: "hollow" })] };
    expect(compareProofs(before, proofOf("killed")).gains).toMatchObject([{ change: aJudgedTest().witness }]);
  });
});

test.each([
  ["repaired", "PASS"],
  ["rejected", "PASS_WITH_WARNINGS"],
  ["not-judged", "BLOCKED"],
])("a rewrite whose file is %s is a %s", (outcome, status) => {
  const file = {
    file: "a.test.js",
    outcome,
    gated: true,
    patch: "",
    applied: false,
    attempts: [],
    remaining: [],
  };
  expect(rewriteSchema.parse(aRewrite({ files: [file] })).status).toBe(status);
});

describe("pasted copies", () => {
  const copy = {
    name: "fee",
    file: "src/fee.js",
    line: 1,
    isSure: true,
    drift: { copy: "a", original: "b" },
  };

  test.each([
    ["a wrong result", "suspected-bug", "5 !== 0", copy, "suspected-bug"],
    ["a crash on an input", "fails", "TypeError: Cannot read properties of null", copy, "suspected-bug"],
    ["a missing browser", "fails", "ReferenceError: window is not defined", copy, "fails"],
    ["a crash of the very same code", "fails", "TypeError", { ...copy, drift: undefined }, "fails"],
    ["a wrong result of a mere namesake", "suspected-bug", "5 !== 0", { ...copy, isSure: false }, "fails"],
  ])("%s", (_, code, message, pasted, judged) => {
    expect(judgeCopyFailure({ code, message, test: "waives" }, [pasted]).code).toBe(judged);
  });

  test("keep the repairs together that share one, even through a third", () => {
    const repairs = ["a", "b", "c", "ab"].map((names) => ({
      names,
      copies: [...names].map((name) => ({ name })),
    }));
    expect(independentGroups(repairs).map((group) => group.map(({ names }) => names))).toEqual([
      ["c"],
      ["a", "b", "ab"],
    ]);
  });
});
