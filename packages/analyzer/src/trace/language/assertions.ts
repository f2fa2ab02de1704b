import { ts } from "ts-morph";
import type { Assertion } from "../../model/model.js";
import { derived, isStatic, type Value } from "../../model/value.js";
import { isAsyncExport } from "../../source/async-exports.js";
import { isWrittenOut } from "../../source/syntax.js";
import { callValue } from "./calls.js";
import { callRecord } from "./doubles.js";
import { runCallback } from "./escape.js";
import { isLive, type OwnCall, type Tracer } from "./tracer.js";

type Facts = Pick<Assertion, "matcher" | "check"> &
  Partial<
    Pick<
      Assertion,
      | "negated"
      | "actual"
      | "actualNode"
      | "expected"
      | "expectedNodes"
      | "origins"
      | "hasUnknownMatcher"
      | "reportsItself"
    >
  > & {
    /** The matcher is given what a promise comes to, as after `resolves`. */
    awaitsActual?: boolean;
  };

/** Whether one call is enough to make an assertion on a double pass, whatever other calls it gets. */
const satisfies =
  ({ matcher, negated, actualNode, expectedNodes = [] }: Facts) =>
  ({ node, mayBeWrapped }: OwnCall): boolean => {
    if (negated || !ts.isCallExpression(node)) return false;
    // A test of a wrapper calls the method, and looks at the double that it kept aside.
    if (mayBeWrapped && actualNode && ts.isIdentifier(actualNode)) return false;
    const written = (nodes: readonly ts.Node[]) => nodes.map((each) => each.getText()).join();
    if (/^to(HaveBeen|Be)CalledWith$/.test(matcher))
      return written(node.arguments) === written(expectedNodes);
    return /^to(HaveBeen|Be)Called$/.test(matcher);
  };

export function recordAssertion(tracer: Tracer, node: ts.Node, facts: Facts): Assertion {
  const { context, run } = tracer;
  const { matcher, check, actual, expected = [] } = facts;
  const isAboutCalls = check === "called" || check === "called-with";
  const observed = actual && isAboutCalls ? callRecord(tracer, actual, satisfies(facts)) : actual;
  // Reaching a failure or a pass depends on all that ran before it.
  const reach =
    check === "failure" || check === "pass" ? derived([...run.trail.slice(-3), tracer.activity]) : undefined;
  // Real code can replace what a global or a library holds, such as `console.log` or `dayjs.locale()`.
  const isGetter = actual?.call?.args.length === 0 && ts.isCallExpression(actual.call.node);
  const name = (isGetter ? actual.call?.callee : actual)?.thing.name;
  const patches = name?.kind === "library" && isStatic(name) ? tracer.activity : undefined;
  const basis = [observed, ...expected, context.control, reach, patches].filter(
    (value) => value !== undefined,
  );
  const { site, phase } = tracer.event(node);
  const assertion: Assertion = {
    node,
    site,
    phase,
    matcher,
    check,
    negated: facts.negated ?? false,
    actual: observed,
    actualNode: facts.actualNode,
    expected,
    expectedNodes: facts.expectedNodes ?? [],
    basis: derived(basis, facts.origins),
    origins: 0,
    control: context.control,
    guarded: context.guarded,
    inCallback: context.caller !== undefined,
    direct: tracer.frame.direct,
    hasUnknownMatcher: facts.hasUnknownMatcher ?? false,
    reportsItself: facts.reportsItself ?? false,
    isOfPromise:
      check === "existence" && !facts.awaitsActual && actual !== undefined && isPromise(tracer, actual),
    caughtBy: context.catcher,
    waits: [],
  };
  if (!context.dormant || site.getSourceFile() === tracer.source) run.test.assertions.push(assertion);
  context.handler?.assertions.push(assertion);
  if (matcher === "" || !isLive(tracer.flow)) return assertion;
  if (check === "failure") tracer.flow = "failed";
  else if (context.phase === "test" && !fillsBranch(assertion)) tracer.flow = "checked";
  return assertion;
}

/** As in `else expect(true).toBe(true)`, which leaves that way through the test unchecked. */
const fillsBranch = ({ guarded, inCallback, actualNode, expectedNodes, hasUnknownMatcher }: Assertion) =>
  guarded &&
  !inCallback &&
  !hasUnknownMatcher &&
  actualNode !== undefined &&
  [actualNode, ...expectedNodes].every(isWrittenOut);

/** Whether a value is the very result of a call to an `async` function of production code. */
function isPromise({ tree }: Tracer, value: Value): boolean {
  const name = value.call?.result === value ? value.call.callee.thing.name : undefined;
  return name?.kind === "production" && isAsyncExport(tree, name.module, name.path);
}

/** Runs the function that a `throws` assertion is given. What fails inside it is the thing observed. */
export function attempt(tracer: Tracer, subject: Value, node: ts.Node): Value {
  const { thing } = subject;
  const { run, flow } = tracer;
  if (
    thing.kind !== "function" &&
    !thing.native &&
    !thing.stub &&
    !thing.options &&
    !(thing.name && !subject.call && !subject.within?.call)
  )
    return subject;
  const before = run.test.assertions.length;
  const { bypass } = run;
  const { blindSpot } = run.test;
  const outcome = thing.closure
    ? runCallback(tracer, subject, derived([]), { args: [], context: { catcher: undefined, repeats: false } })
    : callValue(tracer, subject, { node, args: [], argNodes: [], receiver: undefined, isNew: false });
  const inner = run.test.assertions.splice(before);
  Object.assign(run, { bypass });
  Object.assign(run.test, { blindSpot });
  tracer.flow = flow;
  return derived([outcome, ...inner.map(({ basis }) => basis)]);
}
