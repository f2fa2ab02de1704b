import type { Confidence } from "@truegreen/core/audit";
import { ts } from "ts-morph";
import type { Bypass, Call, Test, TestFile } from "../model/model.js";
import { MAYBE_REAL, Origin, someSource } from "../model/value.js";
import { contains, excerpt } from "../source/syntax.js";
import { leafTests, liveAssertions } from "./dead-assertions.js";
import { checksTypes } from "./no-assertion.js";
import type { Report } from "./rule.js";

const ADVICE: Record<Bypass["kind"], { message: string; fix: string }> = {
  branch: {
    message: "Every assertion depends on this condition, so the test passes when it goes the other way.",
    fix: "Assert the condition itself, then the rest with no branch.",
  },
  "early-return": {
    message: "This can leave before any assertion, and the test then passes.",
    fix: "Assert the condition, or skip the test openly so that the run reports it.",
  },
  loop: {
    message: "Every assertion is in this loop, so the test passes when there is nothing to loop over.",
    fix: "Assert the length of the collection before the loop.",
  },
  catch: {
    message: "Every assertion is in this catch, so the test passes when nothing is thrown.",
    fix: "Use `toThrow` or `rejects`, or fail at the end of the `try` block.",
  },
  listener: {
    message: "Every assertion is in this callback, so the test passes when it is never called.",
    fix: "Record what the callback receives, and assert on that afterwards.",
  },
  callback: {
    message: "Every assertion is in a function that may never be called.",
    fix: "Record what the function receives, and assert on that afterwards.",
  },
};

/** Conditions on the machine are a way to skip, which their authors know about. */
const ENVIRONMENT =
  /process\.(platform|version|arch)|\bos\.|\bis(Win|Mac|Linux|CI|Bun|Deno)|typeof \w+ [!=]==? .(undefined|function)|__DEV__|[sS]kip/;

/** A callback that counts its calls checks each in turn. */
const COUNTER = /^(\+\+)?\w+(\+\+)? ===? \d$/;

function headOf(node: ts.Node): ts.Node {
  const hasHead = ts.isIfStatement(node) || ts.isSwitchStatement(node);
  return hasHead ? node.expression : node;
}

function confidenceOf(test: Test, { kind, node, decider, certain }: Bypass): Confidence {
  if (test.waitsForCallback || test.mayAssertElsewhere || kind === "callback") return "low";
  if (certain || kind === "catch" || kind === "listener") return "high";
  const condition = headOf(node).getText();
  if (kind !== "loop" && (ENVIRONMENT.test(condition) || COUNTER.test(condition))) return "medium";
  if (/\bprocess\.env\b/.test(condition) && kind !== "loop") return "high";
  // The test's own data, which could not be worked out here, most likely does lead to the assertions.
  const isOutcome = ((decider?.origins ?? 0) & (MAYBE_REAL | (test.runsProduction ? 0 : Origin.local))) !== 0;
  if (!decider || !isOutcome) return "medium";
  // Where the claim is that something is absent, an empty result is a right one.
  if (kind === "loop" && liveAssertions(test).every(({ negated }) => negated)) return "medium";
  if (kind !== "loop" && !isInLoop(test, node)) return "high";
  return someSource(decider, ({ call }) => call !== undefined && isResultUnderTest(test, call))
    ? "high"
    : "medium";
}

function isInLoop(test: Test, node: ts.Node): boolean {
  const isLoop = (each: ts.Node) =>
    ts.isIterationStatement(each, false) ||
    (ts.isCallExpression(each) && /\.forEach$/.test(each.expression.getText()));
  const loop = ts.findAncestor(node, isLoop);
  return loop !== undefined && contains(test.node, loop);
}

/** A table that production code exports or lists is not about to be empty. What it works out for this test may be. */
function isResultUnderTest({ calls }: Test, call: Call): boolean {
  const isStep = ({ phase, direct, target }: Call) => phase === "test" && direct && target !== "library";
  if (!isStep(call)) return false;
  return call.args.length > 0 || calls.find(isStep) !== call;
}

export function* conditionalAssertion(file: TestFile): Iterable<Report> {
  for (const test of leafTests(file)) {
    const { bypass } = test;
    const assertions = liveAssertions(test);
    if (
      !bypass ||
      test.countsAssertions ||
      assertions.every(({ check }) => check === "failure") ||
      checksTypes(test)
    )
      continue;
    const isHere = bypass.node.getSourceFile() === file.source;
    const confidence = confidenceOf(test, bypass);
    const isInTest = isHere && contains(test.node, bypass.node);
    yield {
      at: isHere ? bypass.node : (assertions[0]?.site ?? test.node),
      evidence: excerpt(bypass.node),
      tests: [test],
      ...ADVICE[bypass.kind],
      confidence: confidence === "high" && !isInTest && !bypass.certain ? "medium" : confidence,
      details: { kind: bypass.kind },
    };
  }
}
