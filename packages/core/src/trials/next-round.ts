import type { Change } from "./changes.js";
import { effortOn } from "./effort.js";
import { IN_PLACE_ROUNDS, type FileEvidence, type TestEvidence } from "./evidence.js";
import { InPlaceSearch } from "./in-place-search.js";
import type { Instructions, RoundPlan } from "./journal.js";
import {
  assertionsRun,
  firstWitness,
  hasWitness,
  isGreen,
  isGroup,
  isInScope,
  isSpent,
  isStateless,
  leavingOpen,
  wholeControls,
} from "./reading.js";
import { reloadCandidates } from "./reload-candidates.js";
import { selectionOf } from "./selection.js";
import type { Situation } from "./situation.js";
import { trySuspects } from "./suspects.js";

/** A file whose unbroken runs lose their process this often is given up. */
export const MOST_DEATHS = 2;
/**
 * The search for witnesses ends after this many rounds that gave none, or once their number times their
 * milliseconds comes to this effort: 32 rounds of 80 ms, or 6 of three seconds.
 */
const FRUITLESS = { warm: 64, fresh: 16, effort: 80_000 };

const SLOW_FILE_MS = 1000;

/**
 * What to do next with a test file; undefined once nothing is left. It depends on the evidence alone, so work
 * resumes alike after a crash, in another process, or from the cache.
 */
export function nextRound(situation: Situation): RoundPlan | undefined {
  if (situation.evidence.deaths >= MOST_DEATHS) return undefined;
  const plan =
    repetition(situation) ??
    firstLook(situation) ??
    inPlace(situation) ??
    secondLook(situation) ??
    search(situation) ??
    confirmation(situation) ??
    closingControl(situation);
  return plan && situation.evidence.failsWarm(selectionOf(plan)) ? isolated(plan, situation.evidence) : plan;
}

/**
 * Some files fail in a used process only after a test has failed there. Most suspects pass, and a pass counts in any
 * process. So they follow one another until one fails, for as long as that pays.
 */
function isolated(plan: RoundPlan, { trials, rounds }: FileEvidence): RoundPlan {
  const tentative = trials.filter(({ round }) => round.isTentative);
  const inVain = tentative.filter(({ standing }) => standing === "void");
  const last = trials.at(-1);
  const canFollow =
    plan.stopsAtFailure &&
    !plan.isRepetition &&
    last?.isAllGreen &&
    last.round === rounds.at(-1)?.plan &&
    inVain.length * 2 <= tentative.length &&
    !inVain.some(({ change }) => plan.changes?.includes(change));
  return canFollow ? { ...plan, isTentative: true } : { ...plan, needsFreshProcess: true };
}

const testsOf = ({ tests }: FileEvidence) => [...tests.values()];

/** A failure after a reload must come again after another. A search has no use for that of a test which is proven. */
function repetition({ evidence, instructions }: Situation): RoundPlan | undefined {
  const round = testsOf(evidence)
    .flatMap((test) => {
      const trial = evidence.unrepeated(test);
      if (trial?.round.kind !== "trial") return [];
      const isProven = (firstWitness(test, instructions.probes) ?? trial) !== trial;
      return isProven && !trial.round.isConfirming ? [] : trial.round;
    })
    .at(0);
  return round && { ...round, isRepetition: true, needsCleanProcess: undefined };
}

/** A mutant is `no-coverage` or `survived` only by a record that no repeat has disturbed. */
const firstLook = ({ evidence, instructions }: Situation): RoundPlan | undefined =>
  instructions.depth !== "tests" && wholeControls(evidence).length === 0 ? { kind: "control" } : undefined;

export const canRepeat = (test: TestEvidence): boolean =>
  isGreen(test) && test.isRepeatable !== false && !test.baseline?.hasSubtests;

