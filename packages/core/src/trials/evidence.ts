import type { RefusedAct } from "../sandbox/refused-act.js";
import { repeatsOwed, type Steadiness } from "./chance.js";
import { FAIL_ASSERTIONS, readChange, type Change, type ResultKind } from "./changes.js";
import type { DeclaredTest, JournalEntry, Observation, RoundPlan, TrialResult } from "./journal.js";

type EntryOf<Type> = Extract<JournalEntry, { type: Type }>;

export interface Trial extends TrialResult {
  change: Change;
  wasHit: boolean;
  round: RoundPlan;
  /** A failure counts only once it has come again, and the test has then passed unbroken. */
  standing: "provisional" | "valid" | "void";
  /** How many more times it must come. */
  repeatsOwed?: number;
  /** Another test had failed before it in the same round, and may have left something behind. */
  isDisturbed?: boolean;
  /** The test went on failing once the change was off again. */
  hasSpoilt?: boolean;
  /** Its failure in place cannot be trusted, so it is tried with the file loaded afresh. */
  needsReload?: boolean;
}

export interface TestEvidence extends DeclaredTest, Steadiness {
  /** Its first unbroken run that passed. */
  baseline?: Observation;
  /** Its last unbroken run among all the file's tests, where that failed. */
  failure?: Observation;
  /** The probes that its unbroken runs passed, in order. */
  reach: Set<number>;
  trials: Trial[];
  /** The changes under which the sandbox refused an act. They count for nothing, and are not among the trials. */
  refusedChanges: Map<Change, RefusedAct>;
  /** Whether it passes when run again at once. */
  isRepeatable?: boolean;
  /** Unbroken runs that it passed since confirmation began. */
  confirmations: number;
}

/** What a round of trials showed of the file as a whole. */
export interface FileTrial extends Omit<Trial, "failed"> {
  /** `passed` here means that the file loaded and its hooks held. */
  isAllGreen: boolean;
}

/** All that is known of one test file: its journal, folded. */
export class FileEvidence {
  file = "";
  readonly tests = new Map<string, TestEvidence>();
  /** The probes passed at import and in hooks that serve several tests. */
  readonly outside = new Set<number>();
  /** The probes passed in subprocesses that are not followed. */
  readonly remote = new Set<number>();
  readonly results = new Map<number, Set<ResultKind>>();
  readonly calls: EntryOf<"called">[] = [];
  readonly differences = new Map<Change, EntryOf<"differed">>();
  readonly trials: FileTrial[] = [];
  /** The rounds that ran to their end. */
  readonly rounds: (EntryOf<"round"> & Pick<EntryOf<"end">, "costMs" | "leftOpen">)[] = [];
  roundsBegun = 0;
  /** The batches in which something failed, or nothing took effect. */
  readonly failedBatches: Change[][] = [];
  /** The measure of an unbroken round, outside its tests. */
  usual: { steps: number; durationMs: number } | undefined;
  /** Why the file does not load, or a hook fails, with nothing broken. */
  error: string | undefined;
  /** What the sandbox refused outside the tests, with nothing broken. */
  readonly refusedOutside: RefusedAct[] = [];
  /** The changes that cannot be judged in place, for what they or a test leave behind. */
  readonly spoilers = new Set<Change>();
  /** Unbroken rounds that lost their process. */
  deaths = 0;
  /** Rounds of repeats that this proof may still spend. */
  inPlaceLeft = IN_PLACE_ROUNDS;
  /** The tests that are known to pass without the others. */
  selection: string[] | undefined;
  needsWholeFile = false;
  /** Whether time has run out in one of its rounds. */
  wasStopped = false;
  ignoresRepeats = false;
  open:
    | (EntryOf<"round"> & {
        attempt?: EntryOf<"attempt">;
        trials: number;
        failures: number;
        refused?: RefusedAct;
      })
    | undefined;

  /** Changes that were on when a process died. Once may be another's doing. */
  readonly #presentAtDeath = new Set<string>();

  /** The failures that have yet to come again, each with the number of the round that last saw it. */
  readonly #unrepeated = new Map<TestEvidence, { trial: Trial; seenIn: number }>();

  /** The tests that failed unbroken in a warm process. The empty key stands for the file. */
  readonly #failedWarm = new Set<string>();

  /** Whether reloading in a warm process may be unfaithful. What fails in a fresh process too says nothing of that. */
  get needsFreshProcess(): boolean {
    return this.failsWarm(() => true);
  }

  /** The same for a round of some tests only. */
  failsWarm(isSelected: (key: string) => boolean): boolean {
    return [...this.#failedWarm].some((key) =>
      key ? isSelected(key) && !this.tests.get(key)?.failure : !this.error,
    );
  }

  /** About how long an unbroken round takes. */
  get roundMs(): number {
    const tests = [...this.tests.values()];
    return tests.reduce(
      (sum, { baseline }) => sum + (baseline?.durationMs ?? 0),
      this.usual?.durationMs ?? 0,
    );
  }

  /** A failure that has yet to come again. */
  unrepeated(test: TestEvidence): Trial | undefined {
    return this.#unrepeated.get(test)?.trial;
  }

