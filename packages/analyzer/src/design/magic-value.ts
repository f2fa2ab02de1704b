import { ts } from "ts-morph";
import { Origin, originsOf } from "../model/value.js";
import type { Rule } from "../rules/rule.js";
import { spanOf } from "../source/syntax.js";
import { ownAssertions, runningTests } from "./test-parts.js";

/** A number with fewer digits can be checked in the head, or is a status code. */
const FEWEST_DIGITS = 4;
const EXACT = /^(toBe|toEqual|toStrictEqual|toBeCloseTo|equal|strictEqual|deepEqual|deepStrictEqual)$/;
/** What is asserted on may name the number well enough. */
const NAMED = /code|status|port|year|version|id\b|default|max|min|limit|timeout/i;

export const magicValue: Rule = function* (file) {
  const { text } = file.source;
  let lines: string[] | undefined;
  for (const test of runningTests(file)) {
    for (const {
      matcher,
      actual,
      actualNode,
      expectedNodes: [expected],
      site,
    } of ownAssertions(test)) {
      if (!expected || !ts.isNumericLiteral(expected) || !EXACT.test(matcher) || !actual || !actualNode)
        continue;
      const written = expected.getText();
      const digits = written.replace(/\D/g, "").replace(/^0+|0+$/g, "");
      if (digits.length < FEWEST_DIGITS || /^0[xob]/i.test(written) || NAMED.test(actualNode.getText()))
        continue;
      const { line, endLine } = spanOf(site);
      const isExplained = (lines ??= text.split("\n"))
        .slice(Math.max(0, line - 4), endLine)
        .some((near) => /\/[/*].*\d/.test(near));
      const isGiven = text.replace(/[_,]/g, "").split(expected.text).length > 2;
      if (isExplained || isGiven || !(originsOf(actual) & Origin.production)) continue;
      yield {
        at: site,
        message: `Nothing in the file shows where the expected \`${written}\` comes from.`,
        fix: "Write it as the calculation that gives it, or name it.",
        tests: [test],
        // The title, the input or the domain often explains a number in a way that no rule can see.
        confidence: "medium",
      };
    }
  }
};