function inPlace(situation: Situation): RoundPlan | undefined {
  const { evidence, instructions } = situation;
  if (evidence.inPlaceLeft <= 0) return undefined;
  if (evidence.rounds.length === 0)
    return { kind: "in-place", without: provenBeforeStop(evidence, instructions) };
  const changes = new InPlaceSearch(situation);
  // Confirmation tries the functions that are left, so they alone are not worth a second round.
  const isForWitnesses = instructions.depth === "tests" && evidence.inPlaceLeft < IN_PLACE_ROUNDS;
  const hasWork = (test: TestEvidence) =>
    canRepeat(test) &&
    !(isForWitnesses && hasWitness(test, instructions.probes)) &&
    !changes.changesFor(test).next().done;
  if (isForWitnesses && !evidence.needsWholeFile) {
    const open = testsOf(evidence).filter(hasWork);
    return open.length > 0 ? { kind: "in-place", tests: open.map(({ key }) => key) } : undefined;
  }
  if (!testsOf(evidence).some(hasWork)) return undefined;
  return { kind: "in-place", isStateless: isStateless(evidence, instructions.probes) || undefined };
}

/** A file that takes longer than the budget would get no further if each proof began with its first test. */
function provenBeforeStop(evidence: FileEvidence, { probes }: Instructions): string[] | undefined {
  if (!evidence.wasStopped || evidence.needsWholeFile) return undefined;
  const isDone = (test: TestEvidence) =>
    firstWitness(test, probes)?.standing === "valid" && !test.baseline?.hasSubtests;
  const keys = testsOf(evidence)
    .filter(isDone)
    .map(({ key }) => key);
  return keys.length > 0 ? keys : undefined;
}

/** A test that failed after the repeats of others, or in a warm process, gets a fair run before it is called red. */
function secondLook({ evidence }: Situation): RoundPlan | undefined {
  const controls = wholeControls(evidence);
  const isUnknown = ({ baseline, failure }: TestEvidence) => !baseline && !failure;
  const isInDoubt = evidence.usual === undefined || testsOf(evidence).some(isUnknown);
  if (evidence.needsFreshProcess)
    return controls.some(({ isFresh }) => isFresh) ? undefined : { kind: "control" };
  return isInDoubt && controls.length === 0 ? { kind: "control" } : undefined;
}

function search(situation: Situation): RoundPlan | undefined {
  const { evidence, instructions } = situation;
  const { probes } = instructions;
  const fruitful = new Set(testsOf(evidence).map((test) => firstWitness(test, probes)?.round));
  const spent = evidence.rounds.filter(
    ({ plan }) => plan.kind === "trial" && !plan.isConfirming && !plan.isRepetition && !fruitful.has(plan),
  );
  const effort = spent.length * spent.reduce((sum, { costMs }) => sum + costMs, 0);
  const isAlwaysFresh = evidence.rounds.every(({ isFresh }) => isFresh);
  function hasRoundsLeft(test: TestEvidence): boolean {
    const share = effortOn(test, situation);
    const isDear = evidence.needsFreshProcess || (isAlwaysFresh && share < 1);
    return spent.length < share * FRUITLESS[isDear ? "fresh" : "warm"] && effort <= share * FRUITLESS.effort;
  }

  const nextCandidate = candidateChooser(situation);
  const open = testsOf(evidence)
    .filter((test) => isGreen(test) && isInScope(test, instructions) && !isGroup(test, probes))
    .filter((test) => !hasWitness(test, probes) && hasRoundsLeft(test))
    .map((test) => ({ test, ...nextCandidate(test) }))
    .filter(({ change }) => change !== undefined);
  // Every test's likeliest change comes before any test's second.
  const [first] = open.toSorted((a, b) => a.position - b.position);
  if (!first) return undefined;

  const keys = open.map(({ test }) => test.key);
  const tests =
    evidence.needsWholeFile || keys.length === evidence.tests.size ? undefined : (evidence.selection ?? []);
  const selected = new Set(tests);
  if (tests && !keys.every((key) => selected.has(key))) return { kind: "control", tests: keys };
  return first.change && { kind: "trial", changes: [first.change], tests };
}

/** Gives the function that finds a test's likeliest change among those that it has not met after a reload. */
function candidateChooser(situation: Situation) {
  const { evidence } = situation;
  const { probes } = situation.instructions;
  const isPure = isStateless(evidence, probes);
  const reloads = evidence.trials
    .filter(({ round }) => !round.isRepetition)
    .map(({ change, round }) => ({ change, round, keys: round.tests && new Set(round.tests) }));
  return (test: TestEvidence) => {
    const tried = new Map<Change, number>();
    for (const { change, round, keys } of reloads) {
      if (keys?.has(test.key) ?? !round.stopsAtFailure) tried.set(change, (tried.get(change) ?? 0) + 1);
    }
    // A failure that the next control voided is tried once more, by then among all tests or in a fresh process.
    const voided = new Set(
      [...test.trials, ...evidence.trials]
        .filter((trial) => trial.round.kind === "trial" && !isSpent(trial))
        .map(({ change }) => change),
    );
    const candidates = reloadCandidates(test, situation, isPure);
    const position = candidates.findIndex(
      (change) => (tried.get(change) ?? 0) < (voided.has(change) ? 2 : 1),
    );
    return { change: candidates[position], position };
  };
}

