import { ts } from "ts-morph";
import {
  derived,
  isLiteral,
  isStatic,
  literal,
  named,
  native,
  Origin,
  textOf,
  type Invocation,
  type Value,
} from "../../model/value.js";
import { declaredName, excerpt, unwrap } from "../../source/syntax.js";
import { recordAssertion } from "../language/assertions.js";
import { callValue, recordCall } from "../language/calls.js";
import { FORGETS, moduleOf, newStub, recordDouble } from "../language/doubles.js";
import { expose, runCallback } from "../language/escape.js";
import { isGlobalObject, replaceGlobal } from "../language/globals.js";
import { pin, readMember } from "../language/members.js";
import { mockModule, unmockModule } from "../language/module-mocks.js";
import { importModule } from "../language/modules.js";
import { promiseOf } from "../language/promises.js";
import type { Tracer } from "../language/tracer.js";
import { assertApi } from "./assert.js";
import { onlyReturns } from "./library-assertions.js";

type Maker = (invocation: Invocation, pattern: string) => Value;

function mockFunction(tracer: Tracer, { node, args }: Invocation, pattern: string): Value {
  let outer = node;
  while (
    ts.isPropertyAccessExpression(outer.parent) ||
    (ts.isCallExpression(outer.parent) && outer.parent.expression === outer)
  )
    outer = outer.parent;
  const target =
    declaredName(outer.parent) ?? (ts.isBinaryExpression(outer.parent) ? excerpt(outer.parent.left, 60) : "");
  const stub = newStub(tracer, recordDouble(tracer, node, { kind: "function", pattern, target }));
  const implementation = args.findLast(({ thing }) => thing.kind !== "object" && thing.kind !== "literal");
  if (implementation) {
    stub.thing.stub.behaviour = { runs: implementation };
    expose(tracer, implementation);
  }
  return stub;
}

/** Puts a stub in the place of a member. Unless it is given a `replacement`, it runs the real one. */
function spy(
  tracer: Tracer,
  { node, args, argNodes }: Invocation,
  pattern: string,
  replacement?: Value,
): Value {
  const [owner = derived([]), name] = args;
  const key = textOf(name) ?? "computed";
  const original = readMember(tracer, owner, key, node);
  const isGlobal = owner.thing.name?.module === "global";
  const target = `${argNodes[0] ? excerpt(unwrap(argNodes[0]), 60) : "object"}.${key}`;
  const module = moduleOf(tracer, owner.thing.name);
  const double = recordDouble(tracer, node, {
    kind: isGlobal ? "global" : "spy",
    pattern,
    target,
    module,
    callsThrough: !replacement,
  });
  const stub = newStub(tracer, double, original);
  stub.thing.holder = { value: owner, key };
  tracer.spies.push(stub.thing.stub);
  if (replacement) {
    stub.thing.stub.behaviour = isLiteral(replacement) ? { returns: replacement } : { runs: replacement };
    expose(tracer, replacement);
  }
  // A spied accessor is read, not called, so the stub does not take the member's place.
  if (!/^[gs]et$/.test(textOf(args[2]) ?? ""))
    pin(tracer, isGlobalObject(owner) ? tracer.globals : owner, key, stub);
  return stub;
}

/** An object whose every method is a stub. */
function automatic(tracer: Tracer, { node }: Invocation, pattern: string): Value {
  recordDouble(tracer, node, { kind: "function", pattern, target: declaredName(node.parent) ?? "" });
  return named({ kind: "mocked", module: pattern, path: [] }, Origin.double);
}

/** An API such as `vi`. Its other functions move clocks and reset doubles, so they let started code go on. */
function api(
  tracer: Tracer,
  prefix: string,
  makers: Readonly<Record<string, Maker>>,
  members: (key: string) => Value | undefined,
): Value {
  const other = (key: string): Value => {
    const value = named({ kind: "library", module: prefix, path: key.split(".") }, 0);
    value.thing.native = {
      member: (next) => other(`${key}.${next}`),
      call(invocation) {
        recordCall(tracer, "library", value, invocation);
        if (FORGETS.test(key)) tracer.run.ownCalls.length = 0;
        if (key.startsWith("restore")) for (const stub of tracer.spies.splice(0)) stub.behaviour = undefined;
        if (/advance|run|tick|next/i.test(key)) tracer.noteProgress();
        return /^(use|set|clear|reset|restore|advance|run)/.test(key) ? self : derived([tracer.activity]);
      },
    };
    return value;
  };
  const self: Value = native({
    member(key) {
      const maker = Object.hasOwn(makers, key) ? makers[key] : undefined;
      return maker
        ? native({ call: (invocation) => maker(invocation, `${prefix}.${key}`) })
        : (members(key) ?? other(key));
    },
  });
  return self;
}

