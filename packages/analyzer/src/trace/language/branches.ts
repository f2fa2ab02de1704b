import { ts } from "ts-morph";
import type { Bypass } from "../../model/model.js";
import { LexicalScope } from "../../model/scope.js";
import { derived, influenced, oneOf, Origin, truthOf, type Value } from "../../model/value.js";
import { evaluate } from "./expressions.js";
import { applyBinary } from "./operators.js";
import { execute, executeAll } from "./statements.js";
import { isLive, meet, type Flow, type Tracer } from "./tracer.js";

/** In a test that runs no real code, a function of the file is the subject, and its answers are not taken for granted. */
export const isUnderTest = (tracer: Tracer, value: Value): boolean =>
  (value.origins & Origin.local) !== 0 &&
  tracer.frame.direct &&
  tracer.run.ran === 0 &&
  tracer.context.phase === "test";

function decide(tracer: Tracer, condition: Value): boolean | undefined {
  return isUnderTest(tracer, condition) ? undefined : truthOf(condition);
}

/** Follows code that may not run, from the flow `entry`, and gives the flow at its end. */
export function maybe(tracer: Tracer, cause: Value, entry: Flow, work: () => void): Flow {
  tracer.flow = entry;
  tracer.under({ control: tracer.controlWith(cause), region: {}, guarded: true }, work);
  return tracer.flow;
}

/** Follows code that does not run, for the sake of the tests and assertions that it holds. */
export function unreached(tracer: Tracer, bypass: Bypass, work: () => void): void {
  const { flow, frame } = tracer;
  if (!frame.direct) return;
  const { exit, jump, returns } = frame;
  const [before, returned] = [tracer.run.test.assertions.length, returns.length];
  maybe(tracer, bypass.decider ?? derived([]), "unchecked", work);
  Object.assign(frame, { exit, jump });
  returns.splice(returned);
  tracer.flow = flow;
  tracer.noteBypass(before, bypass);
}

/** Where one way fails the test, getting past the fork is itself a check. */
function rejoin(ends: readonly Flow[]): Flow {
  const flow = ends.reduce(meet);
  return flow === "unchecked" && ends.includes("failed") ? "checked" : flow;
}

function fork(tracer: Tracer, node: ts.Node, decider: Value, ways: readonly (() => void)[]): void {
  const { flow: entry, frame } = tracer;
  const before = tracer.run.test.assertions.length;
  const ends = ways.map((way) => maybe(tracer, decider, entry, way));
  tracer.flow = rejoin(ends);
  tracer.noteBypass(before, { kind: "branch", node, decider, certain: false });
  if (ends.every(isLive)) return;
  // What follows runs only because this branch did not leave.
  tracer.context = { ...tracer.context, control: tracer.controlWith(decider) };
  if (ends.includes("left") && meet(frame.exit, frame.jump) === "unchecked") {
    frame.earlyExit ??= { kind: "early-return", node, decider, certain: false };
  }
}

/** A conditional expression, or a short-circuit operator. */
export function either(
  tracer: Tracer,
  node: ts.Node,
  condition: Value,
  yes: () => Value,
  no: () => Value,
): Value {
  const truth = decide(tracer, condition);
  if (truth !== undefined) return influenced(truth ? yes() : no(), condition);
  const values: Value[] = [];
  fork(tracer, node, condition, [() => values.push(yes()), () => values.push(no())]);
  return influenced(oneOf(values), condition);
}

export function executeIf(tracer: Tracer, scope: LexicalScope, node: ts.IfStatement): void {
  const decider = tracer.use(evaluate(tracer, scope, node.expression));
  const yes = () => execute(tracer, scope, node.thenStatement);
  const no = () => node.elseStatement && execute(tracer, scope, node.elseStatement);
  const truth = decide(tracer, decider);
  if (truth === undefined) {
    fork(tracer, node, decider, [yes, no]);
    return;
  }
  const bypass: Bypass = { kind: "branch", node, decider, certain: true };
  const guards = !truth && !tracer.frame.direct && ts.isThrowStatement(lastOf(node.thenStatement));
  // A helper's guard is a check, even where this test's data is known to pass it.
  if (guards) {
    fork(tracer, node, decider, [yes, no]);
    return;
  }
  unreached(tracer, bypass, truth ? no : yes);
  (truth ? yes : no)();
  if (tracer.flow === "left") tracer.frame.earlyExit ??= { ...bypass, kind: "early-return" };
}

const lastOf = (node: ts.Statement) => (ts.isBlock(node) ? (node.statements.at(-1) ?? node) : node);

export function executeSwitch(tracer: Tracer, outer: LexicalScope, node: ts.SwitchStatement): void {
  const scope = new LexicalScope(outer);
  const { clauses } = node.caseBlock;
  const subject = evaluate(tracer, scope, node.expression);
  const matches = clauses.map((clause) =>
    ts.isCaseClause(clause)
      ? applyBinary(
          ts.SyntaxKind.EqualsEqualsEqualsToken,
          subject,
          evaluate(tracer, scope, clause.expression),
        )
      : undefined,
  );
  const from = (start: number) => () => {
    const { frame } = tracer;
    const { jump } = frame;
    frame.jump = "failed";
    for (const clause of start < 0 ? [] : clauses.slice(start)) {
      if (isLive(tracer.flow)) executeAll(tracer, scope, clause.statements);
    }
    tracer.flow = meet(tracer.flow, frame.jump);
    frame.jump = jump;
  };
  const fallback = clauses.findIndex(ts.isDefaultClause);
  const starts = [...clauses.keys()].filter((at) => clauses[at]?.statements.length);
  const decider = derived([subject, ...matches.filter((match) => match !== undefined)]);
  const truths = matches.map((match) => (match ? decide(tracer, match) : false));
  if (truths.includes(undefined)) {
    fork(tracer, node, decider, (fallback < 0 ? [...starts, -1] : starts).map(from));
    return;
  }
  const taken = truths.includes(true) ? truths.indexOf(true) : fallback;
  if (taken < 0)
    for (const start of starts)
      unreached(tracer, { kind: "branch", node, decider, certain: true }, from(start));
  from(taken)();
}
