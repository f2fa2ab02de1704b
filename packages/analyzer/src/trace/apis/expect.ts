import { ts } from "ts-morph";
import {
  ABSENCE,
  ASYNC_MATCHERS,
  ASYNC_WORDS,
  CHAIN_WORDS,
  EQUALITY,
  EXISTENCE,
  MATCHERS,
} from "../../libraries/vocabulary.js";
import type { Check, Wait } from "../../model/model.js";
import {
  derived,
  isLiteral,
  literal,
  native,
  Origin,
  textOf,
  truthOf,
  type Invocation,
  type Value,
} from "../../model/value.js";
import { words } from "../../source/words.js";
import { attempt, recordAssertion } from "../language/assertions.js";
import { runCallback } from "../language/escape.js";
import { promiseOf, settle } from "../language/promises.js";
import type { Tracer } from "../language/tracer.js";

const CHAI_METHODS = words(`
  a an equal equals eq eql eqls above below least most within gt gte lt lte greaterThan lessThan instanceof instanceOf property
  lengthOf match matches string keys key throw throws respondTo satisfy closeTo members oneOf rejectedWith calledWith`);
/** These assert when called, and modify the next word when not. */
const CHAI_CHAINABLE = words("include includes contain contains length a an");
/** These assert with no `to` or `be` before them, too. */
const CHAI_PROPERTIES = words("ok true false null undefined NaN exist empty");
const PLAYWRIGHT_ASYNC =
  /^to(BeAttached|BeChecked|BeDisabled|BeEditable|BeEmpty|BeEnabled|BeFocused|BeHidden|BeInViewport|BeVisible|BeOK|ContainText|ContainClass|Pass|Have(?!Length|Property|Been)\w+)$/;

interface Chain {
  readonly actual: Value;
  readonly actualNode: ts.Expression | undefined;
  readonly negated: boolean;
  readonly async: boolean;
  readonly isChai: boolean;
  readonly isPlaywright: boolean;
  /** The last word, where it still has to be called. */
  readonly word: string | undefined;
  /** A matcher has already run, as in chai's `a("string").and.not.empty`. */
  readonly complete: boolean;
  /** What the matchers so far have left to be waited for. */
  readonly waits: readonly Wait[] | undefined;
}

function checkOf(matcher: string, { negated }: Chain, expected: readonly Value[]): Check {
  if (/Snapshot|Screenshot/.test(matcher)) return "snapshot";
  if (/^(toThrow|throw|rejected)/.test(matcher)) return "throws";
  if (/called.*with|returned|resolved(With|Times)|toReturn/i.test(matcher)) return "called-with";
  if (/called|callCount/i.test(matcher)) return "called";
  if (negated ? ABSENCE.has(matcher) : EXISTENCE.has(matcher)) return "existence";
  const isNothing = isLiteral(expected[0]) && (expected[0].thing.literal ?? null) === null;
  return negated && EQUALITY.has(matcher) && isNothing ? "existence" : "value";
}

/** Whether an assertion on constants is written in order to fail, as in `expect(true).toBe(false)`. */
function alwaysFails(
  matcher: string,
  { actual, actualNode, negated }: Chain,
  [expected]: readonly Value[],
): boolean {
  if (!actualNode || !isConstant(actualNode) || !isLiteral(actual)) return false;
  if (EQUALITY.has(matcher))
    return (
      isLiteral(expected) &&
      expected.origins === 0 &&
      (expected.thing.literal === actual.thing.literal) === negated
    );
  if (/^(toBeTruthy|ok|true)$/.test(matcher)) return truthOf(actual) === negated;
  return /^(toBeFalsy|false)$/.test(matcher) && truthOf(actual) !== negated;
}

export const isConstant = (node: ts.Node): boolean =>
  ts.isLiteralExpression(node) ||
  [ts.SyntaxKind.TrueKeyword, ts.SyntaxKind.FalseKeyword, ts.SyntaxKind.NullKeyword].includes(node.kind);

function finish(
  tracer: Tracer,
  chain: Chain,
  matcher: string,
  { node, args, argNodes }: Pick<Invocation, "node" | "args" | "argNodes">,
): Value {
  const check = alwaysFails(matcher, chain, args) ? "failure" : checkOf(matcher, chain, args);
  const runs =
    check === "throws" ||
    /^toThrow|^toPass$/.test(matcher) ||
    (chain.async && chain.actual.thing.closure !== undefined);
  const actual = runs ? attempt(tracer, chain.actual, node) : chain.actual;
  const expected = args.map((value) =>
    value.thing.closure && /satisf/i.test(matcher) ? runCallback(tracer, value, actual) : value,
  );
  const before = tracer.run.test.assertions.length;
  const { actualNode, negated } = chain;
  if (chain.async || check !== "existence") settle(actual);
  recordAssertion(tracer, node, {
    matcher,
    check,
    negated,
    actual,
    actualNode,
    expected,
    expectedNodes: argNodes,
    hasUnknownMatcher: !MATCHERS.has(matcher),
    awaitsActual: chain.async,
  });
  const isAsync =
    chain.async || ASYNC_MATCHERS.has(matcher) || (chain.isPlaywright && PLAYWRIGHT_ASYNC.test(matcher));
  const result = isAsync
    ? promiseOf(tracer, derived([actual]), "matcher", node, before, chain.waits)
    : literal(undefined);
  if (!chain.isChai) return result;
  // A chain of chai goes on after a matcher, and with chai-as-promised each link is a promise too.
  return link(tracer, {
    ...chain,
    word: undefined,
    complete: true,
    async: isAsync,
    waits: result.thing.waits,
  });
}

