import { ts } from "ts-morph";
import type { Assertion, Catch, Test, TestFile } from "../model/model.js";
import { someSource, textOf } from "../model/value.js";
import { excerpt, findNode } from "../source/syntax.js";
import { activeTests, ownAssertions, weightIn } from "./dead-assertions.js";
import { endsOnlyBetween } from "./done.js";
import type { Report } from "./rule.js";

const dependsOn = (value: Assertion["actual"], { error }: Catch) =>
  value !== undefined && someSource(value, ({ thing }) => thing === error.thing);

const THE_ERROR = String.raw`\(?\w+( as \w+)?\)?`;
const ANY_ERROR_HAS = new RegExp(
  String.raw`^(typeof )?${THE_ERROR}([?!]?\.(message|stack|name)(\.length( > 0)?)?| instanceof Error)?$`,
);

const FAILS_THE_PROCESS = /\bprocess\.(exit\(|exitCode\s*=)\s*[^\s0)]/;

/** Whether an assertion in a handler would pass on `failure`'s own error too. */
function acceptsFailure(check: Assertion, failure: Assertion): boolean {
  const { matcher, actualNode, expectedNodes, negated } = check;
  const [actual, expected] = [actualNode?.getText() ?? "", expectedNodes[0]?.getText() ?? ""];
  if (check.check === "failure") return false;
  if (check.check === "pass" || matcher === "") return true;
  if (actual === "true") return !negated && /^(true)?$/.test(expected);
  if (!ANY_ERROR_HAS.test(actual)) return false;
  if (check.check === "existence") return true;
  if (/instanceof/i.test(matcher)) return expected === "Error" && !negated;
  if (actual.startsWith("typeof "))
    return !negated && textOf(check.expected[0]) === (actual.includes(".") ? "string" : "object");
  if (/instanceof|length/.test(actual)) return /^(true|0)$/.test(expected);
  const wanted =
    /^(toContain|toMatch|includes?)$/.test(matcher) && !negated ? textOf(check.expected[0]) : undefined;
  if (failure.check !== "failure" || wanted === undefined || actual.endsWith(".name")) return false;
  return (
    findNode(failure.node, (node) => ts.isStringLiteralLike(node) && node.text.includes(wanted)) !== undefined
  );
}

function isSentinel({ node, direct }: Assertion): boolean {
  const block = node.parent;
  return direct && (!ts.isBlock(block) || !ts.isTryStatement(block.parent) || block.statements.length > 1);
}

/** The catch in which an assertion's failure would end without failing the test. */
export function swallowingCatch(assertion: Assertion, test: Test): Catch | undefined {
  const { caughtBy: caught, check, matcher } = assertion;
  if (!caught || caught.passesOn || matcher === "" || (assertion.reportsItself && check !== "pass"))
    return undefined;
  if (FAILS_THE_PROCESS.test(caught.node.getText())) return undefined;
  if (endsOnlyBetween(test, assertion.site.end, caught.node.pos)) return undefined;
  // A query or a helper's throw within `try` is most often a way to ask whether something is there.
  if (check === "query" || (matcher === "throw" && !isSentinel(assertion))) return undefined;
  if (!caught.assertions.every((each) => acceptsFailure(each, assertion))) return undefined;
  const later = test.assertions.slice(test.assertions.indexOf(assertion) + 1);
  const isLookedAt = later.some(
    (each) =>
      !caught.assertions.includes(each) &&
      each.caughtBy?.node !== caught.node &&
      [each.actual, ...each.expected].some((value) => dependsOn(value, caught)),
  );
  return isLookedAt ? undefined : caught;
}

export function* swallowedFailure(file: TestFile): Iterable<Report> {
  for (const test of activeTests(file)) {
    for (const assertion of ownAssertions(test)) {
      const caught = swallowingCatch(assertion, test);
      if (!caught) continue;
      const isHere = caught.site === caught.node;
      const where = isHere ? "This catch" : `A catch in ${caught.node.getSourceFile().fileName}`;
      const clause = isHere && ts.isCatchClause(caught.node) ? caught.node.parent : caught.site;
      yield {
        at: clause,
        evidence: excerpt(caught.node),
        message: `${where} ${caught.assertions.length > 0 ? "accepts any error, a failed assertion included" : "discards the error of a failed assertion"}.`,
        fix: "Remove the `try`, or rethrow. Where an error is expected, use `toThrow` or `rejects` with its message.",
        // A plan notices the assertions that a failure cuts off.
        confidence:
          test.countsAssertions && assertion.check !== "pass" && caught.assertions.length > 0
            ? "medium"
            : "high",
        ...weightIn(test),
      };
    }
  }
}
