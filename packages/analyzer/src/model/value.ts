import type { ts } from "ts-morph";
import type { FunctionNode } from "../source/syntax.js";
import type { Call, Double, Wait } from "./model.js";
import type { LexicalScope } from "./scope.js";

/** Where a value comes from, as bits. A value with none is plain data that the test wrote. */
export const Origin = {
  production: 1,
  unknown: 2,
  double: 4,
  /** Computed by a function of the test file or of a helper. */
  local: 8,
  /** The text of a production source file. */
  sourceText: 16,
  /** Its sources were lost sight of. That matters only in a file that has a way to real code. */
  unexplored: 32,
} as const;

/** The origins that may lead back to production code. */
export const MAYBE_REAL = Origin.production | Origin.unknown;

export type Primitive = string | number | boolean | null | undefined;

/**
 * A thing, as one expression sees it: with what it was computed from. It is a class because V8 would put
 * object literals this numerous straight into its old generation, where they outlive their file.
 */
export class Value {
  /** The call that gave it. */
  call: Call | undefined = undefined;
  /** The last search that met it. */
  seenIn = 0;

  constructor(
    readonly thing: Thing,
    /** The origins known when it was made. `originsOf` adds those that came later. */
    readonly origins: number,
    /** It depends on all that these hold. */
    readonly from: readonly Value[],
    /** It depends on the way to this value, but not on the value's other members. */
    readonly within: Value | undefined,
  ) {}
}

/** One call, as the function that is called sees it. */
export interface Invocation {
  readonly node: ts.Node;
  readonly args: readonly Value[];
  /** Stands for each further argument, where a spread hides their number. */
  readonly more?: Value | undefined;
  readonly argNodes: readonly ts.Expression[];
  readonly receiver: Value | undefined;
  readonly isNew: boolean;
}

export interface Closure {
  readonly node: FunctionNode;
  readonly scope: LexicalScope;
  /** The class that a method's `super` means. */
  readonly base?: Value | undefined;
}

/** The behaviour of something that the tracer knows by heart, such as `expect` or `vi`. */
export interface Native {
  call?(invocation: Invocation): Value;
  member?(key: string, node: ts.Node): Value | undefined;
  /** It was handed to code that is not followed, which may call it. */
  escaped?(by: Value): void;
  /** A statement computed it and did nothing with it. */
  discarded?(node: ts.Node): void;
}

/** The way from a module, or from the globals, to something that is not followed into. */
export interface Name {
  readonly kind: "production" | "library" | "mocked" | "unknown";
  readonly module: string;
  readonly path: readonly string[];
}

/** In a path, the step from a function to what it returned. */
export const RESULT = "()";

/** Whether a name is reached without a call, and so means the same thing in every test. */
export const isStatic = (name: Name): boolean => !name.path.includes(RESULT);

/** The state of a mock function. */
export interface Stub {
  readonly double: Double | undefined;
  /** What it runs or returns. Nothing, where it has been given no behaviour. */
  behaviour: { runs: Value } | { returns: Value } | undefined;
  /** The real function behind a spy. */
  readonly original: Value | undefined;
  /** The test run that made it. */
  readonly madeIn: number;
  /** Stands for whatever real code has run since it was made. */
  readonly since: Value;
  /** The calls that the test's own code has made to it, in the run `calledIn`. */
  calls: Value[];
  calledIn: number;
}

/** An object, function or primitive of the running test. Aliases share one. */
export class Thing {
  literal: Primitive = undefined;
  members: Map<string, Value> | undefined = undefined;
  /** An array's elements. */
  items: Value[] | undefined = undefined;
  /** It may have more members or elements than those listed. */
  open = false;
  /** What may have changed it since it was made. */
  touched: Value[] | undefined = undefined;
  /** The values that it may be, after branches have met. */
  options: readonly Value[] | undefined = undefined;
  closure: Closure | undefined = undefined;
  /** Where missing members are looked up. */
  prototype: Value | undefined = undefined;
  native: Native | undefined = undefined;
  name: Name | undefined = undefined;
  /** The object and key that an opaque member was read from. */
  holder: { readonly value: Value; readonly key: string } | undefined = undefined;
  /** The members of a real object that no setter or proxy stands between. */
  plainFields: Set<Value> | undefined = undefined;
  stub: Stub | undefined = undefined;
  /** The module mock that exports it. */
  standsIn: Double | undefined = undefined;
  /** The double whose record of calls this is. */
  recordOf: Value | undefined = undefined;
  /** The assertions that count only if this promise is waited for. */
  waits: readonly Wait[] | undefined = undefined;
  /** What a promise that carries assertions gives. */
  resolvesTo: Value | undefined = undefined;
  /** The last test run in which it was handed to code that is not followed. */
  escapedIn = -1;
  /** How surely that code was real. */
  escapeReach = 0;
  /** The last search that looked into it. */
  openedIn = 0;

