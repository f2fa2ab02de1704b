import { ts } from "ts-morph";
import type { LexicalScope } from "../../model/scope.js";
import {
  array,
  derived,
  influenced,
  isLiteral,
  knownItems,
  object,
  oneOf,
  type Value,
} from "../../model/value.js";
import { escape } from "./escape.js";
import { evaluate, keyOf } from "./expressions.js";
import { globalValue, replaceGlobal } from "./globals.js";
import { elementOf, readMember } from "./members.js";
import type { Tracer } from "./tracer.js";

export function declare(
  tracer: Tracer,
  scope: LexicalScope,
  name: string,
  value: Value,
  mutable = false,
): void {
  // A callback may have written to the variable before its declaration was reached.
  const volatile = scope.own(name)?.volatile;
  scope.declare(name, { value, region: tracer.context.region, mutable, volatile });
}

export function readVariable(tracer: Tracer, scope: LexicalScope, node: ts.Identifier): Value {
  const binding = scope.find(node.text);
  if (!binding) return globalValue(tracer, node.text, scope.file);
  const { value, volatile, mutable, region } = binding;
  const { repeats, caller, control } = tracer.context;
  if (mutable && caller === "code" && control && region !== tracer.context.region) {
    const run = tracer.run.test.node === tracer.source ? undefined : tracer.run.id;
    if (!binding.reader || binding.reader.run !== undefined) binding.reader = { by: control, run };
  }
  if (volatile) return oneOf([value, volatile, derived([])]);
  if (!mutable || !repeats || region === tracer.context.region || !isLiteral(value)) return value;
  // By the time a callback runs, the test may have stored anything there.
  return derived(caller ? [value, tracer.activity] : [value]);
}

export function writeVariable(
  tracer: Tracer,
  scope: LexicalScope,
  node: ts.Identifier,
  written: Value,
): void {
  const binding = scope.find(node.text);
  if (!binding) {
    replaceGlobal(tracer, node.text, written, node.parent);
    return;
  }
  const { control, region, caller } = tracer.context;
  const value = influenced(written, control);
  // A callback that is already in place will find the new value there.
  const { reader } = binding;
  if (reader && !caller && (reader.run ?? tracer.run.id) === tracer.run.id) {
    tracer.under({ dormant: true }, () => escape(tracer, value, reader.by, "maybe"));
  }
  if (tracer.isCertain || binding.region === region) binding.value = value;
  else if (caller) binding.volatile = binding.volatile ? oneOf([binding.volatile, value]) : value;
  else binding.value = oneOf([binding.value, value]);
}

/** Whether a `var` names a variable that its function has already. */
export function isRedeclared(tracer: Tracer, scope: LexicalScope, name: ts.Identifier): boolean {
  if (ts.getCombinedNodeFlags(name.parent) & ts.NodeFlags.BlockScoped) return false;
  const known = scope.findInFunction(name.text);
  return known !== undefined && known.value !== tracer.unassigned;
}

/** Declares the names of a variable or parameter, taking the value apart as its pattern says. */
export function bind(
  tracer: Tracer,
  scope: LexicalScope,
  name: ts.BindingName,
  value: Value,
  mutable = false,
): void {
  if (ts.isIdentifier(name)) {
    if (mutable && isRedeclared(tracer, scope, name)) writeVariable(tracer, scope, name, value);
    else declare(tracer, scope, name.text, value, mutable);
    return;
  }
  name.elements.forEach((element, position) => {
    if (ts.isOmittedExpression(element)) return;
    const part = ts.isArrayBindingPattern(name)
      ? partOfArray(tracer, value, position, element)
      : partOfObject(tracer, scope, value, element);
    bind(tracer, scope, element.name, withDefault(tracer, scope, part, element.initializer), mutable);
  });
}

function partOfArray(tracer: Tracer, value: Value, position: number, element: ts.BindingElement): Value {
  const items = knownItems(value);
  if (element.dotDotDotToken) return items ? array(items.slice(position)) : derived([value]);
  return items ? readMember(tracer, value, String(position), element) : elementOf(value);
}

function partOfObject(tracer: Tracer, scope: LexicalScope, value: Value, element: ts.BindingElement): Value {
  if (element.dotDotDotToken) {
    const rest = object();
    rest.thing.prototype = value;
    return rest;
  }
  const key = keyOf(tracer, scope, element.propertyName ?? (element.name as ts.Identifier));
  return key === undefined ? elementOf(value) : readMember(tracer, value, key, element);
}

export function withDefault(
  tracer: Tracer,
  scope: LexicalScope,
  value: Value,
  fallback?: ts.Expression,
): Value {
  if (!fallback) return value;
  if (isLiteral(value) && value.thing.literal === undefined) return evaluate(tracer, scope, fallback);
  const mayBeMissing = value.thing.kind === "opaque" && !value.thing.native;
  return mayBeMissing ? oneOf([value, evaluate(tracer, scope, fallback)]) : value;
}
