import type { ts } from "ts-morph";
import { derived, isStatic, MAYBE_REAL, Origin, touch, type Value } from "../../model/value.js";
import { invoke } from "./functions.js";
import { settle } from "./promises.js";
import { isLive, type Context, type Tracer } from "./tracer.js";

/** How sure it is that a function gets called: `assumed` of a plain callback, `maybe` of a fake's method. */
export type Certainty = "assumed" | "maybe" | "listener";

export interface CallbackOptions {
  certainty?: Certainty;
  args?: readonly Value[];
  receiver?: Value | undefined;
  context?: Partial<Context>;
  /** Nobody waits for the promise that it returns. */
  dropsResult?: boolean;
}

/** Follows a function that `by` calls at a time of its own choosing, and gives all that came of the call. */
export function runCallback(
  tracer: Tracer,
  callback: Value,
  by: Value,
  options: CallbackOptions = {},
): Value {
  const { certainty = "assumed", receiver = derived([by]), context, dropsResult } = options;
  const node = callback.thing.closure?.node;
  if (!node) return callback;
  const { run, flow: entry } = tracer;
  const [before, trailStart] = [run.test.assertions.length, run.trail.length];
  const args = options.args ?? node.parameters.map(() => derived([by]));
  const circumstances: Partial<Context> = {
    control: tracer.controlWith(by),
    region: {},
    repeats: true,
    guarded: true,
    caller: "code",
    handler: undefined,
    ...(certainty === "assumed" ? {} : { catcher: undefined }),
    ...context,
  };
  if (!isLive(entry)) tracer.flow = "unchecked";
  const result = tracer.under(circumstances, () =>
    invoke(tracer, callback, { node, args, argNodes: [], receiver, isNew: false }),
  );
  if (!dropsResult) settle(result);
  result.thing.native?.discarded?.(node.body as ts.Node);
  const asserts = run.test.assertions.length > before;
  // A callback that fails the test checks that it is never called.
  if (tracer.flow === "failed")
    tracer.flow = asserts && isLive(entry) && !tracer.context.catcher ? "checked" : entry;
  else if (certainty !== "assumed" || !isLive(entry)) tracer.flow = entry;
  if (certainty !== "assumed") {
    tracer.noteBypass(before, {
      kind: certainty === "listener" ? certainty : "callback",
      node,
      decider: by,
      certain: false,
    });
  }
  const outcome = derived([result, ...run.trail.slice(trailStart)]);
  outcome.thing.options = [result];
  return outcome;
}

/** Hands a value to code that is not followed. That code may change all of it, and call every function in it. */
export function escape(
  tracer: Tracer,
  value: Value,
  by: Value,
  certainty: Certainty = "assumed",
  data = by,
): void {
  const { id } = tracer.run;
  // Having been handed to a library says nothing of what real code, given it later, may do.
  const reach =
    by.origins & Origin.production ? 2 : by === tracer.activity || by.origins & Origin.unknown ? 1 : 0;
  // A value's history can be longer than the call stack is deep.
  const pending: [value: Value, owner?: Value | undefined][] = [[value]];
  const visit = (...entry: [value: Value, owner?: Value | undefined]) => pending.push(entry);
  for (const [current, owner] of pending) {
    const { thing } = current;
    if ((thing.escapedIn === id && thing.escapeReach >= reach) || isBeyondChange(tracer, current)) continue;
    thing.escapedIn = id;
    thing.escapeReach = reach;
    // What was stored in it under a computed key, or through a method such as a map's, is known only as a change.
    const stored = reach > 0 && (thing.open || thing.kind === "opaque") ? [...(thing.touched ?? [])] : [];
    touch(thing, data);
    thing.native?.escaped?.(by);
    if (thing.closure) {
      const outcome = runCallback(tracer, current, by, { certainty, receiver: owner });
      for (const result of outcome.thing.options ?? []) visit(result);
    }
    const behaviour = thing.stub?.behaviour;
    if (behaviour) visit("runs" in behaviour ? behaviour.runs : behaviour.returns);
    const self = thing.kind === "object" && owner?.thing.prototype?.thing === thing ? owner : current;
    for (const member of thing.members?.values() ?? []) visit(member, self);
    for (const item of thing.items ?? []) visit(item);
    for (const item of stored) visit(item);
    if (thing.prototype) visit(thing.prototype, self);
    if (thing.kind !== "opaque" || thing.stub) continue;
    // It may be, or hold, any object that it was computed from.
    for (const source of thing.options ?? current.from) visit(source);
    if (current.within) visit(current.within);
  }
}

/** Primitives cannot change, and what is real already cannot become more so. */
function isBeyondChange(tracer: Tracer, { thing, origins }: Value): boolean {
  if (thing.kind !== "opaque") return thing.kind === "literal";
  if (thing.stub || thing.options || thing.native) return false;
  if (thing === tracer.activity.thing || thing === tracer.world.thing) return true;
  return thing.name && isStatic(thing.name) ? true : (origins & MAYBE_REAL) !== 0;
}

/** Puts a value where real code can reach it: in a global, a mocked module or a stub. */
export function expose(tracer: Tracer, value: Value): void {
  if (value.thing.kind === "literal") return;
  tracer.under({ dormant: true }, () => escape(tracer, value, tracer.activity, "maybe", tracer.since()));
}

/** Real code that has a container, from this test or as a global, also has what is put into it later. */
export function shareThrough(tracer: Tracer, { thing }: Value, values: readonly Value[]): void {
  if (thing.escapedIn === tracer.run.id || thing.escapeReach > 0)
    for (const value of values) expose(tracer, value);
}
