import { groupBy } from "@truegreen/core/text";
import { ts } from "ts-morph";
import type { Test } from "../model/model.js";
import type { Report, Rule } from "../rules/rule.js";
import { spanOf } from "../source/syntax.js";
import { assertsIn, runningTests, statementsOf } from "./test-parts.js";

const FEWEST_COPIES = 3;
const FEWEST_STATEMENTS = 4;
/** A few repeated lines read better than a helper would. */
const FEWEST_SETUP_LINES = 10;
const FEWEST_SIMILAR = 4;
const BOUNDARY =
  /\b(boundar|limit|edge|exactly|at (most|least)|min|max|empty|zero|negative|below|above|over|under)/i;

const textOf = (node: ts.Node) => node.getText().replace(/\s+/g, " ");

interface Stretch {
  readonly test: Test;
  readonly statements: readonly ts.Statement[];
}

/** Groups of tests whose stretches open with the same statements, each cut to what all of the group share. */
function* repeats(stretches: readonly Stretch[]) {
  const long = stretches.filter(({ statements }) => statements.length >= FEWEST_STATEMENTS);
  for (const group of groupBy(long, ({ statements }) =>
    statements.slice(0, FEWEST_STATEMENTS).map(textOf).join(),
  ).values()) {
    const [{ statements }] = group;
    const differs = (statement: ts.Statement, at: number) =>
      group
        .map((stretch) => stretch.statements[at])
        .some((other) => !other || textOf(other) !== textOf(statement));
    const end = statements.findIndex(differs);
    const spans = statements.slice(0, end < 0 ? undefined : end).map(spanOf);
    const lines = spans.reduce((sum, { line, endLine }) => sum + endLine - line + 1, 0);
    const at = { line: spans[0]?.line ?? 1, endLine: spans.at(-1)?.endLine ?? 1 };
    if (group.length >= FEWEST_COPIES) yield { at, lines, tests: group.map(({ test }) => test) };
  }
}

export const duplicatedTestCode: Rule = function* (file): Generator<Report> {
  const parts = runningTests(file).map((test) => {
    const all = statementsOf(test);
    const isCheck = all.map((statement) => assertsIn(test, statement));
    const isPlainCheck = all.map(
      (statement, at) =>
        isCheck[at] && ts.isExpressionStatement(statement) && !statement.getText().includes("=>"),
    );
    return {
      test,
      setup: all.slice(0, Math.max(0, isCheck.indexOf(true))),
      checks: all.slice(isPlainCheck.lastIndexOf(false) + 1),
    };
  });
  const reported = new Set<Test>();
  for (const { at, lines, tests } of repeats(parts.map(({ test, setup }) => ({ test, statements: setup })))) {
    if (lines < FEWEST_SETUP_LINES) continue;
    for (const test of tests) reported.add(test);
    const message = `${tests.length} tests open with the same ${lines} lines of set-up.`;
    yield {
      at,
      tests,
      message,
      fix: "Move them into a function that returns what it builds.",
      details: { smell: "duplicated-setup" },
    };
  }
  for (const { at, lines, tests } of repeats(
    parts.map(({ test, checks }) => ({ test, statements: checks })),
  )) {
    const message = `${tests.length} tests close with the same ${lines} lines of assertions.`;
    yield {
      at,
      tests,
      message,
      fix: "Move them into one assertion function, named for what they establish.",
      details: { smell: "duplicated-checks" },
    };
  }

  const rest = parts
    .map(({ test }) => test)
    .filter(
      (test) =>
        !reported.has(test) && statementsOf(test).length >= FEWEST_STATEMENTS && !BOUNDARY.test(test.name),
    );
  const withoutData = (test: Test) =>
    statementsOf(test)
      .map(textOf)
      .join()
      .replace(/"[^"]*"|'[^']*'|\b\d[\d.]*|\b(true|false)\b/g, "?");
  for (const tests of groupBy(rest, withoutData).values()) {
    if (tests.length < FEWEST_SIMILAR) continue;
    yield {
      at: { line: tests[0].line, endLine: tests[0].line },
      message: `${tests.length} tests differ only in their data.`,
      fix: "Run one body over a table with a named row for each.",
      tests,
      // Look-alike tests may each pin a boundary of their own.
      confidence: "medium",
      details: { smell: "similar-tests" },
    };
  }
};
