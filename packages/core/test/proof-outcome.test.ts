import { budgetNotice, mergeProofs, proofStatus, survivorsOf } from "@truegreen/core/proof";
import { aJudgedFunction, aJudgedMutant, aJudgedTest, aProof } from "@truegreen/core/testing";
import { selectionOf } from "@truegreen/core/trials";
import { describe, expect, it } from "vitest";

describe("a proof whose time ran out", () => {
  const waiting = aJudgedTest({ verdict: "inconclusive", cause: "unfinished" });
  const late = { file: "b.test.ts", cause: "out-of-time", reason: "", testsNotStarted: 2 };
  const proof = aProof({ budget: 60, tests: [aJudgedTest(), waiting], unfinished: [late] });

  it.each([
    ["PASS_WITH_WARNINGS", "it judged a test", {}],
    ["FAIL", "it found a hollow test", { tests: [aJudgedTest({ verdict: "hollow" })] }],
    ["BLOCKED", "it judged nothing", { tests: [waiting], functions: [aJudgedFunction()] }],
    ["BLOCKED", "it had a timeout and no budget", { budget: undefined }],
    ["BLOCKED", "another file crashed", { unfinished: [late, { ...late, cause: "crashed" }] }],
  ])("is %s where %s", (status, _, fields) => {
    expect(proofStatus({ ...proof, ...fields })).toBe(status);
  });

  it("counts the tests that never started in its share", () => {
    expect(budgetNotice(proof)).toContain("60 s ran out with 1 of 4 tests (25%) judged");
  });

  it("is not excused by another shard's budget", () => {
    const shards = [60, undefined].map((budget, at) => ({
      ...proof,
      budget,
      shard: { index: at + 1, total: 2 },
    }));
    expect(proofStatus(mergeProofs(shards)._unsafeUnwrap())).toBe("BLOCKED");
  });
});

describe("a minimum score of 50", () => {
  it.each([
    ["PASS", []],
    ["PASS", ["timeout", "no-coverage"]],
    ["FAIL", ["killed", "survived", "no-coverage"]],
    ["BLOCKED", ["inconclusive", "survived"]],
  ])("gives %s for the mutants %j", (status, statuses) => {
    const mutants = statuses.map((one) => aJudgedMutant({ status: one }));
    expect(proofStatus(aProof({ minScore: 50, mutants }))).toBe(status);
  });
});

describe("the survivors", () => {
  const survivor = (line, mutator, fields = {}) =>
    aJudgedMutant({ status: "survived", line, endLine: line, mutator, ...fields });
  const shown = (mutants, functions = []) =>
    survivorsOf({ mutants, functions }).map(({ line, mutator }) => `${line} ${mutator}`);
  const difference = { function: "fee", arguments: [50, "EUR"], result: 0, instead: 5 };

  it("are ranked, with one for each line", () => {
    const mutants = [
      survivor(1, "StringLiteral"),
      survivor(2, "NumberLiteral"),
      survivor(2, "EqualityOperator"),
      survivor(3, "StringLiteral", { difference }),
      aJudgedMutant({ line: 4 }),
    ];
    expect(shown(mutants)).toEqual(["3 StringLiteral", "2 EqualityOperator", "1 StringLiteral"]);
  });

  it("leave out what lies in a removable block or a pseudo-tested function", () => {
    const mutants = [
      survivor(1, "BlockStatement", { endLine: 3 }),
      survivor(2, "CallRemoval"),
      survivor(8, "CallRemoval"),
    ];
    expect(shown(mutants, [aJudgedFunction({ line: 7, verdict: "pseudo-tested" })])).toEqual([
      "1 BlockStatement",
    ]);
  });

  it.each([
    [{ difference }, 'Assert that `fee(50, "EUR")` gives `0`. With the change it gives `5`.'],
    [
      { before: "age >= 18", after: "age > 18", function: "isAdult" },
      "Assert what `isAdult` does where `age` equals `18`.",
    ],
    [{ mutator: "CallRemoval", before: "save(order);", after: ";" }, "Assert the effect of `save(order)`."],
  ])("name the assertion that would catch %j", (fields, advice) => {
    expect(survivorsOf({ mutants: [survivor(1, "EqualityOperator", fields)], functions: [] })[0].advice).toBe(
      advice,
    );
  });
});

it("runs a chosen test with its parents and its subtests, and no other", () => {
  const keys = ["/1.0", "/1.0/2.0", "/1.0/2.0/3.0", "/1.0/2.01", "/4.0"];
  expect(keys.filter(selectionOf({ kind: "control", tests: ["/1.0/2.0"] }))).toEqual(keys.slice(0, 3));
});
