import type { ts } from "ts-morph";
import type { Double, Hook, Marker, Suite, Test } from "../../model/model.js";
import type { Value } from "../../model/value.js";

/** One pass through a `describe` body: what it declared, to be run once the file has loaded. */
export interface Group {
  readonly parent: Group | undefined;
  readonly suite: Suite | undefined;
  readonly markers: readonly Marker[];
  readonly hooks: { kind: Hook["kind"]; body: Value; shared: boolean }[];
  readonly children: (Group | PlannedTest)[];
  /** The doubles that its body made. */
  readonly doubles: Set<Double>;
  /** The real code that its body ran, as `Origin` bits. */
  ran: number;
}

export interface PlannedTest {
  readonly test: Test;
  readonly body: Value | undefined;
  /** The table row that it is given. */
  readonly row: readonly Value[];
  /** What follows the context among its arguments, where its body is a macro. */
  readonly macroArgs: readonly Value[] | undefined;
  /** The markers that it bears or inherits. */
  readonly markers: readonly Marker[];
}

export function newGroup(parent?: Group, suite?: Suite, markers: readonly Marker[] = []): Group {
  return { parent, suite, markers, hooks: [], children: [], doubles: new Set(), ran: 0 };
}

/** A group and those around it, outermost first. */
export const lineage = (group: Group | undefined): Group[] =>
  group ? [...lineage(group.parent), group] : [];

/** A test of which nothing is known yet. With the file as its node, it gathers what happens outside tests. */
export function blankTest(node: ts.Node): Test {
  return {
    name: "",
    node,
    line: 1,
    endLine: 1,
    body: undefined,
    suites: [],
    mode: "run",
    layer: "unit",
    assertions: [],
    calls: [],
    doubles: new Set(),
    catches: [],
    primings: [],
    injectsFault: false,
    runsProduction: false,
    runsUnknown: false,
    blindSpot: undefined,
    countsAssertions: false,
    waitsForCallback: false,
    waitsForProduction: false,
    hasSubtests: false,
    expectsFailure: false,
    bypass: undefined,
    live: undefined,
  };
}
