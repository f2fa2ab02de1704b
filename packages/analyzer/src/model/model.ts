import type { Layer } from "@truegreen/core/audit";
import type { ts } from "ts-morph";
import type { HookKind } from "../libraries/known/library.js";
import type { Resolution } from "../source/resolver.js";
import type { SourceTree } from "../source/source-tree.js";
import type { FunctionNode, Span } from "../source/syntax.js";
import type { Value } from "./value.js";

export type Mode = "run" | "skip" | "only" | "todo";

/** When something happens: as the file loads, in a hook, or in the test's own body. */
export type Phase = "load" | "hook" | "test";

/** Everything that rules know about one test file. */
export interface TestFile {
  readonly file: string;
  readonly source: ts.SourceFile;
  readonly tree: SourceTree;
  readonly framework: string;
  readonly suites: readonly Suite[];
  readonly tests: readonly Test[];
  readonly hooks: readonly Hook[];
  /** The doubles that this file makes, itself or through helpers. One per place in the source. */
  readonly doubles: readonly Double[];
  readonly markers: readonly Marker[];
  /** The calls made outside every test and hook. */
  readonly loadCalls: readonly Call[];
  /** The helpers and set-up files that were followed. */
  readonly helpers: readonly string[];
  /** Every module that the file or its helpers import. */
  readonly imports: readonly Resolution[];
}

export interface Suite extends Span {
  readonly name: string;
  readonly node: ts.Node;
  readonly body: FunctionNode | undefined;
  readonly parent: Suite | undefined;
  layer: Layer;
  /** What showed the layer. */
  signal: string;
}

export interface Hook extends Span {
  readonly kind: HookKind;
  readonly node: ts.Node;
  readonly body: FunctionNode | undefined;
  readonly suite: Suite | undefined;
}

/** One `it` or `test` call. A table or a loop runs it several times; the facts of all runs are gathered. */
export interface Test extends Span {
  /** The title as written, with any placeholders. */
  readonly name: string;
  readonly node: ts.Node;
  readonly body: FunctionNode | undefined;
  /** The suites around it, outermost first. A test that has subtests is a suite to them. */
  suites: readonly Suite[];
  /** Its own mode, or the one that it inherits. */
  mode: Mode;
  layer: Layer;
  /** Its own, and those of its helpers and hooks. */
  readonly assertions: Assertion[];
  /** In order, with those of its helpers and hooks. Calls of the test framework are left out. */
  readonly calls: Call[];
  /** The doubles in force while it runs. */
  readonly doubles: Set<Double>;
  /** The calls by which it gives a double an answer, such as `mockReturnValue`. */
  readonly primings: Event[];
  /** It makes a double throw or reject. */
  injectsFault: boolean;
  /** The `catch` clauses and handlers that it runs. */
  readonly catches: Catch[];
  runsProduction: boolean;
  /** It calls code that could not be followed, and that may run production code. */
  runsUnknown: boolean;
  /** The first step that could not be seen through. With one, nothing shows that the test lacks a subject or a check. */
  blindSpot: BlindSpot | undefined;
  /** Its framework, `expect.assertions`, `expect.hasAssertions` or `t.plan` makes it fail when assertions are missed. */
  countsAssertions: boolean;
  /** It ends only when a callback calls `done` or settles a promise. */
  waitsForCallback: boolean;
  /** That callback is one that production code may call. */
  waitsForProduction: boolean;
  hasSubtests: boolean;
  /** It is declared with `.fails` or `.failing`. */
  expectsFailure: boolean;
  /** A way through the test that meets no assertion. */
  bypass: Bypass | undefined;
  /** Where `liveAssertions` keeps its answer. */
  live: readonly Assertion[] | undefined;
}

/** What hides a part of a test from the analysis. */
export type BlindSpot =
  /** Code that cannot be read, and that may assert: an unknown library, wrapper, fixture or import. */
  | "unknown-code"
  /** A matcher that may look beyond what it is given. */
  | "unknown-matcher"
  /** An object of a library, which the real code that ran may have filled. */
  | "library-state"
  /** A function of the test that was not followed, or only in part. */
  | "unfollowed-function";

/** Something that happened at `node`, which may be in a helper. */
export interface Event {
  readonly node: ts.Node;
  /** The innermost place in the test file that led there: `node` itself, or the call of a helper. */
  readonly site: ts.Node;
  readonly phase: Phase;
}

