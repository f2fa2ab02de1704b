import {
  completionDecision,
  createReceiptBinding,
  FLASH_STATE,
  laneOf,
  missingProof,
  syncFinalize,
} from "@truegreen/core";
import { aJudgedTest, aProof, aReceipt, aTestResult } from "@truegreen/core/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const receipt = aReceipt();
const receiptBinding = createReceiptBinding(receipt);
const codes = (notes: { code: string }[]) => notes.map(({ code }) => code);
const blockedBy = (code: string) => aReceipt({ blockers: [{ code, message: "Blocked.", hint: "Mend it." }] });

describe("completionDecision", () => {
  it.each([
    ["complete", { receipt, receiptBinding }],
    ["complete", { receipt, receipt_binding: receiptBinding }],
    ["blocked-runtime-provenance", { receipt }],
    [
      "blocked-runtime-provenance",
      { receipt: aReceipt({ base: null }), receiptBinding: createReceiptBinding({ ...receipt, base: null }) },
    ],
    ["await-required-proof", { receipt: aReceipt({ commands: [] }), receiptBinding }],
    ["await-required-proof", { receipt, receiptBinding, surfaces: ["layout"] }],
    [
      "review-passed-with-warnings",
      { receipt: aReceipt({ warnings: [{ code: "todo", message: "" }] }), receiptBinding },
    ],
    ["fix-and-rerun", { receipt: aReceipt({ tests: [aTestResult({ status: "failed" })] }), receiptBinding }],
    ["configure-or-run-tests", { receipt: blockedBy("no-tests"), receiptBinding }],
    ["stop", { receipt: blockedBy("timeout"), receiptBinding }],
  ])("says %s", (action, input) => {
    const decision = completionDecision(input as never);
    expect(decision).toMatchObject({ action, complete: action === "complete" });
    expect(decision.reasons.length === 0).toBe(action === "complete");
  });

  const reviewOf = (verdict) => ({ reviewer: "second", verdict, base: receipt.base, head: receipt.head });
  it.each([
    [{ audit: { status: "FAIL" } }, "fix-and-rerun", ["audit"]],
    [{ audit: { status: "BLOCKED" } }, "await-required-proof", ["audit"]],
    [{ audit: { status: "PASS_WITH_WARNINGS" } }, "complete", []],
    [{ diff: { status: "FAIL" }, quorum: { consensus: "BLOCK" } }, "fix-and-rerun", ["diff", "quorum"]],
    [{ check: { status: "FAIL" } }, "fix-and-rerun", ["check"]],
    [{ proof: aProof({ tests: [aJudgedTest({ verdict: "hollow" })] }) }, "fix-and-rerun", ["proof"]],
    [{ quorum: { consensus: "CANNOT-EVALUATE" } }, "await-required-proof", ["quorum"]],
    [{ review: reviewOf("BLOCK") }, "fix-and-rerun", ["review"]],
    [{ review: reviewOf(" block") }, "fix-and-rerun", ["review"]],
    [{ review: reviewOf("changes requested") }, "await-required-proof", ["review"]],
    [{ review: reviewOf("REVIEW-NEEDED") }, "complete", []],
    // A `Result` that was not unwrapped has no status.
    [{ audit: { value: { status: "FAIL" } } }, "await-required-proof", ["audit"]],
  ])("weighs %j in a lane that does not ask for it", (judgements, action, open) => {
    const decision = completionDecision({ receipt, receiptBinding, ...judgements } as never);
    expect([decision.action, codes(decision.reasons)]).toEqual([action, open]);
  });

  const targeted = aReceipt({ scope: { ...receipt.scope, mode: "targets" } });
  const direct = { workflow_policy: { planning_depth: "None", assurance_level: "Routine" } };
  const strict = { workflow_policy: { assurance_level: "Strict" } };
  const elevated = { workflow_policy: { assurance_level: "Elevated" } };
  const review = { reviewer: "second", verdict: "PASS", base: receipt.base, head: receipt.head };

  it.each([
    [{ task: direct, receipt: targeted }, ["diff-check"]],
    [{ task: direct, receipt: targeted, diffChecked: true }, []],
    [{ receipt: targeted }, ["affected-suite"]],
    [{ receipt: aReceipt({ scope: { ...receipt.scope, shard: { index: 1, total: 2 } } }) }, ["merge-shards"]],
    [{ task: elevated }, ["audit"]],
    [{ task: elevated, audit: { status: "BLOCKED" } }, ["audit"]],
    [{ task: elevated, audit: { status: "PASS" } }, []],
    [{ task: strict, implementer: "first", review }, []],
    [{ task: strict, review }, ["independent-review"]],
    [{ task: strict, implementer: " Second", review }, ["independent-review"]],
    [
      { task: strict, implementer: "first", review: { ...review, head: "c".repeat(64) } },
      ["independent-review"],
    ],
    [
      { task: strict, implementer: "first", review: { ...review, verdict: "REVIEW-NEEDED" } },
      ["independent-review"],
    ],
  ])("holds a task to its lane, case %#", (input, open) => {
    expect(codes(completionDecision({ receipt, receiptBinding, ...(input as object) }).reasons)).toEqual(
      open,
    );
  });
});

