import { selectMode } from "@truegreen/core/audit";
import { configSchema } from "@truegreen/core/config";
import { consensus, packBySize, reviewByRules, stageBatches, worstOpinion } from "@truegreen/core/review";
import { aFinding, anAudit } from "@truegreen/core/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const SEEDED = { seed: 6 };
const voices = (verdicts: string[]) => verdicts.map((verdict) => ({ verdict }));
const someVerdicts = fc.array(fc.constantFrom("PASS", "REVIEW-NEEDED", "BLOCK", "UNAVAIL"));

describe("consensus", () => {
  test.each([
    [["PASS", "PASS"], 1, "PASS"],
    [["PASS", "UNAVAIL"], 1, "PASS"],
    [["PASS", "UNAVAIL"], 2, "REVIEW-NEEDED"],
    [["PASS", "REVIEW-NEEDED"], 1, "REVIEW-NEEDED"],
    [["PASS", "PASS", "BLOCK"], 1, "BLOCK"],
    [["BLOCK", "UNAVAIL"], 2, "BLOCK"],
    [["UNAVAIL", "UNAVAIL"], 1, "CANNOT-EVALUATE"],
    [[], 1, "CANNOT-EVALUATE"],
  ])("%j, needing %i, is %s", (verdicts, minAvailable, expected) => {
    expect(consensus(voices(verdicts), { minAvailable })).toBe(expected);
  });

  test("depends neither on order nor on reviewers that did not answer", () => {
    fc.assert(
      fc.property(someVerdicts, (verdicts) => {
        expect(consensus(voices(["UNAVAIL", ...verdicts.toReversed()]))).toBe(consensus(voices(verdicts)));
      }),
      SEEDED,
    );
  });
});

describe("a bundle read in parts", () => {
  test("passes only if every part was read and passed", () => {
    fc.assert(
      fc.property(someVerdicts, (verdicts) => {
        const { verdict } = worstOpinion(verdicts.map((part) => ({ verdict: part, concerns: [] })));
        expect(verdict === "PASS").toBe(verdicts.length > 0 && verdicts.every((part) => part === "PASS"));
      }),
      SEEDED,
    );
  });

  test("keeps a BLOCK when another part went unread, and lists its concerns first", () => {
    const parts = [
      { verdict: "UNAVAIL", concerns: ["timeout"] },
      { verdict: "BLOCK", concerns: ["trivial"] },
    ];
    expect(worstOpinion(parts)).toEqual({ verdict: "BLOCK", concerns: ["trivial", "timeout"] });
  });
});

test.each([
  [{}, "PASS"],
  [{ findings: [aFinding({ confidence: "medium" })] }, "PASS"],
  [{ findings: [aFinding({ priority: "P1" })] }, "REVIEW-NEEDED"],
  [{ findings: [aFinding({ priority: "P2" }), aFinding()] }, "BLOCK"],
  [{ problems: [{ file: "a.test.js", cause: "unparsable", message: "No." }] }, "UNAVAIL"],
])("the rules as a reviewer, case %#", (sketch, verdict) => {
  expect(reviewByRules(anAudit(sketch)).verdict).toBe(verdict);
});

test.each([
  [5, undefined, { mode: "deep", threshold: 5, thresholdSource: "default", safetyCapTriggered: false }],
  [6, undefined, { mode: "scale", safetyCapTriggered: false }],
  [25, 40, { mode: "deep", thresholdSource: "flag" }],
  [26, 40, { mode: "scale", safetyCapTriggered: true }],
  [41, 40, { mode: "scale", safetyCapTriggered: false }],
  [1, 0, { mode: "scale" }],
])("%i files at threshold %s", (files, threshold, expected) => {
  expect(selectMode(files, threshold)).toMatchObject(expected);
});

test.each([
  ["classification", 0, []],
  ["classification", 20, [20]],
  ["classification", 21, [11, 10]],
  ["classification", 51, [17, 17, 17]],
  ["detection", 10, [10]],
  ["detection", 11, [6, 5]],
  ["detection", 45, [15, 15, 15]],
  ["detection", 46, [12, 11, 12, 11]],
])("%s of %i files is batched as %j", (stage, total, sizes) => {
  const files = Array.from({ length: total }, (_, index) => index);
  const batches = stageBatches(stage, files);
  expect(batches.map(({ length }) => length)).toEqual(sizes);
  expect(batches.flat()).toEqual(files);
});

test("packing by size keeps every item in order, and only a lone item passes the limit", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(100)), fc.integer({ min: -10, max: 150 }), (sizes, limit) => {
      const packs = packBySize(sizes, (size) => size, limit);
      expect(packs.flat()).toEqual(sizes);
      expect(packs.filter((pack) => pack.length !== 1 && pack.reduce((a, b) => a + b, 0) > limit)).toEqual(
        [],
      );
    }),
    SEEDED,
  );
});

test.each([
  [{ provider: "antropic", model: "m" }, "provider", /one of: anthropic, openai/],
  [{ provider: "openai-compatible", model: "m" }, "baseUrl", /http or https/],
  [{ provider: "openai", model: "m", apiKeyEnv: "made-up-key" }, "apiKeyEnv", /not the key itself/],
  [{ provider: "command", command: [] }, "command", /1/],
])("the backend %j is refused at its %s", (backend, key, message) => {
  const { error } = configSchema.safeParse({ models: { big: backend } });
  expect(error.issues).toMatchObject([
    { path: ["models", "big", key], message: expect.stringMatching(message) },
  ]);
});
