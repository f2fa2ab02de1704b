import { decidingGuts, gutting, mutation, readChange, type Change } from "./changes.js";
import { isAccused, isFutile, spentOn } from "./effort.js";
import type { TestEvidence, Trial } from "./evidence.js";
import { gutsOf, namesIn } from "./leads.js";
import { isInScope, isRemote } from "./reading.js";
import { sampleFor } from "./sample.js";
import type { Situation } from "./situation.js";
import { WitnessSearch } from "./witness-search.js";

/** The tests of one file try a function in place until both are used up. Confirmation, which is dearer, runs the rest. */
const PER_FUNCTION = { tests: 3, ms: 50 };
/** What one test may spend on functions, in the unit of `spentOn`. */
const MOST_SPENT = 4000;

/** A test that does not clean up after a failure spoils its process under every change that it notices. */
const isFragile = ({ trials }: TestEvidence) =>
  trials.some(({ hasSpoilt, outcome }) => hasSpoilt && outcome === "assertion");

/** Chooses the changes that the tests of one file are repeated against: first for a witness, then for verdicts on code. */
export class InPlaceSearch {
  readonly #witnesses: WitnessSearch;
  /** The tests that have tried each function, and what that has cost. */
  readonly #tries = new Map<number, { tests: Set<TestEvidence>; ms: number }>();

  constructor(private readonly situation: Situation) {
    this.#witnesses = new WitnessSearch(situation);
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
      yield* this.#witnesses.changesFor(test, (change) => isHarmless(change) && isNew(change));
    for (const id of test.reach) this.#witnesses.familiar.add(id);
    if (instructions.focus) return;
    const isSample = instructions.depth === "sample";
    const forCode = instructions.depth === "tests" ? this.#forFunctions(test) : this.#forMutants(test);
    for (const change of isSample ? sampleFor(test, this.situation) : forCode)
      if (!isFutile(test) && (isSample || isHarmless(change)) && isNew(change)) yield change;
    this.#countTries(test, test.trials.slice(earlier));
  }

  *#forFunctions(test: TestEvidence): Generator<Change> {
    const { evidence, instructions, noticed } = this.situation;
    const { probes, isWhole, effort = 1 } = instructions;
    const names = namesIn(test, probes);
    // A changed test is the likeliest to notice changed code.
    const isChosen = !isWhole && isInScope(test, instructions);
    for (const id of test.reach) {
      const probe = probes[id];
      if (probe?.kind !== "function" || probe.isOutOfScope || !probe.name || noticed.hasAnyGutOf(id))
        continue;
      if (spentOn(test) > MOST_SPENT) return;
      const { tests, ms = 0 } = this.#tries.get(id) ?? {};
      const isTriedEnough =
        (tests?.size ?? 0) >= PER_FUNCTION.tests * effort && ms >= PER_FUNCTION.ms * effort;
      if (isTriedEnough && !isChosen && !names.has(probe.name)) continue;
      for (const change of gutsOf(id, evidence, probes, decidingGuts))
        if (!noticed.hasAnyGutOf(id)) yield change;
    }
  }

  *#forMutants(test: TestEvidence): Generator<Change> {
    const { evidence, instructions, noticed } = this.situation;
    const { probes, depth } = instructions;
    for (const id of test.reach) {
      const probe = probes[id];
      if (!probe || probe.isOutOfScope) continue;
      if (probe.kind === "mutant" && !noticed.has(mutation(id))) yield mutation(id);
      if (probe.kind !== "function") continue;
      for (const change of gutsOf(id, evidence, probes, decidingGuts)) {
        const isMutant = depth === "all" || change === gutting(id, "nothing");
        if (isMutant ? !noticed.has(change) : probe.name && !noticed.hasAnyGutOf(id)) yield change;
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