  constructor(
    readonly kind: "literal" | "object" | "array" | "function" | "opaque",
    /** Where the test made it. */
    readonly node?: ts.Node,
  ) {}
}

const NOTHING: readonly Value[] = [];

export function valueOf(thing: Thing, origins = 0, from = NOTHING, within?: Value): Value {
  let all = origins | (within?.origins ?? 0);
  for (const source of from) all |= source.origins;
  return new Value(thing, all, from, within);
}

export function literal(value: Primitive, from = NOTHING): Value {
  const thing = new Thing("literal");
  thing.literal = value;
  return valueOf(thing, 0, from);
}

/** A value of which only the sources are known. */
export const derived = (from: readonly Value[], origins = 0): Value =>
  valueOf(new Thing("opaque"), origins, from);

export const unknown = (): Value => derived(NOTHING, Origin.unknown);

export const unexplored = (from = NOTHING): Value => derived(from, Origin.unexplored);

export function object(members: Iterable<readonly [string, Value]> = [], node?: ts.Node): Value {
  const thing = new Thing("object", node);
  thing.members = new Map(members);
  return valueOf(thing);
}

export function array(items: Value[], node?: ts.Node): Value {
  const thing = new Thing("array", node);
  thing.items = items;
  return valueOf(thing);
}

export function native(behaviour: Native): Value {
  const thing = new Thing("opaque");
  thing.native = behaviour;
  return valueOf(thing);
}

export function named(name: Name, origins: number, from = NOTHING): Value {
  const value = derived(from, origins);
  value.thing.name = name;
  return value;
}

/** The same thing, now depending on `cause` too. */
export function influenced(value: Value, cause: Value | undefined, origins = 0): Value {
  if (!cause && origins === 0) return value;
  return valueOf(value.thing, origins, cause ? [cause] : NOTHING, value);
}

const MAX_OPTIONS = 6;

/** A value that is one of these. */
export function oneOf(values: readonly Value[]): Value {
  const [first] = values;
  if (!first) return literal(undefined);
  if (values.length === 1) return first;
  if (values.every(({ thing }) => thing === first.thing)) return valueOf(first.thing, 0, values);
  const options = values
    .flatMap((value) => value.thing.options ?? [value])
    .filter(({ thing }) => thing.kind !== "literal");
  const value = derived(values);
  if (options.length <= MAX_OPTIONS) value.thing.options = options;
  return value;
}

/** Notes that `cause` may have changed the thing. */
export function touch(thing: Thing, cause: Value): void {
  if (thing.kind === "literal" || thing.touched?.at(-1) === cause) return;
  (thing.touched ??= []).push(cause);
}

export const isLiteral = (value: Value | undefined): value is Value & { thing: { kind: "literal" } } =>
  value?.thing.kind === "literal";

export function textOf(value: Value | undefined): string | undefined {
  return typeof value?.thing.literal === "string" ? value.thing.literal : undefined;
}

/** The elements of an array, where all of them are known. */
export function knownItems({ thing }: Value): readonly Value[] | undefined {
  return thing.open || thing.touched ? undefined : thing.items;
}

/** Whether the value is truthy, where that is known. */
export function truthOf({ thing }: Value): boolean | undefined {
  if (thing.kind === "literal") return Boolean(thing.literal);
  return thing.kind === "opaque" ? undefined : true;
}

const MAX_SOURCES = 4000;

/** Numbers the searches, so that each can mark what it has seen. Sets cost several times as much. */
let searches = 0;

/**
 * Visits a value and all that it depends on, nearest first, until `visit` returns true. `visit` must start
 * no search of its own. Past `limit` values, an unexplored one stands for the rest.
 */
export function someSource(start: Value, visit: (value: Value) => boolean, limit = MAX_SOURCES): boolean {
  const search = ++searches;
  const queue = [start];
  const reach = (first: Value): boolean => {
    for (let value: Value | undefined = first; value && value.seenIn !== search; value = value.within) {
      const { thing } = value;
      value.seenIn = search;
      if (visit(value)) return true;
      for (const source of value.from) queue.push(source);
      // What a function returns does not change because it, or its owner, was handed on.
      if (thing.touched && (value === first || !thing.closure))
        for (const cause of thing.touched) queue.push(cause);
    }
    return false;
  };
  for (const value of queue) {
    const { thing } = value;
    if (reach(value)) return true;
    if (queue.length > limit) return visit(unexplored());
    if (thing.openedIn === search) continue;
    thing.openedIn = search;
    if (thing.members) for (const member of thing.members.values()) queue.push(member);
    if (thing.items) for (const item of thing.items) queue.push(item);
    if (thing.prototype) queue.push(thing.prototype);
  }
  return false;
}

/** The origins of a value as it stands now. The search ends at the first of those in `enough`. */
export function originsOf(value: Value, enough: number = Origin.production): number {
  let { origins } = value;
  if (!(origins & enough)) someSource(value, (source) => ((origins |= source.origins) & enough) !== 0);
  return origins;
}
