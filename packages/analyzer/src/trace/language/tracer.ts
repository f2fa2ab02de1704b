import type { ts } from "ts-morph";
import type {
  BlindSpot,
  Bypass,
  Call,
  Catch,
  Double,
  Event,
  Hook,
  Marker,
  Phase,
  Suite,
  Test,
  Wait,
} from "../../model/model.js";
import {
  derived,
  MAYBE_REAL,
  object,
  Origin,
  originsOf,
  touch,
  unexplored,
  unknown,
  type Name,
  type Stub,
  type Thing,
  type Value,
} from "../../model/value.js";
import type { SourceTree } from "../../source/source-tree.js";
import { ModuleTable } from "./modules.js";
import { blankTest, type Group } from "./plan.js";

/** Whether every way to this point has met an assertion, or how the way ended. */
export type Flow = "unchecked" | "checked" | "left" | "failed";

export const isLive = (flow: Flow): boolean => flow === "unchecked" || flow === "checked";

/** The flow where two ways meet. */
export function meet(a: Flow, b: Flow): Flow {
  if (a === "unchecked" || b === "unchecked") return "unchecked";
  if (a === "checked" || b === "checked") return "checked";
  return a === "left" || b === "left" ? "left" : "failed";
}

/** One call of a function that is followed. */
export interface Frame {
  readonly node: ts.Node | undefined;
  /** The call that began it. */
  readonly site: ts.Node | undefined;
  readonly parent: Frame | undefined;
  readonly depth: number;
  /** Its code is written in the test or hook itself. */
  readonly direct: boolean;
  readonly returns: Value[];
  /** The flow at its `return` statements. */
  exit: Flow;
  /** The flow at the `break` and `continue` statements of the innermost loop or switch. */
  jump: Flow;
  /** The first branch that left it before any assertion. */
  earlyExit: Bypass | undefined;
}

export function newFrame(parent: Frame | undefined, direct: boolean, node?: ts.Node, site?: ts.Node): Frame {
  const depth = (parent?.depth ?? 0) + 1;
  return {
    node,
    site,
    parent,
    depth,
    direct,
    returns: [],
    exit: "failed",
    jump: "failed",
    earlyExit: undefined,
  };
}

/** The circumstances of the code that is being followed. */
export interface Context {
  readonly phase: Phase;
  /** What decides whether this code runs. */
  readonly control: Value | undefined;
  /** Changes wherever code may or may not run. */
  readonly region: object;
  /** The code may run many times, so one look at a counter says nothing. */
  readonly repeats: boolean;
  readonly guarded: boolean;
  /** Who calls the callback that this code is in. */
  readonly caller: "code" | "timer" | undefined;
  /** It is part of a fake that runs only if real code calls it, or of the set-up that every test file shares. */
  readonly dormant: boolean;
  /** The catch that a failure would land in. */
  readonly catcher: Catch | undefined;
  /** The catch whose handler this code is in. */
  readonly handler: Catch | undefined;
}

const CERTAIN = {};

export const plainContext = (phase: Phase, dormant = false): Context => ({
  phase,
  dormant,
  control: undefined,
  region: CERTAIN,
  repeats: false,
  guarded: false,
  caller: undefined,
  catcher: undefined,
  handler: undefined,
});

export interface OwnCall {
  readonly stub: Stub;
  readonly entry: Value;
  readonly node: ts.Node;
  /** Real code has had the object that the method was read from, and may have wrapped the method. */
  readonly mayBeWrapped: boolean;
}

/** One pass through a test with its hooks, or through the file as it loads. */
export class Run {
  steps = 0;
  /** The real code that has run, as `Origin` bits. */
  ran = 0;
  bypass: Bypass | undefined;
  /** Stands for the real code that the body has run, which is all that a stopwatch can measure. */
  timed: Value | undefined;
  /** How often `done`, or a promise's resolver, has been called. */
  settles = 0;
  /** The outcome of every call and throw, in order. */
  readonly trail: Value[] = [];
  /** What decided each call of `done` or of a resolver. */
  readonly settlers: Value[] = [];
  /** The calls to doubles that the test's body is sure to make itself. */
  readonly ownCalls: OwnCall[] = [];
  readonly waits: Wait[] = [];
  readonly catches: Catch[] = [];
  /** The functions that were made and have not been run. */
  readonly idle = new Set<Thing>();
  readonly recursed = new Set<ts.Node>();
  /** Takes back the spies and mocks of this run. */
  readonly undo: (() => void)[] = [];

  constructor(
    readonly id: number,
    readonly test: Test,
  ) {}
}

export const PRODUCTION = derived([], Origin.production);
export const UNKNOWN = unknown();

/** What the interpreter asks of those who know frameworks and libraries. Undefined leaves a thing to the language's rules. */
export interface Apis {
  module(tracer: Tracer, name: string): Value;
  member(tracer: Tracer, owner: Name, key: string): Value | undefined;
  global(tracer: Tracer, name: string): Value | undefined;
  /** chai's `value.should`. */
  should(tracer: Tracer, actual: Value, node: ts.Expression): Value;
  /** Records what a call into unfollowed code asserts, and gives its result. */
  afterCall(tracer: Tracer, call: Call, result: Value, assertionsBefore: number): Value;
}

