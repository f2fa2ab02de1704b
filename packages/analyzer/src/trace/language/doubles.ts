import type { ts } from "ts-morph";
import type { Call, Double } from "../../model/model.js";
import {
  derived,
  influenced,
  isStatic,
  literal,
  named,
  oneOf,
  Origin,
  RESULT,
  Thing,
  valueOf,
  type Invocation,
  type Name,
  type Stub,
  type Value,
} from "../../model/value.js";
import type { Resolution } from "../../source/resolver.js";
import { excerpt } from "../../source/syntax.js";
import { callValue, finishCall, instantiate, recordCall } from "./calls.js";
import { expose, runCallback } from "./escape.js";
import { invoke } from "./functions.js";
import { pin } from "./members.js";
import { UNKNOWN, type OwnCall, type Tracer } from "./tracer.js";

type DoubleFacts = Pick<Double, "kind" | "pattern" | "target"> &
  Partial<Pick<Double, "module" | "virtual" | "callsThrough">>;

/** Notes a double, once for each place in the source, and puts it in force for the present test or suite. */
export function recordDouble(tracer: Tracer, node: ts.Node, facts: DoubleFacts): Double {
  const defaults = { module: undefined, keys: [], virtual: false, callsThrough: false };
  const double = tracer.doubles.get(node) ?? { ...tracer.event(node), ...defaults, ...facts };
  tracer.doubles.set(node, double);
  (tracer.run === tracer.load ? tracer.group.doubles : tracer.run.test.doubles).add(double);
  return double;
}

/** The module that a name starts from. */
export function moduleOf(tracer: Tracer, name: Name | undefined): Resolution | undefined {
  if (!name || name.module === "global") return undefined;
  if (tracer.tree.has(name.module)) return { kind: "file", file: name.module };
  return name.kind === "unknown" || name.kind === "production"
    ? { kind: "unresolved", name: name.module }
    : tracer.tree.resolve(name.module, ".");
}

export function newStub(
  tracer: Tracer,
  double: Double | undefined,
  original?: Value,
): Value & { thing: { stub: Stub } } {
  const stub = {
    double,
    behaviour: undefined,
    original,
    madeIn: tracer.run.id,
    since: tracer.since(),
    calls: [],
    calledIn: -1,
  };
  const thing = Object.assign(new Thing("opaque"), { stub });
  return Object.assign(valueOf(thing, Origin.double), { thing });
}

/** What a double has been called with, and how often. Where a call by the test `suffices`, no other matters. */
export function callRecord(tracer: Tracer, value: Value, suffices?: (call: OwnCall) => boolean): Value {
  const { stub, options, touched = [] } = value.thing;
  if (options?.length) return derived(options.map((option) => callRecord(tracer, option)));
  // A spy of a library that is not known by heart is still at the mercy of whatever has run.
  if (!stub) return derived([value, tracer.activity]);
  // As the file loads, the record holds what the modules under test did as they loaded.
  if (tracer.run === tracer.load) return derived([value], Origin.unknown);
  const isFresh = stub.madeIn === tracer.run.id;
  const own = stub.calledIn === tracer.run.id ? stub.calls : [];
  // One that is older than this test may hold the calls of an earlier test, or of an import.
  const before = isFresh || own.length > 0 ? [] : [tracer.leftovers];
  const enough = tracer.run.ownCalls.find((call) => call.stub === stub && suffices?.(call));
  const others = isFresh ? [stub.since, ...touched] : [tracer.activity, ...before];
  const record = derived(enough ? [enough.entry] : [...own, ...others], Origin.double);
  record.thing.recordOf = value;
  return record;
}

const RECORDS =
  /^(mock|calls|args|callCount|called\w*|notCalled|(first|second|third|last)(Call|Arg)|getCalls?|returnValues|(always|never)Called\w*)$/;

export function stubMember(tracer: Tracer, owner: Value, key: string): Value | undefined {
  return owner.thing.stub && RECORDS.test(key) ? callRecord(tracer, owner) : undefined;
}

export function callStub(tracer: Tracer, callee: Value, stub: Stub, invocation: Invocation): Value {
  const { behaviour, original } = stub;
  const { control, caller } = tracer.context;
  if (stub.calledIn !== tracer.run.id) stub.calls = [];
  if (!caller) stub.calledIn = tracer.run.id;
  const entry = derived(control ? [control, ...invocation.args] : invocation.args);
  stub.calls.push(entry);
  const isOwn = tracer.frame.direct && tracer.isCertain && tracer.context.phase === "test" && !control;
  const owner = invocation.receiver?.thing;
  const mayBeWrapped = owner?.escapedIn === tracer.run.id && owner.escapeReach > 0;
  if (isOwn) tracer.run.ownCalls.push({ stub, entry, node: invocation.node, mayBeWrapped });
  if (caller) (callee.thing.touched ??= []).push(entry);
  if (!behaviour && original) return callValue(tracer, original, invocation);
  const call = recordCall(tracer, "double", callee, invocation);
  entry.call = call;
  const answer = !behaviour
    ? answerByDefault(tracer, callee, invocation)
    : "runs" in behaviour
      ? runImplementation(tracer, stub, behaviour.runs, invocation)
      : behaviour.returns;
  return finishCall(tracer, call, influenced(answer, undefined, Origin.double));
}

