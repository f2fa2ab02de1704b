import { ts } from "ts-morph";
import {
  derived,
  influenced,
  isLiteral,
  isStatic,
  knownItems,
  literal,
  MAYBE_REAL,
  oneOf,
  Origin,
  someSource,
  Thing,
  touch,
  valueOf,
  type Value,
} from "../../model/value.js";
import { callValue } from "./calls.js";
import { looksFake, noteReplacement, stubMember } from "./doubles.js";
import { escape, shareThrough } from "./escape.js";
import { globalValue, isGlobalObject, replaceGlobal } from "./globals.js";
import { automock } from "./module-mocks.js";
import type { Tracer } from "./tracer.js";

const INDEX = /^\d+$/;

export function readMember(
  tracer: Tracer,
  owner: Value,
  key: string,
  node: ts.Node,
  receiver = owner,
): Value {
  const { thing } = owner;
  const own =
    thing.members?.get(key) ?? (thing.items && INDEX.test(key) ? thing.items[Number(key)] : undefined);
  if (own) return ownMember(tracer, owner, own, node, receiver);
  const special = thing.native?.member?.(key, node) ?? stubMember(tracer, owner, key);
  if (special) return special;
  if (key === "should" && ts.isPropertyAccessExpression(node) && ts.isPropertyAccessExpression(node.parent)) {
    return tracer.apis.should(tracer, owner, node.expression);
  }
  if (thing.options?.length) {
    return influenced(oneOf(thing.options.map((option) => readMember(tracer, option, key, node))), owner);
  }
  if (isGlobalObject(owner)) return globalValue(tracer, key);
  if (thing.name?.kind === "mocked" && !/^mock[A-Z]/.test(key)) return automock(tracer, owner, key);
  if (thing.prototype) {
    const inherited = readMember(tracer, thing.prototype, key, node, receiver);
    return inherited.thing.stub ? inherited : seenThrough(tracer, owner, inherited);
  }
  return (key === "length" ? lengthOf(tracer, owner) : undefined) ?? missingMember(tracer, owner, key);
}

function ownMember(tracer: Tracer, owner: Value, member: Value, node: ts.Node, receiver: Value): Value {
  const { stub, closure, native } = member.thing;
  if (closure && ts.isGetAccessor(closure.node)) {
    return callValue(tracer, member, { node, args: [], argNodes: [], receiver, isNew: false });
  }
  if (stub || closure || native || owner.thing.plainFields?.has(member)) return member;
  return seenThrough(tracer, owner, member);
}

/** A member depends on the way to its owner. Once the owner may have changed, a primitive is no longer known. */
function seenThrough(tracer: Tracer, owner: Value, member: Value): Value {
  const isStale = owner.thing.touched !== undefined || owner.thing.kind === "opaque";
  const mayCount = tracer.context.repeats && typeof member.thing.literal !== "string";
  const thing = isLiteral(member) && (isStale || mayCount) ? new Thing("opaque") : member.thing;
  const path = valueOf(new Thing("opaque"), 0, undefined, owner);
  return valueOf(thing, 0, [path], member);
}

function lengthOf(tracer: Tracer, owner: Value): Value | undefined {
  const length =
    typeof owner.thing.literal === "string" ? owner.thing.literal.length : knownItems(owner)?.length;
  return length === undefined || tracer.context.repeats ? undefined : literal(length, [owner]);
}

