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
import type { FileEvidence, TestEvidence } from "./evidence.js";
import type { Instructions, Noticed } from "./journal.js";
import { gutsOf, handoversAt, isNamed, mentions, namesIn, sortedBy } from "./leads.js";
import { assertionsRun, isBlindToValues, isInScope, isRemote, noticeOf, refusedUnbroken } from "./reading.js";

/** The changes, and the hangs, after which the search for one test's witness gives up. */
const MOST_CHANGES = 150;
/** Where no assertion checks a value, only a dormant one or a library that we do not know could give one. */
const MOST_CHANGES_UNASSERTED = 40;
const MOST_TIMEOUTS = 8;
const FEWEST_CHANGES = 3;
/**
 * A search ends once its trials times its milliseconds come to this much. So a test of 10 ms gets 77 changes in
 * which to find a witness, and one of a second gets 8.
 */
const EFFORT = { witness: 60_000, functions: 4000 };
/** After this many changes without a witness, it is worth asking whether the test can fail at all. */
const BEFORE_FORCING = 4;
/** The tests of one file that try a function in place. Confirmation runs the rest. */
const TESTS_PER_FUNCTION = 3;
/** The size of one test's sample: as many changes as fit in this time, within these bounds. */
const SAMPLE = { ms: 5000, fewest: 20, most: 300 };

/** What a test's repeats will have cost after one more, in the unit of `EFFORT`. */
function effortOn({ trials, baseline }: TestEvidence): number {
  const repeats = trials.filter(({ round }) => round.kind === "in-place");
  const nextMs = Math.min(baseline?.costMs ?? 0, repeats.at(-1)?.costMs ?? Infinity);
  return (repeats.length + 1) * repeats.reduce((sum, { costMs = 0 }) => sum + costMs, nextMs);
}

/** A test that the sandbox refuses with nothing broken is refused under nearly every change. */
const isFutile = (test: TestEvidence) =>
  test.lapses >= MOST_LAPSES ||
  (refusedUnbroken(test) !== undefined && test.refusedChanges.size >= FEWEST_CHANGES);

/** Chooses the changes that the tests of one file are repeated against, learning from each outcome. */
export class InPlaceSearch {
  /** Below zero where a change has been a witness; above, where it has been tried in vain. */
  readonly #futility = new Map<Change, number>();
  readonly #triedBy = new Map<number, number>();
  /** The probes that the tests so far have passed. */
  readonly #familiar = new Set<number>();

  constructor(
    private readonly evidence: FileEvidence,
    private readonly instructions: Instructions,
    private readonly noticed: Noticed,
  ) {
    for (const { trials } of evidence.tests.values()) {
      for (const id of new Set(trials.map(({ change }) => readChange(change).probe))) this.#countTry(id);
    }
  }

  /** Each change is asked for after the last one's trial has entered the evidence. */
  *changesFor(test: TestEvidence): Generator<Change, undefined> {
    if (isRemote(test, this.instructions.probes)) return;
    const tried = new Set([...test.trials.map(({ change }) => change), ...test.refusedChanges.keys()]);
    const isNew = (change: Change) => !tried.has(change) && Boolean(tried.add(change));
    if (isInScope(test, this.instructions)) yield* this.#forWitness(test, isNew);
    for (const id of test.reach) this.#familiar.add(id);
    if (this.instructions.focus) return;
    const changes = this.instructions.depth === "sample" ? this.#forSample(test) : this.#forCode(test);
    for (const change of changes) if (!isFutile(test) && isNew(change)) yield change;
  }