function runImplementation(tracer: Tracer, stub: Stub, implementation: Value, invocation: Invocation): Value {
  if (!implementation.thing.closure) {
    // Where a real function has been taken for the double itself, following it would never end.
    stub.behaviour = { returns: UNKNOWN };
    const answer = callValue(tracer, implementation, invocation);
    stub.behaviour = { runs: implementation };
    return answer;
  }
  const { flow, run } = tracer;
  const before = run.test.assertions.length;
  const result = invocation.isNew
    ? instantiate(tracer, implementation, invocation)
    : invoke(tracer, implementation, invocation);
  // What a double throws is an answer, not a check.
  run.test.assertions.push(
    ...run.test.assertions.splice(before).filter(({ matcher }) => matcher !== "throw"),
  );
  if (tracer.flow === "failed") tracer.flow = flow;
  return result;
}

/** A double with no behaviour never calls the callbacks that it is given. */
function answerByDefault(tracer: Tracer, callee: Value, { args }: Invocation): Value {
  for (const argument of args)
    if (argument.thing.closure) runCallback(tracer, argument, callee, { certainty: "listener" });
  const { name } = callee.thing;
  return name?.kind === "mocked"
    ? named({ ...name, path: [...name.path.slice(-1), RESULT] }, Origin.double)
    : derived([]);
}

export const FORGETS = /clear|reset|restore/i;
const RUNS = /^(mockImplementation(Once)?|callsFake|withImplementation)$/;
const RETURNS =
  /^(mock(Return|Resolved|Rejected)Value(Once)?|returns|resolves|rejects|throws|yields\w*|callsArg\w*)$/;
const CHAINS = /^(mock(Clear|Reset|Name|ReturnThis)|withArgs|on\w*Call|returnsThis|reset\w*)$/;

/** `mockReturnValue` and its kin. Calling one shows that its owner is a double, even where that was not known. */
export function programStub(
  tracer: Tracer,
  method: string,
  target: Value,
  invocation: Invocation,
): Value | undefined {
  const isJestStyle = /^mock[A-Z]/.test(method);
  const owner = target.thing.recordOf ?? target;
  if (!owner.thing.stub && !isJestStyle) return undefined;
  const restores = /^(mockRestore|restore|callThrough)$/.test(method);
  if (!RUNS.test(method) && !RETURNS.test(method) && !CHAINS.test(method) && !restores) return undefined;
  const [given = literal(undefined)] = invocation.args;
  const stub = owner.thing.stub ?? adopt(tracer, owner);
  if (restores) stub.behaviour = undefined;
  if (FORGETS.test(method)) tracer.run.ownCalls.length = 0;
  if (method === "mockReturnThis")
    stub.behaviour = { returns: derived([owner.thing.holder?.value ?? UNKNOWN]) };
  if (restores || CHAINS.test(method)) return owner;
  if (
    /reject|throw/i.test(method) ||
    (given.thing.closure && /\bthrow\b|reject\(/.test(given.thing.closure.node.getText()))
  ) {
    tracer.run.test.injectsFault = true;
  }
  tracer.run.test.primings.push(tracer.event(invocation.node));
  expose(tracer, given);
  const previous = stub.behaviour ?? (stub.original && { runs: stub.original });
  const earlier =
    method.endsWith("Once") && previous ? ("runs" in previous ? previous.runs : previous.returns) : undefined;
  const isSameKind = previous !== undefined && "runs" in previous === RUNS.test(method);
  const answer = earlier && (isSameKind || !stub.behaviour) ? oneOf([earlier, given]) : given;
  stub.behaviour = RUNS.test(method) && invocation.args.length > 0 ? { runs: answer } : { returns: answer };
  if (stub.double && !method.endsWith("Once")) stub.double.callsThrough = false;
  return owner;
}

/** Makes a stub of something that set-up code, unseen here, has replaced. */
function adopt(tracer: Tracer, value: Value): Stub {
  const { stub } = newStub(tracer, undefined).thing;
  const { thing } = value;
  thing.stub = { ...stub, madeIn: -1 };
  if (thing.holder) pin(tracer, thing.holder.value, thing.holder.key, valueOf(thing, Origin.double));
  return thing.stub;
}

export const looksFake = ({ thing }: Value): boolean =>
  thing.stub !== undefined || [...(thing.members?.values() ?? [])].some((member) => member.thing.stub);

/** Notes an assignment that puts a fake in the place of a member of something real. */
export function noteReplacement(
  tracer: Tracer,
  owner: Value,
  key: string,
  value: Value,
  node: ts.Node,
): void {
  const { name } = owner.thing;
  const replacesFunction =
    value.thing.kind === "function" && name !== undefined && isStatic(name) && !/^on[a-z]+$/.test(key);
  if (!name || name.kind === "mocked" || !(looksFake(value) || replacesFunction)) return;
  const target = [...name.path.filter((step) => step !== RESULT), key].join(".");
  const kind = name.module === "global" ? "global" : "injected";
  recordDouble(tracer, node, { kind, pattern: "assignment", target, module: moduleOf(tracer, name) });
}

/** Notes the fakes that a call hands to a dependency container or to a module loader. */
export function noteInjection(tracer: Tracer, call: Call): void {
  if (call.module !== "@nestjs/testing") return;
  const inject = (token: Value | undefined, node: ts.Node, pattern: string) => {
    const name = token?.thing.name;
    const target = name?.path.at(-1) ?? token?.thing.literal?.toString() ?? excerpt(node, 40);
    recordDouble(tracer, node, { kind: "injected", pattern, target, module: moduleOf(tracer, name) });
  };
  if (call.name === "overrideProvider") inject(call.args[0], call.node, "overrideProvider");
  for (const { thing } of call.args[0]?.thing.members?.get("providers")?.thing.items ?? []) {
    if (thing.node && thing.members?.has("useValue"))
      inject(thing.members.get("provide"), thing.node, "useValue");
  }
}
