import { ts } from "ts-morph";
import type { Test, TestFile } from "../model/model.js";
import { findNode, isDiscarded } from "../source/syntax.js";
import { leafTests } from "./dead-assertions.js";
import type { Report } from "./rule.js";
import { claimsNoFailure, promisesOutcome } from "./titles.js";

const VALIDATES = /^(parse|validate|assert|check|verify|ensure|decode|encode|require|compile)/;
const ACCEPTS =
  /\b(accepts?|allows?|permits?|valid|pass(es|ing)?|succe(eds?|ssfully)|works?|gracefully|supports?|can be|types?|typings?|infer\w*|assignab\w+)\b/i;

/** As in `const same: Equal<A, B> = true`. */
const isTypeVerdict = (node: ts.Node) =>
  ts.isVariableDeclaration(node) && /^\w+: \w+<[^]+> = (true|false)$/.test(node.getText());

/** Whether the compiler, rather than the run, is what this test is for. */
export function checksTypes({ body, name, calls }: Test): boolean {
  if (!body) return false;
  const isInTypeTests = /(^|[/.])(types?|typings?)\.(test|spec)\.tsx?$/.test(body.getSourceFile().fileName);
  if (isInTypeTests && calls.some(({ phase, target }) => phase === "test" && target === "production"))
    return true;
  if (
    /@ts-expect-error|\b(expectTypeOf|assertType)\b/.test(body.getText()) ||
    /\b(compiles?|type (check|assertion|test)s?)\b/i.test(name)
  )
    return true;
  const isTypeCheck = (node: ts.Node) =>
    ts.isSatisfiesExpression(node) ||
    (ts.isTypeAliasDeclaration(node) && ts.isTypeReferenceNode(node.type)) ||
    isTypeVerdict(node);
  const runsNothing =
    !calls.some(({ phase }) => phase === "test") && !/\b(expect|assert)\b/.test(body.getText());
  const namesType = (node: ts.Node) =>
    ts.isTypeReferenceNode(node) || (ts.isCallExpression(node) && node.typeArguments !== undefined);
  return findNode(body, (node) => isTypeCheck(node) || (runsNothing && namesType(node))) !== undefined;
}

/** Whether getting to the end is itself what the test shows. */
function claimsCompletion(test: Test): boolean {
  const validates = test.calls.some(
    ({ phase, name, node, target }) =>
      phase === "test" && target !== "library" && VALIDATES.test(name) && isDiscarded(node),
  );
  return (
    claimsNoFailure(test) ||
    (test.catches.length === 0 && (validates || ACCEPTS.test(test.name) || !promisesOutcome(test)))
  );
}

export function* noAssertion(file: TestFile): Iterable<Report> {
  for (const test of leafTests(file)) {
    const checks = test.assertions.filter(({ phase, matcher }) => phase === "test" || matcher !== "throw");
    if (checks.some(({ phase }) => phase === "test") || test.countsAssertions || checksTypes(test)) continue;
    const runsCode = test.calls.some(
      ({ phase, target }) => phase === "test" && target !== "library" && target !== "double",
    );
    const onlyLoads = !runsCode && /\b(import|require)\(/.test(test.node.getText());
    const isDoubtful =
      onlyLoads || test.mayAssertElsewhere || test.waitsForProduction || (checks.length > 0 && runsCode);
    const runsReal = test.runsProduction || test.runsUnknown;
    yield {
      at: test.node,
      tests: [test],
      message: runsReal
        ? "This test runs code and checks nothing about it."
        : "This test checks nothing and runs no production code.",
      fix: "Assert the result or the change that the title promises. If not throwing is the point, say so with `not.toThrow()`.",
      priority: runsReal ? "P1" : "P0",
      voidsTests: true,
      confidence: isDoubtful ? "low" : runsCode && claimsCompletion(test) ? "medium" : "high",
    };
  }
}
