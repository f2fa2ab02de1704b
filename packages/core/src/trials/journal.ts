import type { RefusedAct } from "../sandbox/refused-act.js";
import { GUT_NAMES, readChange, type Change, type ResultKind } from "./changes.js";
import type { Probes } from "./probes.js";

/** What the engine tells every test process. */
export interface Instructions {
  /** The copy of the project. */
  root: string;
  /** Files of the copy that broken code might destroy, each with its backup. Instrumented source has its size too. */
  backups: [file: string, backup: string, size?: number][];
  probes: Probes;
  /** The files that may be broken. What they throw is no assertion of a test's. */
  production: string[];
  /**
   * `mutants` also settles every mutant. `all` counts a function's wrong results
   * among the mutants. `sample` repeats only the tests in scope, against a bounded number of those changes, and
   * confirms no survivor.
   */
  depth: "tests" | "mutants" | "all" | "sample";
  /** Whether a test whose declaration is unknown gets a verdict. */
  isWhole: boolean;
  /** The share of a full search that a test gets while nothing speaks against it. Default: 1. */
  effort?: number;
  /** The declarations of the tests that come first. While it is set, no other test and no code is worked on. */
  focus?: Record<number, true | undefined>;
  /** Present once every file has been searched. */
  confirm?: {
    /** The keys of the tests that look hollow, by journal. */
    accused: Record<string, string[]>;
    /** The changes that no test has noticed so far. */
    suspects: Change[];
  };
}

/** The names in the folder that the engine and the test processes share. */
export const SHARED = {
  instructions: "instructions.json",
  journals: "journals",
  /** One byte for each change, set once a test has noticed it. */
  noticed: "noticed",
  /** What instrumented code did in processes that no test is known to have started. */
  elsewhere: "elsewhere",
  /** The test files that run in a browser, where no prover reaches. One on a line. */
  inBrowser: "in-browser",
  /** The variable by which a test's subprocesses learn the change, and where to report. */
  variable: "TRUEGREEN_CHANGE",
} as const;

/** What any test, of any file, has noticed so far. */
export interface Noticed {
  has(change: Change): boolean;
  hasAnyGutOf(probe: number): boolean;
  /** Whether the last test to notice it did so by hanging. It only orders the work. */
  hasHung?(change: Change): boolean;
}

export const NOTICED_BYTES = GUT_NAMES.length;

export function noticedOffset(change: Change): number {
  const { probe, gut = "nothing" } = readChange(change);
  return probe * NOTICED_BYTES + GUT_NAMES.indexOf(gut);
}

/** One run of a test file, with its modules loaded afresh. */
export interface RoundPlan {
  /**
   * A `control` breaks nothing, and `in-place` repeats each test against one change after another. A `trial` makes
   * one change from import on, and a `batch` makes several that are all expected to survive.
   */
  kind: "control" | "in-place" | "trial" | "batch";
  changes?: Change[];
  /** The keys of the only tests to run. */
  tests?: string[];
  /** The keys of the tests to leave out, as they were proven before time ran out. */
  without?: string[];
  /** Must be the first round of its process. */
  needsFreshProcess?: boolean;
  /** Must be its file's first round in a process, and no test of another file may have failed there. */
  needsCleanProcess?: boolean;
  /** No run of a test can leave anything behind for the next. */
  isStateless?: boolean;
  /** Unless it is the first round of its process, only a pass counts. */
  isTentative?: boolean;
  isConfirming?: boolean;
  /** The last round once more, to see whether its failures come again. */
  isRepetition?: boolean;
  stopsAtFailure?: boolean;
}

export type TestOutcome = "passed" | "assertion" | "crash" | "timeout";

export interface DeclaredTest {
  /** The same in every round. A subtest's begins with its parent's. */
  key: string;
  name: string;
  suites: string[];
  declaration?: number;
}

export interface TrialResult {
  outcome: TestOutcome;
  /** About how long it would have taken on an idle machine. */
  costMs?: number;
  message?: string;
  /** The assertions that failed, whether or not the test did. */
  failed?: number[];
  /** The test failed with another error than its assertion's, which it may have swallowed before it crashed. */
  isInferred?: boolean;
  /** The failure shows the wrong value that was planted, so it did not come by chance. */
  quotesChange?: boolean;
  /** An assertion ran, in a test that runs none with nothing broken. */
  wakesAssertion?: boolean;
  /** An error escaped that belongs to no test. */
  hasStrayError?: boolean;
  /** The first act that the sandbox refused meanwhile. The outcome then says nothing of the test. */
  refused?: RefusedAct;
}

/** A process as it knows itself. Behind the system's wall, it has another number outside its namespace. */
export interface ProcessId {
  pid: number;
  namespace?: string;
}

export interface Observation extends TrialResult {
  reach: number[];
  booleans: number[];
  /** It asks whether a function exists. */
  findsFunction?: boolean;
  /** The assertions that are vacuous in some runs, and were not in this one. */
  effective?: number[];
  steps: number;
  durationMs: number;
  /** The part of that in which its process had nothing to do. */
  idleMs: number;
  hasSubtests?: boolean;
  /** It started a process that we cannot see into, or do not follow. */
  isRemote?: boolean;
}

/** One line of the journal of a test file. Each is written before the next thing that could kill the process. */
export type JournalEntry =
  | { type: "file"; file: string }
  /** The entries before this one are from an earlier proof, or an earlier stage of this one. */
  | { type: "reused" }
  | { type: "round"; plan: RoundPlan; isFresh: boolean; process: ProcessId; limitMs?: number }
  | { type: "observed"; test: DeclaredTest; observation: Observation }
  | { type: "attempt"; test: string; change?: Change; limitMs: number }
  | { type: "trial"; test: string; change: Change; wasHit: boolean; result: TrialResult }
  /** An unbroken repeat. It may show that the failure before it `needsReload`, as leftovers could explain that. */
  | { type: "control"; test: string; passed: boolean; needsReload?: boolean }
  /** The runner did not run a test again when asked: its internals are not those that we know. */
  | { type: "repeat-ignored" }
  /** The sandbox refused an act outside every test: at import, or in a hook that serves several. */
  | { type: "refused"; refused: RefusedAct }
  /** What ran in a subprocess that is not followed. */
  | { type: "remote"; probes: number[] }
  | { type: "returned"; probe: number; kind: ResultKind }
  | { type: "called"; probe: number; call: { arguments: Json[]; result: Json } }
  /** Under a mutant that a test passed with, a function gave another result than it always does for that call. */
  | {
      type: "differed";
      change: Change;
      probe: number;
      call: { arguments: Json[]; result: Json; instead: Json };
    }
  /** What ran outside every test, and why the file failed to load or a hook failed. */
  | {
      type: "end";
      outside: number[];
      steps: number;
      durationMs: number;
      /** Of the whole round, its tests included. */
      costMs: number;
      hit: Change[];
      /** How many servers, watchers, programs and intervals would keep its process from ending. */
      leftOpen?: number;
      error?: string;
    }
  /** Time ran out in mid-round, which says nothing of the tests or the code. */
  | { type: "stopped" }
  /** The process went away in mid-round: killed as overdue, or of its own accord. */
  | { type: "died"; isOverdue: boolean };

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
