import type { RefusedAct } from "../sandbox/refused-act.js";
import { FAIL_ASSERTIONS, isDeciding, readChange, type Change } from "./changes.js";
import { claimsSameness } from "./claims.js";
import type { FileEvidence, TestEvidence, Trial } from "./evidence.js";
import type { Instructions } from "./journal.js";
import type { AssertionProbe, Probes } from "./probes.js";

export const isGreen = ({ baseline, failure }: TestEvidence): boolean => baseline !== undefined && !failure;

/** What the sandbox refused a test with nothing broken. The test may then take another path than it does outside. */
export const refusedUnbroken = ({ baseline, failure }: TestEvidence): RefusedAct | undefined =>
  failure?.refused ?? baseline?.refused;

/** Whether the file ran as it does outside the sandbox, so that what it did not reach or notice means something. */
export const ranFaithfully = ({ error, refusedOutside, tests }: FileEvidence): boolean =>
  error === undefined &&
  refusedOutside.length === 0 &&
  [...tests.values()].every((test) => isGreen(test) && !refusedUnbroken(test));

export const wholeControls = ({ rounds }: FileEvidence): FileEvidence["rounds"] =>
  rounds.filter(({ plan }) => plan.kind === "control" && !plan.tests);

/** The changes under which more stayed open than with nothing broken. The tests may pass, but their run need not end. */
export function leavingOpen(evidence: FileEvidence): Change[] {
  const usual = wholeControls(evidence).at(0)?.leftOpen ?? 0;
  const passed = new Set(evidence.trials.filter(({ isAllGreen }) => isAllGreen).map(({ round }) => round));
  return evidence.rounds.flatMap(({ plan, leftOpen = 0 }) =>
    plan.kind === "trial" && passed.has(plan) && leftOpen > usual ? (plan.changes ?? []) : [],
  );
}

export const isInScope = (
  { declaration }: TestEvidence,
  { probes, isWhole, focus }: Instructions,
): boolean => {
  if (focus) return focus[declaration ?? -1] === true;
  return declaration === undefined ? isWhole : !probes[declaration]?.isOutOfScope;
};

export function assertionAt(probes: Probes, id: number): AssertionProbe | undefined {
  const probe = probes[id];
  return probe?.kind === "assertion" ? probe : undefined;
}

export const isOrdinary = (probe: AssertionProbe | undefined): boolean =>
  probe?.strength === "value" || probe?.strength === "existence";

/** A hook's assertion speaks for a test only where the test has none written in it. */
function isHooks({ declaration }: TestEvidence, probes: Probes, id: number): boolean {
  const probe = declaration === undefined ? undefined : probes[declaration];
  return assertionAt(probes, id)?.isTeardown === true && probe?.kind === "test" && probe.asserts === true;
}

const knownRuns = new WeakMap<TestEvidence, { probes: Probes; reached: number; run: number[] }>();

/** The assertions that a test runs with nothing broken. Nearly every question about a trial begins here. */
export function assertionsRun(test: TestEvidence, probes: Probes): readonly number[] {
  const known = knownRuns.get(test);
  if (known?.probes === probes && known.reached === test.reach.size) return known.run;
  const run = [...test.reach].filter(
    (id) => isOrdinary(assertionAt(probes, id)) && !isHooks(test, probes, id),
  );
  knownRuns.set(test, { probes, reached: test.reach.size, run });
  return run;
}

/** Whether these probes hold an assertion that is not for errors, in a test that runs none with nothing broken. */
export const wakesAssertion = (test: TestEvidence, reach: readonly number[], probes: Probes): boolean =>
  assertionsRun(test, probes).length === 0 &&
  reach.some((id) => isOrdinary(assertionAt(probes, id)) && !assertionAt(probes, id)?.isOnError);

/** Whether it runs assertions, and none that could tell one value from another. */
export function checksOnlyExistence(test: TestEvidence, probes: Probes): boolean {
  const run = assertionsRun(test, probes);
  return run.length > 0 && run.every((id) => assertionAt(probes, id)?.strength === "existence");
}

export const runsProduction = ({ reach }: TestEvidence, probes: Probes): boolean =>
  [...reach].some((id) => probes[id]?.kind === "function");

/** Whether a test can reach production code only through a process that is not followed. */
export const isRemote = (test: TestEvidence, probes: Probes): boolean =>
  test.baseline?.isRemote === true && !runsProduction(test, probes);

const promisesSameness = ({ suites, name }: TestEvidence) => [...suites.slice(-1), name].some(claimsSameness);

export function comparesWithItself(test: TestEvidence, probes: Probes): boolean {
  const run = assertionsRun(test, probes).map((id) => assertionAt(probes, id)?.same);
  // Execution has the last word, even where only a matcher's demands on the type made it fail.
  const hasFailed = ({ change, failed = [] }: Trial) =>
    change !== FAIL_ASSERTIONS &&
    readChange(change).gut !== "nothing" &&
    failed.some((id) => assertionAt(probes, id)?.same === "value");
  if (test.trials.some(hasFailed)) return false;
  return (
    run.length > 0 && run.every((same) => same === "value" || (same === "read" && !promisesSameness(test)))
  );
}

const vacuityAt = ({ baseline }: TestEvidence, probes: Probes, id: number) =>
  baseline?.effective?.includes(id) ? undefined : assertionAt(probes, id)?.vacuity;

