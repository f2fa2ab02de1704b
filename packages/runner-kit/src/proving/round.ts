import {
  assertionAt,
  isNoticedByFile,
  quotesChange,
  selectionOf,
  wakesAssertion,
  type Change,
  type DeclaredTest,
  type RoundPlan,
  type TrialResult,
} from "@truegreen/core/trials";
import { reportVariables } from "../report-variables.js";
import type { Differences } from "./differences.js";
import { fireTimeoutsEarly } from "./early-timeouts.js";
import { dropHungConnections } from "./hung-connections.js";
import { Ledger, type Attempt } from "./ledger.js";
import { graceFor, patienceMs, stepLimit, trapExit, watchdogMs } from "./limits.js";
import { watchHandles } from "./open-handles.js";
import { ownProcess } from "./originals.js";
import { Repeats } from "./repeats.js";
import { restoreCopy } from "./restore-copy.js";
import { resultOf, type Stray } from "./result-of.js";
import { Roster } from "./roster.js";
import type { Journal, SharedFolder } from "./shared-folder.js";
import { startStopwatch } from "./stopwatch.js";
import { Subprocesses } from "./subprocesses.js";
import type { Switchboard } from "./switchboard.js";
import { testErrorOf, type TestError } from "./test-error.js";
import { UndoWrites } from "./undo-writes.js";

interface Context {
  folder: SharedFolder;
  journal: Journal;
  board: Switchboard;
  differences: Differences;
  processes: NodeJS.Process[];
  isFresh: boolean;
  hasLeaked: () => boolean;
}

/** A search gives up on a change once this many tests in a row have hung under it. */
const MOST_HANGS = 3;

/**
 * One run of a test file. The adapter tells it of each test that is declared, begins and ends, and runs a test
 * again, hooks and all, for as long as `end` asks for it.
 */
export class Round {
  readonly #plan: RoundPlan | undefined;
  readonly #context: Context;
  readonly #ledger: Ledger;
  readonly #repeats: Repeats;
  /** The tests that the runner has been asked to run again. */
  readonly #awaited = new Set<string>();
  readonly #roster: Roster;
  readonly #writes: UndoWrites;
  readonly #subprocesses: Subprocesses;
  readonly #stopwatch = startStopwatch();
  readonly #countOpen = watchHandles();
  readonly #restore: (() => void)[] = [];
  readonly #isSelected: (key: string) => boolean;
  #stopFiringEarly: (() => void) | undefined;
  #testsMs = 0;
  #mostSteps = 0;
  #hangs = 0;
  #stray: Stray | undefined;
  #isOver = false;
  /** Whether a test has failed against broken code, and may have left a request unanswered. */
  #hasBrokenFailure = false;
  /** Whether a test has failed, and may have left timers or servers behind. */
  hasFailure = false;

  constructor(plan: RoundPlan | undefined, context: Context) {
    this.#plan = plan;
    this.#context = context;
    const { folder, journal, board, processes, isFresh, hasLeaked } = context;
    this.#subprocesses = new Subprocesses(folder.directory, journal.name, processes);
    this.#ledger = new Ledger(context, this.#subprocesses);
    this.#roster = new Roster(folder.instructions.probes);
    this.#writes = new UndoWrites(folder.instructions.root, () => board.isArmed || board.failsAssertions);
    this.#repeats = new Repeats(folder, journal, hasLeaked);
    this.#isSelected = plan ? selectionOf(plan) : () => false;
    board.take();
    board.declaration = undefined;
    this.#arm(plan?.changes, journal.evidence.usual?.steps);
    if (!plan) return;
    const mend = restoreCopy(folder.instructions);
    if (plan.kind !== "control") this.#restore.push(mend);
    const limitMs = plan.changes && watchdogMs(journal.evidence.roundMs + 1000);
    journal.write({ type: "round", plan, isFresh, process: ownProcess, limitMs });
    const isBroken = () => board.isArmed && this.#ledger.isInTest;
    for (const host of processes) this.#restore.push(trapExit(host, isBroken));
    this.#restore.push(dropHungConnections(() => this.#hasBrokenFailure && !this.#ledger.isInTest));
  }

  /** Whether this round has anything to do. */
  get isIdle(): boolean {
    return this.#plan === undefined;
  }

