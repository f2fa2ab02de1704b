import { ts } from "ts-morph";
import type { Assertion } from "../model/model.js";
import { Origin, originsOf } from "../model/value.js";
import type { Rule } from "../rules/rule.js";
import { listed, ownAssertions, runningTests } from "./test-parts.js";

const MOST_FUNCTIONS = 2;

/** The function that an assertion checks by itself: it is called on plain data, so it observes no earlier action. */
function checkedFunction({ actual }: Assertion): string | undefined {
  const call = actual?.call;
  if (
    call?.target !== "production" ||
    !ts.isCallExpression(call.node) ||
    !ts.isIdentifier(call.node.expression)
  )
    return undefined;
  return call.args.length > 0 && call.args.every((arg) => !(originsOf(arg) & Origin.production))
    ? call.name
    : undefined;
}

export const eagerTest: Rule = function* (file) {
  for (const test of runningTests(file).filter(({ layer }) => layer === "unit")) {
    const names = new Set(ownAssertions(test).flatMap((assertion) => checkedFunction(assertion) ?? []));
    if (names.size <= MOST_FUNCTIONS) continue;
    yield {
      at: { line: test.line, endLine: test.line },
      message: `One test checks ${names.size} functions that do not depend on each other: ${listed(names)}.`,
      fix: "Split it into one test for each function.",
      tests: [test],
      // One behavior may span several functions that are siblings.
      confidence: "medium",
    };
  }
};
