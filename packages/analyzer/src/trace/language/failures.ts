import { ts } from "ts-morph";
import type { Catch } from "../../model/model.js";
import { LexicalScope } from "../../model/scope.js";
import { derived, influenced, MAYBE_REAL, Origin, someSource, touch, type Value } from "../../model/value.js";
import { contains } from "../../source/syntax.js";
import { recordAssertion } from "./assertions.js";
import { maybe } from "./branches.js";
import { evaluate } from "./expressions.js";
import { execute } from "./statements.js";
import { isLive, meet, type Tracer } from "./tracer.js";
import { bind } from "./variables.js";

export function newCatch(tracer: Tracer, node: ts.Node): Catch {
  const caught = {
    ...tracer.event(node),
    error: derived([]),
    outer: tracer.context.catcher,
    assertions: [],
    passesOn: false,
  };
  tracer.run.test.catches.push(caught);
  tracer.run.catches.push(caught);
  return caught;
}

/** Makes `node` a catch for these promises, as `Promise.allSettled` is when its result goes unread. */
export function dropRejections(tracer: Tracer, node: ts.Node, promises: readonly Value[]): void {
  const dropped = promises.flatMap(({ thing }) => thing.waits ?? []);
  const carried = tracer.run.test.assertions.filter(({ waits }) =>
    waits.some((wait) => dropped.includes(wait)),
  );
  const caught = carried.length > 0 ? newCatch(tracer, node) : undefined;
  for (const assertion of carried) assertion.caughtBy ??= caught;
}

export function executeTry(tracer: Tracer, scope: LexicalScope, node: ts.TryStatement): void {
  // A `return` in `finally` discards whatever was thrown.
  const discards = node.finallyBlock?.statements.find(ts.isReturnStatement);
  if (node.catchClause) executeGuarded(tracer, scope, node.tryBlock, node.catchClause);
  else if (discards)
    tracer.under({ catcher: newCatch(tracer, discards) }, () => execute(tracer, scope, node.tryBlock));
  else execute(tracer, scope, node.tryBlock);
  if (!node.finallyBlock) return;
  const end = tracer.flow;
  const { frame } = tracer;
  if (!isLive(end)) tracer.flow = "unchecked";
  execute(tracer, scope, node.finallyBlock);
  if (isLive(end)) return;
  if (tracer.flow === "checked" && frame.exit === "unchecked") frame.exit = "checked";
  tracer.flow = end;
}

function executeGuarded(tracer: Tracer, outer: LexicalScope, block: ts.Block, clause: ts.CatchClause): void {
  const { run, flow: entry } = tracer;
  const caught = newCatch(tracer, clause);
  const [trailStart, before] = [run.trail.length, run.test.assertions.length];
  // Each statement of the block runs only because those before it did not throw.
  const progress = derived([]);
  const attempt = { catcher: caught, region: {}, control: tracer.controlWith(progress) };
  tracer.under(attempt, () => execute(tracer, outer, block));
  const tried = tracer.flow;
  const attempted = derived(run.trail.slice(trailStart));
  touch(progress.thing, caught.error);
  touch(caught.error.thing, attempted);

  const scope = new LexicalScope(outer);
  if (clause.variableDeclaration) bind(tracer, scope, clause.variableDeclaration.name, caught.error);
  const assertsInBlock = run.test.assertions.length > before;
  const handle = () => tracer.under({ handler: caught }, () => execute(tracer, scope, clause.block));
  const handled = maybe(tracer, caught.error, entry, handle);
  // A failure that the handler drops is the business of another rule.
  tracer.flow = meet(tried, handled === "unchecked" && assertsInBlock ? "checked" : handled);
  if (handled === "failed" && tracer.flow === "unchecked") tracer.flow = "checked";
  tracer.noteBypass(before, { kind: "catch", node: clause, decider: attempted, certain: false });
  if (!isLive(tried) || !isLive(handled))
    tracer.context = { ...tracer.context, control: tracer.controlWith(caught.error) };
}

export function executeThrow(tracer: Tracer, scope: LexicalScope, node: ts.ThrowStatement): void {
  const { control, caller, dormant, handler } = tracer.context;
  const thrown = influenced(evaluate(tracer, scope, node.expression), control);
  tracer.run.trail.push(thrown);
  passOn(tracer, thrown);
  // A loop that tries again, and gives up by throwing.
  for (const caught of tracer.run.catches) caught.passesOn ||= isRetriedBefore(caught.node, node);
  // In a callback, a throw is either a fault that the test injects or a check that the place is never reached.
  const { test } = tracer.run;
  if (caller && !handler) {
    if (contains(test.node, node) && (!dormant || /should|expect|must|never/i.test(node.getText())))
      test.blindSpot ??= "unknown-code";
  } else if (!isOwnLogic(tracer, node))
    recordAssertion(tracer, node, { matcher: "throw", check: "failure", actual: thrown });
  tracer.flow = "failed";
}

/** A function of the test code that refuses the test's own data is behaving, not checking. */
function isOwnLogic({ frame, context: { control }, run }: Tracer, node: ts.ThrowStatement): boolean {
  const isConditional = !ts.isFunctionLike(node.parent.parent);
  return (
    !frame.direct &&
    isConditional &&
    run.ran === 0 &&
    !((control?.origins ?? 0) & (MAYBE_REAL | Origin.local))
  );
}

function isRetriedBefore(clause: ts.Node, giveUp: ts.Node): boolean {
  const loop = ts.findAncestor(
    clause,
    (each) => ts.isIterationStatement(each, false) || ts.isFunctionLike(each),
  );
  const isLoop = loop !== undefined && !ts.isFunctionLike(loop);
  return (
    isLoop &&
    giveUp.pos >= clause.end &&
    ts.findAncestor(loop, ts.isFunctionLike) === ts.findAncestor(giveUp, ts.isFunctionLike)
  );
}

/** Notes that a caught error, or the fact of it, reaches something that can fail the test. */
export function passOn(tracer: Tracer, value: Value): void {
  const { handler } = tracer.context;
  if (handler) handler.passesOn = true;
  const open = new Map(
    tracer.run.catches.filter(({ passesOn }) => !passesOn).map((caught) => [caught.error.thing, caught]),
  );
  if (open.size === 0) return;
  someSource(
    value,
    ({ thing }) => {
      const caught = open.get(thing);
      if (caught) caught.passesOn = true;
      return false;
    },
    NEARBY,
  );
}

/** An error that is thrown again is never far from the `throw`. */
const NEARBY = 200;
