import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sourceAnalyzer } from "../src/audit/source-analyzer.js";
import { rulesFiredBy } from "./analyze.js";

const trustRules = sourceAnalyzer().rules.filter(({ kind }) => kind === "trust");

function example(rule: string, tag: string) {
  const page = readFileSync(new URL(`../../../docs/rules/${rule}.md`, import.meta.url), "utf8");
  return page.split("```js " + tag + "\n")[1].split("```")[0];
}

describe.each(trustRules.map(({ name }) => name))("the page of %s", (rule) => {
  test("shows a test that this rule alone reports", async () => {
    expect(await rulesFiredBy(example(rule, "reported"))).toEqual([rule]);
  });

  test("shows a repair that no rule reports", async () => {
    expect(await rulesFiredBy(example(rule, "sound"))).toEqual([]);
  });
});
