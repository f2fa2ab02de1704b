import { ts } from "ts-morph";
import type { Assertion, Test } from "../model/model.js";
import type { Report, Rule } from "../rules/rule.js";
import { code, nodesIn, ownAssertions, runningTests } from "./test-parts.js";

type Fragility = Omit<Report, "tests" | "at">;

const FEWEST_PINNED = 3;
const PINS_ORDER =
  /NthCalledWith|nthCalledWith|invocationCallOrder|callOrder|toHaveBeenCalled(Before|After)|\.(calledBefore|calledAfter)\(/;
const ORDER_IS_THE_CLAIM = /order|sequen|before|after|first|then|retr|twice|each|multiple|step/i;
const LOCAL_TIME = /new Date\((\d{4}, ?\d|["']\d{4}-\d\d-\d\dT[\d:.]+["']\))/;
const COMPARES = /^(toBe|to\w*Equal|\w*[eE]qual|toContain)$/;

function callSequence(test: Test, pinned: readonly Assertion[]): Fragility | undefined {
  if (pinned.length < FEWEST_PINNED || ORDER_IS_THE_CLAIM.test(test.name)) return undefined;
  return {
    message: `${pinned.length} assertions fix the order of calls, and the title claims no order.`,
    fix: "Assert on the result, or on the calls in any order.",
    confidence: "medium",
    details: { cause: "call-sequence" },
  };
}

function signature(test: Test, actual: ts.Node): Fragility | undefined {
  const [name] = /^[\w$]+(?=\.length$)/.exec(actual.getText()) ?? [];
  const isArity = name !== undefined && /\b(arity|signature|number of (param|arg))/i.test(test.name);
  if (!isArity || test.calls.some((call) => call.name === name)) return undefined;
  return {
    message: `${code(actual)} checks a signature, which a default or an options object would change.`,
    fix: "Call the function, and assert on its result.",
    // A framework may really choose its way of calling by the arity.
    confidence: "medium",
    details: { cause: "signature" },
  };
}

function locale(actual: ts.Node): Fragility | undefined {
  const formats = nodesIn(actual, ts.isCallExpression).find(
    (call) => /\.toLocale(Date|Time)?String$/.test(call.expression.getText()) && call.arguments.length === 0,
  );
  if (!formats) return undefined;
  // Any class may have a `toLocaleString` of its own, which need not ask the machine.
  const mayBeOwn = /^(?!new Date\(|Number\().*\.toLocaleString$/s.test(formats.expression.getText());
  return {
    message: `${code(formats)} follows the machine's locale, and is compared with fixed text.`,
    fix: "Name the locale and the time zone in the call.",
    confidence: mayBeOwn ? "medium" : "high",
    details: { cause: "locale" },
  };
}

function timeZone(actual: ts.Node, expected: string): Fragility | undefined {
  if (!/^\d{4}-\d\d-\d\dT[\d:.]+Z/.test(expected) || !LOCAL_TIME.test(actual.getText())) return undefined;
  return {
    message: "A date in the machine's time zone is compared with a time in UTC.",
    fix: "Build the date in UTC, with a `Z` or `Date.UTC`.",
    details: { cause: "time-zone" },
  };
}

export const fragileTest: Rule = function* (file) {
  for (const test of runningTests(file)) {
    const assertions = ownAssertions(test);
    const pinned = assertions.filter(({ site }) => PINS_ORDER.test(site.getText()));
    const sequence = callSequence(test, pinned);
    if (sequence && pinned[0]) yield { ...sequence, at: pinned[0].site, tests: [test] };
    for (const { actualNode: actual, expectedNodes, site, matcher } of assertions) {
      const [expected] = expectedNodes;
      if (!actual || !expected || !ts.isLiteralExpression(expected) || !COMPARES.test(matcher)) continue;
      const found = signature(test, actual) ?? locale(actual) ?? timeZone(actual, expected.text);
      if (found) yield { ...found, at: site, tests: [test] };
    }
  }
};