/** The state of one test file's abstract run, and all that it has found. */
export class Tracer {
  readonly suites = new Map<ts.Node, Suite>();
  readonly tests = new Map<ts.Node, Test>();
  readonly hooks = new Map<ts.Node, Hook>();
  readonly doubles = new Map<ts.Node, Double>();
  readonly markers = new Map<ts.Node, Marker>();
  /** For each function that has been followed, whether it ever asserted. */
  readonly asserted = new Map<ts.Node, boolean>();
  /** The spies that have not been restored. */
  readonly spies: Stub[] = [];
  readonly modules = new ModuleTable();
  /** Holds the globals that the file has replaced. */
  readonly globals = object();
  /** Stands for the real code that has run in this test. */
  readonly activity = derived([]);
  /** Stands for the DOM, storage and the disk. */
  readonly world = derived([this.activity]);
  /** Stands for what real code did before this test: as it was imported, or in an earlier test. */
  readonly leftovers = derived([]);
  /** What a variable holds before its declaration is reached. */
  readonly unassigned = unexplored();
  readonly load: Run;
  run: Run;
  group: Group;
  frame = newFrame(undefined, true);
  context = plainContext("load");
  flow: Flow = "unchecked";
  /** The steps that the tests so far have taken. */
  spent = 0;
  private runs = 0;
  private next: Value | undefined;

  constructor(
    readonly tree: SourceTree,
    readonly source: ts.SourceFile,
    root: Group,
    readonly apis: Apis,
  ) {
    this.group = root;
    this.run = this.load = this.newRun(blankTest(source));
    this.forget(0);
  }

  newRun(test: Test): Run {
    return new Run(this.runs++, test);
  }

  get isCertain(): boolean {
    return this.context.region === CERTAIN;
  }

  /** Runs `work` under changed circumstances. */
  under<Result>(changes: Partial<Context>, work: () => Result): Result {
    const outer = this.context;
    this.context = { ...outer, ...changes };
    const result = work();
    this.context = outer;
    return result;
  }

  /** The present control, with one more cause. */
  controlWith(cause: Value): Value {
    return this.context.control ? derived([this.context.control, cause]) : cause;
  }

  event(node: ts.Node): Event {
    return { node, site: this.siteOf(node), phase: this.context.phase };
  }

  /** The innermost place in the test file that led to a node. */
  private siteOf(node: ts.Node): ts.Node {
    if (this.modules.helpers.size === 0 || node.getSourceFile() === this.source) return node;
    for (let frame: Frame | undefined = this.frame; frame; frame = frame.parent)
      if (frame.site?.getSourceFile() === this.source) return frame.site;
    return node;
  }

  /** The origins of a value. Sources that were not explored are unknown, unless the file has no way to real code. */
  originsOf(value: Value): number {
    const origins = originsOf(value);
    return origins & Origin.unexplored && this.leftovers.thing.touched ? origins | Origin.unknown : origins;
  }

  /** Notes that production code, or code that may lead to it, runs now. */
  noteRun(origins: number): void {
    if (this.context.dormant) return;
    const cause = origins & Origin.production ? PRODUCTION : UNKNOWN;
    if (!(this.run.ran & cause.origins)) touch(this.activity.thing, cause);
    this.run.ran |= cause.origins;
    touch(this.leftovers.thing, UNKNOWN);
    if (this.next) touch(this.next.thing, cause);
    this.next = undefined;
  }

  /** Notes a step of the test's body that cannot be seen through. */
  noteBlindSpot(kind: BlindSpot): void {
    if (this.context.phase === "test") this.run.test.blindSpot ??= kind;
  }

  /** Notes that a value is used. A real one can throw with no call in sight: a promise, an iterator, a getter. */
  use(value: Value): Value {
    if (value.origins & MAYBE_REAL) this.run.trail.push(value);
    return value;
  }

  /** Notes that time passes or an event is sent, so that real code which has started may go on. */
  noteProgress(): void {
    if (this.run.ran) this.noteRun(this.run.ran);
  }

  /** Stands for the real code that runs from now on. */
  since(): Value {
    return this.run.test.node === this.source ? this.activity : (this.next ??= derived([]));
  }

  /** Notes that the test itself writes to the DOM, storage or the disk, so it knows what is there. */
  noteWrite(): void {
    if (this.context.caller === undefined && !this.context.dormant) this.world.thing.touched = undefined;
  }

  /** Starts afresh, but for the real code that has run for the whole suite. */
  forget(ran: number): void {
    this.next = undefined;
    this.activity.thing.touched = undefined;
    this.world.thing.touched = [this.leftovers];
    if (ran) this.noteRun(ran);
  }

  /** Notes a way round the assertions made since there were `before` of them. */
  noteBypass(before: number, bypass: Bypass): void {
    if (this.flow === "unchecked" && this.run.test.assertions.length > before) this.run.bypass ??= bypass;
  }
}
