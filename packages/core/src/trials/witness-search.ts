import { decidingGuts, FAIL_ASSERTIONS, furtherGuts, mutation, readChange, type Change } from "./changes.js";
import { effortOn, isAccused, isFutile, msOf, spentOn } from "./effort.js";
import type { TestEvidence, Trial } from "./evidence.js";
import { gutsOf, handoversAt, isNamed, mentions, namesIn } from "./leads.js";
import { assertionsRun, isBlindToValues, noticeOf } from "./reading.js";
import type { Situation } from "./situation.js";

/** The changes, and the hangs, after which the search for one test's witness gives up. */
const MOST_CHANGES = 150;
/** Where no assertion checks a value, only a dormant one or a library that we do not know could give one. */
const MOST_CHANGES_UNASSERTED = 40;
const MOST_TIMEOUTS = 8;
const FEWEST_CHANGES = 3;
/** In the unit of `spentOn`. So a test of 10 ms gets 77 changes in which to find a witness, and one of a second gets 8. */
const MOST_SPENT = 60_000;
/** A search that has cost less than this is not cut short, even in a large proof. */
const CHEAP_SEARCH_MS = 50;
/** After this many changes without a witness, it is worth asking whether the test can fail at all. */
const BEFORE_FORCING = 4;
/** How far each outcome moves a change down the list for the next test. */
const FUTILITY = { witness: -2, miss: 1, hang: 4 };

/** Looks for a change that each test of one file notices, learning from one test for the next. */
export class WitnessSearch {
  /** Below zero where a change has been a witness; above, where it has been tried in vain. */
  readonly #futility = new Map<Change, number>();
  /** The probes that the tests so far have passed. */
  readonly familiar = new Set<number>();

  constructor(private readonly situation: Situation) {}

  *changesFor(test: TestEvidence, isNew: (change: Change) => boolean): Generator<Change> {
    const { probes } = this.situation.instructions;
    const isWitness = (trial: Trial) => noticeOf(test, trial, probes) === "value";
    if (test.trials.some(isWitness)) return;
    const canBeForced = assertionsRun(test, probes).length > 0;
    const effort = effortOn(test, this.situation);
    const isUnasserted = isBlindToValues(test, probes) && !isAccused(test, this.situation);
    const most = isUnasserted ? MOST_CHANGES_UNASSERTED : MOST_CHANGES;
    const { trials } = test;
    const hangs = () =>
      trials.filter(({ outcome }) => outcome === "timeout").map(({ change }) => readChange(change).probe);
    const isOver = () =>
      trials.length + test.refusedChanges.size >= most * (msOf(trials) < CHEAP_SEARCH_MS ? 1 : effort) ||
      isFutile(test) ||
      hangs().length >= MOST_TIMEOUTS ||
      (trials.length >= FEWEST_CHANGES && spentOn(test) > MOST_SPENT * effort);
    for (const change of this.#candidates(test)) {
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
  #candidates(test: TestEvidence): Change[] {
    const { evidence, instructions } = this.situation;
    const { probes } = instructions;
    const names = namesIn(test, probes);
    // A test that something is absent may name it in its title alone.
    const mentioned = new Set([...names, ...test.name.split(/\W+/)]);
    const candidates: { change: Change; rank: number }[] = [];
    const add = (id: number, changes: Change[], handicap: number) => {
      const remoteness = (isNamed(id, probes, names) ? 0 : 1) + (this.familiar.has(id) ? 1.5 : 0);
      for (const change of changes)
        candidates.push({ change, rank: remoteness + handicap + this.#futilityOf(change) });
    };
    for (const [position, id] of [...test.reach].entries()) {
      const kind = probes[id]?.kind;
      if (kind === "mutant") add(id, [mutation(id)], mentions(id, probes, mentioned) ? 0.5 : 1.25);
      // The later a value is handed over, the nearer it is to the assertion.
      if (kind === "handover") add(id, handoversAt(id, probes, names), -0.5 - position / test.reach.size / 4);
      if (kind !== "function") continue;
      add(id, gutsOf(id, evidence, probes, decidingGuts), 0);
      add(id, gutsOf(id, evidence, probes, furtherGuts), 1.1);
    }
    return candidates.sort((a, b) => a.rank - b.rank).map(({ change }) => change);
  }
}
