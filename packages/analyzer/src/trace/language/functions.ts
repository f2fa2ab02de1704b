import { ts } from "ts-morph";
import { LexicalScope } from "../../model/scope.js";
import {
  array,
  derived,
  literal,
  oneOf,
  Origin,
  Thing,
  unexplored,
  valueOf,
  type Closure,
  type Invocation,
  type Value,
} from "../../model/value.js";
import { isAsync, type FunctionNode } from "../../source/syntax.js";
import { isOverBudget } from "./budget.js";
import { evaluate } from "./expressions.js";
import { readMember, writeMember } from "./members.js";
import { promiseOf, settle } from "./promises.js";
import { executeAll } from "./statements.js";
import { isLive, meet, newFrame, type Frame, type Tracer } from "./tracer.js";
import { bind, declare, withDefault } from "./variables.js";

export function closureValue(tracer: Tracer, scope: LexicalScope, node: FunctionNode, base?: Value): Value {
  const thing = new Thing("function", node);
  thing.closure = { node, scope, base };
  if (tracer.context.phase === "test" && tracer.frame.direct) tracer.run.idle.add(thing);
  return valueOf(thing);
}

/** Whether a function is written where it is used, in a test: as an argument, and not inside a named function. */
function isInline(tracer: Tracer, node: ts.Node): boolean {
  let current = node;
  for (; !ts.isSourceFile(current); current = current.parent) {
    if (ts.isFunctionLike(current) && !ts.isCallOrNewExpression(current.parent)) return false;
    if (current === tracer.run.test.body) return true;
  }
  return current === tracer.source;
}

/** Follows one call of a function of the test file or of a helper. `isRoot` marks the body of a test, suite or hook. */
export function invoke(tracer: Tracer, { thing }: Value, invocation: Invocation, isRoot = false): Value {
  const { closure } = thing;
  const { run, frame: caller, context, flow: entry } = tracer;
  if (!closure?.node.body) return derived(invocation.args);
  run.idle.delete(thing);
  const entries = entriesOf(caller, closure.node);
  const isWrapper = entries > 0 && invocation.args.some((argument) => argument.thing.closure);
  // A wrapper may well be used inside itself. Any other function is entered again just once, to reach its base case.
  if (entries > (isWrapper || !run.recursed.has(closure.node) ? 1 : 0)) return derived(invocation.args);
  if (entries > 0) run.recursed.add(closure.node);
  if (isOverBudget(tracer)) {
    if (tracer.asserted.get(closure.node) !== false) run.test.blindSpot ??= "unfollowed-function";
    tracer.noteRun(Origin.unknown);
    return derived(invocation.args, Origin.unknown);
  }
  const frame = newFrame(caller, isRoot || isInline(tracer, closure.node), closure.node, invocation.node);
  const [before, trailStart] = [run.test.assertions.length, run.trail.length];
  tracer.frame = frame;
  // A generator is followed at once, but it runs only as far as later code pulls it.
  if (closure.node.asteriskToken)
    tracer.context = { ...context, control: tracer.controlWith(tracer.since()) };
  const scope = enter(
    tracer,
    thing,
    closure,
    entries > 0 ? { ...invocation, args: invocation.args.map(anyNumber) } : invocation,
  );
  const { body } = closure.node;
  if (ts.isBlock(body)) executeAll(tracer, scope, body.statements);
  else frame.returns.push(evaluate(tracer, scope, body));
  if (ts.isBlock(body) && isLive(tracer.flow) && frame.returns.length > 0)
    frame.returns.push(literal(undefined));
  tracer.flow = meet(tracer.flow === "left" ? "failed" : tracer.flow, meet(frame.exit, frame.jump));
  if (frame.earlyExit) tracer.noteBypass(before, frame.earlyExit);
  if (!tracer.asserted.get(closure.node))
    tracer.asserted.set(closure.node, run.test.assertions.length > before);
  tracer.frame = caller;
  tracer.context = context;

  const result = tracer.flow === "failed" ? derived(run.trail.slice(trailStart)) : oneOf(frame.returns);
  if (!isAsync(closure.node)) return result;
  for (const value of frame.returns) settle(value);
  if (tracer.flow === "failed" && !isRoot && !ts.isAwaitExpression(invocation.node.parent))
    tracer.flow = entry;
  // A promise can also reject, so it depends on all that the function did.
  const outcome = isAwaitedAtOnce(invocation.node)
    ? result
    : valueOf(result.thing, 0, run.trail.slice(trailStart), result);
  return promiseOf(tracer, outcome, "async-call", invocation.node, before);
}

const isAwaitedAtOnce = (node: ts.Node) => ts.isAwaitExpression(node.parent);

/** The last level of a recursion stands for all deeper ones, so its counter may be anything. */
const anyNumber = (value: Value) => (typeof value.thing.literal === "number" ? derived([value]) : value);

function entriesOf(frame: Frame, node: ts.Node): number {
  let entries = 0;
  for (let each: Frame | undefined = frame; each; each = each.parent) if (each.node === node) entries++;
  return entries;
}

function enter(
  tracer: Tracer,
  self: Thing,
  { node, scope: outer, base }: Closure,
  { args, more, receiver }: Invocation,
): LexicalScope {
  const scope = new LexicalScope(outer, outer.file, true);
  if (!ts.isArrowFunction(node)) {
    declare(tracer, scope, "this", receiver ?? unexplored());
    declare(tracer, scope, "arguments", array([...args]));
    if (base)
      declare(
        tracer,
        scope,
        "super",
        ts.isConstructorDeclaration(node) ? base : readMember(tracer, base, "prototype", node),
      );
    if (ts.isFunctionExpression(node) && node.name) declare(tracer, scope, node.name.text, valueOf(self));
  }
  const parameters = node.parameters.filter(({ name }) => !ts.isIdentifier(name) || name.text !== "this");
  parameters.forEach((parameter, at) => {
    const given = parameter.dotDotDotToken ? array(args.slice(at)) : (args[at] ?? more ?? literal(undefined));
    const value = withDefault(tracer, scope, given, parameter.initializer);
    bind(tracer, scope, parameter.name, value);
    if (receiver && ts.isParameterPropertyDeclaration(parameter, node)) {
      writeMember(tracer, receiver, parameter.name.text, value, parameter);
    }
  });
  return scope;
}
