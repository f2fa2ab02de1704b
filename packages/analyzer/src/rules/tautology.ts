import type { ts } from "ts-morph";
import type { Assertion, Test, TestFile } from "../model/model.js";
import { truthOf, type Value } from "../model/value.js";
import { excerpt, isWrittenOut, unwrap } from "../source/syntax.js";
import { EQUALITY, isLooseBound, vacuousCheck } from "./always-true.js";
import { activeTests, ownAssertions, weightIn } from "./dead-assertions.js";
import { checksTypes, finishingIsClaim } from "./purposes.js";
import type { Report } from "./rule.js";
import { claimsNoFailure, namesOutcome } from "./titles.js";

type Kind = "constant" | "self" | "bound" | "defined" | "async" | "promise" | "present";

const BUILT_IN =
  /^(to(Be|Equal|StrictEqual|BeTrue|BeFalse|BeTruthy|BeFalsy|BeDefined|BeNull|BeUndefined|HaveLength|Contain|Be(Greater|Less)Than(OrEqual)?)|eql?|is|ok|true|false|truthy|falsy|notOk|isTrue|ifError|(not)?(deep|strict)*(equals?|same))$/i;

function isSeenToPass({
  matcher,
  negated,
  actual,
  actualNode,
  expectedNodes: [expectedNode],
  check,
}: Assertion): boolean {
  if (check === "pass") return true;
  if (negated || !actual) return false;
  return check === "existence"
    ? truthOf(actual) === true
    : EQUALITY.test(matcher) && actualNode?.getText() === expectedNode?.getText();
}

function isConstant(assertion: Assertion, test: Test): boolean {
  const { matcher, actualNode, expectedNodes, check, inCallback, control } = assertion;
  // One that is always reached must pass, or the test would be red. Any other may be a tripwire.
  if (control && !isSeenToPass(assertion)) return false;
  if (
    check !== "pass" &&
    !(actualNode && BUILT_IN.test(matcher) && [actualNode, ...expectedNodes].every(isWrittenOut))
  )
    return false;
  // Where the test counts its assertions or waits for the callback, a constant records that a place was reached.
  return !(inCallback && (test.countsAssertions || test.waitsForCallback));
}

function comparesWithItself({
  matcher,
  negated,
  actual,
  actualNode,
  expected,
  expectedNodes,
  direct,
}: Assertion): boolean {
  const [other] = expected;
  const [otherNode] = expectedNodes;
  if (!direct || negated || !EQUALITY.test(matcher) || !actual || !other || !actualNode || !otherNode)
    return false;
  if (/^[\w$]+(\.length)?$/.test(actualNode.getText()) && actualNode.getText() === otherNode.getText())
    return true;
  if (stored(actual) !== stored(other)) return false;
  // A member of a real object may be a getter, and what a call gives back is that call's doing.
  const isRead = (node: ts.Expression) => /^[\w$.!?]+$/.test(unwrap(node).getText());
  const isStored = (value: Value) =>
    value.thing.kind === "opaque" && !value.thing.stub && value.thing.options === undefined;
  return isRead(actualNode) && isRead(otherNode) && isStored(actual) && ![actual, other].some(isPinned);
}

/** A value as it was before it was put in an object or an array and taken out again. */
const stored = (value: Value): Value =>
  value.within?.thing === value.thing && !value.call ? stored(value.within) : value;

/** What the test stored on a real object comes back through that object's own code, and other code may have replaced it. */
function isPinned({ from, within, thing }: Value): boolean {
  const owner = within?.thing === thing ? from[0]?.within?.thing : undefined;
  return (
    owner?.kind === "opaque" ||
    owner?.touched !== undefined ||
    thing.holder?.value.thing.members?.has(thing.holder.key) === true
  );
}

export function tautologyIn(assertion: Assertion, test: Test): Kind | undefined {
  if (assertion.check === "failure" || assertion.matcher === "") return undefined;
  if (isConstant(assertion, test)) return isCounted(assertion, test) ? undefined : "constant";
  if (comparesWithItself(assertion)) return "self";
  if (isLooseBound(assertion)) return "bound";
  if (assertion.isOfPromise) return /promise|thenable|async/i.test(test.name) ? undefined : "promise";
  return vacuousCheck(assertion);
}

/** Under a plan, a constant in one branch fails the test when that branch is missed, unless the other has one too. */
function isCounted(assertion: Assertion, test: Test): boolean {
  const hasTwin = () =>
    test.assertions.some(
      (other) => other.caughtBy?.assertions.includes(assertion) && isConstant(other, test),
    );
  if (assertion.caughtBy?.passesOn || assertion.caughtBy?.assertions.some(({ check }) => check === "failure"))
    return true;
  if (!assertion.guarded) return false;
  const isElseOfFailure = test.assertions.some(({ check, direct }) => check === "failure" && direct);
  return isElseOfFailure || (test.countsAssertions && !hasTwin());
}

const MESSAGES: Record<Kind, string> = {
  constant: "This assertion is made of constants, so it always passes.",
  self: "This assertion compares a value with itself.",
  bound: "This condition holds for every value.",
  defined: "This expression is never `undefined`: where nothing is found, it is `null`, empty or false.",
  promise: "This is a promise, which is truthy whatever it comes to.",
  present:
    "This query gives a list or a locator even where it finds nothing, so the result is always truthy.",
  async: "An `async` function never throws. It returns a promise that rejects, and nothing looks at that.",
};

const FIXES: Record<Kind, string> = {
  constant: "Assert on what the code returned or changed.",
  self: "Compare the result with a value that is written out, or worked out another way.",
  bound: "Assert the exact count or value that you expect.",
  defined: "Assert what you expect it to be, such as `not.toBeNull()` or the value itself.",
  promise: "Put `await` before the call.",
  present: "Assert how many there are, or that the element is visible.",
  async: "Await the call, or use `await expect(promise).resolves`.",
};

export function* tautology(file: TestFile): Iterable<Report> {
  for (const test of activeTests(file)) {
    for (const assertion of ownAssertions(test)) {
      const kind = tautologyIn(assertion, test);
      if (!kind) continue;
      const weight = weightIn(test);
      if (!assertion.direct && !weight.voidsTests) continue;
      // The test still shows that the code gets through, which is all that it claims.
      const isFiller =
        (kind === "constant" &&
          !assertion.guarded &&
          finishingIsClaim(test) &&
          (claimsNoFailure(test) || !namesOutcome(test))) ||
        (test.runsProduction &&
          (claimsNoFailure(test) || test.countsAssertions || checksTypes(test)) &&
          test.catches.length === 0);
      yield {
        at: assertion.site,
        evidence: excerpt(assertion.node),
        message: MESSAGES[kind],
        fix: FIXES[kind],
        details: { kind },
        ...weight,
        purpose: weight.voidsTests && isFiller ? "finishing" : undefined,
      };
    }
  }
}
