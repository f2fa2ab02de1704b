import { ts } from "ts-morph";
import type { LexicalScope } from "../../model/scope.js";
import {
  array,
  derived,
  influenced,
  isLiteral,
  knownItems,
  literal,
  object,
  oneOf,
  touch,
  valueOf,
  type Value,
} from "../../model/value.js";
import { evaluate, keyOf } from "./expressions.js";
import { closureValue } from "./functions.js";
import { elementOf } from "./members.js";
import type { Tracer } from "./tracer.js";

export function objectLiteral(tracer: Tracer, scope: LexicalScope, node: ts.ObjectLiteralExpression): Value {
  const result = object([], node);
  for (const property of node.properties) {
    if (ts.isSpreadAssignment(property)) {
      spreadInto(result, evaluate(tracer, scope, property.expression));
      continue;
    }
    const value = propertyValue(tracer, scope, property);
    const key = keyOf(tracer, scope, property.name);
    if (key !== undefined) {
      result.thing.members?.set(ts.isSetAccessor(property) ? `set ${key}` : key, value);
      continue;
    }
    const name = evaluate(tracer, scope, (property.name as ts.ComputedPropertyName).expression);
    result.thing.members?.set(`computed ${property.pos}`, influenced(value, name));
    result.thing.open = true;
  }
  return result;
}

function propertyValue(
  tracer: Tracer,
  scope: LexicalScope,
  property: Exclude<ts.ObjectLiteralElementLike, ts.SpreadAssignment>,
): Value {
  if (ts.isPropertyAssignment(property)) return evaluate(tracer, scope, property.initializer);
  if (ts.isShorthandPropertyAssignment(property)) return evaluate(tracer, scope, property.name);
  return closureValue(tracer, scope, property);
}

/** Copies the members of `source`. Where those are not known, it may override any and supply the rest. */
export function spreadInto({ thing: target }: Value, source: Value): void {
  const members = (target.members ??= new Map<string, Value>());
  const { thing } = source;
  if (isLiteral(source)) return;
  const isKnown = thing.kind === "object" && !thing.touched && !thing.prototype;
  if (!isKnown) {
    for (const [key, value] of members) members.set(key, oneOf([value, derived([source])]));
    target.prototype = target.prototype ? oneOf([target.prototype, source]) : source;
  }
  target.open ||= thing.open;
  for (const [key, value] of thing.members ?? []) {
    if (value.thing.stub || value.thing.closure) members.set(key, value);
    else if (isKnown) members.set(key, valueOf(value.thing, source.origins, undefined, value));
    else members.delete(key);
  }
}

export function arrayLiteral(tracer: Tracer, scope: LexicalScope, node: ts.ArrayLiteralExpression): Value {
  const { values, open } = evaluateList(tracer, scope, node.elements);
  const result = array(values, node);
  result.thing.open = open;
  // Any element may have moved to any position.
  if (open) touch(result.thing, derived(values));
  return result;
}

/** The elements of an array or the arguments of a call. `open` says that a spread hides their number. */
export function evaluateList(tracer: Tracer, scope: LexicalScope, nodes: readonly ts.Expression[]) {
  const values: Value[] = [];
  let open = false;
  for (const node of nodes) {
    if (!ts.isSpreadElement(node)) {
      values.push(evaluate(tracer, scope, node));
      continue;
    }
    const spread = tracer.use(evaluate(tracer, scope, node.expression));
    const items = knownItems(spread);
    const isShort = items !== undefined && items.length <= MAX_SPREAD;
    open ||= !isShort;
    values.push(
      ...(isShort ? items.map((item) => influenced(item, undefined, spread.origins)) : [elementOf(spread)]),
    );
  }
  return { values, open };
}

const MAX_SPREAD = 200;
const MAX_DATA_DEPTH = 6;

/** Parsed JSON, as a value that the test wrote. */
export function dataValue(data: unknown, depth = 0): Value {
  if (typeof data !== "object" || data === null) return literal(data as string);
  if (depth > MAX_DATA_DEPTH || Object.keys(data).length > MAX_SPREAD) return derived([]);
  if (Array.isArray(data)) return array(data.map((item) => dataValue(item, depth + 1)));
  return object(Object.entries(data).map(([key, value]) => [key, dataValue(value, depth + 1)]));
}
