import { ts } from "ts-morph";
import { libraryOf } from "../../libraries/vocabulary.js";
import { requiresAssertions } from "../../model/framework.js";
import type { Hook, Marker, Suite, Test } from "../../model/model.js";
import {
  derived,
  knownItems,
  literal,
  native,
  Origin,
  textOf,
  unknown,
  type Invocation,
  type Value,
} from "../../model/value.js";
import { excerpt, spanOf, unwrap, type FunctionNode } from "../../source/syntax.js";
import { callValue } from "../language/calls.js";
import { invoke } from "../language/functions.js";
import { rowsOf } from "../language/loops.js";
import { elementOf } from "../language/members.js";
import { blankTest, lineage, newGroup } from "../language/plan.js";
import type { Frame, Tracer } from "../language/tracer.js";
import { frameworkMember } from "./frameworks.js";
import { addMarker, markOf, modeOf, skipFromWithin } from "./markers.js";
import { runSubtest } from "./run-tests.js";
import { testContext } from "./test-context.js";

/** A `test` or `describe` function, with the modifiers that have been chained to it. */
export interface DeclarerState {
  readonly kind: "test" | "suite";
  readonly spelling: string;
  /** The module that it comes from, and whose other exports it has as members. */
  readonly module?: string;
  readonly mode?: Marker["mode"];
  readonly conditional?: boolean;
  readonly expectsFailure?: boolean;
  readonly rows?: readonly (readonly Value[])[];
}

export function declarer(tracer: Tracer, state: DeclarerState): Value {
  const next = (key: string, changes: Partial<DeclarerState> = {}) =>
    declarer(tracer, { ...state, spelling: `${state.spelling}.${key}`, ...changes });
  const taking = (key: string, changes: (invocation: Invocation) => Partial<DeclarerState>) =>
    native({ call: (invocation) => next(key, changes(invocation)) });
  const value: Value = native({
    call: (invocation) => declare(tracer, state, invocation),
    member(key) {
      if (key === "skip" || key === "only" || key === "todo") return next(key, { mode: key });
      if (key === "fixme") return next(key, { mode: "skip" });
      if (key === "fails" || key === "failing" || key === "fail") return next(key, { expectsFailure: true });
      if (/^(concurrent|sequential|serial|parallel|shuffle|computed)$/.test(key)) return next(key);
      if (key === "skipIf" || key === "runIf")
        return taking(key, ({ argNodes }) => skipWhen(key, argNodes[0]));
      if (key === "each" || key === "for")
        return taking(key, ({ args, node }) => ({ rows: tableRows(tracer, args[0], key, node) }));
      if (key === "prop") return taking(key, () => ({ rows: [[derived([]), derived([]), derived([])]] }));
      if (key === "extend") return native({ call: () => declarer(tracer, state) });
      if (key === "macro")
        return native({ call: ({ args: [macro = unknown()] }) => macro.thing.members?.get("exec") ?? macro });
      if (key === "step")
        return native({
          call: (step) => callValue(tracer, step.args[1] ?? unknown(), { ...step, args: [] }),
        });
      if (key === "default") return value;
      return frameworkMember(tracer, key, state.module ?? "test") ?? unknown();
    },
  });
  return value;
}

function skipWhen(key: string, condition: ts.Expression | undefined): Partial<DeclarerState> {
  const { TrueKeyword, FalseKeyword } = ts.SyntaxKind;
  const [skips, runs] = key === "skipIf" ? [TrueKeyword, FalseKeyword] : [FalseKeyword, TrueKeyword];
  return condition?.kind === runs ? {} : { mode: "skip", conditional: condition?.kind !== skips };
}

function tableRows(tracer: Tracer, table: Value | undefined, key: string, node: ts.Node): Value[][] {
  const rows = table && !ts.isTaggedTemplateExpression(node) ? rowsOf(tracer, table) : undefined;
  const cells = (row: Value) => {
    if (key === "for") return [row];
    return row.thing.kind === "opaque"
      ? [row, ...Array.from({ length: 7 }, () => elementOf(row))].map((cell) =>
          derived([cell], cell.thing.options?.length ? Origin.unknown : 0),
        )
      : [...(knownItems(row) ?? [row])];
  };
  if (rows?.length) return rows.map(cells);
  return [cells(ts.isTaggedTemplateExpression(node) ? unknown() : derived([table ?? unknown()]))];
}

/** The call that names a test: the declaring one, or that of the wrapper which passed the title on. */
function placeOf(tracer: Tracer, node: ts.Node, title: Value | undefined): ts.Node {
  const isInFile = (each: ts.Node) => each.getSourceFile() === tracer.source;
  const written = ts.isCallExpression(node) ? node.arguments[0] : undefined;
  if (isInFile(node) && written && (ts.isStringLiteralLike(written) || ts.isTemplateExpression(written)))
    return node;
  for (let frame: Frame | undefined = tracer.frame; frame; frame = frame.parent) {
    const { site } = frame;
    if (
      !site ||
      !isInFile(site) ||
      !ts.isCallExpression(site) ||
      !site.arguments.slice(1).some(ts.isFunctionLike)
    )
      continue;
    const [first] = site.arguments;
    if (first && ts.isStringLiteralLike(first) && first.text === textOf(title)) return site;
  }
  return tracer.event(node).site;
}

