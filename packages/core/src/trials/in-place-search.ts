import { MOST_LAPSES } from "./chance.js";
import {
  decidingGuts,
  FAIL_ASSERTIONS,
  furtherGuts,
  gutting,
  mutation,
  readChange,
  type Change,
} from "./changes.js";
import { effortOn, isAccused } from "./effort.js";
import type { TestEvidence, Trial } from "./evidence.js";
import { gutsOf, handoversAt, isNamed, mentions, namesIn } from "./leads.js";
import { assertionsRun, isBlindToValues, isInScope, isRemote, noticeOf, refusedUnbroken } from "./reading.js";
import type { Situation } from "./situation.js";

/** The changes, and the hangs, after which the search for one test's witness gives up. */
const MOST_CHANGES = 150;
/** Where no assertion checks a value, only a dormant one or a library that we do not know could give one. */
const MOST_CHANGES_UNASSERTED = 40;
/** A search that has cost less than this is not cut short, even in a large proof. */
const CHEAP_SEARCH_MS = 50;
const MOST_TIMEOUTS = 8;
const FEWEST_CHANGES = 3;
/**
 * A search ends once its trials times its milliseconds come to this much. So a test of 10 ms gets 77 changes in
 * which to find a witness, and one of a second gets 8.
 */
const EFFORT = { witness: 60_000, functions: 4000 };
/** After this many changes without a witness, it is worth asking whether the test can fail at all. */
const BEFORE_FORCING = 4;
/** The tests of one file try a function in place until both are used up. Confirmation, which is dearer, runs the rest. */
const PER_FUNCTION = { tests: 3, ms: 50 };
/** How far each outcome moves a change down the list for the next test. */
const FUTILITY = { witness: -2, miss: 1, hang: 4 };
/** The size of one test's sample: as many changes as fit in this time, within these bounds. */
const SAMPLE = { ms: 5000, fewest: 20, most: 300 };

const msOf = (trials: readonly Trial[]) => trials.reduce((sum, { costMs = 0 }) => sum + costMs, 0);

/** What a test's repeats will have cost after one more, in the unit of `EFFORT`. */
function spentOn({ trials, baseline }: TestEvidence): number {
  const repeats = trials.filter(({ round }) => round.kind === "in-place");
  const nextMs = Math.min(baseline?.costMs ?? 0, repeats.at(-1)?.costMs ?? Infinity);
  return (repeats.length + 1) * (msOf(repeats) + nextMs);
}

/** A test that the sandbox refuses with nothing broken is refused under nearly every change. */
const isFutile = (test: TestEvidence) =>
  test.lapses >= MOST_LAPSES ||
  (refusedUnbroken(test) !== undefined && test.refusedChanges.size >= FEWEST_CHANGES);

/** A test that does not clean up after a failure spoils its process under every change that it notices. */
const isFragile = ({ trials }: TestEvidence) =>
  trials.some(({ hasSpoilt, outcome }) => hasSpoilt && outcome === "assertion");

/** Chooses the changes that the tests of one file are repeated against, learning from each outcome. */
export class InPlaceSearch {
  /** Below zero where a change has been a witness; above, where it has been tried in vain. */
  readonly #futility = new Map<Change, number>();
  /** The tests that have tried each function, and what that has cost. */
  readonly #tries = new Map<number, { tests: Set<TestEvidence>; ms: number }>();
  /** The probes that the tests so far have passed. */
  readonly #familiar = new Set<number>();

  constructor(private readonly situation: Situation) {
    for (const test of situation.evidence.tests.values()) this.#countTries(test, test.trials);
  }

