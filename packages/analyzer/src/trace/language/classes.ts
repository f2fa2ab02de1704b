import { ts } from "ts-morph";
import { LexicalScope } from "../../model/scope.js";
import {
  derived,
  literal,
  MAYBE_REAL,
  native,
  object,
  Thing,
  touch,
  valueOf,
  type Invocation,
  type Value,
} from "../../model/value.js";
import { callValue } from "./calls.js";
import { escape } from "./escape.js";
import { evaluate, keyOf } from "./expressions.js";
import { closureValue, invoke } from "./functions.js";
import { readMember } from "./members.js";
import { executeAll } from "./statements.js";
import type { Tracer } from "./tracer.js";
import { declare } from "./variables.js";

const isStaticMember = (member: ts.ClassElement) =>
  (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static) !== 0;

export function classValue(tracer: Tracer, outer: LexicalScope, node: ts.ClassLikeDeclaration): Value {
  const scope = new LexicalScope(outer);
  const heritage = node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)
    ?.types[0];
  const base = heritage && evaluate(tracer, scope, heritage.expression);
  const prototype = object([], node);
  const thing = new Thing("function", node);
  const value = valueOf(thing, 0, decorate(tracer, scope, [node, ...node.members]));
  thing.members = new Map([["prototype", prototype]]);
  thing.prototype = base;
  prototype.thing.prototype = base && readMember(tracer, base, "prototype", node);
  if (node.name) declare(tracer, scope, node.name.text, value);

  let constructions = 0;
  const construct = (invocation: Invocation): Value => {
    const instance = (invocation.isNew ? undefined : invocation.receiver) ?? object([], invocation.node);
    instance.thing.prototype ??= prototype;
    for (const decoration of value.from) touch(instance.thing, decoration);
    // A field may hold another instance of its own class.
    if (constructions++ < 2)
      initialise(tracer, scope, node, base, { ...invocation, receiver: instance, isNew: false });
    constructions--;
    return instance;
  };
  thing.native = {
    call: construct,
    escaped(by) {
      const args = [by, by, by].map((cause) => derived([cause]));
      const building = {
        control: tracer.controlWith(by),
        region: {},
        repeats: true,
        caller: "code",
      } as const;
      const { flow } = tracer;
      const instance = tracer.under(building, () =>
        construct({ node, args, argNodes: [], receiver: undefined, isNew: true }),
      );
      tracer.flow = flow;
      escape(tracer, instance, by, "maybe");
    },
  };

  for (const member of node.members) {
    if (ts.isClassStaticBlockDeclaration(member)) {
      const block = new LexicalScope(scope, scope.file, true);
      declare(tracer, block, "this", value);
      executeAll(tracer, block, member.body.statements);
    }
    const key = member.name && (keyOf(tracer, scope, member.name) ?? `computed ${member.pos}`);
    const { members } = isStaticMember(member) ? thing : prototype.thing;
    if (!key) continue;
    if (ts.isMethodDeclaration(member) || ts.isAccessor(member)) {
      const method = wrapped(
        tracer,
        closureValue(tracer, scope, member, base),
        decorate(tracer, scope, [member]),
      );
      members?.set(ts.isSetAccessor(member) ? `set ${key}` : key, method);
    } else if (ts.isPropertyDeclaration(member) && isStaticMember(member)) {
      members?.set(
        key,
        member.initializer ? evaluate(tracer, scope, member.initializer) : literal(undefined),
      );
    }
  }
  return value;
}

/** The decorators of a class and of its members. Those of production code make its instances real. */
function decorate(tracer: Tracer, scope: LexicalScope, parts: readonly ts.Node[]): Value[] {
  const decorators = parts.flatMap((part) =>
    ts.canHaveDecorators(part) ? (ts.getDecorators(part) ?? []) : [],
  );
  const values = decorators.map(({ expression }) => evaluate(tracer, scope, expression));
  for (const { origins } of values) if (origins & MAYBE_REAL) tracer.noteRun(origins);
  return values;
}

/** A real decorator may put any function in a method's place. */
function wrapped(tracer: Tracer, method: Value, decorators: readonly Value[]): Value {
  const by = derived(decorators);
  if (!(by.origins & MAYBE_REAL)) return method;
  escape(tracer, method, by, "maybe");
  return by;
}

function initialise(
  tracer: Tracer,
  outer: LexicalScope,
  node: ts.ClassLikeDeclaration,
  base: Value | undefined,
  invocation: Invocation & { receiver: Value },
): void {
  const { receiver: instance } = invocation;
  const scope = new LexicalScope(outer);
  declare(tracer, scope, "this", instance);
  const constructBase = (call: Invocation): Value => {
    if (!base) return instance;
    const isFollowed = base.thing.kind === "function";
    const built = callValue(tracer, base, {
      ...call,
      receiver: isFollowed ? instance : undefined,
      isNew: !isFollowed,
    });
    if (isFollowed) return instance;
    touch(instance.thing, built);
    if (tracer.originsOf(built) & MAYBE_REAL || base.thing.name?.module === "stream")
      escape(tracer, instance, derived([built, tracer.activity]), "maybe");
    return instance;
  };
  const constructor = node.members.find(
    (member): member is ts.ConstructorDeclaration =>
      ts.isConstructorDeclaration(member) && member.body !== undefined,
  );
  const setFields = () => {
    for (const member of node.members) {
      if (!ts.isPropertyDeclaration(member) || isStaticMember(member)) continue;
      const value = member.initializer ? evaluate(tracer, scope, member.initializer) : derived([]);
      instance.thing.members?.set(keyOf(tracer, scope, member.name) ?? "computed", value);
    }
  };
  setFields();
  if (!constructor) return void constructBase(invocation);
  const parent = native({
    call: constructBase,
    member: (key, at) => base && readMember(tracer, base, key, at),
  });
  invoke(tracer, closureValue(tracer, scope, constructor, parent), invocation);
}
