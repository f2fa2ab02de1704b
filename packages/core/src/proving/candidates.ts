import { decidingGuts, FAIL_ASSERTIONS, furtherGuts, gutting, mutation, readChange } from "./changes.js";
import type { Change, Gut } from "./changes.js";
import type { Evidence, TestEvidence } from "./evidence.js";
import type { Brief } from "./journal.js";
import type { Probes } from "./probes.js";
import { assertionsRun, comparesWithItself, isDeaf, isInScope, isRemote, isStateless } from "./reading.js";
import { noticeOf } from "./reading.js";

/** What any test, of any file, has noticed so far. */
export interface Noticed {
  has(change: Change): boolean;
  hasAnyGutOf(probe: number): boolean;
}

/** The changes, and the hangs, after which the search for one test's witness gives up. */
const MOST_CHANGES = 150;
/** Where no assertion runs, only a dormant one or a library that we do not know could give one. */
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
const MOST_RELOADS = 10;
const MOST_BLIND_RELOADS = 3;

function gutsOf(id: number, evidence: Evidence, probes: Probes, pick: typeof furtherGuts): Change[] {
  const probe = probes[id];
  const guts: Gut[] = probe?.kind === "function" ? pick(probe, evidence.results.get(id)) : [];
  return guts.map((gut) => gutting(id, gut));
}

