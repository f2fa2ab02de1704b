import { ts } from "ts-morph";
import type { Wait } from "../../model/model.js";
import {
  derived,
  isLiteral,
  literal,
  native,
  object,
  oneOf,
  Thing,
  touch,
  valueOf,
  type Invocation,
  type Value,
} from "../../model/value.js";
import { recordAssertion } from "./assertions.js";
import { callValue } from "./calls.js";
import { runCallback } from "./escape.js";
import { newCatch, passOn } from "./failures.js";
import type { Tracer } from "./tracer.js";

/** Makes the assertions since there were `before` of them count only if something is waited for. */
function newWait(tracer: Tracer, kind: Wait["kind"], node: ts.Node, before: number): Wait | undefined {
  const assertions = tracer.run.test.assertions.slice(before);
  if (assertions.length === 0) return undefined;
  const wait = { ...tracer.event(node), kind, awaited: false, outlived: false };
  for (const assertion of assertions) assertion.waits.push(wait);
  tracer.run.waits.push(wait);
  return wait;
}

/** A promise of `value` that carries the assertions made since there were `before` of them. */
export function promiseOf(
  tracer: Tracer,
  value: Value,
  kind: Wait["kind"],
  node: ts.Node,
  before: number,
  earlier: readonly Wait[] = [],
): Value {
  const wait = newWait(tracer, kind, node, before);
  if (!wait && earlier.length === 0) return value;
  const thing = new Thing("opaque");
  thing.waits = wait ? [...earlier, wait] : earlier;
  thing.resolvesTo = value;
  return valueOf(thing, 0, [value]);
}

/** Notes that something waits for a promise, or for the promises in a collection. */
export function settle(value: Value, depth = 0): void {
  const { waits, items, options, members, kind } = value.thing;
  for (const wait of waits ?? []) wait.awaited = true;
  if (depth > 3) return;
  const parts = items ?? options ?? (kind === "object" ? members?.values() : undefined);
  for (const part of parts ?? (kind === "opaque" && !waits ? value.from : [])) settle(part, depth + 1);
}

export function awaitValue(tracer: Tracer, value: Value): Value {
  if (tracer.run.waits.length > 0) settle(value);
  for (const wait of tracer.run.waits) wait.outlived = true;
  tracer.use(value);
  // The rest of a function that runs beside the test goes on when this promise lets it.
  if (tracer.frame.node !== tracer.run.test.body && tracer.context.phase === "test") {
    tracer.context = { ...tracer.context, control: tracer.controlWith(value) };
  }
  const { resolvesTo } = value.thing;
  if (resolvesTo) return valueOf(resolvesTo.thing, 0, [value], resolvesTo);
  // A promise is not the same value as its result.
  if (value.thing.kind !== "opaque") return value;
  const result = valueOf(value.thing, 0, [value]);
  result.call = value.call;
  return result;
}

/** `then`, `catch` and `finally`. */
export function chainPromise(
  tracer: Tracer,
  method: string,
  promise: Value,
  { node, args }: Invocation,
): Value {
  const { run } = tracer;
  const [before, settles] = [run.test.assertions.length, run.settles];
  const earlier = promise.thing.waits ?? [];
  const [onValue, onError] = method === "catch" ? [undefined, args[0]] : args;
  const settled = promise.thing.resolvesTo ?? promise;
  const results = [
    onValue && !isLiteral(onValue) ? callLater(tracer, onValue, settled, node, "assumed") : promise,
  ];
  if (onError) results.push(handleRejection(tracer, promise, onError, node, method === "catch"));
  const next = promiseOf(
    tracer,
    valueOf(oneOf(results).thing, 0, [promise, ...results]),
    "then",
    node,
    before,
    earlier,
  );
  if (run.settles > settles) settle(next);
  return next;
}

function callLater(
  tracer: Tracer,
  callback: Value,
  argument: Value,
  node: ts.Node,
  certainty: "assumed" | "maybe",
): Value {
  if (callback.thing.closure)
    return runCallback(tracer, callback, argument, {
      args: [argument],
      certainty,
      context: { catcher: undefined },
    });
  const { flow } = tracer;
  const later = { control: tracer.controlWith(argument), region: {}, guarded: true, caller: "code" } as const;
  const result = tracer.under(later, () =>
    callValue(tracer, callback, { node, args: [argument], argNodes: [], receiver: undefined, isNew: false }),
  );
  if (tracer.flow === "failed") tracer.flow = flow;
  return result;
}