  /** Each change is asked for after the last one's trial has entered the evidence. */
  *changesFor(test: TestEvidence): Generator<Change, undefined> {
    const { evidence, instructions } = this.situation;
    if (isRemote(test, instructions.probes)) return;
    if (instructions.depth === "tests" && isFragile(test) && !isAccused(test, this.situation)) return;
    const earlier = test.trials.length;
    const tried = new Set([...test.trials.map(({ change }) => change), ...test.refusedChanges.keys()]);
    const isNew = (change: Change) => !tried.has(change) && Boolean(tried.add(change));
    const isHarmless = (change: Change) => !evidence.spoilers.has(change);
    if (isInScope(test, instructions))
      yield* this.#forWitness(test, (change) => isHarmless(change) && isNew(change));
    for (const id of test.reach) this.#familiar.add(id);
    if (instructions.focus) return;
    const isSample = instructions.depth === "sample";
    for (const change of isSample ? this.#forSample(test) : this.#forCode(test))
      if (!isFutile(test) && (isSample || isHarmless(change)) && isNew(change)) yield change;
    this.#countTries(test, test.trials.slice(earlier));
  }

  /**
   * Two versions of a test meet the same sample, as it owes nothing to earlier trials. Code that no test outside
   * the scope runs comes first, then code that the test names.
   */
  *#forSample(test: TestEvidence): Generator<Change> {
    const { instructions, evidence, noticed } = this.situation;
    const { probes } = instructions;
    if (!isInScope(test, instructions)) return;
    const names = namesIn(test, probes);
    const others = [...evidence.tests.values()].filter((other) => !isInScope(other, instructions));
    const tierOf = (id: number) =>
      (others.some(({ reach }) => reach.has(id)) ? 2 : 0) + (isNamed(id, probes, names) ? 0 : 1);
    const fitting = SAMPLE.ms / (test.baseline?.durationMs ?? 0);
    const size = Math.min(SAMPLE.most, Math.max(SAMPLE.fewest, fitting));
    const sample: Change[] = [];
    for (const tier of [0, 1, 2, 3]) {
      const changes = [...test.reach]
        .filter((id) => tierOf(id) === tier)
        .flatMap((id) =>
          probes[id]?.kind === "mutant" ? [mutation(id)] : gutsOf(id, evidence, probes, decidingGuts),
        );
      sample.push(...spread(changes, size - sample.length));
    }
    for (const change of sample) if (!noticed.has(change)) yield change;
  }