const sortedBy = <Item>(items: readonly Item[], rank: (item: Item) => number): Item[] =>
  items
    .map((item) => ({ item, rank: rank(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);

/** Whether the probe is in a declaration that goes by one of these names. */
function isNamed(id: number, probes: Probes, names: ReadonlySet<string>): boolean {
  const probe = probes[id];
  if (probe?.kind === "function" && probe.name !== undefined) return names.has(probe.name);
  return (probe?.kind === "function" || probe?.kind === "mutant") && names.has(probe.within ?? "");
}

function mentions(id: number, probes: Probes, names: ReadonlySet<string>): boolean {
  const probe = probes[id];
  const own = probe?.kind === "mutant" || probe?.kind === "handover" ? probe.names : undefined;
  return own?.some((name) => names.has(name)) ?? false;
}

function handoversAt(id: number, probes: Probes, names: ReadonlySet<string>): Change[] {
  const probe = probes[id];
  return probe?.kind === "handover" && (!probe.names || mentions(id, probes, names)) ? [mutation(id)] : [];
}

function namesIn({ declaration }: TestEvidence, probes: Probes): Set<string> {
  const probe = declaration === undefined ? undefined : probes[declaration];
  return new Set(probe?.kind === "test" ? probe.names : []);
}

/** What a test's repeats will have cost after one more, in the unit of `EFFORT`. */
function effortOn({ trials, baseline }: TestEvidence): number {
  const repeats = trials.filter(({ round }) => round.kind === "in-place");
  const nextMs = Math.min(baseline?.durationMs ?? 0, repeats.at(-1)?.durationMs ?? Infinity);
  return (repeats.length + 1) * repeats.reduce((sum, { durationMs = 0 }) => sum + durationMs, nextMs);
}

/** Chooses the changes that the tests of one file are repeated against, learning from each outcome. */
export class InPlaceSearch {
  /** Below zero where a change has been a witness; above, where it has been tried in vain. */
  readonly #futility = new Map<Change, number>();
  readonly #triedBy = new Map<number, number>();
  /** The probes that the tests so far have passed. */
  readonly #familiar = new Set<number>();

  constructor(
    private readonly evidence: Evidence,
    private readonly brief: Brief,
    private readonly noticed: Noticed,
  ) {
    for (const { trials } of evidence.tests.values()) {
      for (const id of new Set(trials.map(({ change }) => readChange(change).probe))) this.#countTry(id);
    }
  }

  /** Each change is asked for after the last one's trial has entered the evidence. */
  *changesFor(test: TestEvidence): Generator<Change, undefined> {
    if (isRemote(test, this.brief.probes)) return;
    const tried = new Set(test.trials.map(({ change }) => change));
    const isNew = (change: Change) => !tried.has(change) && Boolean(tried.add(change));
    if (isInScope(test, this.brief)) yield* this.#forWitness(test, isNew);
    for (const id of test.reach) this.#familiar.add(id);
    const changes = this.brief.depth === "sample" ? this.#forSample(test) : this.#forCode(test);
    for (const change of changes) if (isNew(change)) yield change;
  }

  /**
   * Two versions of a test meet the same sample, as it owes nothing to earlier trials. Code that no test outside
   * the scope runs comes first, then code that the test names.
   */
  *#forSample(test: TestEvidence): Generator<Change> {
    const { brief, evidence } = this;
    const { probes, required = [] } = brief;
    if (!isInScope(test, brief)) return;
    const names = namesIn(test, probes);
    const others = [...evidence.tests.values()].filter((other) => !isInScope(other, brief));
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
    const demanded = required.filter((change) => test.reach.has(readChange(change).probe));
    for (const change of [...demanded, ...sample]) if (!this.noticed.has(change)) yield change;
  }

  *#forWitness(test: TestEvidence, isNew: (change: Change) => boolean): Generator<Change> {
    const { probes } = this.brief;
    const isWitness = (trial: TestEvidence["trials"][number]) => noticeOf(test, trial, probes) === "value";
    if (test.trials.some(isWitness)) return;
    const canBeForced = assertionsRun(test, probes).length > 0;
    const { trials } = test;
    const hangs = () =>
      trials.filter(({ outcome }) => outcome === "timeout").map(({ change }) => readChange(change).probe);
    const isOver = () =>
      trials.length >= (canBeForced ? MOST_CHANGES : MOST_CHANGES_UNASSERTED) ||
      hangs().length >= MOST_TIMEOUTS ||
      (trials.length >= FEWEST_CHANGES && effortOn(test) > EFFORT.witness);
    for (const change of this.#witnessCandidates(test)) {
      if (trials.length >= BEFORE_FORCING && canBeForced && isNew(FAIL_ASSERTIONS)) yield FAIL_ASSERTIONS;
      if (isOver()) break;
      // A test that waits for a function's effect waits whatever the function returns.
      if (hangs().includes(readChange(change).probe) || !isNew(change)) continue;
      yield change;
      const trial = test.trials.at(-1);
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
    const { probes } = this.brief;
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
    const { probes, depth } = this.brief;
    for (const id of test.reach) {
      const probe = probes[id];
      if (!probe || probe.isOutOfScope) continue;
      if (probe.kind === "mutant" && depth !== "tests" && !noticed.has(mutation(id))) yield mutation(id);
      if (probe.kind !== "function") continue;
      if (depth === "tests" && effortOn(test) > EFFORT.functions) return;
      const needsVerdict =
        probe.name !== undefined && (depth !== "tests" || this.#countTry(id) <= TESTS_PER_FUNCTION);
      for (const change of gutsOf(id, evidence, probes, decidingGuts)) {
        const isMutant = depth === "mutants" && change === gutting(id, "nothing");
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

/** The changes that might prove a test once modules are loaded afresh, the likeliest first. */
export function reloadCandidates(test: TestEvidence, evidence: Evidence, probes: Probes): Change[] {
  const hasRepeated =
    test.isRepeatable === true || test.trials.some(({ round }) => round.kind === "in-place");
  if (test.trials.some(isDeaf) || isRemote(test, probes)) return [];
  const hasAssertions = assertionsRun(test, probes).length > 0;
  const isSettled = !hasAssertions || comparesWithItself(test, probes);
  if (isSettled && hasRepeated && test.isRepeatable !== false) return [];

  const ownNames = namesIn(test, probes);
  const fileNames = new Set(
    [...evidence.outside].flatMap((id) => (probes[id]?.kind === "module" ? (probes[id].names ?? []) : [])),
  );
  const rank = (id: number) => {
    if (isNamed(id, probes, ownNames)) return 0;
    if (test.reach.has(id)) return 1;
    return isNamed(id, probes, fileNames) || isRead(id, test, probes) ? 2 : 3;
  };
  const ids = sortedBy([...new Set([...test.reach, ...evidence.outside])], rank);
  const changesOf = (some: number[]) => {
    const guts = (pick: typeof furtherGuts) => some.flatMap((id) => gutsOf(id, evidence, probes, pick));
    const mutants = some.filter((id) => probes[id]?.kind === "mutant").map(mutation);
    const handovers = some.flatMap((id) => handoversAt(id, probes, ownNames));
    return interleave([guts(decidingGuts), mutants, handovers, guts(furtherGuts)]);
  };
  const isPure = isStateless(evidence, probes);
  // What a test has survived in place can differ after a reload only through leftover state, which guts show best.
  const outcomes = new Map(
    test.trials
      .filter(({ standing, wasHit, round }) => standing === "valid" && wasHit && round.kind === "in-place")
      .map(({ change, outcome }) => [change, outcome]),
  );
  const isWorthReloading = (change: Change) => {
    const { probe, gut } = readChange(change);
    const outcome = outcomes.get(change);
    if (outcome !== "passed") return outcome === undefined;
    return evidence.outside.has(probe) || (gut === "nothing" && !isPure);
  };
  const likely = changesOf(ids.filter((id) => rank(id) < 3)).filter(isWorthReloading);
  const entersNothing = ![...test.reach].some((id) => probes[id]?.kind === "function");
  const blind = entersNothing ? changesOf(ids.filter((id) => rank(id) === 3)) : [];
  const forced: Change[] = hasAssertions && !test.isRepeatable ? [FAIL_ASSERTIONS] : [];
  return [...likely.slice(0, MOST_RELOADS), ...blind.slice(0, MOST_BLIND_RELOADS), ...forced];
}

function isRead(id: number, test: TestEvidence, probes: Probes): boolean {
  const probe = probes[id];
  return probe?.kind === "mutant" && (probe.readers ?? []).some((distance) => test.reach.has(id + distance));
}

/** About `most` items, at even distances. */
const spread = <Item>(items: readonly Item[], most: number): Item[] =>
  most >= 1 ? items.filter((_, position) => position % Math.ceil(items.length / most) === 0) : [];

/** Takes from each list in turn, so that no long list starves the others. */
function interleave<Item>(lists: readonly Item[][]): Item[] {
  const placed = lists.flatMap((list) => list.map((item, position) => ({ item, position })));
  return sortedBy(placed, ({ position }) => position).map(({ item }) => item);
}
