import type { Confidence } from "@truegreen/core/audit";
import { ts } from "ts-morph";
import type { Test, TestFile } from "../model/model.js";
import { isDiscarded } from "../source/syntax.js";
import { leafTests } from "./dead-assertions.js";
import { checksTypes, finishingIsClaim } from "./purposes.js";
import type { Report } from "./rule.js";
import { claimsNoFailure, isUnreadable, promisesOutcome } from "./titles.js";

const VALIDATES = /^(parse|validate|assert|check|verify|ensure|decode|encode|require|compile)/;
const ACCEPTS =
  /\b(accepts?|allows?|permits?|valid|pass(es|ing)?|succe(eds?|ssfully)|works?|gracefully|supports?|can be|types?|typings?|infer\w*|assignab\w+)\b/i;

/** Whether the test as good as says that getting to the end is all that it shows. */
function saysItOnlyFinishes(test: Test): boolean {
  const validates = test.calls.some(
    ({ phase, name, node, target }) =>
      phase === "test" && target !== "library" && VALIDATES.test(name) && isDiscarded(node),
  );
  return validates || ACCEPTS.test(test.name) || !(promisesOutcome(test) || isUnreadable(test));
}

function confidenceOf(test: Test, onlyFinishes: boolean): Confidence {
  const runsCode = test.calls.some(
    ({ phase, target }) => phase === "test" && target !== "library" && target !== "double",
  );
  const onlyLoads = !runsCode && /\b(import|require)\(/.test(test.node.getText());
  const hookChecks = test.assertions.some(({ matcher }) => matcher !== "throw");
  const rejects = /\bnew Promise\b[^]*\breject\(/.test(test.node.getText());
  if (onlyLoads || rejects || test.waitsForProduction || (hookChecks && runsCode)) return "low";
  const mayOnlyFinish = onlyFinishes || !(test.runsProduction || test.runsUnknown);
  return runsCode && (claimsNoFailure(test) || (mayOnlyFinish && saysItOnlyFinishes(test)))
    ? "medium"
    : "high";
}

const isEmpty = ({ body }: Test) =>
  body?.body !== undefined && ts.isBlock(body.body) && body.body.statements.length === 0;

/** Runners refuse a suite with no test, so one that is switched off may keep a test that claims nothing. */
const isPlaceholder = (test: Test) => isEmpty(test) && /^(no-?op|dummy|empty)( test)?$/i.test(test.name);

/** Tests that run in order may end with one that only tidies up. */
const isChore = ({ name }: Test) => /^(clean-?up|tear-?down|set-?up)(:|$)/i.test(name);

export function* noAssertion(file: TestFile): Iterable<Report> {
  for (const test of leafTests(file)) {
    if (test.assertions.some(({ phase }) => phase === "test") || test.countsAssertions || checksTypes(test))
      continue;
    const runsReal = (test.runsProduction || test.runsUnknown) && !isEmpty(test);
    const onlyFinishes = runsReal && finishingIsClaim(test);
    yield {
      at: test.node,
      tests: [test],
      message: runsReal
        ? "This test runs code and checks nothing about it."
        : "This test checks nothing and runs no production code.",
      fix: "Assert the result or the change that the title promises. If not throwing is the point, say so with `not.toThrow()`.",
      priority: runsReal ? "P1" : "P0",
      voidsTests: true,
      confidence: confidenceOf(test, onlyFinishes),
      purpose: onlyFinishes || isPlaceholder(test) || isChore(test) ? "finishing" : undefined,
      ...(isEmpty(test) && { details: { empty: true } }),
    };
  }
}