function missingMember(tracer: Tracer, owner: Value, key: string): Value {
  const { name, kind, open, touched } = owner.thing;
  // A method that the language does not have is one that some code has added.
  if (isExtension(owner, key)) return derived([owner], Origin.unknown);
  const isAbsent = kind === "object" && !open && !touched && !tracer.context.repeats && !(key in {});
  // An empty object is how a test looks at `Object.prototype`, which real code can reach too.
  const isShared =
    (key === "prototype" && name?.module === "global") || key === "stack" || isEmptyProbe(owner);
  if (isShared) return derived([owner, tracer.activity]);
  if (isAbsent) return seenThrough(tracer, owner, literal(undefined));
  const known = name && isStatic(name) ? tracer.apis.member(tracer, name, key) : undefined;
  if (known) return known;
  // A real object's other members, which the test may have replaced, have no bearing on this one.
  const member = kind === "opaque" ? valueOf(new Thing("opaque"), 0, undefined, owner) : derived([owner]);
  member.thing.holder = { value: owner, key };
  if (name && name.kind !== "mocked")
    member.thing.name = {
      kind: name.kind,
      module: name.module,
      path: key === "default" ? name.path : [...name.path, key],
    };
  return member;
}

function isExtension({ thing: { kind, literal: primitive, name } }: Value, key: string): boolean {
  const isLanguageGlobal =
    name?.module === "global" &&
    name.path.length === 1 &&
    /^(Array|Object|String|Number|Math|JSON|Promise|Reflect)$/.test(name.path[0] ?? "");
  const builtIn: unknown = isLanguageGlobal
    ? Reflect.get(globalThis, name.path[0] ?? "")
    : kind === "array"
      ? []
      : primitive;
  return (
    builtIn !== undefined &&
    builtIn !== null &&
    !INDEX.test(key) &&
    key !== "withResolvers" &&
    !(key in Object(builtIn))
  );
}

function isEmptyProbe({ thing: { node, members } }: Value): boolean {
  const parent = node && ts.isObjectLiteralExpression(node) && members?.size === 0 ? node.parent : undefined;
  return (
    parent !== undefined &&
    !ts.isParameter(parent) &&
    !ts.isCallExpression(parent) &&
    !ts.isPropertyAssignment(parent)
  );
}

/** Any one of a collection's elements, or of an object's members. */
export function elementOf(collection: Value): Value {
  const { items, members, open, touched, kind } = collection.thing;
  const parts = items ?? (kind === "object" && members ? [...members.values()] : []);
  if (parts.length === 0) return derived([collection]);
  const isComplete = !open && !touched && parts.length > 1;
  return influenced(oneOf(isComplete ? parts : [...parts, derived([collection])]), collection);
}

export function writeMember(
  tracer: Tracer,
  owner: Value,
  key: string | undefined,
  written: Value,
  node: ts.Node,
): void {
  const { thing } = owner;
  const { control, caller } = tracer.context;
  // Real code may have frozen it, and then the write throws.
  if (thing.touched) tracer.run.trail.push(owner);
  if (key !== undefined && isGlobalObject(owner)) {
    replaceGlobal(tracer, key, written, node);
    return;
  }
  // Shared set-up often dresses up the console, which costs time to follow and changes nothing.
  if (tracer.context.dormant && thing.name?.path[0] === "console" && !written.thing.stub) return;
  const value = written.thing.stub ? written : influenced(written, control);
  for (const option of thing.options ?? []) touch(option.thing, value);
  if (key === undefined || thing.items) {
    thing.open = true;
    thing.items?.push(value);
    touch(thing, value);
    if (thing.kind === "opaque") touchWholes(owner, value);
    shareThrough(tracer, owner, [value]);
    return;
  }
  const setter = thing.members?.get(`set ${key}`) ?? thing.prototype?.thing.members?.get(`set ${key}`);
  if (setter)
    return void callValue(tracer, setter, {
      node,
      args: [value],
      argNodes: [],
      receiver: owner,
      isNew: false,
    });
  const previous = thing.members?.get(key);
  const isSure =
    tracer.isCertain || (value.thing.stub !== undefined && !previous) || (!previous && !isLiteral(value));
  // Whatever could change the old part can change the new one.
  const cause = previous?.thing.touched?.at(-1);
  if (cause && !value.thing.stub) touch(value.thing, cause);
  if (thing.kind === "opaque") writeThrough(tracer, owner, key, value, node);
  else shareThrough(tracer, owner, [value]);
  if (caller && control) touch(thing, derived([control, value]));
  const stored = isSure ? value : oneOf([previous ?? literal(undefined), value]);
  pin(tracer, owner, key, asField(tracer, owner, key, stored, node));
}

