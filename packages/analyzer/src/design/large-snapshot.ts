import path from "node:path";
import type { Assertion, Test, TestFile } from "../model/model.js";
import type { Rule } from "../rules/rule.js";
import { spanOf } from "../source/syntax.js";
import { ownAssertions, runningTests } from "./test-parts.js";

const MOST_LINES = 20;

const linesOf = (text: string) => text.trim().split("\n").length;

function inlineLines({ expectedNodes }: Assertion): number {
  const snapshot = expectedNodes.at(-1);
  return snapshot ? linesOf(snapshot.getText().slice(1, -1)) : 0;
}

function storedLines({ file, tree }: TestFile, test: Test, turn: number): number {
  const { dir, base } = path.posix.parse(file);
  const stored = tree.optionalText(path.posix.join(dir, "__snapshots__", `${base}.snap`)) ?? "";
  const titles = [...test.suites.map(({ name }) => name), test.name];
  // Jest joins titles with a space, and Vitest with an angle.
  const [, rest] =
    [" ", " > "]
      .map((joint) => stored.split(`exports[\`${titles.join(joint)} ${turn}\`] = \``))
      .find(({ length }) => length > 1) ?? [];
  return rest ? linesOf(rest.split(/(?<!\\)`;/, 1).join("")) : 0;
}

export const largeSnapshot: Rule = function* (file) {
  for (const test of runningTests(file)) {
    let turn = 0;
    for (const assertion of ownAssertions(test).filter(({ matcher }) =>
      /^toMatch(Inline)?Snapshot$/.test(matcher),
    )) {
      const lines = assertion.matcher.includes("Inline")
        ? inlineLines(assertion)
        : storedLines(file, test, ++turn);
      if (lines <= MOST_LINES) continue;
      const { line } = spanOf(assertion.site);
      yield {
        at: { line, endLine: line },
        message: `A snapshot is longer than ${MOST_LINES} lines.`,
        fix: "Assert on the parts that the title promises, or take a snapshot of just those.",
        tests: [test],
        details: { lines },
      };
    }
  }
};