function confirmation(situation: Situation): RoundPlan | undefined {
  const { name, evidence, instructions } = situation;
  const suspect = trySuspects(situation);
  if (!instructions.confirm) return suspect;
  const accused = (instructions.confirm.accused[name] ?? []).flatMap((key) => evidence.tests.get(key) ?? []);
  const isRed = evidence.error !== undefined || testsOf(evidence).some((test) => !isGreen(test));
  // A change that every test passes with needs no control, and a failure gets its own afterwards.
  if (accused.length === 0 && !isRed) {
    const isFirst = !evidence.rounds.some(({ plan }) => plan.needsCleanProcess);
    return suspect && isFirst ? { ...suspect, needsCleanProcess: true } : suspect;
  }

  const controls = wholeControls(evidence).filter(({ plan }) => plan.isConfirming);
  if (controls.length === 0) return { kind: "control", isConfirming: true, needsFreshProcess: true };

  const tests = suspect ? undefined : selectionFor(accused, evidence, instructions);
  const repeated = evidence.trials.filter(
    ({ round }) => round.isConfirming && !round.stopsAtFailure && !(round.tests && evidence.needsWholeFile),
  );
  const change = accused
    .flatMap((test) => changesToRepeat(test, instructions))
    .find((wanted) => !repeated.some((trial) => trial.change === wanted));
  if (change && tests && tests.join() !== evidence.selection?.join()) return { kind: "control", tests };
  if (change) return { kind: "trial", changes: [change], tests, isConfirming: true };
  if (suspect) return suspect;
  const isUnconfirmed = accused.some((test) => isGreen(test) && test.confirmations < 2);
  const closing = evidence.rounds.filter(({ plan }) => plan.kind === "control" && plan.isConfirming);
  return isUnconfirmed && closing.length < 4 ? { kind: "control", tests, isConfirming: true } : undefined;
}

/** In a slow file, accused tests are repeated alone, unless the other tests may be why their assertions never run. */
function selectionFor(
  accused: TestEvidence[],
  evidence: FileEvidence,
  { probes }: Instructions,
): string[] | undefined {
  const isSlow = evidence.roundMs - (evidence.usual?.durationMs ?? 0) > SLOW_FILE_MS;
  const canRunAlone =
    !evidence.needsWholeFile && accused.every((test) => assertionsRun(test, probes).length > 0);
  return isSlow && canRunAlone ? accused.map(({ key }) => key) : undefined;
}

/** Where no assertion runs, the controls alone show it. */
function changesToRepeat(test: TestEvidence, { probes }: Instructions): Change[] {
  const swallowed = test.trials.find(({ outcome, failed }) => outcome === "passed" && failed?.length);
  if (swallowed) return [swallowed.change];
  if (assertionsRun(test, probes).length === 0) return [];
  return test.trials.slice(0, 1).map(({ change }) => change);
}

/** Failures count only once the same tests have passed again. What a change leaves open may always be left open. */
function closingControl({ evidence, instructions }: Situation): RoundPlan | undefined {
  if (instructions.confirm && wholeControls(evidence).length === 0 && leavingOpen(evidence).length > 0)
    return { kind: "control" };
  const trials = [...evidence.trials, ...testsOf(evidence).flatMap((test) => test.trials)];
  const provisional = trials.filter(({ standing }) => standing === "provisional");
  const last = evidence.rounds.at(-1)?.plan;
  const hasJustRun = last?.kind === "control" && evidence.rounds.at(-2)?.plan.kind === "control";
  if (provisional.length === 0 || hasJustRun) return undefined;
  const plans = [...new Set(provisional.map(({ round }) => round))];
  const isOneSelection = plans.every(({ tests }) => tests?.join() === evidence.selection?.join());
  return {
    kind: "control",
    tests: isOneSelection && !evidence.needsWholeFile ? evidence.selection : undefined,
  };
}