  /** Call it as the runner registers a test. */
  declare(name: string, suites: string[], parent?: DeclaredTest): DeclaredTest {
    const { declaration } = this.#context.board;
    return { key: this.#roster.keyFor(declaration, parent), name, suites, declaration };
  }

  wants({ key }: DeclaredTest): boolean {
    const isOver = this.#plan?.stopsAtFailure ? this.hasFailure : this.#isHasty && this.#hangs >= MOST_HANGS;
    return !isOver && this.#isSelected(key);
  }

  /** A mutant's status hangs on its timeout, and so may a test's. Elsewhere, giving up too soon accuses nothing. */
  get #isHasty(): boolean {
    const { isConfirming, stopsAtFailure } = this.#plan ?? {};
    return this.#context.folder.instructions.depth === "tests" && (!isConfirming || stopsAtFailure === true);
  }

  /**
   * Call it before the test's hooks. Gives the time that the test may take, where that is less than usual. The timer
   * that enforces this is fired early if the test waits for nothing; `timerOf` is for one not set by the global function.
   */
  begin(test: DeclaredTest, timerOf?: () => NodeJS.Timeout | undefined): number | undefined {
    const { journal } = this.#context;
    this.#ledger.begin(test);
    this.#stray = undefined;
    this.#awaited.delete(test.key);

    const baseline = journal.evidence.tests.get(test.key)?.baseline;
    const series = this.#repeats.seriesOf(test);
    if (series) {
      const { change } = series;
      journal.write({
        type: "attempt",
        test: test.key,
        change,
        limitMs: watchdogMs(baseline?.durationMs ?? 0),
      });
      this.#arm(change && [change], baseline?.steps);
    } else if (this.#plan?.changes) this.#context.board.stepLimit = stepLimit(baseline?.steps ?? 1e6);
    // What broken code left behind, such as a timer that renews itself, may loop in an unbroken run too.
    if (!series?.change && journal.evidence.open?.trials && !this.#plan?.changes) {
      this.#context.board.stepLimit = stepLimit(baseline?.steps ?? this.#mostSteps);
    }
    const isHasty = this.#isHasty;
    // An unbroken repeat may hang too, on what the failure before it left behind. It then only voids that failure.
    const mayHang = series ? series.change !== undefined || isHasty : this.#plan?.changes !== undefined;
    if (!mayHang || !baseline || baseline.hasSubtests) return undefined;
    const declared = this.#context.folder.instructions.probes[test.declaration ?? -1];
    const limitMs = patienceMs(baseline.durationMs, isHasty ? graceFor(declared) : undefined);
    this.#stopFiringEarly = fireTimeoutsEarly(this.#context.board, series?.usual ?? baseline, {
      limitMs,
      timerOf,
      isHasty,
    });
    return limitMs;
  }

  /** Call it after the test's hooks. True asks for the same test again. */
  end(failure: TestError | "skipped" | undefined): boolean {
    const { board, journal } = this.#context;
    const isEndless = board.steps > board.stepLimit;
    this.#stopFiringEarly?.();
    const attempt = this.#ledger.end();
    if (!attempt) return false;
    const { test, reach, booleans, effective, steps, hasSubtests, isRemote } = attempt;
    const { durationMs, costMs, idleMs } = attempt.stopwatch();
    if (!hasSubtests) this.#testsMs += durationMs;
    const series = this.#repeats.seriesOf(test);
    const wasHit = board.hit.size > 0;
    if (this.#plan?.changes) board.stepLimit = stepLimit(journal.evidence.usual?.steps ?? 1e6);
    else {
      this.#arm();
      this.#writes.undo();
    }
    if (!series && !failure) this.#mostSteps = Math.max(this.#mostSteps, steps);
    if (failure === "skipped") return false;

    const change = series ? series.change : this.#plan?.changes?.[0];
    const result = { ...this.#resultOf(attempt, failure, isEndless), costMs, refused: attempt.refused };
    if (change && failure && quotesChange(failure.message, change)) result.quotesChange = true;
    const seen = journal.evidence.tests.get(test.key);
    if (change && seen && wakesAssertion(seen, reach, this.#context.folder.instructions.probes))
      result.wakesAssertion = true;
    const difference = this.#context.differences.take();
    if (change && difference && !failure && !journal.evidence.differences.has(change))
      journal.write({ type: "differed", change, ...difference });
    this.hasFailure ||= failure !== undefined;
    this.#hasBrokenFailure ||= change !== undefined && failure !== undefined;
    if (this.#plan?.changes) this.#hangs = result.outcome === "timeout" ? this.#hangs + 1 : 0;
    if (change) journal.write({ type: "trial", test: test.key, change, wasHit, result });
    else if (series) {
      const needsReload = this.#repeats.doubtsLastFailure(test, attempt) || undefined;
      journal.write({ type: "control", test: test.key, passed: !failure, needsReload });
    } else {
      this.#reportVariables();
      const own = [...new Set(reach)].filter((probe) => this.#isOwn(probe, test));
      const observation = {
        ...result,
        durationMs,
        idleMs,
        reach: own,
        booleans,
        findsFunction: attempt.findsFunction,
        effective,
        steps,
        hasSubtests,
        isRemote,
      };
      journal.write({ type: "observed", test, observation });
    }

    const known = journal.evidence.tests.get(test.key);
    if (!known) return false;
    if (this.#plan?.kind !== "in-place") this.#repeats.publish(known);
    if (series && !change && durationMs < series.usual.durationMs) series.usual = { durationMs, idleMs };
    const isRepeated = this.#plan?.kind === "in-place" && this.#repeats.goOn(known, result);
    if (isRepeated) this.#awaited.add(test.key);
    return isRepeated;
  }

  /** An unhandled rejection or exception. */
  noteStrayError(error?: unknown): void {
    if (this.#stray !== "assertion")
      this.#stray = testErrorOf(error).kind === "assertion" ? "assertion" : "other";
  }

  /** Call it once the file has run, with the error of a file that did not load or of a hook that failed. */
  finish(error?: TestError): void {
    if (this.#isOver) return;
    this.#isOver = true;
    const { board, journal, folder } = this.#context;
    this.#ledger.close();
    const hit = [...board.hit];
    this.#arm();
    this.#writes.close();
    for (const restore of this.#restore) restore();
    if (!this.#plan) return;
    this.#reportVariables();
    if (this.#awaited.size > 0 && !error) journal.write({ type: "repeat-ignored" });
    const { durationMs, costMs } = this.#stopwatch();
    const outside = this.#plan.changes ? [] : [...this.#ledger.outside];
    journal.write({
      type: "end",
      outside,
      steps: this.#ledger.outsideSteps,
      durationMs: durationMs - this.#testsMs,
      costMs,
      hit,
      leftOpen: this.#countOpen(),
      error: error?.message,
    });
    const trial = journal.evidence.trials.at(-1);
    if (this.#plan.kind === "trial" && trial && isNoticedByFile(trial)) folder.notice(trial);
  }

  #reportVariables(): void {
    for (const { env } of this.#context.processes) reportVariables(this.#context.folder.directory, env);
  }

  #resultOf(
    { test, failed: sites }: Attempt,
    failure: TestError | undefined,
    isEndless: boolean,
  ): TrialResult {
    const { board, folder, journal } = this.#context;
    const { baseline } = journal.evidence.tests.get(test.key) ?? {};
    const own = sites.filter((probe) => this.#isOwn(probe, test));
    // What fails in every run, such as a stub that throws, is part of the test.
    const failed = own.filter((probe) => board.failsAssertions || !baseline?.failed?.includes(probe));
    const stray = baseline?.hasStrayError ? undefined : this.#stray;
    const hasForeignFailure = own.length < sites.length;
    const signs = { failed, isEndless, stray, hasForeignFailure };
    return resultOf(failure, signs, folder.instructions);
  }

  /** A late assertion of an earlier test, or one in a set-up hook, is not this test's. */
  #isOwn(id: number, test: DeclaredTest): boolean {
    const isForeign = this.#roster.isForeign(id, test);
    if (isForeign) this.#ledger.outside.add(id);
    return !isForeign && assertionAt(this.#context.folder.instructions.probes, id)?.strength !== "setup";
  }

  #arm(changes: readonly Change[] = [], usualSteps = 1e6): void {
    const { board } = this.#context;
    board.arm(changes);
    board.stepLimit = changes.length > 0 ? stepLimit(usualSteps) : Infinity;
    this.#subprocesses.tell(changes);
  }
}
