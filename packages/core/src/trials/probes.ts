import type { Port } from "../contract/port.js";

/** Offsets into a file's text, without its byte order mark. */
export interface Range {
  start: number;
  end: number;
}

interface Common {
  /** The place in the source. Test processes are not told it. */
  at?: Range;
  /** Set where the request leaves this out of the verdicts. It may still serve as a witness. */
  isOutOfScope?: boolean;
}

export interface ModuleProbe extends Common {
  kind: "module";
  /** Whether something in it can outlive a test, so that a repeated test might see the last run's result. */
  holdsState: boolean;
  /** In test code: every name that it uses. */
  names?: string[];
}

export interface FunctionProbe extends Common {
  kind: "function";
  /** Absent for a callback, which gets no verdict of its own. */
  name?: string;
  /** The top-level declaration around it. */
  within?: string;
  returnsValue: boolean;
  /** A plain getter, or pure logging. */
  isTrivial?: boolean;
  /** What gutting replaces. */
  body?: Range;
  /** For what a component renders: the parts of `body` that gutting replaces, each with a text or with nothing. */
  markup?: { slots?: Range[] };
  /** A constructor's `super` call, which stays. */
  kept?: string;
}

export interface MutantProbe extends Common {
  kind: "mutant";
  /** The top-level declaration around it. */
  within?: string;
  /** How many probes back the named function around it is. */
  owner?: number;
  /** For a private constant: the only functions that read it, as distances from this probe. */
  readers?: number[];
  /** The names in it or beside it. A test that uses one of them tries it sooner. */
  names?: string[];
  edit?: { mutator: string; after: string; function?: string };
}

/** A value that a function stores, passes on or renders. A wrong one may be a witness, but is not listed as a mutant. */
export interface HandoverProbe extends Common {
  kind: "handover";
  /** Only a test that uses one of these names is run against it. Without them, any test is. */
  names?: string[];
  after?: string;
}

export interface AssertionProbe extends Common {
  kind: "assertion";
  /**
   * `existence` notices only that a value is missing. A `tripwire` is meant never to run, and so is a `throw`.
   * An `incomplete` one calls no matcher, and a `setup` one belongs to no test. A `filler` is made of constants,
   * in a test that has real assertions too.
   */
  strength: "value" | "existence" | "tripwire" | "throw" | "incomplete" | "setup" | "filler";
  /** How many probes back the test around it is declared. */
  owner?: number;
  /** In a timer or a promise's callback, which may run after its test has ended. */
  isDeferred?: boolean;
  /** Straight in its test's body and in no `try` with a `catch`: whatever it throws is the test's failure. */
  isDirect?: boolean;
  /** What it waits for may crash in its place. */
  isAwaited?: boolean;
  /** In a `catch` block or a promise's `catch` callback. */
  isOnError?: boolean;
  /** In a hook that runs after each test, for tests that have assertions of their own and tests that have none. */
  isTeardown?: boolean;
  /** In a branch of an `if`. */
  isConditional?: boolean;
  /** What its two sides share, as written: one `value`, or the same `read` of a property or `call`, made twice. */
  same?: "value" | "read" | "call";
  /**
   * Why, as written, it holds whatever the code gives: it asks whether there is a `container` to render into or a
   * `type-name`, or is met by the test's own error, default argument or call to a spy, or judges the items of a `used-up` iterator.
   */
  vacuity?: "container" | "type-name" | "own-throw" | "own-default" | "own-spy" | "used-up";
  /** The named functions around it. */
  helpers?: string[];
}

export interface TestProbe extends Common {
  kind: "test";
  /** Every name that it uses, and those that go into the file's variables and functions among them. */
  names: string[];
  /** The names that it calls or passes on. */
  calls?: string[];
  checksTypes?: boolean;
  /** Whether an assertion is written in it. */
  asserts?: boolean;
}

export type Probe = ModuleProbe | FunctionProbe | MutantProbe | HandoverProbe | AssertionProbe | TestProbe;

/** Every probe of a project, by its number. Numbers of files that have since changed are vacant. */
export type Probes = readonly (Probe | null | undefined)[];

/** The named function around a mutant. Any other probe stands for itself. */
export function functionAround(id: number, probes: Probes): number {
  const probe = probes[id];
  return probe?.kind === "mutant" ? id - (probe.owner ?? 0) : id;
}

/** A function that is called for its effect. A constructor makes a value. */
export const isProcedure = (probe: Probes[number]): probe is FunctionProbe =>
  probe?.kind === "function" && !probe.returnsValue && probe.kept === undefined;

export interface Source {
  file: string;
  text: string;
  role: "production" | "test";
  /** A sample, a script or a build. It is listed only where a test runs it. */
  isSide?: boolean;
}

export interface Instrumented {
  /** The source, with calls to `HOOK()` that number the probes from 0. The first probe is the module. */
  code: string;
  /** Where in `code` to define that function. Default: at the end. */
  footerAt?: number;
  probes: Probe[];
  /** In test code: each named function, with the names that it calls. */
  helpers: [name: string, calls: string[]][];
}

export interface InstrumentRequest {
  /** The project's folder, from which its own compilers are loaded. */
  root: string;
  /** When to stop, on the clock of `performance.now()`. */
  deadline: number;
  signal?: AbortSignal;
}

/** Prepares source for `prove`. */
export interface Instrumenter extends Port {
  /** Changes whenever the same source could give another result. */
  readonly fingerprint: string;
  /** One result for each source, in order: a message where it cannot be parsed, and none where time ran out. */
  instrument(
    sources: readonly Source[],
    request: InstrumentRequest,
  ): Promise<(Instrumented | { problem: string } | undefined)[]>;
}

/** The function by which instrumented code reaches the switchboard. Jest lets a mock's factory use `__cov` names. */
export const HOOK = "__cov_tg";

/** The global under which instrumented code looks for the switchboard. */
export const SWITCHBOARD = "__truegreen__";
