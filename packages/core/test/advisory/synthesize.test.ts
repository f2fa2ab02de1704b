import { synthesize, writeAdvisory, type Advisory } from "@truegreen/core";
import { anAdvisory, aSpecification, aTestConcern } from "@truegreen/core/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { specialists } from "./arbitraries.js";

const master = (advisories: Advisory[]) => synthesize(advisories)._unsafeUnwrap();
const RUNS = { seed: 4, numRuns: 150 };

describe("synthesize", () => {
  it("does not depend on the order of its inputs", () => {
    const shuffled = specialists.chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
    );
    fc.assert(
      fc.property(shuffled, ([given, reordered]) => void expect(master(reordered)).toEqual(master(given))),
      RUNS,
    );
  });

  it("never lowers a severity or a quality", () => {
    const blocked = (advisories: Advisory[]) => ({
      places: new Set(
        advisories
          .flatMap(({ audit }) => audit.filter(({ severity }) => severity === "Blocking"))
          .map(({ file, line }) => `${file}:${line}`),
      ),
      quality: advisories.some(({ quality }) => quality === "BLOCKING"),
    });
    fc.assert(
      fc.property(specialists, (given) => void expect(blocked([master(given)])).toEqual(blocked(given))),
      RUNS,
    );
  });

  it("never drops a design concern", () => {
    const property = fc.property(specialists, (given) => {
      expect(master(given).tradeOffs).toEqual(
        expect.arrayContaining(
          given.flatMap(({ tradeOffs }) => tradeOffs).map((concern) => expect.objectContaining(concern)),
        ),
      );
    });
    fc.assert(property, RUNS);
  });

  it("makes one entry of a place, with the architect's evidence as its cause", () => {
    const craft = aTestConcern({
      principles: ["minimal mocking"],
      evidence: "Five mocks.",
      recommendation: "Use a fake.",
    });
    const architect = aTestConcern({
      severity: "Blocking",
      principles: ["Minimal mocking", "repeatable"],
      evidence: "`Cart` makes its own client.",
      recommendation: "Inject it.",
    });
    const { audit } = master([
      anAdvisory({ lens: "testability", audit: [architect] }),
      anAdvisory({ lens: "craft", audit: [craft] }),
    ]);
    expect(audit).toEqual([
      {
        ...craft,
        severity: "Blocking",
        principles: ["minimal mocking", "repeatable"],
        cause: architect.evidence,
        recommendation: "Use a fake. Inject it.",
      },
    ]);
  });

  it("prefers a fake to a mock, and then the simpler set-up", () => {
    const setups = ["Mock it.", "Use an in-memory fake store with two rows.", "Use a fake store."];
    const { specifications } = master(
      setups.map((setup) => anAdvisory({ specifications: [aSpecification({ setup })] })),
    );
    expect(specifications.map(({ setup }) => setup)).toEqual(["Use a fake store."]);
  });

  it("refers a blocked plan back to design, and orders its steps", () => {
    const { summary } = master([
      anAdvisory({
        specifications: [aSpecification(), aSpecification({ scope: "regression", behavior: "Refunds once" })],
      }),
      anAdvisory({
        lens: "craft",
        audit: [aTestConcern({ severity: "Blocking" }), aTestConcern({ line: 30 })],
      }),
      anAdvisory({
        lens: "testability",
        quality: "BLOCKING",
        tradeOffs: [{ author: "tester-architect", text: "It listens as it loads." }],
      }),
    ]);
    expect(summary).toMatch(
      /referral back to design.*may wait.*regression.*design concern.*Blocking.*new test.*polish/,
    );
  });

  it("puts untested code before a refactoring, and refers no hollow test back to design", () => {
    const status = {
      passed: 1,
      failed: 0,
      modulesWithTests: ["src/cart.ts"],
      modulesWithoutTests: ["src/pay.ts"],
    };
    const specifications = ["cart", "pay"].map((name) =>
      aSpecification({ behavior: name, source: { file: `src/${name}.ts`, line: 1 } }),
    );
    const { summary } = master([
      anAdvisory({ status, specifications }),
      anAdvisory({ status, lens: "craft", audit: [aTestConcern({ severity: "Blocking" })] }),
      anAdvisory({
        status,
        lens: "testability",
        tradeOffs: [{ author: "tester-architect", text: "A clock." }],
      }),
    ]);
    expect(summary).toMatch(/^First repair.*untested code.*pay.*cart.*weigh 1 design concern\.$/);
  });

  it("keeps a design concern's Blocking mark through Markdown", () => {
    const tradeOffs = [
      { author: "tester-architect", text: "It listens.", blocking: true },
      { author: "tester-architect", text: "[Blocking] is only a word here." },
    ];
    const markdown = writeAdvisory(anAdvisory({ lens: "testability", tradeOffs }));
    expect(master([{ name: "a.md", markdown }]).tradeOffs).toEqual(tradeOffs);
  });

  it.each([
    ["one test on adjacent lines", { line: 13 }, 1],
    ["two tests on adjacent lines", { line: 13, test: "removes an item" }, 2],
    ["two tests of one title, far apart", { line: 90 }, 2],
  ])("counts the entries where two lenses fault %s", (_, other, count) => {
    const { audit } = master([
      anAdvisory({ lens: "craft", audit: [aTestConcern()] }),
      anAdvisory({ audit: [aTestConcern({ ...other, evidence: "It checks no result." })] }),
    ]);
    expect([audit.length, audit.at(-1).evidence]).toEqual([count, expect.stringContaining("no result")]);
  });

  it("gives the lines on which specialists disagree", () => {
    const green = { name: "a.md", markdown: writeAdvisory(anAdvisory()) };
    const red = {
      name: "b.md",
      markdown: `Hello.\n${writeAdvisory(anAdvisory({ lens: "craft", execution: "FAIL" }))}`,
    };
    expect(synthesize([red, green])._unsafeUnwrapErr()).toEqual({
      code: "advisories-disagree",
      message: "The specialists disagree on execution: a.md, line 3, says PASS, but b.md, line 4, says FAIL.",
      hint: expect.stringContaining("Run the tests again"),
      line: 4,
    });
  });

  it("refuses to make a plan of nothing", () => {
    expect(synthesize([])._unsafeUnwrapErr().code).toBe("no-advisory");
  });
});