  add(entry: JournalEntry): void {
    if (entry.type === "file") this.file = entry.file;
    else if (entry.type === "reused") this.inPlaceLeft = IN_PLACE_ROUNDS;
    else if (entry.type === "round") {
      this.open = { ...entry, trials: 0, failures: 0 };
      this.roundsBegun++;
    } else if (entry.type === "repeat-ignored") this.ignoresRepeats = true;
    else if (entry.type === "remote") for (const probe of entry.probes) this.remote.add(probe);
    else if (entry.type === "called") this.calls.push(entry);
    else if (entry.type === "differed") this.differences.set(entry.change, entry);
    else if (entry.type === "returned") {
      this.results.set(entry.probe, (this.results.get(entry.probe) ?? new Set()).add(entry.kind));
    } else if (this.open) this.#addToRound(entry, this.open);
  }

  #addToRound(entry: JournalEntry, round: OpenRound): void {
    if (entry.type !== "died") round.attempt = entry.type === "attempt" ? entry : undefined;
    if (entry.type === "refused") this.#addRefused(entry.refused, round);
    else if (entry.type === "observed") this.#observe(entry, round);
    else if (entry.type === "trial") this.#addTrial(entry, round);
    else if (entry.type === "control") this.#addControl(entry);
    else if (entry.type === "end") this.#end(entry, round);
    else if (entry.type === "died") this.#die(entry.isOverdue, round);
    else if (entry.type === "stopped") {
      this.wasStopped = true;
      this.#close();
    }
  }

  /** An act that unbroken code tries too is not the change's doing. */
  #addRefused(refused: RefusedAct, round: OpenRound): void {
    if (this.refusedOutside.some(({ act, target }) => act === refused.act && target === refused.target))
      return;
    if (round.plan.changes || round.trials > 0) round.refused ??= refused;
    else this.refusedOutside.push(refused);
  }

  #observe({ test: identity, observation }: EntryOf<"observed">, round: OpenRound): void {
    const test: TestEvidence = this.tests.get(identity.key) ?? {
      ...identity,
      reach: new Set(),
      trials: [],
      refusedChanges: new Map(),
      confirmations: 0,
      steadyAssertions: new Set(),
      lapses: 0,
    };
    this.tests.set(test.key, test);
    const { kind, isConfirming } = round.plan;
    const passed = observation.outcome === "passed";
    this.#dropUnrepeated(test);
    if (passed) {
      test.baseline ??= observation;
      if (isWhole(round.plan)) test.failure = undefined;
      if (isConfirming) test.confirmations++;
    } else round.failures++;
    // Repeats of earlier tests may be why it failed.
    if (!passed && kind === "in-place" && round.trials > 0) return;

    for (const probe of observation.reach) test.reach.add(probe);
    settle(test.trials, passed);
    if (passed) return;
    if (!isWhole(round.plan)) this.needsWholeFile ||= round.plan.tests?.includes(test.key) ?? true;
    else if (round.isFresh) test.failure = observation;
    else if (!test.failure) this.#failedWarm.add(test.key);
  }

  #addTrial({ test: key, change, wasHit, result }: EntryOf<"trial">, round: OpenRound): void {
    const test = this.tests.get(key);
    if (!test?.baseline || test.failure) return;
    const passed = result.outcome === "passed";
    const refused = result.refused ?? (round.plan.changes && round.refused);
    if (refused) {
      this.#dropUnrepeated(test);
      if (round.plan.kind !== "batch") test.refusedChanges.set(change, refused);
      round.trials++;
      round.failures++;
      return;
    }
    if (round.plan.kind === "batch" || isInVain(round, passed && !result.hasStrayError))
      return void (round.failures += passed && !result.hasStrayError ? 0 : 1);
    const isDisturbed = round.plan.kind === "trial" && round.failures > 0;
    const standing = passed && !result.hasStrayError ? "valid" : "provisional";
    const trial: Trial = { ...result, change, wasHit, round: round.plan, standing, isDisturbed };
    round.trials++;
    if (!passed) round.failures++;

    const earlier = this.unrepeated(test);
    if (earlier?.change === change && !passed) {
      this.#owe(test, earlier, (earlier.repeatsOwed ?? 0) - 1);
      return;
    }
    // A random value may well be right one time and wrong the next.
    if (earlier?.change === change && wasHit && !readChange(change).gut?.startsWith("random")) test.lapses++;
    this.#dropUnrepeated(test);
    // A repetition is about earlier failures. With new ones, a few flaky tests could keep it going for ever.
    if (round.plan.isRepetition && !passed) return;
    this.#owe(test, trial, repeatsOwed(test, change, result, round.plan));
    test.trials.push(trial);
  }

  #owe(test: TestEvidence, trial: Trial, repeats: number): void {
    if (repeats > 0) this.#unrepeated.set(test, { trial, seenIn: this.roundsBegun });
    else if (this.#unrepeated.delete(test) || trial.quotesChange)
      test.steadyAssertions.add(trial.failed?.at(-1));
    trial.repeatsOwed = repeats;
  }

  /** A failure that did not come again when it had the chance is void. */
  #dropUnrepeated(test: TestEvidence): void {
    const trial = this.unrepeated(test);
    if (trial) trial.standing = "void";
    this.#unrepeated.delete(test);
  }

  #close(): void {
    this.open = undefined;
    for (const [test, { trial, seenIn }] of this.#unrepeated)
      if (seenIn < this.roundsBegun || trial.round.kind === "in-place") this.#dropUnrepeated(test);
  }

  #addControl({ test: key, passed, needsReload }: EntryOf<"control">): void {
    const test = this.tests.get(key);
    if (!test) return;
    this.#dropUnrepeated(test);
    // One that has passed a repeat before was spoilt by the last change, and can go on after a reload.
    test.isRepeatable ||= passed || test.trials.some(({ standing }) => standing === "valid");
    const last = test.trials.at(-1);
    if (last && needsReload) last.standing = "void";
    settle(test.trials, passed);
    if (!last || (passed && !needsReload)) return;
    Object.assign(last, { needsReload: true, hasSpoilt: !passed });
    if (last.change !== FAIL_ASSERTIONS) this.spoilers.add(last.change);
  }

  #end(entry: EntryOf<"end">, round: OpenRound): void {
    const { plan, isFresh } = round;
    this.#close();
    this.rounds.push({ ...round, costMs: entry.costMs, leftOpen: entry.leftOpen });
    if (plan.changes) {
      this.#endBroken(plan.changes, entry, round);
      return;
    }
    if (plan.kind === "in-place" && !plan.without)
      this.inPlaceLeft = round.trials > 0 ? this.inPlaceLeft - 1 : 0;
    for (const probe of entry.outside) this.outside.add(probe);
    if (!isWhole(plan)) {
      // Repeats may be why a hook or a test failed.
      if (round.trials === 0) {
        this.needsWholeFile ||= entry.error !== undefined;
        this.selection = plan.tests;
      }
    } else this.usual ??= entry;
    settle(this.trials, entry.error === undefined);
    if (!isWhole(plan) || round.trials > 0) return;
    if (isFresh) this.error = entry.error;
    else if (entry.error !== undefined && this.error === undefined) this.#failedWarm.add("");
  }

  #endBroken(changes: Change[], { hit, ...entry }: EntryOf<"end">, round: OpenRound): void {
    const error = this.error === undefined ? entry.error : undefined;
    const result = { outcome: error === undefined ? "passed" : "crash", message: error } as const;
    if (round.plan.kind === "trial") {
      for (const change of changes) this.#addFileTrial(change, result, hit.includes(change), round);
    } else if (error === undefined && round.failures === 0 && !round.refused && hit.length > 0) {
      // One change may keep another from being reached, which then waits for the next batch.
      for (const change of hit) this.#addFileTrial(change, result, true, round);
    } else this.failedBatches.push(changes);
  }

  #addFileTrial(change: Change, result: TrialResult, wasHit: boolean, round: OpenRound): void {
    const passed = result.outcome === "passed";
    const { refused } = round;
    const isAllGreen = passed && round.failures === 0 && !refused;
    const standing = refused || isInVain(round, isAllGreen) ? "void" : passed ? "valid" : "provisional";
    this.trials.push({ ...result, refused, change, wasHit, round: round.plan, standing, isAllGreen });
  }

  #die(isOverdue: boolean, round: OpenRound): void {
    this.#close();
    if (round.plan.kind === "batch") return void this.failedBatches.push(round.plan.changes ?? []);
    const change = round.plan.changes?.[0] ?? round.attempt?.change;
    if (!change) {
      if (round.plan.kind === "in-place") this.inPlaceLeft -= IN_PLACE_ROUNDS / 2;
      else this.deaths++;
      return;
    }
    if (!isOverdue && !this.#presentAtDeath.has(change)) return void this.#presentAtDeath.add(change);
    const result = { outcome: isOverdue ? "timeout" : "crash", message: "The test process ended." } as const;
    if (!round.attempt) {
      this.#addFileTrial(change, result, true, round);
      return;
    }
    this.#addTrial({ type: "trial", test: round.attempt.test, change, wasHit: true, result }, round);
  }
}

type OpenRound = NonNullable<FileEvidence["open"]>;
export const IN_PLACE_ROUNDS = 8;

/** Whether a round has failed in a process that may be to blame. */
const isInVain = ({ plan, isFresh }: OpenRound, hasPassed: boolean) =>
  plan.isTentative === true && !isFresh && !hasPassed;

const isWhole = ({ tests, without }: RoundPlan) => !tests && !without;

function settle(trials: readonly Pick<Trial, "standing">[], hasPassed: boolean): void {
  for (const trial of trials) {
    if (trial.standing === "provisional") trial.standing = hasPassed ? "valid" : "void";
  }
}

export function foldJournal(entries: Iterable<JournalEntry>): FileEvidence {
  const evidence = new FileEvidence();
  for (const entry of entries) evidence.add(entry);
  return evidence;
}