  *#forWitness(test: TestEvidence, isNew: (change: Change) => boolean): Generator<Change> {
    const { probes } = this.situation.instructions;
    const isWitness = (trial: Trial) => noticeOf(test, trial, probes) === "value";
    if (test.trials.some(isWitness)) return;
    const canBeForced = assertionsRun(test, probes).length > 0;
    const effort = effortOn(test, this.situation);
    const most = isBlindToValues(test, probes) ? MOST_CHANGES_UNASSERTED : MOST_CHANGES;
    const { trials } = test;
    const hangs = () =>
      trials.filter(({ outcome }) => outcome === "timeout").map(({ change }) => readChange(change).probe);
    const isOver = () =>
      trials.length + test.refusedChanges.size >= most * (msOf(trials) < CHEAP_SEARCH_MS ? 1 : effort) ||
      isFutile(test) ||
      hangs().length >= MOST_TIMEOUTS ||
      (trials.length >= FEWEST_CHANGES && spentOn(test) > EFFORT.witness * effort);
    for (const change of this.#witnessCandidates(test)) {
      if (trials.length >= BEFORE_FORCING && canBeForced && isNew(FAIL_ASSERTIONS)) yield FAIL_ASSERTIONS;
      if (isOver()) break;
      // A test that waits for a function's effect waits whatever the function returns.
      if (hangs().includes(readChange(change).probe) || !isNew(change)) continue;
      yield change;
      const trial = trials.findLast((one) => one.change === change);
      if (trial?.isInferred && canBeForced && isNew(FAIL_ASSERTIONS)) yield FAIL_ASSERTIONS;
      const isFound = trial !== undefined && isWitness(trial);
      const cost = trial?.outcome === "timeout" ? FUTILITY.hang : FUTILITY.miss;
      this.#futility.set(change, this.#futilityOf(change) + (isFound ? FUTILITY.witness : cost));
      if (isFound) return;
    }
    if (canBeForced && isNew(FAIL_ASSERTIONS)) yield FAIL_ASSERTIONS;
  }

  #futilityOf(change: Change): number {
    return this.#futility.get(change) ?? (this.situation.noticed.hasHung?.(change) ? FUTILITY.hang : 0);
  }

  /** The likeliest come first: earlier witnesses, code that the test names, and code that only it has reached. */
  #witnessCandidates(test: TestEvidence): Change[] {
    const { evidence, instructions } = this.situation;
    const { probes } = instructions;
    const names = namesIn(test, probes);
    const candidates: { change: Change; rank: number }[] = [];
    const add = (id: number, changes: Change[], handicap: number) => {
      const remoteness = (isNamed(id, probes, names) ? 0 : 1) + (this.#familiar.has(id) ? 1.5 : 0);
      for (const change of changes)
        candidates.push({ change, rank: remoteness + handicap + this.#futilityOf(change) });
    };
    for (const id of test.reach) {
      const kind = probes[id]?.kind;
      if (kind === "mutant") add(id, [mutation(id)], mentions(id, probes, names) ? 0.5 : 1.25);
      if (kind === "handover") add(id, handoversAt(id, probes, names), -0.5);
      if (kind !== "function") continue;
      add(id, gutsOf(id, evidence, probes, decidingGuts), 0);
      add(id, gutsOf(id, evidence, probes, furtherGuts), 1.1);
    }
    return candidates.sort((a, b) => a.rank - b.rank).map(({ change }) => change);
  }

  *#forCode(test: TestEvidence): Generator<Change> {
    const { evidence, instructions, noticed } = this.situation;
    const { probes, depth, isWhole, effort = 1 } = instructions;
    const names = namesIn(test, probes);
    // A changed test is the likeliest to notice changed code.
    const isChosen = !isWhole && isInScope(test, instructions);
    const isTriedEnough = (id: number) => {
      const { tests, ms = 0 } = this.#tries.get(id) ?? {};
      return (tests?.size ?? 0) >= PER_FUNCTION.tests * effort && ms >= PER_FUNCTION.ms * effort;
    };
    for (const id of test.reach) {
      const probe = probes[id];
      if (!probe || probe.isOutOfScope) continue;
      if (probe.kind === "mutant" && depth !== "tests" && !noticed.has(mutation(id))) yield mutation(id);
      if (probe.kind !== "function" || (depth === "tests" && noticed.hasAnyGutOf(id))) continue;
      if (depth === "tests" && spentOn(test) > EFFORT.functions) return;
      const needsVerdict =
        probe.name !== undefined &&
        (depth !== "tests" || isChosen || names.has(probe.name) || !isTriedEnough(id));
      if (!needsVerdict && depth === "tests") continue;
      for (const change of gutsOf(id, evidence, probes, decidingGuts)) {
        const isMutant = depth === "all" || (depth === "mutants" && change === gutting(id, "nothing"));
        if (isMutant ? !noticed.has(change) : needsVerdict && !noticed.hasAnyGutOf(id)) yield change;
      }
    }
  }

  #countTries(test: TestEvidence, trials: readonly Trial[]): void {
    for (const { change, costMs = 0 } of trials) {
      const { probe } = readChange(change);
      const { tests = new Set<TestEvidence>(), ms = 0 } = this.#tries.get(probe) ?? {};
      this.#tries.set(probe, { tests: tests.add(test), ms: ms + costMs });
    }
  }
}

/** About `most` items, at even distances. */
const spread = <Item>(items: readonly Item[], most: number): Item[] =>
  most >= 1 ? items.filter((_, position) => position % Math.ceil(items.length / most) === 0) : [];