function handleRejection(
  tracer: Tracer,
  promise: Value,
  handler: Value,
  node: ts.Node,
  catchesEarlier: boolean,
): Value {
  const { run, flow } = tracer;
  const caught = newCatch(tracer, ts.isCallExpression(node) ? (node.arguments.at(-1) ?? node) : node);
  touch(caught.error.thing, promise);
  const carried = run.test.assertions.filter(({ waits }) =>
    waits.some((wait) => promise.thing.waits?.includes(wait)),
  );
  for (const assertion of carried) assertion.caughtBy ??= caught;
  if (!handler.thing.closure) {
    caught.passesOn = handler.thing.name?.path[0] !== "console";
    return callLater(tracer, handler, caught.error, node, "maybe");
  }
  const before = run.test.assertions.length;
  const { bypass } = run;
  const options = { args: [caught.error], certainty: "maybe", context: { handler: caught } } as const;
  const result = runCallback(tracer, handler, caught.error, options);
  run.bypass = bypass;
  // `then(fail, check)` leaves no way round the check.
  if (!catchesEarlier || carried.length > 0) tracer.flow = tracer.flow === "unchecked" ? flow : tracer.flow;
  tracer.noteBypass(before, { kind: "catch", node: caught.node, decider: promise, certain: false });
  return result;
}

/** What `done()` gives. Where it is passed in place of `done`, the test has ended before the callee begins. */
export const ENDED = literal(undefined);

/** `done`, or a promise's `resolve` or `reject`: the test goes on when it is called. */
export function settler(tracer: Tracer, role: "done" | "resolve" | "reject", promise?: Value): Value {
  const note = (cause: Value | undefined, caller: string | undefined) => {
    const { run } = tracer;
    if (promise && cause) touch(promise.thing, cause);
    if (role === "reject" && caller === "timer") return;
    run.settles++;
    if (caller !== "code" || tracer.context.phase !== "test") return;
    run.test.waitsForCallback = true;
    if (cause) run.settlers.push(cause);
  };
  const fail = ({ node, args }: Invocation) => {
    passOn(tracer, derived(args));
    const isCheck = role === "done" || tracer.context.handler !== undefined;
    if (isCheck) recordAssertion(tracer, node, { matcher: role, check: "query", actual: derived(args) });
  };
  return native({
    call(invocation) {
      const { control, caller } = tracer.context;
      for (const argument of invocation.args) settle(argument);
      note(derived(control ? [control, ...invocation.args] : invocation.args), caller);
      if (role === "reject" || (role === "done" && invocation.args.length > 0)) fail(invocation);
      return role === "done" ? ENDED : literal(undefined);
    },
    member: (key) => (key === "fail" ? settler(tracer, role) : undefined),
    escaped: (by) => note(by, "code"),
  });
}

export function newPromise(tracer: Tracer, invocation: Invocation): Value {
  const promise = derived([]);
  const [executor] = invocation.args;
  const { flow, run } = tracer;
  const before = run.test.assertions.length;
  const args = [settler(tracer, "resolve", promise), settler(tracer, "reject", promise)];
  const trailStart = run.trail.length;
  if (executor) settle(callValue(tracer, executor, { ...invocation, args, argNodes: [], isNew: false }));
  if (tracer.flow === "failed") tracer.flow = flow;
  touch(promise.thing, derived(run.trail.slice(trailStart)));
  return promiseOf(tracer, promise, "then", invocation.node, before);
}

export function withResolvers(tracer: Tracer): Value {
  const promise = derived([tracer.activity]);
  const settlers = (["resolve", "reject"] as const).map(
    (role) => [role, settler(tracer, role, promise)] as const,
  );
  return object([["promise", promise], ...settlers]);
}

/** `setTimeout` and its kin. */
export function startTimer(tracer: Tracer, { node, args: [callback, , ...args] }: Invocation): Value {
  const { run, context } = tracer;
  const [before, settles] = [run.test.assertions.length, run.settles];
  const later = { caller: context.caller ?? "timer", catcher: undefined } as const;
  tracer.noteProgress();
  if (callback?.thing.closure) {
    runCallback(tracer, callback, tracer.activity, { args, context: later });
  } else if (callback) {
    tracer.under({ ...later, region: {} }, () =>
      callValue(tracer, callback, { node, args, argNodes: [], receiver: undefined, isNew: false }),
    );
  }
  const wait = newWait(tracer, "timer", node, before);
  // Inside a callback, the timer is part of a longer story that ends elsewhere.
  if (wait) wait.awaited = run.settles > settles || context.caller !== undefined;
  return derived([]);
}
