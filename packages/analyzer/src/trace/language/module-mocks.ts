import path from "node:path";
import { ts } from "ts-morph";
import type { Double } from "../../model/model.js";
import {
  literal,
  named,
  native,
  object,
  Origin,
  textOf,
  truthOf,
  unknown,
  valueOf,
  type Invocation,
  type Value,
} from "../../model/value.js";
import type { Resolution } from "../../source/resolver.js";
import { findNode } from "../../source/syntax.js";
import { callValue } from "./calls.js";
import { newStub, recordDouble } from "./doubles.js";
import { expose } from "./escape.js";
import { loadHelper, loadModule, moduleKey, outsideTests } from "./modules.js";
import { resolveSpecifier } from "./paths.js";
import type { Tracer } from "./tracer.js";

/** A module's stand-in, which is built when first needed, as the runners do. */
export interface ModuleMock {
  readonly double: Double;
  readonly factory: Value | undefined;
  readonly build: () => Value;
  value?: Value;
}

function specifierOf({ args, argNodes: [argument] }: Invocation): string | undefined {
  // Vitest also takes `import("./path")`.
  const written =
    argument && ts.isCallExpression(argument) ? findNode(argument, ts.isStringLiteralLike) : undefined;
  return textOf(args[0]) ?? (written as ts.StringLiteralLike | undefined)?.text;
}

const resolveTarget = (tracer: Tracer, specifier: string, { node }: Invocation): Resolution =>
  resolveSpecifier(tracer, specifier, node.getSourceFile().fileName);

export function mockModule(tracer: Tracer, invocation: Invocation, pattern: string): Value {
  const { node, args } = invocation;
  const specifier = specifierOf(invocation);
  if (specifier === undefined) return literal(undefined);
  const module = resolveTarget(tracer, specifier, invocation);
  const isSet = (option: string) =>
    args.some(({ thing }) => truthOf(thing.members?.get(option) ?? literal(false)) !== false);
  const facts = {
    kind: "module",
    pattern,
    target: specifier,
    module,
    virtual: isSet("virtual"),
    callsThrough: isSet("spy"),
  } as const;
  const double = recordDouble(tracer, node, facts);
  if (double.callsThrough) return literal(undefined);
  const factory = args[1];
  setMock(tracer, module, { double, factory, build: () => buildMock(tracer, module, double, invocation) });
  // The real code that the test goes on to load may be all that ever imports it.
  if (factory && tracer.run !== tracer.load) expose(tracer, factory);
  return literal(undefined);
}

/** Puts the file's mocks within reach of real code, whose imports also decide when a factory has its effects. */
export function buildMocks(tracer: Tracer): void {
  for (const mock of [...tracer.modules.mocks.values()]) {
    if (mock) mockedValue(tracer, mock);
    if (mock?.factory && hasEffects(mock.factory)) expose(tracer, mock.factory);
  }
}

/** Whether a factory may do more than build its exports, such as set a flag. */
function hasEffects({ thing }: Value): boolean {
  const body = thing.closure?.node.body;
  return body !== undefined && ts.isBlock(body) && body.statements.some(ts.isExpressionStatement);
}

export function unmockModule(tracer: Tracer, invocation: Invocation): Value {
  setMock(tracer, resolveTarget(tracer, specifierOf(invocation) ?? "", invocation), undefined);
  return literal(undefined);
}

function setMock(tracer: Tracer, module: Resolution, mock: ModuleMock | undefined): void {
  const { mocks } = tracer.modules;
  const key = moduleKey(module);
  const previous = mocks.get(key);
  tracer.run.undo.push(() => mocks.set(key, previous));
  mocks.set(key, mock);
  if (!mock && previous)
    for (const doubles of [tracer.group.doubles, tracer.run.test.doubles]) doubles.delete(previous.double);
}

export function mockedValue(tracer: Tracer, mock: ModuleMock): Value {
  if (!mock.value) {
    // A factory may import the module that it replaces.
    mock.value = unknown();
    mock.value = outsideTests(tracer, () => {
      const value = mock.build();
      expose(tracer, value);
      return value;
    });
  }
  return mock.value;
}

function buildMock(tracer: Tracer, module: Resolution, double: Double, invocation: Invocation): Value {
  const [, factory] = invocation.args;
  const exported = factory?.thing.members?.get("namedExports") ?? factory?.thing.members?.get("exports");
  const fallback = factory?.thing.members?.get("defaultExport");
  if (exported ?? fallback)
    return claim(
      double,
      object([...(exported?.thing.members ?? []), ...(fallback ? [["default", fallback] as const] : [])]),
    );
  if (factory && factory.thing.kind !== "object" && factory.thing.kind !== "literal") {
    const original = native({ call: () => loadModule(tracer, module) });
    return claim(
      double,
      callValue(tracer, factory, { ...invocation, args: [original], argNodes: [], receiver: undefined }),
    );
  }
  const key = moduleKey(module);
  const beside =
    module.kind === "file"
      ? path.posix.join(key, "..", "__mocks__", path.posix.basename(key))
      : `__mocks__/${key}`;
  const manual = tracer.tree.resolve(`./${beside}`, "file");
  if (manual.kind === "file") return claim(double, loadHelper(tracer, manual.file));
  return named({ kind: "mocked", module: key, path: [] }, Origin.double);
}

/** Marks a factory's exports as the module mock's own, and leaves those that it takes from the real module. */
function claim(double: Double, exports: Value): Value {
  const { members } = exports.thing;
  double.keys = exports.thing.kind === "object" ? [...(members?.keys() ?? [])] : [];
  for (const [key, value] of members ?? []) {
    if (value.thing.kind === "opaque" && !value.thing.stub) continue;
    value.thing.standsIn = double;
    members?.set(key, valueOf(value.thing, Origin.double, undefined, value));
  }
  return exports;
}

/** A member of a module that the runner has mocked by itself. Its constants keep their real values. */
export function automock(tracer: Tracer, owner: Value, key: string): Value {
  const { name } = owner.thing;
  if (key === "default" || key === "prototype" || !name) return owner;
  const double = tracer.modules.mocks.get(name.module)?.double;
  const { thing } = newStub(tracer, double);
  thing.stub = { ...thing.stub, madeIn: -1 };
  thing.name = { ...name, path: [...name.path, key] };
  thing.holder = { value: owner, key };
  thing.standsIn = double;
  const member = valueOf(thing, Origin.double | Origin.unknown);
  (owner.thing.members ??= new Map()).set(key, member);
  return member;
}