/** What an assertion looks at. */
export type Check =
  /** A value, against an expected one or a pattern. */
  | "value"
  /** Only that a value is there, or is truthy. */
  | "existence"
  /** That a double was called, or how often. */
  | "called"
  /** What a double was called with. */
  | "called-with"
  | "throws"
  | "snapshot"
  | "type"
  /** A query that throws when it finds nothing. */
  | "query"
  /** It fails when reached: `fail()`, `throw`, `expect(true).toBe(false)`. */
  | "failure"
  /** It passes when reached: `t.pass()`. */
  | "pass";

export interface Assertion extends Event {
  /** Such as `toBe` or `strictEqual`. Empty where no matcher is called. */
  readonly matcher: string;
  readonly check: Check;
  readonly negated: boolean;
  readonly actual: Value | undefined;
  readonly actualNode: ts.Expression | undefined;
  readonly expected: readonly Value[];
  readonly expectedNodes: readonly ts.Expression[];
  /** All that decides its outcome. */
  readonly basis: Value;
  /** The `Origin` bits of its basis, as they stand when the test ends. */
  origins: number;
  /** What decides whether it is reached. */
  readonly control: Value | undefined;
  /** It lies in a branch, a `catch` or a callback, so reaching it says something. */
  readonly guarded: boolean;
  /** It lies in a function that other code decides to call. */
  readonly inCallback: boolean;
  /** The test's own code makes it, not a function that the test calls. */
  readonly direct: boolean;
  /** Its matcher is not one that is known to look only at what it is given. */
  readonly hasUnknownMatcher: boolean;
  /** It reports its failure to the runner, whatever becomes of the error. */
  readonly reportsItself: boolean;
  /** What it checks is a promise that was not awaited. */
  readonly isOfPromise: boolean;
  /** The catch that its failure would land in. */
  caughtBy: Catch | undefined;
  /** The promises and timers that must be waited for if its failure is to count. */
  readonly waits: Wait[];
}

export interface Wait extends Event {
  readonly kind: "matcher" | "then" | "async-call" | "timer";
  awaited: boolean;
  /** Vitest waits for a floating `resolves` or `rejects` itself, so its failure still counts. */
  caughtUp?: boolean;
  /** The test went on to wait for something else, so this may finish in time. */
  outlived: boolean;
}

export interface Catch extends Event {
  readonly error: Value;
  readonly outer: Catch | undefined;
  /** The assertions in the handler itself. */
  readonly assertions: Assertion[];
  /** The error, or the fact that there was one, is thrown again or handed on. */
  passesOn: boolean;
}

export interface Bypass {
  readonly kind: "branch" | "early-return" | "loop" | "catch" | "listener" | "callback";
  readonly node: ts.Node;
  /** The condition, collection or receiver that decides. */
  readonly decider: Value | undefined;
  /** The test's own data shows that the assertions are passed by. */
  readonly certain: boolean;
}

export interface Call extends Event {
  /** `local` is a function of the test file or of a helper; `library` is a built-in or a package. */
  readonly target: "production" | "double" | "local" | "library" | "unknown";
  /** The function's or method's own name. */
  readonly name: string;
  /** The project file, package or built-in that the callee comes from; `global` for a global. */
  readonly module: string | undefined;
  /** The names that lead from the module to the callee, such as `["promises", "readFile"]`. */
  readonly path: readonly string[];
  readonly callee: Value;
  readonly args: readonly Value[];
  /** True when the test's or hook's own code makes the call, not a function that it calls. */
  readonly direct: boolean;
  /** It lies in a function that other code decides to call. */
  readonly inCallback: boolean;
  result: Value | undefined;
}

export interface Double extends Event {
  /** `function` is a bare `fn()`; `injected` is a fake handed to a container or put in a member's place. */
  readonly kind: "module" | "spy" | "function" | "global" | "injected";
  /** How it was made, such as `vi.mock` or `sinon.stub`. */
  readonly pattern: string;
  /** What it replaces, as written: a specifier, `object.method` or a global. For a bare one, its name. */
  readonly target: string;
  /** The module that it replaces, or that the replaced member belongs to. */
  readonly module: Resolution | undefined;
  /** The keys that a module mock's factory gives. */
  keys: readonly string[];
  /** A module mock that is declared not to exist on disk. */
  readonly virtual: boolean;
  /** A spy that still runs the real code. */
  callsThrough: boolean;
}

/** A skip, focus or todo mark, with every test that it affects. */
export interface Marker {
  readonly mode: Exclude<Mode, "run">;
  readonly node: ts.Node;
  /** How it is spelt, such as `describe.skip` or `xit`. */
  readonly spelling: string;
  /** The title of the test or suite that bears it. */
  readonly name: string;
  readonly conditional: boolean;
  readonly tests: Test[];
}
