import { twoGate } from "@truegreen/core/audit";
import { applyProof, mergeProofs, proofSchema, proofStatus } from "@truegreen/core/proof";
import { aFinding, aJudgedFunction, aJudgedMutant, aJudgedTest, aProof } from "@truegreen/core/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const FILE = "test/price.test.ts";
const at = (line: number) => ({ name: `test at ${line}`, line });
const suspicion = (fields = {}) =>
  aFinding({ file: FILE, rule: "no-subject", priority: "P0", voidsTests: true, tests: [at(3)], ...fields });

describe("applyProof", () => {
  it("lets a witness clear one test of a finding, and leaves the other accused", () => {
    const findings = applyProof([suspicion({ tests: [at(3), at(9)] })], aProof());
    expect(findings.map(({ tests }) => tests)).toEqual([[at(9)]]);
  });

  it("drops a finding once every test in it has a witness", () => {
    expect(applyProof([suspicion()], aProof())).toEqual([]);
  });

  it.each([
    ["a dead line in a sound test", { voidsTests: false, priority: "P2" }],
    ["a mocked boundary", { rule: "mocked-boundary", priority: "P1" }],
  ])("keeps %s, which a witness does not refute", (_, fields) => {
    expect(applyProof([suspicion(fields)], aProof())).toEqual([suspicion(fields)]);
  });

  it("raises a lead to a proven P0 where execution agrees, without a second finding", () => {
    const lead = suspicion({
      rule: "conditional-assertion",
      priority: "P1",
      confidence: "low",
      voidsTests: false,
    });
    const proof = aProof({ tests: [aJudgedTest({ verdict: "hollow", cause: "assertions-never-ran" })] });
    expect(applyProof([lead], proof)).toEqual([
      { ...lead, priority: "P0", confidence: "proven", voidsTests: true },
    ]);
  });

  it("adds what reading missed, so that the gate fires", () => {
    const tests = [
      aJudgedTest({ verdict: "hollow", cause: "swallowed-failure" }),
      aJudgedTest({ line: 9, verdict: "weak", cause: "existence-only" }),
      aJudgedTest({ line: 15, verdict: "inconclusive" }),
    ];
    const findings = applyProof([], { tests });
    expect(findings).toMatchObject([
      { rule: "swallowed-failure", line: 3, priority: "P0", source: "execution" },
      { rule: "weak-assertion", line: 9, priority: "P1", voidsTests: false },
    ]);
    expect(twoGate({ files: [], findings }).gate).toBe("impact");
  });

  it("does not accuse a table of which one case is proven", () => {
    expect(applyProof([], { tests: [aJudgedTest({ verdict: "hollow" }), aJudgedTest()] })).toEqual([]);
  });
});

describe("mergeProofs", () => {
  const shard = (index: number, fields = {}) => aProof({ shard: { index, total: 2 }, ...fields });

  it.each([
    ["missing-shard", [shard(1)]],
    ["repeated-shard", [shard(1), shard(1)]],
    ["foreign-shard", [shard(1), shard(2, { head: "other" })]],
    ["foreign-shard", [shard(1), shard(2, { scope: { targets: [], mutants: true, regression: false } })]],
    ["foreign-shard", [shard(1), aProof()]],
  ])("refuses with %s", (code, proofs) => {
    expect(mergeProofs(proofs)._unsafeUnwrapErr().code).toBe(code);
  });

  it("accuses a function or a mutant only where no shard noticed it or had a doubt", () => {
    const verdict = fc.constantFrom("tested", "pseudo-tested", "uncovered", "inconclusive");
    const status = fc.constantFrom("killed", "survived", "no-coverage", "timeout", "inconclusive");
    const part = fc.record({ verdict, status });
    const property = fc.property(part, part, (...parts) => {
      const proofs = parts.map((one, position) =>
        shard(position + 1, {
          functions: [aJudgedFunction({ verdict: one.verdict })],
          mutants: [aJudgedMutant({ status: one.status })],
        }),
      );
      const merged = proofSchema.parse(mergeProofs(proofs)._unsafeUnwrap());
      const isAccused = (silent: string[], key: "verdict" | "status") =>
        parts.every((one) => silent.includes(one[key])) && parts.some((one) => one[key] === silent[0]);
      expect(merged.functions.map((one) => one.verdict === "pseudo-tested")).toEqual([
        isAccused(["pseudo-tested", "uncovered"], "verdict"),
      ]);
      expect(merged.mutants.map((one) => one.status === "survived")).toEqual([
        isAccused(["survived", "no-coverage"], "status"),
      ]);
      expect(mergeProofs(proofs.toReversed())._unsafeUnwrap()).toEqual(merged);
    });
    fc.assert(property, { seed: 4 });
  });
});

describe("proofStatus", () => {
  const regression = { targets: [], mutants: false, regression: true };

  it.each([
    ["PASS", {}],
    ["PASS_WITH_WARNINGS", { functions: [aJudgedFunction({ verdict: "pseudo-tested" })] }],
    ["FAIL", { tests: [aJudgedTest({ verdict: "hollow" })] }],
    ["BLOCKED", { tests: [aJudgedTest({ verdict: "inconclusive" })] }],
    ["BLOCKED", { tests: [aJudgedTest(), aJudgedTest({ verdict: "inconclusive", cause: "red" })] }],
    ["BLOCKED", { unfinished: [{ file: FILE, cause: "out-of-time", reason: "" }] }],
    ["BLOCKED", { tests: [] }],
    ["FAIL", { scope: regression, tests: [] }],
    ["PASS", { scope: regression, tests: [aJudgedTest({ onOldCode: "fails" })] }],
  ])("is %s for %j", (status, fields) => {
    expect(proofStatus(aProof(fields))).toBe(status);
  });
});
