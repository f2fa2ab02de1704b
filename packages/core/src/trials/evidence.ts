import type { RefusedAct } from "../sandbox/refused-act.js";
import type { Change, ResultKind } from "./changes.js";
import type { DeclaredTest, JournalEntry, Observation, RoundPlan, TrialResult } from "./journal.js";

type EntryOf<Type> = Extract<JournalEntry, { type: Type }>;

export interface Trial extends TrialResult {
  change: Change;
  wasHit: boolean;
  round: RoundPlan;
  /** A failure counts only once the test has passed again unbroken. */
  standing: "provisional" | "valid" | "void";
  /** Another test had failed before it in the same round, and may have left something behind. */
  isDisturbed?: boolean;
}

export interface TestEvidence extends DeclaredTest {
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
  readonly trials: FileTrial[] = [];
  /** The rounds that ran to their end. */
  readonly rounds: (EntryOf<"round"> & { costMs: number })[] = [];
  roundsBegun = 0;
  /** The batches in which something failed, or nothing took effect. */
  readonly failedBatches: Change[][] = [];
  /** The measure of an unbroken round, outside its tests. */
  usual: { steps: number; durationMs: number } | undefined;
  /** Why the file does not load, or a hook fails, with nothing broken. */
  error: string | undefined;
  /** What the sandbox refused outside the tests, with nothing broken. */
  readonly refusedOutside: RefusedAct[] = [];
  /** Unbroken rounds that lost their process. */
  deaths = 0;
  /** Rounds of repeats that this proof may still spend. */
  inPlaceLeft = IN_PLACE_ROUNDS;
  /** The tests that are known to pass without the others. */
  selection: string[] | undefined;
  needsWholeFile = false;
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

  /** The tests that failed unbroken in a warm process. The empty key stands for the file. */
  readonly #failedWarm = new Set<string>();

  /** Whether reloading in a warm process may be unfaithful. What fails in a fresh process too says nothing of that. */
  get needsFreshProcess(): boolean {
    return [...this.#failedWarm].some((key) => !(key ? this.tests.get(key)?.failure : this.error));
  }

  /** About how long an unbroken round takes. */
  get roundMs(): number {
    const tests = [...this.tests.values()];
    return tests.reduce(
      (sum, { baseline }) => sum + (baseline?.durationMs ?? 0),
      this.usual?.durationMs ?? 0,
    );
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
    };
    this.tests.set(test.key, test);
    const { kind, tests: selection, isConfirming } = round.plan;
    const passed = observation.outcome === "passed";
    if (passed) {
      test.baseline ??= observation;
      if (!selection) test.failure = undefined;
      if (isConfirming) test.confirmations++;
    } else round.failures++;
    // Repeats of earlier tests may be why it failed.
    if (!passed && kind === "in-place" && round.trials > 0) return;

    for (const probe of observation.reach) test.reach.add(probe);
    settle(test.trials, passed);
    if (passed) return;
    if (selection) this.needsWholeFile ||= selection.includes(test.key);
    else if (round.isFresh) test.failure = observation;
    else if (!test.failure) this.#failedWarm.add(test.key);
  }

  #addTrial({ test: key, change, wasHit, result }: EntryOf<"trial">, round: OpenRound): void {
    const test = this.tests.get(key);
    if (!test?.baseline || test.failure) return;
    const passed = result.outcome === "passed";
    const refused = result.refused ?? (round.plan.changes && round.refused);
    if (refused) {
      if (round.plan.kind !== "batch") test.refusedChanges.set(change, refused);
      round.trials++;
      round.failures++;
      return;
    }
    if (round.plan.kind === "batch") return void (round.failures += passed && !result.hasStrayError ? 0 : 1);
    const isDisturbed = round.plan.kind === "trial" && round.failures > 0;
    const standing = passed && !result.hasStrayError ? "valid" : "provisional";
    test.trials.push({ ...result, change, wasHit, round: round.plan, standing, isDisturbed });
    round.trials++;
    if (!passed) round.failures++;
  }

  #addControl({ test: key, passed }: EntryOf<"control">): void {
    const test = this.tests.get(key);
    if (!test) return;
    // One that has passed a repeat before was spoilt by the last change, and can go on after a reload.
    test.isRepeatable ||= passed || test.trials.some(({ standing }) => standing === "valid");
    settle(test.trials, passed);
  }

  #end(entry: EntryOf<"end">, round: OpenRound): void {
    const { plan, isFresh } = round;
    this.open = undefined;
    this.rounds.push({ ...round, costMs: entry.costMs });
    if (plan.changes) {
      this.#endBroken(plan.changes, entry, round);
      return;
    }
    if (plan.kind === "in-place") this.inPlaceLeft = round.trials > 0 ? this.inPlaceLeft - 1 : 0;
    for (const probe of entry.outside) this.outside.add(probe);
    if (plan.tests) {
      this.needsWholeFile ||= entry.error !== undefined;
      this.selection = plan.tests;
    } else this.usual ??= entry;
    settle(this.trials, entry.error === undefined);
    if (plan.tests || round.trials > 0) return;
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
    const standing = refused ? "void" : passed ? "valid" : "provisional";
    const isAllGreen = passed && round.failures === 0 && !refused;
    this.trials.push({ ...result, refused, change, wasHit, round: round.plan, standing, isAllGreen });
  }

  #die(isOverdue: boolean, round: OpenRound): void {
    this.open = undefined;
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
const IN_PLACE_ROUNDS = 8;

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