function titleOf(place: ts.Node, title: Value | undefined): string {
  const [first] = ts.isCallExpression(place) ? place.arguments : [];
  const written = first && unwrap(first);
  if (written && ts.isTemplateExpression(written))
    return written.getText().slice(1, -1).replaceAll("\r\n", "\n");
  return textOf(title) ?? (written && !ts.isFunctionLike(written) ? excerpt(written) : "<anonymous>");
}

function declare(tracer: Tracer, state: DeclarerState, invocation: Invocation): Value {
  const { args, node } = invocation;
  const [title] = args;
  const body =
    args.findLast(({ thing }) => thing.kind === "function") ??
    args.slice(1).findLast(({ thing }) => thing.kind === "opaque");
  const isTitled = textOf(title) !== undefined || args.length > 1;
  // Playwright's `test.skip()` and `test.skip(condition, reason)` mark the test or suite around them.
  if (
    state.mode === "skip" &&
    state.kind === "test" &&
    (!title || (textOf(title) === undefined && textOf(args[1]) !== undefined))
  ) {
    return skipFromWithin(tracer, node, state.spelling, title !== undefined);
  }
  if (!body && !isTitled) return literal(undefined);
  const place = placeOf(tracer, node, title);
  const name = titleOf(place, title);
  const mark = markOf(state, invocation, body !== undefined);
  // `(ready ? test : test.skip)(…)` and `if (!ready) test.skip(…)` depend on the machine.
  const conditional =
    mark?.conditional === true ||
    (tracer.context.guarded && tracer.run === tracer.load && !tracer.context.repeats);
  const markers = [
    ...tracer.group.markers,
    ...(mark ? [addMarker(tracer, place, { ...mark, conditional, name })] : []),
  ];
  const suites = lineage(tracer.group).flatMap(({ suite }) => suite ?? []);
  const written =
    ts.isCallExpression(place) && place !== node ? place.arguments.findLast(ts.isFunctionLike) : undefined;
  const facts = {
    name,
    node: place,
    ...spanOf(place),
    body: (written as FunctionNode | undefined) ?? body?.thing.closure?.node,
  };
  if (state.kind === "suite") {
    const suite = tracer.suites.get(place) ?? {
      ...facts,
      parent: suites.at(-1),
      layer: "unit",
      signal: "default",
    };
    tracer.suites.set(place, suite);
    for (const row of state.rows ?? [[]]) collect(tracer, suite, markers, body, { ...invocation, args: row });
    return literal(undefined);
  }
  // A test that is written as skipped is skipped, whatever decides that it is declared.
  const mode =
    ts.isCallExpression(node) && /^[\w.]+\.skip($|\.)/.test(node.expression.getText())
      ? "skip"
      : modeOf(markers);
  const test: Test = tracer.tests.get(place) ?? {
    ...blankTest(place),
    ...facts,
    suites,
    mode,
    expectsFailure: state.expectsFailure ?? false,
    countsAssertions: requiresAssertions(tracer.tree, tracer.source.fileName, state.module),
  };
  const takesMacros = libraryOf(state.module ?? "")?.takesMacros === true;
  const [runs = body, ...rest] = takesMacros ? args.slice(title?.thing.kind === "function" ? 0 : 1) : [];
  // Under any other framework, there is no telling what a second function is for.
  if (!takesMacros && args.slice(1).filter(({ thing }) => thing.kind === "function").length > 1)
    test.blindSpot = "unknown-code";
  tracer.tests.set(place, test);
  for (const marker of markers) if (!marker.tests.includes(test)) marker.tests.push(test);
  for (const row of state.rows ?? [[]]) {
    const planned = { test, body: runs, row, macroArgs: takesMacros ? rest : undefined, markers };
    if (tracer.context.phase === "test") runSubtest(tracer, planned);
    else tracer.group.children.push(planned);
  }
  return derived([]);
}

function collect(
  tracer: Tracer,
  suite: Suite,
  markers: readonly Marker[],
  body: Value | undefined,
  invocation: Invocation,
): void {
  const { group: outer, flow, run } = tracer;
  const group = newGroup(outer, suite, markers);
  const ranBefore = run.ran;
  outer.children.push(group);
  tracer.group = group;
  tracer.flow = "unchecked";
  const context = testContext(tracer);
  if (body)
    invoke(tracer, body, { ...invocation, args: [...invocation.args, context], receiver: context }, true);
  group.ran = run.ran;
  if (run === tracer.load) run.ran = ranBefore;
  tracer.group = outer;
  tracer.flow = flow;
}

export function hookDeclarer(tracer: Tracer, kind: Hook["kind"]): Value {
  return native({
    call({ node, args }) {
      const body = args.find(({ thing }) => thing.kind === "function" || thing.kind === "opaque");
      const { site } = tracer.event(node);
      if (site.getSourceFile() === tracer.source) {
        tracer.hooks.set(site, {
          kind,
          node: site,
          ...spanOf(site),
          body: body?.thing.closure?.node,
          suite: tracer.group.suite,
        });
      }
      if (body) tracer.group.hooks.push({ kind, body, shared: tracer.context.dormant });
      return literal(undefined);
    },
  });
}
