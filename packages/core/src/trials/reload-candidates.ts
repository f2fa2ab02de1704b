import { MOST_LAPSES } from "./chance.js";
import { decidingGuts, FAIL_ASSERTIONS, furtherGuts, mutation, readChange, type Change } from "./changes.js";
import { effortOn } from "./effort.js";
import type { TestEvidence } from "./evidence.js";
import { gutsOf, handoversAt, isNamed, mentions, namesIn, sortedBy } from "./leads.js";
import type { Probes } from "./probes.js";
import {
  assertionsRun,
  comparesWithItself,
  isBlindToValues,
  isDeaf,
  isRemote,
  noticeOf,
  refusedUnbroken,
  vacuityOf,
} from "./reading.js";
import type { Situation } from "./situation.js";

const MOST_RELOADS = 10;
const MOST_BLIND_RELOADS = 3;

/** The changes that might prove a test once modules are loaded afresh, the likeliest first. In a pure file no state outlives a test. */
export function reloadCandidates(test: TestEvidence, situation: Situation, isPure: boolean): Change[] {
  const { evidence } = situation;
  const { probes } = situation.instructions;
  const hasRepeated =
    test.isRepeatable === true || test.trials.some(({ round }) => round.kind === "in-place");
  if (test.trials.some(isDeaf) || isRemote(test, probes) || refusedUnbroken(test)) return [];
  if (test.lapses >= MOST_LAPSES) return [];
  const hasAssertions = assertionsRun(test, probes).length > 0;
  const hasShownAll =
    isBlindToValues(test, probes) &&
    test.trials.some((trial) => noticeOf(test, trial, probes) === "existence");
  const isSettled =
    !hasAssertions ||
    hasShownAll ||
    comparesWithItself(test, probes) ||
    vacuityOf(test, probes) !== undefined;
  if (isSettled && hasRepeated && test.isRepeatable !== false) return [];

  const ownNames = namesIn(test, probes);
  const fileNames = new Set(
    [...evidence.outside].flatMap((id) => (probes[id]?.kind === "module" ? (probes[id].names ?? []) : [])),
  );
  const rank = (id: number) => {
    const isLookedFor = probes[id]?.kind === "handover" && mentions(id, probes, ownNames);
    // Among the members of one constant or enum, the test names the one that it checks.
    if (probes[id]?.kind === "mutant" && isNamed(id, probes, ownNames) && mentions(id, probes, ownNames))
      return -1;
    if (isLookedFor || isNamed(id, probes, ownNames)) return 0;
    if (test.reach.has(id)) return 1;
    return isNamed(id, probes, fileNames) || isRead(id, test, probes) ? 2 : 3;
  };
  const ids = sortedBy([...new Set([...test.reach, ...evidence.outside])], rank);
  const changesOf = (some: number[]) => {
    const guts = (pick: typeof furtherGuts) => some.flatMap((id) => gutsOf(id, evidence, probes, pick));
    const mutants = some.filter((id) => probes[id]?.kind === "mutant").map(mutation);
    const handovers = some.flatMap((id) => handoversAt(id, probes, ownNames));
    return interleave([handovers, guts(decidingGuts), mutants, guts(furtherGuts)]);
  };
  // What a test has survived in place can differ after a reload only through leftover state, such as a spy's
  // earlier calls. One gut of each function shows that.
  const outcomes = new Map(
    test.trials
      .filter(({ standing, wasHit, round }) => standing === "valid" && wasHit && round.kind === "in-place")
      .map(({ change, outcome }) => [change, outcome]),
  );
  const hangs = new Set(
    [...outcomes].flatMap(([change, outcome]) => (outcome === "timeout" ? readChange(change).probe : [])),
  );
  // Where its repeats felt every change, a reload adds nothing for the code that a test runs itself, but more tries.
  const isLeftToRepeats =
    effortOn(test, situation) < 1 &&
    outcomes.size > 0 &&
    test.trials.every(({ round, wasHit, hasSpoilt }) => round.kind !== "in-place" || (wasHit && !hasSpoilt));
  const isWorthReloading = (change: Change) => {
    const { probe } = readChange(change);
    // A test that waits for a function's effect waits after a reload too.
    if (test.refusedChanges.has(change) || hangs.has(probe)) return false;
    if (isLeftToRepeats && !evidence.outside.has(probe) && !evidence.spoilers.has(change)) return false;
    const outcome = outcomes.get(change);
    if (outcome !== "passed") return outcome === undefined;
    return (
      evidence.outside.has(probe) || (!isPure && change === gutsOf(probe, evidence, probes, decidingGuts)[0])
    );
  };
  const likely = changesOf(ids.filter((id) => rank(id) < 3)).filter(isWorthReloading);
  const entersNothing = ![...test.reach].some((id) => probes[id]?.kind === "function");
  const blind = entersNothing ? changesOf(ids.filter((id) => rank(id) === 3)) : [];
  const forced: Change[] = hasAssertions && !test.isRepeatable ? [FAIL_ASSERTIONS] : [];
  const unsettled = test.trials.flatMap(({ change, outcome, needsReload }) =>
    needsReload && outcome === "assertion" && change !== FAIL_ASSERTIONS ? change : [],
  );
  return [...unsettled, ...likely.slice(0, MOST_RELOADS), ...blind.slice(0, MOST_BLIND_RELOADS), ...forced];
}

function isRead(id: number, test: TestEvidence, probes: Probes): boolean {
  const probe = probes[id];
  return probe?.kind === "mutant" && (probe.readers ?? []).some((distance) => test.reach.has(id + distance));
}

/** Takes from each list in turn, so that no long list starves the others. */
function interleave<Item>(lists: readonly Item[][]): Item[] {
  const placed = lists.flatMap((list) => list.map((item, position) => ({ item, position })));
  return sortedBy(placed, ({ position }) => position).map(({ item }) => item);
}
