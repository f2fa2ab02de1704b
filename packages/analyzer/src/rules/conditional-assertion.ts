import { ts } from "ts-morph";
import { ABSENCE } from "../libraries/vocabulary.js";
import type { Bypass, Call, Test, TestFile } from "../model/model.js";
import { isStatic, MAYBE_REAL, Origin, someSource, type Value } from "../model/value.js";
import { contains, excerpt } from "../source/syntax.js";
import { wordsIn } from "../source/words.js";
import { leafTests, liveAssertions } from "./dead-assertions.js";
import { checksTypes } from "./purposes.js";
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

/** Words by which a condition asks how the code is set up, not what it did. */
const SET_UP = /^(dialect|driver|engine|platform|supports?|supported|browser|runtime|backend|env)$/;

const LEAD = { confidence: "medium" } as const;
const GUARD = { purpose: "guard" } as const;

/** A bypass is firm, and more than advice, only where the code under test is shown to decide it. */
function weightOf(
  test: Test,
  { kind, node, decider, certain }: Bypass,
): Pick<Report, "confidence" | "purpose"> {
  if (test.waitsForCallback || kind === "callback") return { confidence: "low" };
  if (kind === "catch" || kind === "listener") return {};
  const condition = kind === "loop" ? "" : headOf(node).getText();
  const asksSetUp = wordsIn(condition).some((word) => SET_UP.test(word));
  if (certain) return asksSetUp ? GUARD : {};
  if (ENVIRONMENT.test(condition) || COUNTER.test(condition)) return LEAD;
  if (/\bprocess\.env\b/.test(condition)) return GUARD;
  // The test's own data, which could not be worked out here, most likely does lead to the assertions.
  const isOutcome = ((decider?.origins ?? 0) & (MAYBE_REAL | (test.runsProduction ? 0 : Origin.local))) !== 0;
  if (!decider || !isOutcome) return LEAD;
  const comesFromStep = someSource(
    decider,
    ({ call }) => call !== undefined && isResultUnderTest(test, call),
  );
  if (kind !== "loop") return comesFromStep && !asksSetUp ? {} : isInLoop(test, node) ? LEAD : GUARD;
  // Where the claim is that something is absent, an empty result is a right one.
  if (!comesFromStep || liveAssertions(test).every(({ negated, matcher }) => negated || ABSENCE.has(matcher)))
    return LEAD;
  return setsLength(test, decider) ? {} : GUARD;
}

/** Whether a step of the test decides how long a collection is, and not only what is in it. */
function setsLength(test: Test, collection: Value): boolean {
  const { call, within, from, thing } = collection;
  if (call && isResultUnderTest(test, call)) return true;
  if (thing.kind === "array" && thing.node) return true;
  // A library's function or a method keeps the length of what it is given.
  const isFunction = call?.callee.thing.name?.kind === "library" && isStatic(call.callee.thing.name);
  const source = isFunction ? call.args[0] : (within ?? from[0]);
  return source !== undefined && setsLength(test, source);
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
    const { confidence = "high", purpose } = weightOf(test, bypass);
    const isInTest = isHere && contains(test.node, bypass.node);
    yield {
      at: isHere ? bypass.node : (assertions[0]?.site ?? test.node),
      evidence: excerpt(bypass.node),
      tests: [test],
      ...ADVICE[bypass.kind],
      confidence: confidence === "high" && !isInTest && !bypass.certain ? "medium" : confidence,
      purpose,
      details: { kind: bypass.kind },
    };
  }
}
