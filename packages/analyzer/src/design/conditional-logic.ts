import { ts } from "ts-morph";
import type { Assertion, Test } from "../model/model.js";
import { Origin, originsOf } from "../model/value.js";
import type { Rule } from "../rules/rule.js";
import { contains, unwrap } from "../source/syntax.js";
import { code, nodesIn, ownAssertions, runningTests } from "./test-parts.js";

/** A result may rightly differ from one platform or version to the next, or with what the platform supports. */
const PLATFORM =
  /platform|version|\bis_?(Win|Mac|Linux|Node|Bun|Deno|React)|process\.env|\bos\.|support|(utc|timezone)Offset/i;

/** A flag that is the same for the whole file describes the machine, not a case. */
function isFileWideFlag(test: Test, condition: ts.Expression): boolean {
  const [name] = /(?<=^!?)[\w$]+$/.exec(condition.getText()) ?? [];
  const declaresIt = (node: ts.Node): node is ts.Node =>
    (ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node)) &&
    node.name.getText() === name;
  const outermost = ts.findAncestor(test.node, ({ parent }) => ts.isSourceFile(parent)) ?? test.node;
  return name !== undefined && nodesIn(outermost, declaresIt).length === 0;
}

/** A branch in a handler that is called several times tells those calls apart, and is left alone. */
function isInOwnFlow(test: Test, node: ts.Node): boolean {
  const owner = ts.findAncestor(node, ts.isFunctionLike);
  if (!owner || owner === test.body) return true;
  return (
    ts.isCallExpression(owner.parent) &&
    /\.forEach$/.test(owner.parent.expression.getText()) &&
    isInOwnFlow(test, owner.parent)
  );
}

/** Where each branch compares one result with another, the test states a property, and has no cases to list. */
const relatesResults = ({ expected }: Assertion) =>
  expected.some((value) => originsOf(value) & Origin.production);

function choiceIn(test: Test): ts.Expression | undefined {
  const checks = ownAssertions(test).filter(({ check }) => check !== "failure" && check !== "type");
  const checksIn = (branch: ts.Node | undefined) =>
    checks
      .filter(({ node }) => branch && contains(branch, node))
      .map(({ node }) => node.getText())
      .join();
  const asserts = (branch: ts.Node | undefined) => checksIn(branch) !== "";
  const branches = nodesIn(test.node, ts.isIfStatement)
    .filter(
      ({ thenStatement: first, elseStatement: second }) =>
        asserts(first) && asserts(second) && checksIn(first) !== checksIn(second),
    )
    .filter((branch) => !checks.filter(({ node }) => contains(branch, node)).every(relatesResults));
  const switches = nodesIn(test.node, ts.isSwitchStatement).filter(
    ({ caseBlock }) => caseBlock.clauses.filter(asserts).length > 1,
  );
  const ternaries = checks
    // In `expect([a, b]).toContain(x)`, it is `x` that is checked.
    .filter(({ actualNode }) => !actualNode || !ts.isArrayLiteralExpression(actualNode))
    .flatMap(({ expectedNodes }) => expectedNodes.map(unwrap))
    .filter(ts.isConditionalExpression);
  const conditions = [...branches, ...switches]
    .map(({ expression }) => expression)
    .concat(ternaries.map(({ condition }) => condition));
  return conditions.find(
    (condition) =>
      isInOwnFlow(test, condition) && !PLATFORM.test(condition.getText()) && !isFileWideFlag(test, condition),
  );
}

export const conditionalLogic: Rule = function* (file) {
  for (const test of runningTests(file)) {
    const condition = /\belse\b|\bswitch\b| \? /.test(test.node.getText()) && choiceIn(test);
    if (!condition) continue;
    yield {
      at: condition,
      message: `What the test expects depends on ${code(condition)}.`,
      fix: "Assert the condition if it must hold. Otherwise give each case a test, or a table row, with its own expected value.",
      tests: [test],
    };
  }
};