/** Where each assertion that a test runs holds whatever the code gives: why one of them does. */
export function vacuityOf(test: TestEvidence, probes: Probes): AssertionProbe["vacuity"] {
  const kinds = assertionsRun(test, probes).map((id) => vacuityAt(test, probes, id));
  return kinds.includes(undefined) ? undefined : kinds.includes("container") ? "container" : kinds[0];
}

const checksValue = (test: TestEvidence, probes: Probes, id: number): boolean =>
  (assertionAt(probes, id)?.strength === "value" && !vacuityAt(test, probes, id)) ||
  test.baseline?.booleans.includes(id) === true;

/** A test that only groups subtests is a suite. */
export const isGroup = (test: TestEvidence, probes: Probes): boolean =>
  test.baseline?.hasSubtests === true && assertionsRun(test, probes).length === 0;

/**
 * What a trial shows of a test: that it checks a `value`, or only `existence`; that it has a `dormant` assertion,
 * which runs only against broken code; that only a `teardown` hook checks; or nothing.
 */
export function noticeOf(test: TestEvidence, trial: Trial, probes: Probes) {
  const { outcome, change, wasHit, standing, failed = [] } = trial;
  if (outcome !== "assertion" || !wasHit || standing === "void" || change === FAIL_ASSERTIONS)
    return undefined;
  if (trial.isInferred && test.trials.some(isDeaf)) return undefined;
  const run = assertionsRun(test, probes);

  const { probe: changed, gut } = readChange(change);
  const target = probes[changed];
  // Even a value that is compared with a copy of itself fails once there is none.
  const isLoss = gut === "nothing" && target?.kind === "function" && target.returnsValue;
  const strength = (isValue: boolean) => (isValue && !isLoss ? "value" : "existence");

  // A helper may catch an assertion's error and throw one of its own.
  const id = failed.findLast((one) => assertionAt(probes, one)?.strength !== "throw") ?? failed.at(-1);
  const checksNothing = run.length === 0 || vacuityOf(test, probes) !== undefined;
  // A snapshot, a soft assertion, or a library that we do not know.
  if (id === undefined) return checksNothing ? "value" : strength(!isBlindToValues(test, probes));
  const probe = assertionAt(probes, id);
  if (isHooks(test, probes, id)) return "teardown";
  if (probe?.strength === "tripwire") return "value";
  // Two results of one expression differ once they are random, which says nothing of whether they are right.
  const isChance = probe?.same !== undefined && gut?.startsWith("random") && !promisesSameness(test);
  if (isChance || probe?.same === "value") return undefined;
  if (probe?.strength === "throw") return run.length === 0 ? "value" : undefined;
  // Execution has the last word on an assertion that looked vacuous.
  if (run.length > 0) return strength(probe?.strength === "value" || checksValue(test, probes, id));
  return probe?.isDeferred || probe?.isOnError || gut === "throw" ? undefined : "dormant";
}

export const firstWitness = (test: TestEvidence, probes: Probes): Trial | undefined =>
  test.trials.find((trial) => noticeOf(test, trial, probes) === "value");

export const hasWitness = (test: TestEvidence, probes: Probes): boolean =>
  firstWitness(test, probes) !== undefined;

/** Whether only a dormant assertion could give it a witness: it checks for no value, not even a boolean. */
export const isBlindToValues = (test: TestEvidence, probes: Probes): boolean =>
  !assertionsRun(test, probes).some((id) => checksValue(test, probes, id));

/** Whether the test passed though its assertions were made to fail. */
export const isDeaf = (trial: Trial): boolean =>
  trial.change === FAIL_ASSERTIONS && trial.outcome === "passed" && (trial.failed?.length ?? 0) > 0;

/** Whether the change made the run fail. */
export const isKill = (trial: Omit<Trial, "failed">): boolean =>
  trial.change !== FAIL_ASSERTIONS &&
  trial.wasHit &&
  trial.standing !== "void" &&
  (trial.outcome !== "passed" || trial.hasStrayError === true);

/** The trials of this test whose changes need no further trial anywhere. */
export function noticedBy(test: TestEvidence, instructions: Instructions): Trial[] {
  const isProven = hasWitness(test, instructions.probes);
  const counts = ({ change, outcome }: Trial) => {
    const { gut } = readChange(change);
    // A crash under a test that checks nothing does not make a function tested.
    return gut === undefined || (isDeciding(gut) && (isProven || outcome === "assertion"));
  };
  return test.trials.filter((trial) => isKill(trial) && counts(trial));
}

/** The same for a change that broke an import or a hook. */
export const isNoticedByFile = (trial: Omit<Trial, "failed">): boolean =>
  isKill(trial) && isDeciding(readChange(trial.change).gut ?? "nothing");

export const noticedIn = (evidence: FileEvidence, instructions: Instructions): Change[] =>
  [
    ...[...evidence.tests.values()].flatMap((test) => noticedBy(test, instructions)),
    ...evidence.trials.filter(isNoticedByFile),
  ].map(({ change }) => change);

/** Whether a repeated test of this file starts from the same state as its first run. */
export function isStateless({ outside, tests }: FileEvidence, probes: Probes): boolean {
  const holdsState = (id: number) => {
    const probe = probes[id];
    return probe?.kind === "module" && probe.holdsState;
  };
  return ![outside, ...[...tests.values()].map(({ reach }) => reach)].some((ids) =>
    [...ids].some(holdsState),
  );
}

/** A failure that its control voided is worth one more trial, unless that already had a fresh process. */
export const isSpent = ({
  round,
  standing,
  refused,
}: Pick<Trial, "round" | "standing" | "refused">): boolean =>
  standing !== "void" || refused !== undefined || round.needsFreshProcess === true;
