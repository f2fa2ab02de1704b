import { describe, expect, test } from "vitest";
import type { Files } from "../../../test/support/project.js";
import { rulesFiredBy } from "./analyze.js";

const IMPORTS = `import { Cart, LIMIT, convert, total } from "../src/cart.js";
import { applyDiscount, createOrder, findOrder, listOrders, ship, watch } from "../src/orders.js";
`;

/** A whole file, or the body of one test, with any other files that it needs. */
type Case = string | [code: string, files: Files];

function fileOf(code: string): string {
  const [, path = "", rest] = /^(\/\/ \S+\n)?([^]*)$/.exec(code.trim())!;
  const isWhole = /\b(test|it|describe)(\.\w+)*\(/.test(rest);
  return path + IMPORTS + (isWhole ? rest : `test("gives the amount", async () => {\n${rest}\n});`);
}

const fired = (each: Case) =>
  typeof each === "string" ? rulesFiredBy(fileOf(each)) : rulesFiredBy(fileOf(each[0]), each[1]);

/** Declares the cases of one rule: those that it reports, and near misses that no rule may report. */
export function ruleCases(
  rule: string,
  cases: { reported: Record<string, Case>; sound: Record<string, Case> },
) {
  describe(rule, () => {
    test.each(Object.entries(cases.reported))("reports %s", async (_, each) => {
      expect(await fired(each)).toContain(rule);
    });

    test.each(Object.entries(cases.sound))("leaves alone %s", async (_, each) => {
      expect(await fired(each)).toEqual([]);
    });
  });
}
