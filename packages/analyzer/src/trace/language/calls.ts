import { ts } from "ts-morph";
import type { Call } from "../../model/model.js";
import type { LexicalScope } from "../../model/scope.js";
import {
  derived,
  isLiteral,
  knownItems,
  native,
  object,
  oneOf,
  Origin,
  valueOf,
  type Invocation,
  type Value,
} from "../../model/value.js";
import { declaredName, unwrap } from "../../source/syntax.js";
import { maybe } from "./branches.js";
import { callBuiltInMethod } from "./collections.js";
import { callStub, programStub } from "./doubles.js";
import { evaluate, readAccess } from "./expressions.js";
import { invoke } from "./functions.js";
import { evaluateList } from "./literals.js";
import { elementOf } from "./members.js";
import { importModule } from "./modules.js";
import { callOpaque } from "./opaque-calls.js";
import { meet, type Tracer } from "./tracer.js";

export function evaluateCall(
  tracer: Tracer,
  scope: LexicalScope,
  node: ts.CallExpression | ts.NewExpression,
): Value {
  const target = unwrap(node.expression);
  const argNodes = node.arguments ?? [];
  const isNew = ts.isNewExpression(node);
  if (target.kind === ts.SyntaxKind.ImportKeyword) {
    return importModule(tracer, evaluateList(tracer, scope, argNodes).values[0], scope.file);
  }
  if (!ts.isPropertyAccessExpression(target) && !ts.isElementAccessExpression(target)) {
    const callee = evaluate(tracer, scope, target);
    const { args, more } = evaluateArguments(tracer, scope, argNodes);
    return callValue(tracer, callee, { node, args, more, argNodes, receiver: undefined, isNew });
  }
  const owner = evaluate(tracer, scope, target.expression);
  const callee = readAccess(tracer, scope, owner, target);
  const receiver = target.expression.kind === ts.SyntaxKind.SuperKeyword ? scope.find("this")?.value : owner;
  const { args, more } = evaluateArguments(tracer, scope, argNodes);
  const invocation = { node, args, more, argNodes, receiver, isNew };
  const { kind, native: behaviour, stub } = callee.thing;
  const isOwnMethod = kind === "function" || behaviour !== undefined || stub !== undefined;
  const method =
    ts.isPropertyAccessExpression(target) && !isOwnMethod && !isNew ? target.name.text : undefined;
  const special =
    method &&
    (reflect(tracer, method, owner, invocation) ??
      programStub(tracer, method, owner, invocation) ??
      callBuiltInMethod(tracer, method, owner, invocation));
  return special || callValue(tracer, callee, invocation);
}

function evaluateArguments(tracer: Tracer, scope: LexicalScope, nodes: readonly ts.Expression[]) {
  const { values, open } = evaluateList(tracer, scope, nodes);
  return { args: values, more: open ? derived(values) : undefined };
}

/** `call`, `apply` and `bind`. */
function reflect(tracer: Tracer, method: string, callee: Value, invocation: Invocation): Value | undefined {
  const { kind, native: behaviour, stub } = callee.thing;
  if (kind !== "function" && !behaviour?.call && !stub) return undefined;
  const [receiver, ...rest] = invocation.args;
  if (method === "call")
    return callValue(tracer, callee, {
      ...invocation,
      receiver,
      args: rest,
      argNodes: invocation.argNodes.slice(1),
    });
  if (method === "apply") {
    const args = rest[0] ? (knownItems(rest[0]) ?? [elementOf(rest[0]), elementOf(rest[0])]) : [];
    return callValue(tracer, callee, { ...invocation, receiver, args, argNodes: [] });
  }
  if (method !== "bind") return undefined;
  const bound = native({
    call: (later) => callValue(tracer, callee, { ...later, receiver, args: [...rest, ...later.args] }),
  });
  bound.thing.prototype = callee;
  return bound;
}

/** Follows a call of any value. */
export function callValue(tracer: Tracer, callee: Value, invocation: Invocation): Value {
  const { stub, closure, native: behaviour, options, kind } = callee.thing;
  if (stub) return callStub(tracer, callee, stub, invocation);
  if (kind === "function")
    return callLocal(tracer, callee, invocation, closure ? undefined : behaviour?.call?.bind(behaviour));
  if (behaviour?.call) return behaviour.call(invocation);
  if (options?.some(({ thing }) => thing.kind === "function" || thing.native || thing.stub)) {
    return callEach(tracer, callee, options, invocation);
  }
  return callOpaque(tracer, callee, invocation);
}

function callEach(tracer: Tracer, callee: Value, options: readonly Value[], invocation: Invocation): Value {
  const entry = tracer.flow;
  const results: Value[] = [];
  const ends = options.map((option) =>
    maybe(tracer, callee, entry, () => results.push(callValue(tracer, option, invocation))),
  );
  tracer.flow = ends.includes("checked") ? "checked" : ends.reduce(meet);
  return oneOf(results);
}

function callLocal(
  tracer: Tracer,
  callee: Value,
  invocation: Invocation,
  construct?: (invocation: Invocation) => Value,
): Value {
  const call = recordCall(tracer, "local", callee, invocation);
  const { flow, run } = tracer;
  const before = run.test.assertions.length;
  const result = construct
    ? construct(invocation)
    : invocation.isNew
      ? instantiate(tracer, callee, invocation)
      : invoke(tracer, callee, invocation);
  // A function that asserts nothing is not taken at its word that it throws.
  if (run.test.assertions.length === before && !tracer.context.caller) tracer.flow = flow;
  // A function that is written as an argument, such as a filter's, is part of the test and no subject.
  const isArgument = callee.thing.node !== undefined && ts.isCallExpression(callee.thing.node.parent);
  return finishCall(tracer, call, valueOf(result.thing, isArgument ? 0 : Origin.local, undefined, result));
}

/** `new` on a plain function. */
export function instantiate(tracer: Tracer, callee: Value, invocation: Invocation): Value {
  const instance = object([], invocation.node);
  instance.thing.prototype = callee.thing.members?.get("prototype");
  const returned = invoke(tracer, callee, { ...invocation, receiver: instance });
  return isLiteral(returned) ? instance : returned;
}

export function calleeName({ thing }: Value, node: ts.Node): string {
  const target = ts.isCallOrNewExpression(node) ? unwrap(node.expression) : node;
  if (ts.isPropertyAccessExpression(target)) return target.name.text;
  const known = thing.holder?.key ?? (thing.node && declaredName(thing.node));
  return known && known !== "default" ? known : ts.isIdentifier(target) ? target.text : "";
}

export function recordCall(
  tracer: Tracer,
  target: Call["target"],
  callee: Value,
  { node, args }: Invocation,
): Call {
  const { name, closure } = callee.thing;
  const { site, phase } = tracer.event(node);
  const call: Call = {
    node,
    site,
    phase,
    target,
    name: calleeName(callee, node),
    module: name?.module ?? closure?.scope.file,
    path: name?.path ?? [],
    callee,
    args,
    direct: tracer.frame.direct,
    inCallback: tracer.context.caller !== undefined,
    result: undefined,
  };
  if (!tracer.context.dormant) tracer.run.test.calls.push(call);
  return call;
}

/** Ties a call to its result. The result must be a value of its own, not one that is shared. */
export function finishCall(tracer: Tracer, call: Call, result: Value): Value {
  result.call = call;
  call.result = result;
  tracer.run.trail.push(result);
  return result;
}