/** In `rows[x][y] = true`, the row is not known. Any list or object that it may have been taken from has changed. */
function touchWholes(part: Value, cause: Value): void {
  const wholes: Value[] = [];
  someSource(part, (source) => {
    const { kind, open } = source.thing;
    if (kind === "array" || open) wholes.push(source);
    return false;
  });
  for (const { thing } of wholes) touch(thing, cause);
}

/** A write to something that is not followed: it may run a setter, or set a listener or a fake. */
function writeThrough(tracer: Tracer, owner: Value, key: string, value: Value, node: ts.Node): void {
  const { name } = owner.thing;
  noteReplacement(tracer, owner, key, value, node);
  if (name?.module === "global" && name.path[0] !== "process") tracer.noteWrite();
  if (value.thing.stub) return;
  const origins = tracer.originsOf(owner);
  if (origins & MAYBE_REAL) tracer.noteRun(origins);
  tracer.run.trail.push(owner);
  escape(tracer, value, derived([owner, tracer.activity]), /^on[a-z]+$/.test(key) ? "listener" : "maybe");
  if (!name || !isStatic(name)) touch(owner.thing, value);
}

/** What a test stores in a plain field of a real object, or of a double that real code holds, stays its own until real code runs again. */
function asField(tracer: Tracer, owner: Value, key: string, value: Value, node: ts.Node): Value {
  if (!isLiteral(value) || value.origins & Origin.production) return value;
  const isPlain =
    owner.thing.kind === "opaque" ? isPlainField(tracer, owner, key) : isHeldDouble(tracer, owner, node);
  if (!isPlain) return value;
  const field = derived([value, tracer.since()]);
  (owner.thing.plainFields ??= new Set()).add(field);
  return field;
}

/** Real code may put setters on data that it is given, and has no reason to on a double. */
const isHeldDouble = ({ frame, context }: Tracer, owner: Value, write: ts.Node) =>
  owner.thing.touched !== undefined &&
  context.phase === "test" &&
  frame.direct &&
  (looksFake(owner) || /^\(?(mock|fake|stub)/.test(write.getText()));

function isPlainField(tracer: Tracer, { thing: { name } }: Value, key: string): boolean {
  if (name?.kind === "mocked") return true;
  if (name?.module === "global") return name.path.join(".") === "process.env";
  const isInstance =
    name?.kind === "production" && name.path.length === 2 && /^[A-Z]/.test(name.path[0] ?? "");
  if (!isInstance || isStatic(name)) return false;
  const text = /^\w+$/.test(key) ? (tracer.tree.optionalText(name.module) ?? "") : "";
  const intercepts = new RegExp(
    `\\b[gs]et\\s+${key}\\b|Proxy|defineProperty|[oO]bservable|^\\s*@|\\bextends\\b`,
    "m",
  );
  return text.includes(`this.${key}`) && !intercepts.test(text);
}

/** Stores a member, and makes the way to an opaque owner lead to this very thing from now on. */
export function pin(tracer: Tracer, owner: Value, key: string, value: Value): void {
  const { thing } = owner;
  const members = (thing.members ??= new Map<string, Value>());
  const previous = members.get(key);
  const isTemporary = thing.kind === "opaque" || thing === tracer.globals.thing || value.thing.stub?.original;
  if (isTemporary) tracer.run.undo.push(() => (previous ? members.set(key, previous) : members.delete(key)));
  members.set(key, value);
  const { holder } = thing;
  if (holder && holder.value.thing.members?.get(holder.key)?.thing !== thing)
    pin(tracer, holder.value, holder.key, owner);
}
