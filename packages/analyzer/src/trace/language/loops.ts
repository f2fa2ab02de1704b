import { ts } from "ts-morph";
import { LexicalScope } from "../../model/scope.js";
import { derived, influenced, knownItems, literal, oneOf, truthOf, type Value } from "../../model/value.js";
import { isUnderTest, maybe, unreached } from "./branches.js";
import { rowLimit } from "./budget.js";
import { assign, evaluate } from "./expressions.js";
import { elementOf } from "./members.js";
import { awaitValue } from "./promises.js";
import { declareVariables, execute } from "./statements.js";
import { isLive, meet, type Tracer } from "./tracer.js";
import { bind } from "./variables.js";

/** The elements to follow one by one. Past a limit, the rest are followed as one. */
export function rowsOf(tracer: Tracer, collection: Value): readonly Value[] | undefined {
  const items = knownItems(collection)?.map((item) => influenced(item, undefined, collection.origins));
  const limit = rowLimit(tracer);
  if (!items || items.length <= limit) return items;
  return [...items.slice(0, limit - 1), oneOf(items.slice(limit - 1))];
}

/** Follows `body` for the elements of a collection: a `for…of` loop, or a method such as `forEach`. */
export function iterate(
  tracer: Tracer,
  node: ts.Node,
  collection: Value,
  body: (element: Value, index: Value) => void,
): void {
  const rows = isUnderTest(tracer, collection) ? undefined : rowsOf(tracer, collection);
  const once = () => body(elementOf(collection), derived([collection]));
  if (!rows) {
    const { items, touched } = collection.thing;
    repeat(
      tracer,
      node,
      collection,
      Boolean(items?.length) && !touched && !collection.thing.open && !isUnderTest(tracer, collection),
      once,
    );
    return;
  }
  if (rows.length === 0) {
    unreached(tracer, { kind: "loop", node, decider: collection, certain: true }, once);
    return;
  }
  const isComplete = rows.length === collection.thing.items?.length;
  rows.forEach((row, index) => {
    if (!isLive(tracer.flow)) return;
    if (isComplete || index < rows.length - 1) pass(tracer, () => body(row, literal(index)));
    else repeat(tracer, node, derived([]), true, () => body(row, derived([])));
  });
}

/** One pass through a loop's body, which a `break` or `continue` ends. */
function pass(tracer: Tracer, body: () => void): void {
  const { frame } = tracer;
  const { jump } = frame;
  frame.jump = "failed";
  body();
  tracer.flow = meet(tracer.flow, frame.jump);
  frame.jump = jump;
}

/** Follows a body once, standing for any number of passes. */
function repeat(tracer: Tracer, node: ts.Node, decider: Value, isEntered: boolean, body: () => void): void {
  const entry = tracer.flow;
  const before = tracer.run.test.assertions.length;
  const passes = { repeats: true, guarded: tracer.context.guarded || !isEntered };
  const end = maybe(tracer, decider, entry, () => tracer.under(passes, () => pass(tracer, body)));
  if (end === "failed") tracer.flow = "checked";
  else tracer.flow = isEntered && isLive(end) ? end : meet(entry, end);
  if (!isEntered) tracer.noteBypass(before, { kind: "loop", node, decider, certain: false });
}

export function executeForEach(tracer: Tracer, outer: LexicalScope, node: ts.ForInOrOfStatement): void {
  const source = tracer.use(evaluate(tracer, outer, node.expression));
  const isAsync = ts.isForOfStatement(node) && node.awaitModifier !== undefined;
  const collection = ts.isForInStatement(node)
    ? derived([source])
    : isAsync
      ? awaitValue(tracer, source)
      : source;
  iterate(tracer, node, collection, (element) => {
    const scope = new LexicalScope(outer);
    const { initializer } = node;
    if (!ts.isVariableDeclarationList(initializer)) assign(tracer, scope, initializer, element);
    else for (const { name } of initializer.declarations) bind(tracer, scope, name, element);
    execute(tracer, scope, node.statement);
  });
}

export function executeLoop(
  tracer: Tracer,
  outer: LexicalScope,
  node: ts.ForStatement | ts.WhileStatement | ts.DoStatement,
): void {
  const scope = new LexicalScope(outer);
  const isFor = ts.isForStatement(node);
  if (isFor && node.initializer) {
    if (ts.isVariableDeclarationList(node.initializer)) declareVariables(tracer, scope, node.initializer);
    else evaluate(tracer, scope, node.initializer);
  }
  const condition = isFor ? node.condition : node.expression;
  const test = () => (condition ? evaluate(tracer, scope, condition) : literal(true));
  const decider = ts.isDoStatement(node) ? literal(true) : test();
  // All that the loop writes depends on what ends it: the last look at its condition, or a branch that leaves.
  const progress = derived([decider]);
  const body = () => {
    execute(tracer, scope, node.statement);
    if (isFor && node.incrementor) evaluate(tracer, scope, node.incrementor);
    progress.thing.touched = [tracer.controlWith(test())];
  };
  const truth = isUnderTest(tracer, decider) ? undefined : truthOf(decider);
  if (truth === false) unreached(tracer, { kind: "loop", node, decider, certain: true }, body);
  else repeat(tracer, node, progress, truth === true, body);
}
