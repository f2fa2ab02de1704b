import { ts } from "ts-morph";
import type { Rule } from "../rules/rule.js";
import { contains } from "../source/syntax.js";
import { isAssignment, listed, readsOf, runningTests, statementsOf } from "./test-parts.js";

const FEWEST_TESTS = 4;
const RARELY = 0.25;
/** These act on every test, whether or not the test names them. */
const HAS_EFFECT = /spyOn|stub|mock|Timers|listen|render|start|connect|setup|install/i;

export const generalFixture: Rule = function* (file) {
  for (const hook of file.hooks.filter(({ kind }) => kind === "beforeEach")) {
    const scope = hook.suite?.node ?? file.source;
    const tests = runningTests(file).filter((test) => contains(scope, test.node));
    if (tests.length < FEWEST_TESTS) continue;
    const built = statementsOf(hook)
      .flatMap((statement) =>
        ts.isExpressionStatement(statement) && isAssignment(statement.expression)
          ? [statement.expression]
          : [],
      )
      .filter(({ left, right }) => ts.isIdentifier(left) && !HAS_EFFECT.test(right.getText()));
    const rare = built.flatMap(({ left, right }) => {
      const reads = readsOf(left.getText(), file.source).filter(
        (read) => contains(scope, read) || !file.suites.some(({ node }) => contains(node, read)),
      );
      const users = tests.filter((test) => reads.some((read) => contains(test.node, read)));
      const isUsedElsewhere = reads.some((read) => !users.some((test) => contains(test.node, read)));
      // What is built from other parts may have attached itself to them.
      const isAttached = built.some((other) => readsOf(other.left.getText(), right).length > 0);
      const isBuilt = ts.isNewExpression(right) || ts.isObjectLiteralExpression(right);
      return isBuilt && !isUsedElsewhere && !isAttached && users.length <= RARELY * tests.length
        ? [{ name: left.getText(), users }]
        : [];
    });
    if (rare.length === 0 || built.length < 2) continue;
    const most = Math.max(...rare.map(({ users }) => users.length));
    yield {
      at: { line: hook.line, endLine: hook.line },
      message: `The hook builds ${listed(rare.map(({ name }) => name))} for ${tests.length} tests, and ${most === 0 ? "none uses it" : `no more than ${most} of them use it`}.`,
      fix: most === 0 ? "Delete that part of the set-up." : "Build it in the tests that use it.",
      tests,
    };
  }
};