/** `jest` and `vi`. */
export function jestApi(tracer: Tracer, prefix: string): Value {
  const fileOf = ({ node }: Invocation) => node.getSourceFile().fileName;
  const mock: Maker = (invocation, pattern) => mockModule(tracer, invocation, pattern);
  const setMock: Maker = ({ args: [specifier = derived([]), exports = derived([])], ...rest }, pattern) => {
    expose(tracer, exports);
    return mock({ ...rest, args: [specifier, native({ call: () => exports })] }, pattern);
  };
  const unmock: Maker = (invocation) => unmockModule(tracer, invocation);
  const actual: Maker = (invocation) =>
    importModule(tracer, invocation.args[0], fileOf(invocation), "actual");
  const mocked: Maker = (invocation) => importModule(tracer, invocation.args[0], fileOf(invocation));
  const runNow: Maker = (invocation) =>
    callValue(tracer, invocation.args[0] ?? derived([]), { ...invocation, args: [], argNodes: [] });
  const wait: Maker = ({ node, args: [callback = derived([])] }, pattern) => {
    // `waitUntil` looks at what the callback returns, and `waitFor` only at whether it throws.
    const matcher = pattern.endsWith("waitFor") && onlyReturns(callback) ? "" : "waitFor";
    const before = tracer.run.test.assertions.length;
    tracer.noteProgress();
    const actual = runCallback(tracer, callback, tracer.activity);
    if (tracer.run.test.assertions.length === before)
      recordAssertion(tracer, node, { matcher, check: "query", actual });
    return promiseOf(tracer, actual, "matcher", node, before);
  };
  const whole: Maker = (invocation, pattern) => automatic(tracer, invocation, pattern);
  const makers: Record<string, Maker> = {
    fn: (invocation, pattern) => mockFunction(tracer, invocation, pattern),
    spyOn: (invocation, pattern) => spy(tracer, invocation, pattern),
    mocked: ({ args: [value] }) => value ?? derived([]),
    stubGlobal({ node, args: [name, value = derived([])] }, pattern) {
      replaceGlobal(tracer, textOf(name) ?? "computed", value, node, pattern);
      return literal(undefined);
    },
    ...{ mock, setMock, doMock: mock, unstable_mockModule: mock, unmock, doUnmock: unmock, dontMock: unmock },
    ...{ requireActual: actual, importActual: actual, requireMock: mocked, importMock: mocked },
    ...{
      hoisted: runNow,
      isolateModules: runNow,
      isolateModulesAsync: runNow,
      waitFor: wait,
      waitUntil: wait,
    },
    ...{ createMockFromModule: whole, mockObject: whole },
  };
  return api(tracer, prefix, makers, () => undefined);
}

/** `mock` of `node:test`. */
export function nodeMockApi(tracer: Tracer): Value {
  const implementationOf = ({ args }: Invocation) => (args[2]?.thing.kind === "object" ? undefined : args[2]);
  const makers: Record<string, Maker> = {
    fn: (invocation, pattern) => mockFunction(tracer, invocation, pattern),
    method: (invocation, pattern) => spy(tracer, invocation, pattern, implementationOf(invocation)),
    module: (invocation, pattern) => mockModule(tracer, invocation, pattern),
  };
  return api(tracer, "mock", makers, () => undefined);
}

/** `mock` and `spyOn` of `bun:test`. Its `mock` is a function too. */
export function bunMockApi(tracer: Tracer, key: "mock" | "spyOn"): Value {
  if (key === "spyOn") return native({ call: (invocation) => spy(tracer, invocation, key) });
  const members = nodeMockApi(tracer).thing.native;
  return native({ ...members, call: (invocation) => mockFunction(tracer, invocation, key) });
}

export function sinonApi(tracer: Tracer): Value {
  const replacing =
    (replacement: Value | undefined): Maker =>
    (invocation, pattern) => {
      const [first, second] = invocation.args;
      if (second) return spy(tracer, invocation, pattern, replacement);
      const isWhole =
        first &&
        replacement &&
        (first.thing.kind === "object" || (first.thing.name && isStatic(first.thing.name)));
      return isWhole ? automatic(tracer, invocation, pattern) : mockFunction(tracer, invocation, pattern);
    };
  const makers: Record<string, Maker> = {
    spy: replacing(undefined),
    stub: replacing(literal(undefined)),
    replace: (invocation, pattern) => spy(tracer, invocation, pattern, invocation.args[2]),
    createStubInstance: (invocation, pattern) => automatic(tracer, invocation, pattern),
    createSandbox: () => sinonApi(tracer),
    mock: ({ args }) => derived(args, Origin.unknown),
  };
  return api(tracer, "sinon", makers, (key) => {
    if (key === "assert") return assertApi(tracer);
    if (key === "default") return sinonApi(tracer);
    return key === "fake" ? sinonFake(tracer) : undefined;
  });
}

function sinonFake(tracer: Tracer): Value {
  const answering = (invocation: Invocation) => {
    const stub = mockFunction(tracer, { ...invocation, args: [] }, "sinon.fake");
    if (stub.thing.stub) stub.thing.stub.behaviour = { returns: derived(invocation.args) };
    return stub;
  };
  return native({
    call: (invocation) => mockFunction(tracer, invocation, "sinon.fake"),
    member: () => native({ call: answering }),
  });
}