function link(tracer: Tracer, chain: Chain): Value {
  const value: Value = native({
    call: (invocation) => finish(tracer, chain, chain.word ?? "computed", invocation),
    member(key, node) {
      if (chain.waits && /^(then|catch|finally)$/.test(key)) return undefined;
      if (chain.waits && key === "notify") return native({ call: () => (settle(value), literal(undefined)) });
      const next = chain.word === undefined ? chain : { ...chain, word: undefined };
      if (key === "not") return link(tracer, { ...next, negated: !chain.negated });
      if (ASYNC_WORDS.has(key)) return link(tracer, { ...next, async: true });
      if (CHAIN_WORDS.has(key)) return link(tracer, { ...next, isChai: true });
      const isCalled = ts.isCallExpression(node.parent) && node.parent.expression === node;
      const isChai = chain.isChai || CHAI_PROPERTIES.has(key);
      const isProperty = isChai && !isCalled && !CHAI_METHODS.has(key) && !CHAI_CHAINABLE.has(key);
      return isProperty
        ? finish(tracer, chain, key, { node, args: [], argNodes: [] })
        : link(tracer, { ...chain, word: key });
    },
    discarded(node) {
      if (chain.complete) return;
      recordAssertion(tracer, node, {
        matcher: "",
        check: "value",
        actual: chain.actual,
        actualNode: chain.actualNode,
      });
    },
  });
  value.thing.waits = chain.waits;
  if (chain.waits) value.thing.resolvesTo = derived([chain.actual]);
  return value;
}

function start(actual: Value, actualNode: Chain["actualNode"], isPlaywright: boolean, async: boolean): Chain {
  return {
    actual,
    actualNode,
    negated: false,
    async,
    isChai: false,
    isPlaywright,
    word: undefined,
    complete: false,
    waits: undefined,
  };
}

/** chai's `value.should`. */
export const shouldChain = (tracer: Tracer, actual: Value, actualNode: ts.Expression): Value =>
  link(tracer, { ...start(actual, actualNode, false, false), isChai: true });

/** `expect`, as Jest, Vitest, chai and Playwright have it. */
export function expectApi(tracer: Tracer, isPlaywright = false, async = false): Value {
  const call = ({ node, args, argNodes: [actualNode] }: Invocation) => {
    const [actual = literal(undefined), phrase, ...expected] = args;
    // Another library's `expect` names its matcher in words: `expect(sum, "to equal", 7)`.
    const matcher =
      /^(not )?(to|when|was) /.test(textOf(phrase) ?? "") && !ts.isPropertyAccessExpression(node.parent)
        ? textOf(phrase)
        : undefined;
    if (matcher === undefined) return link(tracer, start(actual, actualNode, isPlaywright, async));
    recordAssertion(tracer, node, {
      matcher,
      check: "value",
      actual,
      actualNode,
      expected,
      hasUnknownMatcher: true,
    });
    return derived(args);
  };
  const self: Value = native({
    call,
    member(key) {
      if (key === "soft" || key === "default") return self;
      if (key === "poll" || key === "element") return expectApi(tracer, isPlaywright, true);
      if (key === "not") return self;
      return native({ call: (invocation) => callStatic(tracer, key, self, invocation) });
    },
  });
  return self;
}

function callStatic(tracer: Tracer, key: string, self: Value, { node, args }: Invocation): Value {
  if (key === "assertions" || key === "hasAssertions") tracer.run.test.countsAssertions = true;
  if (key === "unreachable" || key === "fail")
    recordAssertion(tracer, node, { matcher: key, check: "failure" });
  if (key === "assert") recordAssertion(tracer, node, { matcher: key, check: "value", actual: args[0] });
  return key === "extend" || key === "configure" ? self : derived(args);
}

/** `expectTypeOf` and its kin. Types are not followed, so their origin is unknown. */
export function typeAssertionApi(tracer: Tracer): Value {
  const rest: Value = native({ call: () => rest, member: () => rest });
  return native({
    call({ node, args }) {
      recordAssertion(tracer, node, {
        matcher: "type",
        check: "type",
        actual: args[0],
        origins: Origin.unknown,
        // The compiler checks it, whether or not the code runs.
        reportsItself: true,
      });
      return rest;
    },
  });
}
