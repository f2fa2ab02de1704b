import {
  designSchema,
  judgeArchitecture,
  judgeShape,
  suiteSmells,
  type Commit,
} from "@truegreen/core/advisory";
import type { Layer } from "@truegreen/core/audit";
import { aDesign } from "@truegreen/core/testing";
import { describe, expect, it } from "vitest";

const testAt = (layer: Layer, name = "works") => ({ file: "a.test.ts", line: 1, name, layer });
const suite = (counts: Partial<Record<Layer, number>>) =>
  Object.entries(counts).flatMap(([layer, count]) =>
    Array.from({ length: count }, () => testAt(layer as Layer)),
  );
const names = (problems: { name: string }[]) => problems.map(({ name }) => name);

describe("judgeShape", () => {
  it.each([
    [{ unit: 70, integration: 25, e2e: 5 }, "rich-logic", "pyramid", []],
    [{ unit: 70, integration: 25, e2e: 5 }, "thin-glue", "pyramid", ["shape-mismatch"]],
    [{ unit: 25, component: 40, integration: 30, e2e: 5 }, "thin-glue", "trophy", []],
    [{ unit: 10, integration: 80, e2e: 10 }, "rich-logic", "diamond", ["shape-mismatch"]],
    [{ unit: 10, integration: 20, e2e: 70 }, "rich-logic", "ice-cream-cone", ["ice-cream-cone"]],
    [{ unit: 55, integration: 5, e2e: 40 }, "rich-logic", "hourglass", ["hourglass"]],
    [{ e2e: 12 }, "static-content", "ice-cream-cone", []],
    [{ e2e: 3 }, "rich-logic", null, []],
  ] as const)("judges %j against %s", (counts, kind, shape, pathologies) => {
    const judged = judgeShape(suite(counts), { kind, signal: "" });
    expect([judged.shape, names(judged.pathologies)]).toEqual([shape, pathologies]);
  });

  it("finds tests at the wrong layer", () => {
    const claims = ["adds an item to the cart", "removes an item from it", "empties the whole cart"];
    const tests = [
      ...claims.flatMap((claim) => [testAt("unit", claim), testAt("e2e", claim)]),
      testAt("e2e", "calculates the tax"),
      testAt("e2e", "rejects a name that is too long"),
      { ...testAt("unit"), realIo: true },
    ];
    expect(names(judgeShape(tests).pathologies)).toEqual([
      "cupcake",
      "logic-through-ui",
      "e2e-edge-case",
      "io-in-unit-test",
    ]);
    expect(judgeShape(tests).pathologies[1].examples).toEqual([
      { file: "a.test.ts", line: 1, note: "calculates the tax" },
    ]);
  });
});

it.each([
  [{ logic: 20, orchestration: 2, glue: 20, content: 0 }, "rich-logic"],
  [{ logic: 5, orchestration: 2, glue: 40, content: 0 }, "thin-glue"],
  [{ logic: 5, orchestration: 20, glue: 20, content: 0 }, "orchestration"],
  [{ logic: 1, orchestration: 0, glue: 2, content: 40 }, "static-content"],
  [{ logic: 3, orchestration: 0, glue: 0, content: 0 }, undefined],
])("judges code of %j to be %s", (profile, kind) => {
  expect(judgeArchitecture(profile)?.kind).toBe(kind);
});

it("gives the count behind its judgement of the code", () => {
  const { signal } = judgeArchitecture({ logic: 20, orchestration: 2, glue: 20, content: 0 });
  expect(signal).toBe("20 of 42 functions branch or calculate");
});

describe("suiteSmells", () => {
  const code = { file: "src/cart.ts", role: "production", added: 60, removed: 5 } as const;
  const tests = { file: "test/cart.test.ts", role: "test", added: 9, removed: 8 } as const;
  const commits = (count: number, subject: string, ...changes: Commit["changes"]) =>
    Array.from({ length: count }, () => ({ hash: "abc1234", subject, changes }));

  it.each([
    [commits(1, "fix: charge once", code), ["missed-bugs"]],
    [commits(1, "fix: charge once", code, tests), []],
    [commits(1, "Fix a typo", code), []],
    [commits(5, "Add a coupon", code), ["untested-growth"]],
    [commits(5, "Add a coupon", code, tests), ["high-maintenance"]],
    [commits(5, "Add a coupon", code, { ...tests, removed: 0 }), []],
  ])("reads history %#", (history, smells) => {
    expect(names(suiteSmells({ history }))).toEqual(smells);
  });

  it("reads the receipt and the proof", () => {
    const failures = [
      { of: "test", class: "environment", message: "\nconnect ECONNREFUSED\n  at open" },
      { of: "test", class: "logic", message: "expected false to be true" },
    ];
    const receipt = { tests: [], weakening: [], failures, files: { notRun: ["old.test.ts"] } };
    const proof = { tests: [{ file: "a.test.ts", line: 1, name: "adds", verdict: "hollow" }] };
    expect(names(suiteSmells({ receipt, proof }))).toEqual([
      "passes-on-broken-code",
      "lost-tests",
      "manual-setup",
      "unlocated-failures",
    ]);
    expect(suiteSmells({ receipt })[1].examples).toMatchObject([{ note: "connect ECONNREFUSED" }]);
  });
});

it("the design of a suite with no tests is a valid document", () => {
  expect(designSchema.parse(aDesign({ target: "src" }))).toMatchObject({ kind: "design", target: "src" });
});