  /**
   * Two versions of a test meet the same sample, as it owes nothing to earlier trials. Code that no test outside
   * the scope runs comes first, then code that the test names.
   */
  *#forSample(test: TestEvidence): Generator<Change> {
    const { instructions, evidence } = this;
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
    for (const change of sample) if (!this.noticed.has(change)) yield change;
  }

  *#forWitness(test: TestEvidence, isNew: (change: Change) => boolean): Generator<Change> {
    const { probes } = this.instructions;
    const isWitness = (trial: TestEvidence["trials"][number]) => noticeOf(test, trial, probes) === "value";
    if (test.trials.some(isWitness)) return;
    const canBeForced = assertionsRun(test, probes).length > 0;
    const most = isBlindToValues(test, probes) ? MOST_CHANGES_UNASSERTED : MOST_CHANGES;
    const { trials } = test;
    const hangs = () =>
      trials.filter(({ outcome }) => outcome === "timeout").map(({ change }) => readChange(change).probe);
    const isOver = () =>
      trials.length + test.refusedChanges.size >= most ||
      isFutile(test) ||
      hangs().length >= MOST_TIMEOUTS ||
      (trials.length >= FEWEST_CHANGES && effortOn(test) > EFFORT.witness);
    for (const change of this.#witnessCandidates(test)) {
      if (trials.length >= BEFORE_FORCING && canBeForced && isNew(FAIL_ASSERTIONS)) yield FAIL_ASSERTIONS;
      if (isOver()) break;
      // A test that waits for a function's effect waits whatever the function returns.
      if (hangs().includes(readChange(change).probe) || !isNew(change)) continue;
      yield change;
      const trial = trials.findLast((one) => one.change === change);
      if (trial?.isInferred && canBeForced && isNew(FAIL_ASSERTIONS)) yield FAIL_ASSERTIONS;
      const isFound = trial !== undefined && isWitness(trial);
      const cost = trial?.outcome === "timeout" ? 4 : 1;
      this.#futility.set(change, (this.#futility.get(change) ?? 0) + (isFound ? -2 : cost));
      if (isFound) return;
    }
    if (canBeForced && isNew(FAIL_ASSERTIONS)) yield FAIL_ASSERTIONS;
  }

  /** The likeliest come first: earlier witnesses, code that the test names, and code that only it has reached. */
  #witnessCandidates(test: TestEvidence): Change[] {
    const { evidence } = this;
    const { probes } = this.instructions;
    const names = namesIn(test, probes);
    const candidates = [...test.reach].flatMap((id) => {
      const remoteness = (isNamed(id, probes, names) ? 0 : 1) + (this.#familiar.has(id) ? 1.5 : 0);
      const ranked = (changes: Change[], handicap: number) =>
        changes.map((change) => ({
          change,
          rank: remoteness + handicap + (this.#futility.get(change) ?? 0),
        }));
      return [
        ...ranked(gutsOf(id, evidence, probes, decidingGuts), 0),
        ...ranked(
          probes[id]?.kind === "mutant" ? [mutation(id)] : [],
          mentions(id, probes, names) ? 0.5 : 1.25,
        ),
        ...ranked(gutsOf(id, evidence, probes, furtherGuts), 1.1),
        ...ranked(handoversAt(id, probes, names), -0.5),
      ];
    });
    return sortedBy(candidates, ({ rank }) => rank).map(({ change }) => change);
  }

  *#forCode(test: TestEvidence): Generator<Change> {
    const { evidence, noticed } = this;
    const { probes, depth } = this.instructions;
    for (const id of test.reach) {
      const probe = probes[id];
      if (!probe || probe.isOutOfScope) continue;
      if (probe.kind === "mutant" && depth !== "tests" && !noticed.has(mutation(id))) yield mutation(id);
      if (probe.kind !== "function") continue;
      if (depth === "tests" && effortOn(test) > EFFORT.functions) return;
      const needsVerdict =
        probe.name !== undefined && (depth !== "tests" || this.#countTry(id) <= TESTS_PER_FUNCTION);
      for (const change of gutsOf(id, evidence, probes, decidingGuts)) {
        const isMutant = depth === "all" || (depth === "mutants" && change === gutting(id, "nothing"));
        if (isMutant ? !noticed.has(change) : needsVerdict && !noticed.hasAnyGutOf(id)) yield change;
      }
    }
  }

  #countTry(id: number): number {
    const count = (this.#triedBy.get(id) ?? 0) + 1;
    this.#triedBy.set(id, count);
    return count;
  }
}

/** About `most` items, at even distances. */
const spread = <Item>(items: readonly Item[], most: number): Item[] =>
  most >= 1 ? items.filter((_, position) => position % Math.ceil(items.length / most) === 0) : [];
