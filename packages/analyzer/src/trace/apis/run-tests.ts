import type { Hook, Phase, Test } from "../../model/model.js";
import { derived, MAYBE_REAL, Origin, unknown, type Value } from "../../model/value.js";
import { callValue } from "../language/calls.js";
import { invoke } from "../language/functions.js";
import { buildMocks } from "../language/module-mocks.js";
import { blankTest, lineage, newGroup, type Group, type PlannedTest } from "../language/plan.js";
import { settle, settler } from "../language/promises.js";
import { newFrame, plainContext, type Run, type Tracer } from "../language/tracer.js";
import { blindSpotAtEnd } from "./blind-spots.js";
import { testContext } from "./test-context.js";

/** What a suite's `beforeAll` hooks, and those around it, have done. */
interface Prepared {
  readonly ran: number;
  readonly facts: readonly Test[];
}

/** Follows every test of a group in order, each with its hooks. */
export function runGroup(tracer: Tracer, group: Group, outer: Prepared = { ran: 0, facts: [] }): void {
  if (!group.parent) buildMocks(tracer);
  const setUp = tracer.newRun(blankTest(tracer.source));
  tracer.group = group;
  tracer.run = setUp;
  tracer.forget(outer.ran | group.ran);
  runHooks(tracer, [group], "beforeAll");
  resolveOrigins(tracer, setUp, 0);
  const prepared = { ran: setUp.ran, facts: [...outer.facts, setUp.test] };
  for (const child of group.children) {
    if ("children" in child) runGroup(tracer, child, prepared);
    else runTest(tracer, group, child, prepared);
  }
  for (const undo of setUp.undo.reverse()) undo();
}

function runBody(
  tracer: Tracer,
  body: Value,
  phase: Phase,
  { row = [], macroArgs }: Partial<Pick<PlannedTest, "row" | "macroArgs">> = {},
  dormant = false,
): void {
  const context = testContext(tracer);
  const node = body.thing.node ?? tracer.run.test.node;
  const invocation = {
    node,
    args: [...row, context, ...(macroArgs ?? [settler(tracer, "done")])],
    // A framework may pass more than is known of it.
    more: macroArgs ? undefined : unknown(),
    argNodes: [],
    receiver: context,
    isNew: false,
  };
  Object.assign(tracer, {
    frame: newFrame(undefined, true),
    context: plainContext(phase, dormant),
    flow: "unchecked",
  });
  const result = body.thing.closure
    ? invoke(tracer, body, invocation, true)
    : callValue(tracer, body, invocation);
  settle(result);
  const { closure } = body.thing;
  result.thing.native?.discarded?.(closure?.node.body ?? node);
}

function runHooks(tracer: Tracer, groups: readonly Group[], kind: Hook["kind"]): void {
  for (const hook of groups.flatMap(({ hooks }) => hooks))
    if (hook.kind === kind) runBody(tracer, hook.body, "hook", {}, hook.shared);
}

function resolveOrigins(tracer: Tracer, { test }: Run, from: number): void {
  for (const assertion of test.assertions.slice(from)) assertion.origins = tracer.originsOf(assertion.basis);
}

function runTest(tracer: Tracer, group: Group, planned: PlannedTest, prepared: Prepared): void {
  const { test } = planned;
  // The rows of a table are much alike, so those of a costly test are not all followed.
  if (test.calls.length > MAX_CALLS) return;
  if (test.calls.length === 0) {
    for (const facts of prepared.facts) test.calls.push(...facts.calls.slice(0, MAX_INHERITED));
    for (const facts of prepared.facts) test.assertions.push(...facts.assertions.slice(0, MAX_INHERITED));
  }
  for (const { doubles } of [...lineage(group), ...prepared.facts])
    for (const double of doubles) test.doubles.add(double);
  const run = tracer.newRun(test);
  tracer.run = run;
  tracer.group = group;
  tracer.forget(prepared.ran);
  follow(tracer, planned, lineage(group));
  tracer.spent += run.steps;
  for (const undo of run.undo.reverse()) undo();
}

const MAX_INHERITED = 500;
const MAX_CALLS = 1500;

/** Follows one test between the `beforeEach` and `afterEach` hooks of `groups`. */
function follow(tracer: Tracer, planned: PlannedTest, groups: readonly Group[]): void {
  const { test, body, markers } = planned;
  const { run, group: outer } = tracer;
  const before = test.assertions.length;
  if (!body) return;
  runHooks(tracer, groups, "beforeEach");
  run.bypass = undefined;
  run.timed = tracer.since();
  // What the test declares, be it subtests or hooks, belongs to a group of its own.
  const own = newGroup(outer, undefined, markers);
  tracer.group = own;
  runBody(tracer, body, "test", planned);
  if (tracer.flow === "unchecked") test.bypass ??= run.bypass;
  test.hasSubtests ||= own.children.length > 0;
  test.runsProduction ||= (run.ran & Origin.production) !== 0;
  test.runsUnknown ||= (run.ran & Origin.unknown) !== 0;
  test.waitsForProduction ||= (tracer.originsOf(derived(run.settlers)) & MAYBE_REAL) !== 0;
  resolveOrigins(tracer, run, before);
  test.blindSpot ??= blindSpotAtEnd(run, test.assertions.slice(before));
  const beforeCleanUp = test.assertions.length;
  runHooks(tracer, [own], "afterAll");
  runHooks(tracer, groups.toReversed(), "afterEach");
  resolveOrigins(tracer, run, beforeCleanUp);
  for (const child of own.children)
    if ("children" in child) runGroup(tracer, child, { ran: run.ran, facts: [] });
  tracer.group = outer;
}

/** Follows a test that another test declares, where it is declared. */
export function runSubtest(tracer: Tracer, planned: PlannedTest): void {
  const { run: parent, group, frame, context, flow } = tracer;
  const { name, node, line, endLine, body, suites } = parent.test;
  const suite = tracer.suites.get(node) ?? {
    name,
    node,
    line,
    endLine,
    body,
    parent: suites.at(-1),
    layer: "unit",
    signal: "default",
  };
  tracer.suites.set(node, suite);
  parent.test.hasSubtests = true;
  // A helper may declare a test that calls the helper again. Once is enough to see what it does.
  if (planned.test.body && [parent.test, ...suites].some((outer) => outer.body === planned.test.body)) return;
  planned.test.suites = [...suites, suite];
  for (const double of parent.test.doubles) planned.test.doubles.add(double);
  const run = tracer.newRun(planned.test);
  run.ran = parent.ran;
  tracer.run = run;
  // A `before` hook of the parent runs once, ahead of its first subtest.
  const setUp = group.hooks.filter(({ kind }) => kind === "beforeAll");
  for (const hook of setUp) {
    group.hooks.splice(group.hooks.indexOf(hook), 1);
    runBody(tracer, hook.body, "hook");
  }
  follow(tracer, planned, [group]);
  parent.ran |= run.ran;
  Object.assign(tracer, { run: parent, group, frame, context, flow });
}
