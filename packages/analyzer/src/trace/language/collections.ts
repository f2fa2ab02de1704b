import {
  array,
  derived,
  influenced,
  isLiteral,
  isStatic,
  knownItems,
  literal,
  MAYBE_REAL,
  touch,
  truthOf,
  valueOf,
  type Invocation,
  type Primitive,
  type Value,
} from "../../model/value.js";
import { words } from "../../source/words.js";
import { callValue } from "./calls.js";
import { shareThrough } from "./escape.js";
import { iterate } from "./loops.js";
import { elementOf } from "./members.js";
import { chainPromise } from "./promises.js";
import type { Tracer } from "./tracer.js";

const ITERATORS = words(
  "forEach map flatMap filter find findLast findIndex some every reduce reduceRight sort toSorted",
);
const MAY_STOP_EARLY = words("find findLast findIndex some every");
const PROMISE_METHODS = words("then catch finally");
const TEXT_METHODS = words(
  "toLowerCase toUpperCase trim trimStart trimEnd startsWith endsWith includes indexOf lastIndexOf slice substring split repeat padStart padEnd charAt charCodeAt toString toFixed",
);

/** The methods of arrays, strings and promises. Nothing, for any other. */
export function callBuiltInMethod(
  tracer: Tracer,
  method: string,
  owner: Value,
  invocation: Invocation,
): Value | undefined {
  const { kind, name, items } = owner.thing;
  if (kind === "object" || kind === "function") {
    // What an `async` function or a stub gives stands for its promise too.
    return PROMISE_METHODS.has(method) ? chainPromise(tracer, method, owner, invocation) : undefined;
  }
  const [first] = invocation.args;
  const takesFunction =
    first !== undefined && (first.thing.kind === "function" || first.thing.native !== undefined);
  const isNamespace = name !== undefined && isStatic(name) && name.kind === "library";
  if (PROMISE_METHODS.has(method) && (method !== "catch" || takesFunction))
    return chainPromise(tracer, method, owner, invocation);
  if (ITERATORS.has(method) && first && (takesFunction || items) && !isNamespace)
    return iterateWith(tracer, method, owner, first, invocation);
  if (items && method in items) return arrayMethod(tracer, method, owner, invocation.args);
  return kind === "literal" && TEXT_METHODS.has(method)
    ? textMethod(method, owner, invocation.args)
    : undefined;
}

function iterateWith(
  tracer: Tracer,
  method: string,
  collection: Value,
  callback: Value,
  { node, args }: Invocation,
): Value {
  const results: Value[] = [];
  // Each call may happen only because of what the calls before it gave.
  const answers = derived([]);
  const control = MAY_STOP_EARLY.has(method) ? tracer.controlWith(answers) : tracer.context.control;
  const visit = (element: Value, index: Value) => {
    const previous = method.startsWith("reduce") ? [results.at(-1) ?? args[1] ?? element] : [];
    const given = /sort/i.test(method)
      ? [element, elementOf(collection)]
      : [...previous, element, index, collection];
    const result = callValue(tracer, callback, {
      node,
      args: given,
      argNodes: [],
      receiver: undefined,
      isNew: false,
    });
    result.thing.native?.discarded?.(node);
    results.push(result);
  };
  tracer.under({ control }, () => iterate(tracer, node, collection, visit));
  answers.thing.touched = results;
  // A real object may have a method of the same name, which runs real code.
  if (collection.thing.kind === "opaque" && collection.origins & MAYBE_REAL && collection.call)
    tracer.noteProgress();
  if (method === "forEach") return literal(undefined);
  if (method === "sort") touch(collection.thing, derived(results));
  const items = knownItems(collection);
  const isExact = items?.length === results.length || items?.length === 0;
  const truths = results.map(truthOf);
  if (method === "map") return listOf(items?.length === 0 ? [] : results, collection, !items);
  if (method === "filter" && isExact && !truths.includes(undefined)) {
    return listOf(
      items.filter((_, at) => truths[at]),
      derived([collection, ...results]),
      false,
    );
  }
  return derived([collection, ...results, ...args.slice(1)]);
}

function listOf(items: Value[], source: Value, open: boolean): Value {
  const { thing } = array(items);
  thing.open = open;
  return valueOf(thing, 0, [source]);
}

function arrayMethod(tracer: Tracer, method: string, list: Value, args: readonly Value[]): Value {
  const { thing } = list;
  const { control, caller } = tracer.context;
  const items = knownItems(list);
  if (method === "push" || method === "unshift") {
    const added = args.map((value) => influenced(value, control));
    thing.items?.push(...added);
    thing.open ||= !tracer.isCertain || method === "unshift";
    if (method === "unshift") touch(thing, derived(added));
    if (caller && control) touch(thing, control);
    shareThrough(tracer, list, added);
    return derived([list]);
  }
  if (items && args.every(isLiteral)) {
    const [from, to] = args.map((value) => value.thing.literal);
    if (method === "slice") return listOf(items.slice(from as number, to as number), list, false);
    if (method === "includes" && items.every(isLiteral))
      return literal(
        items.some((item) => item.thing.literal === from),
        [list, ...args],
      );
  }
  if (method === "entries" && items)
    return listOf(
      items.map((item, at) => array([literal(at), item])),
      list,
      false,
    );
  const result = derived(control ? [list, control, ...args] : [list, ...args]);
  if (/^(pop|shift|splice|fill|reverse|sort|copyWithin)$/.test(method)) {
    thing.open = true;
    touch(thing, result);
  }
  return /^(pop|shift|at)$/.test(method) ? influenced(elementOf(list), result) : result;
}

const MAX_REPEAT = 200;

function textMethod(method: string, owner: Value, args: readonly Value[]): Value {
  const from = [owner, ...args];
  const text = owner.thing.literal;
  const given = args.map(({ thing }) => thing.literal);
  const isSmall = given.every((each) => typeof each !== "number" || (each >= 0 && each <= MAX_REPEAT));
  if (
    typeof text !== "string" ||
    method === "toFixed" ||
    !args.every(isLiteral) ||
    !isSmall ||
    text.length > MAX_REPEAT * 10
  )
    return derived(from);
  const result = Reflect.apply(Reflect.get(String.prototype, method) as () => unknown, text, given) as
    Primitive | string[];
  return Array.isArray(result)
    ? listOf(
        result.map((part) => literal(part)),
        derived(from),
        false,
      )
    : literal(result, from);
}

/** `Object.keys`, `Object.values` and `Object.entries`. */
export function listMembers(method: string, source: Value): Value {
  const { kind, members, open, touched, prototype } = source.thing;
  if (kind !== "object" || !members || open || touched || prototype) return derived([source]);
  const parts = [...members].map(([key, value]) => {
    return method === "keys" ? literal(key) : method === "values" ? value : array([literal(key), value]);
  });
  // A member may be there only because of what real code gave.
  return valueOf(array(parts).thing, source.origins, [...members.values()], source);
}
