import { ts } from "ts-morph";
import { ABSENCE } from "../libraries/vocabulary.js";
import type { Bypass, Test, TestFile } from "../model/model.js";
import { MAYBE_REAL, Origin, someSource } from "../model/value.js";
import { contains, excerpt } from "../source/syntax.js";
import { leafTests, liveAssertions } from "./dead-assertions.js";
import { endsOnlyBetween } from "./done.js";
import { checksTypes } from "./purposes.js";
import type { Report } from "./rule.js";
import { asksSetUp, isStep, readsResult } from "./steps.js";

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

const LEAD = { confidence: "medium" } as const;
const GUARD = { purpose: "guard" } as const;

/** Titles under which finding nothing is a likely way for the code to be wrong. */
const SELECTS = /\b(filter\w*|search\w*|finds?|returns? (only|all|matching)|lists?|pars\w+)\b/i;

/** A bypass is more than advice only where the code under test is shown to decide it. */
function weightOf(
  test: Test,
  { kind, node, decider, certain }: Bypass,
): Pick<Report, "confidence" | "purpose"> {
  if (test.waitsForCallback || kind === "callback") return { confidence: "low" };
  // A function that is named in `then`, and was not seen to assert, may be there to throw.
  if (kind === "catch") return /\.then\([\w$.]+\)\s*\.catch\(/.test(node.parent.getText()) ? LEAD : {};
  // A function such as `onMounted` stands for a step that is sure to come, and not for an event.
  if (kind === "listener") return /^on[A-Z]\w*\(/.test(node.parent.getText()) ? LEAD : {};
  const condition = kind === "loop" ? "" : headOf(node).getText();
  if (certain) return asksSetUp(condition) ? GUARD : {};
  if (narrowsToMethod(condition, node)) return GUARD;
  if (/\bprocess\.env\b/.test(condition) && !ENVIRONMENT.test(condition)) return GUARD;
  if (ENVIRONMENT.test(condition) || COUNTER.test(condition) || asksSetUp(condition)) return LEAD;
  // The test's own data, which could not be worked out here, most likely does lead to the assertions.
  const isOutcome = ((decider?.origins ?? 0) & (MAYBE_REAL | (test.runsProduction ? 0 : Origin.local))) !== 0;
  if (!decider || !isOutcome) return LEAD;
  const isPerElement = kind === "loop" || isInLoop(test, node);
  if (!isPerElement) return readsResult(test, decider) ? {} : GUARD;
  if (!someSource(decider, ({ call }) => call !== undefined && isStep(test, call))) return LEAD;
  // Where the claim is that something is absent, an empty result is a right one.
  if (liveAssertions(test).every(({ negated, matcher }) => negated || ABSENCE.has(matcher))) return LEAD;
  const mayFindNothing = kind === "loop" && SELECTS.test(test.name) && readsResult(test, decider, "length");
  return mayFindNothing ? {} : { purpose: "each" };
}

/** As in `if (store && store.read) await store.read()`, which the compiler asks for where a method is optional. */
function narrowsToMethod(condition: string, branch: ts.Node): boolean {
  const [, method] = /^(?:[\w$.]+\s*&&\s*)*([\w$]+\??\.[\w$.]+)$/.exec(condition) ?? [];
  return (
    method !== undefined &&
    /\.[cm]?tsx?$/.test(branch.getSourceFile().fileName) &&
    branch.getText().includes(`${method.replace("?", "")}(`)
  );
}

function isInLoop(test: Test, node: ts.Node): boolean {
  const isLoop = (each: ts.Node) =>
    ts.isIterationStatement(each, false) ||
    (ts.isCallExpression(each) && /\.forEach$/.test(each.expression.getText()));
  const loop = ts.findAncestor(node, isLoop);
  return loop !== undefined && contains(test.node, loop);
}

export function* conditionalAssertion(file: TestFile): Iterable<Report> {
  for (const test of leafTests(file)) {
    const { bypass } = test;
    const assertions = liveAssertions(test);
    if (
      !bypass ||
      test.countsAssertions ||
      (bypass.kind === "catch" && endsOnlyBetween(test, bypass.node.pos, bypass.node.end)) ||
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
