import { EXISTENCE } from "../../libraries/vocabulary.js";
import type { Check } from "../../model/model.js";
import {
  derived,
  isLiteral,
  literal,
  native,
  truthOf,
  type Invocation,
  type Value,
} from "../../model/value.js";
import { words } from "../../source/words.js";
import { attempt, recordAssertion } from "../language/assertions.js";
import { runCallback } from "../language/escape.js";
import { promiseOf, settle } from "../language/promises.js";
import type { Tracer } from "../language/tracer.js";
import { isConstant } from "./expect.js";

const UNARY = words(
  "notOk falsy ifError error true false isTrue isFalse isNull isUndefined isNotOk notExists",
);
const COMPARES = /^(not)?(deep|strict|loose)*(equals?|same|is)$/i;
const THROWS = /^(throws|rejects|doesNotThrow|doesNotReject|notThrows|resolves|isRejected|isFulfilled)/;
const ASYNC = /^(rejects|doesNotReject|resolves|throwsAsync|notThrowsAsync|isRejected|isFulfilled)$/;

function checkOf(method: string): Check {
  if (method === "fail") return "failure";
  if (method === "pass") return "pass";
  if (/snapshot/i.test(method)) return "snapshot";
  if (THROWS.test(method)) return "throws";
  if (/called.*with|threw/i.test(method)) return "called-with";
  if (/called|callCount|callOrder/i.test(method)) return "called";
  return EXISTENCE.has(method) ? "existence" : "value";
}

/** Whether an assertion on constants is written in order to fail, as in `assert.ok(false)`. */
function alwaysFails(method: string, { args: [actual, expected], argNodes }: Invocation): boolean {
  if (!isLiteral(actual) || !argNodes[0] || !isConstant(argNodes[0])) return false;
  if (EXISTENCE.has(method)) return truthOf(actual) === false;
  if (/^(ifError|error|notOk|falsy)$/.test(method)) return truthOf(actual) === true;
  const isComparison = COMPARES.test(method) && argNodes[1] !== undefined && isConstant(argNodes[1]);
  return isComparison && (actual.thing.literal === expected?.thing.literal) === method.startsWith("not");
}

/** One function of `node:assert`, or of an API of the same shape: chai's and sinon's `assert`, tap, AVA. */
export function assertFunction(tracer: Tracer, method: string, reportsItself = false): Value {
  const call = (invocation: Invocation): Value => {
    const { node, args, argNodes } = invocation;
    const check = alwaysFails(method, invocation) ? "failure" : checkOf(method);
    const [given = literal(undefined)] = args;
    const actual = check === "throws" ? attempt(tracer, given, node) : given;
    const arity =
      EXISTENCE.has(method) || UNARY.has(method) || check === "pass"
        ? 1
        : COMPARES.test(method)
          ? 2
          : args.length;
    const before = tracer.run.test.assertions.length;
    const validate = (value: Value) => (check === "throws" ? runCallback(tracer, value, actual) : value);
    const expected = args.slice(1, arity).map(validate);
    const negated = /^(not|doesNot|never|isNot)/.test(method) && check !== "existence";
    settle(actual);
    recordAssertion(tracer, node, {
      matcher: method,
      check,
      negated,
      actual,
      actualNode: argNodes[0],
      expected,
      expectedNodes: argNodes.slice(1, arity),
      reportsItself,
    });
    const outcome = derived([actual]);
    return ASYNC.test(method) ? promiseOf(tracer, outcome, "matcher", node, before) : outcome;
  };
  return native({
    call,
    // As a callback, it checks what it is called with.
    escaped(by) {
      const node = tracer.run.test.calls.at(-1)?.node;
      if (node) recordAssertion(tracer, node, { matcher: method, check: "query", actual: by });
    },
  });
}

export function assertApi(tracer: Tracer): Value {
  const ok = assertFunction(tracer, "ok").thing.native;
  const self: Value = native({
    call: (invocation) => ok?.call?.(invocation) ?? derived([]),
    member(key) {
      if (/^(strict|default|assert)$/.test(key)) return self;
      return /^([A-Z]|then$|call$|apply$|bind$)/.test(key) ? derived([]) : assertFunction(tracer, key);
    },
    escaped() {
      tracer.noteBlindSpot("unknown-code");
    },
  });
  return self;
}
