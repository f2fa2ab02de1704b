import { ts } from "ts-morph";
import type { Rule } from "../rules/rule.js";
import { spanOf } from "../source/syntax.js";
import { assertsIn, isLowLayer, runningTests, statementsOf } from "./test-parts.js";

const MOST_STEPS = 12;
const MOST_LINES = 45;

export const obscureTest: Rule = function* (file) {
  for (const test of runningTests(file).filter(isLowLayer)) {
    const statements = statementsOf(test);
    const firstCheck = statements.find((statement) => assertsIn(test, statement));
    if (!firstCheck) continue;
    // A function that the test declares has a name, which explains it.
    const steps = statements
      .slice(0, statements.indexOf(firstCheck))
      .filter((statement) => !ts.isFunctionDeclaration(statement));
    const lines = steps.map(spanOf).reduce((sum, { line, endLine }) => sum + endLine - line + 1, 0);
    if (steps.length <= MOST_STEPS || lines <= MOST_LINES) continue;
    yield {
      at: { line: test.line, endLine: test.line },
      message: `${steps.length} statements on ${lines} lines come before the first assertion.`,
      fix: "Move the set-up into named functions, and keep in the test only the values that explain the result.",
      tests: [test],
    };
  }
};
