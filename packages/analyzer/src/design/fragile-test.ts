import { ts } from "ts-morph";
import type { Rule } from "../rules/rule.js";
import { code, nodesIn, ownAssertions, runningTests } from "./test-parts.js";

const FEWEST_PINNED = 3;
const PINS_ORDER =
  /NthCalledWith|nthCalledWith|invocationCallOrder|callOrder|toHaveBeenCalled(Before|After)|\.(calledBefore|calledAfter)\(/;
const ORDER_IS_THE_CLAIM = /order|sequen|before|after|first|then|retr|twice|each|multiple|step/i;
const LOCAL_TIME = /new Date\((\d{4}, ?\d|["']\d{4}-\d\d-\d\dT[\d:.]+["']\))/;

export const fragileTest: Rule = function* (file) {
  for (const test of runningTests(file)) {
    const assertions = ownAssertions(test);
    const pinned = assertions.filter(({ site }) => PINS_ORDER.test(site.getText()));
    const report = { tests: [test] };
    if (pinned[0] && pinned.length >= FEWEST_PINNED && !ORDER_IS_THE_CLAIM.test(test.name)) {
      const message = `${pinned.length} assertions fix the order of calls, and the title claims no order.`;
      const fix = "Assert on the result, or on the calls in any order.";
      yield {
        ...report,
        at: pinned[0].site,
        message,
        fix,
        confidence: "medium",
        details: { cause: "call-sequence" },
      };
    }
    for (const {
      actualNode,
      expectedNodes: [expected],
      site,
      matcher,
    } of assertions) {
      if (
        !actualNode ||
        !expected ||
        !ts.isLiteralExpression(expected) ||
        !/^(toBe|to\w*Equal|\w*[eE]qual|toContain)$/.test(matcher)
      )
        continue;
      const actual = actualNode.getText();
      const isArity =
        /^[\w$]+\.length$/.test(actual) &&
        test.calls.every(({ name }) => name !== actual.split(".")[0]) &&
        /\b(arity|signature|number of (param|arg))/i.test(test.name);
      const formats = nodesIn(actualNode, ts.isCallExpression).find(
        (call) =>
          /\.toLocale(Date|Time)?String$/.test(call.expression.getText()) && call.arguments.length === 0,
      );
      const isZoned = /^["']\d{4}-\d\d-\d\dT[\d:.]+Z/.test(expected.getText()) && LOCAL_TIME.test(actual);
      if (isArity) {
        const message = `${code(actualNode)} checks a signature, which a default or an options object would change.`;
        yield {
          ...report,
          at: site,
          message,
          fix: "Call the function, and assert on its result.",
          // A framework may really choose its way of calling by the arity.
          confidence: "medium",
          details: { cause: "signature" },
        };
      } else if (formats) {
        const message = `${code(formats)} follows the machine's locale, and is compared with fixed text.`;
        yield {
          ...report,
          at: site,
          message,
          fix: "Name the locale and the time zone in the call.",
          details: { cause: "locale" },
        };
      } else if (isZoned) {
        const message = "A date in the machine's time zone is compared with a time in UTC.";
        yield {
          ...report,
          at: site,
          message,
          fix: "Build the date in UTC, with a `Z` or `Date.UTC`.",
          details: { cause: "time-zone" },
        };
      }
    }
  }
};
