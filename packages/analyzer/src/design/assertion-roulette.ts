import { ts } from "ts-morph";
import type { Assertion, Test } from "../model/model.js";
import type { Rule } from "../rules/rule.js";
import { contains } from "../source/syntax.js";
import { code, ownAssertions, rootOf, runningTests } from "./test-parts.js";

const MOST_ASSERTIONS = 10;
const MOST_SUBJECTS = 5;

/** It compares with a boolean, so its failure shows no value. */
const isBlind = ({ matcher, expectedNodes: [expected] }: Assertion) =>
  /^(toBeTruthy|toBeFalsy|ok|assert)$/.test(matcher) ||
  expected?.kind === ts.SyntaxKind.TrueKeyword ||
  expected?.kind === ts.SyntaxKind.FalseKeyword;

function hasMessage({ actualNode, expectedNodes }: Assertion): boolean {
  const call = actualNode?.parent;
  if (!call || !ts.isCallExpression(call)) return true;
  const compared = expectedNodes.filter(
    (node) => node.parent === call && !ts.isStringLiteralLike(node) && !ts.isTemplateExpression(node),
  );
  return call.arguments.length > 1 + compared.length;
}

const loopAround = (test: Test, node: ts.Node) =>
  ts.findAncestor(node, (outer) => {
    if (outer === test.body) return "quit";
    return (
      ts.isForOfStatement(outer) ||
      (ts.isCallExpression(outer) &&
        /\.forEach$/.test(outer.expression.getText()) &&
        !contains(outer.expression, node))
    );
  });

export const assertionRoulette: Rule = function* (file) {
  for (const test of runningTests(file)) {
    const unnamed = ownAssertions(test).filter((assertion) => !hasMessage(assertion));
    const blind = unnamed.find(
      (assertion) =>
        isBlind(assertion) &&
        assertion.actual?.call?.target === "production" &&
        loopAround(test, assertion.node),
    );
    const subjects = new Set(unnamed.flatMap(({ actualNode }) => (actualNode && rootOf(actualNode)) ?? []));
    if (blind) {
      yield {
        at: blind.site,
        message: `${code(blind.site)} runs in a loop, and its failure would show only a boolean, not the case.`,
        fix: "Make the cases a table of tests, or compare the list of cases that fail with `[]`.",
        tests: [test],
      };
    } else if (unnamed.length > MOST_ASSERTIONS && subjects.size > MOST_SUBJECTS) {
      yield {
        at: { line: test.line, endLine: test.line },
        message: `${unnamed.length} assertions, with no messages, check ${subjects.size} different values.`,
        fix: "Compare one object that holds them all, or split the test.",
        tests: [test],
        confidence: "medium",
      };
    }
  }
};