describe("laneOf", () => {
  it.each([
    [{}, "Standard"],
    [{ workflow_policy: { planning_depth: "None", assurance_level: "Routine" } }, "Direct"],
    [{ workflow_policy: { planning_depth: "None", assurance_level: "strict" } }, "Critical"],
    [
      { workflow_policy: { planning_depth: "Compact", assurance_level: "Routine" }, execution_tier: "Light" },
      "Standard",
    ],
    [{ execution_tier: "Light" }, "Direct"],
    [{ execution_tier: "Deep" }, "Critical"],
    [{ execution_tier: "Light", lane: "Critical" as const }, "Critical"],
  ])("reads %j as %s", (task, lane) => {
    expect(laneOf(task)).toBe(lane);
  });
});

it("names the proof that each surface lacks", () => {
  expect(missingProof(["logic", "workflow", "bug-fix"], ["unit", "ui-flow"])).toEqual([
    { surface: "logic", anyOf: ["negative-path"] },
    { surface: "bug-fix", anyOf: ["regression"] },
  ]);
});

describe("syncFinalize", () => {
  const flash = { ...FLASH_STATE, ...receiptBinding };
  const waiting = (...dependencies: string[]) => ({
    status: "blocked",
    dependencyBlocked: true,
    dependencies,
  });

  it("promotes the task, and frees only those that waited for it alone", () => {
    const registry = {
      a: flash,
      b: waiting("a"),
      c: waiting("a", "b"),
      d: { ...flash, dependencies: ["a"] },
    };
    expect(syncFinalize(registry, "a", receipt)._unsafeUnwrap()).toMatchObject({
      a: { status: "done", dependencyBlocked: false, unblocks: true },
      b: { status: "pending", dependencyBlocked: false },
      c: { status: "blocked", dependencyBlocked: true },
      d: FLASH_STATE,
    });
    expect(registry.a.status).toBe("in_progress");
  });

  it("refuses a task that is not flash, and a receipt about another task", () => {
    const other = aReceipt({ feature: { name: "f", task: "b", requirements: [], surfaces: [] } });
    expect(syncFinalize({ a: waiting() }, "a", receipt)._unsafeUnwrapErr().code).toBe("not-flash");
    expect(syncFinalize({ a: flash }, "a", other)._unsafeUnwrapErr().message).toContain("about b");
  });
});

it("completes and promotes on nothing but a bound, literal PASS", () => {
  const anchor = (right: string) =>
    fc.oneof(
      { weight: 3, arbitrary: fc.constant(right) },
      fc.constantFrom("", "d".repeat(right.length), right.toUpperCase(), null),
    );
  const anchors = fc.record({ base: anchor(receipt.base!), head: anchor(receipt.head) });
  const status = fc.oneof(
    fc.constant("PASS"),
    fc.constantFrom("PASS_WITH_WARNINGS", "FAIL", "BLOCKED", "pass", "PASS ", "PARTIAL"),
    fc.string(),
  );
  fc.assert(
    fc.property(status, fc.option(anchors, { nil: undefined }), (word, expectedProvenance) => {
      const claimed = { ...receipt, status: word } as never;
      const isDue =
        word === "PASS" &&
        expectedProvenance?.base === receipt.base &&
        expectedProvenance.head === receipt.head;
      expect(
        completionDecision({ receipt: claimed, receiptBinding: { expectedProvenance } as never }).complete,
      ).toBe(isDue);
      expect(syncFinalize({ a: { ...FLASH_STATE, expectedProvenance } as never }, "a", claimed).isOk()).toBe(
        isDue,
      );
    }),
    { seed: 3, numRuns: 1000 },
  );
});
