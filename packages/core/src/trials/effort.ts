// Most tests fail under the first change that they meet. Nearly all the cost of a search goes on the few that
// notice nothing, so a large proof gives up on them sooner, unless that could end in an accusation.
import { MOST_LAPSES } from "./chance.js";
import type { TestEvidence, Trial } from "./evidence.js";
import type { Probes } from "./probes.js";
import { isBlindToValues, refusedUnbroken, runsProduction } from "./reading.js";
import type { Situation } from "./situation.js";

/** A proof of up to this many tests spares no effort. */
const FEW_TESTS = 200;
const LEAST_EFFORT = 1 / 6;
const MOST_REFUSALS = 3;

/** The share of a full search that each test gets, by the number of tests that are to be judged. */
export function effortAmong(probes: Probes): number {
  const tests = probes.filter((probe) => probe?.kind === "test" && !probe.isOutOfScope).length;
  return Math.max(LEAST_EFFORT, Math.min(1, FEW_TESTS / tests));
}

export const isAccused = ({ key }: TestEvidence, { name, instructions }: Situation): boolean =>
  instructions.confirm?.accused[name]?.includes(key) === true;

/** A test that looks hollow gets the full search before it is confirmed, and so does one that may be called weak. */
export function effortOn(test: TestEvidence, situation: Situation): number {
  const { probes, effort = 1 } = situation.instructions;
  const mayBeWeak = isBlindToValues(test, probes) && runsProduction(test, probes);
  return mayBeWeak || isAccused(test, situation) ? 1 : effort;
}

export const msOf = (trials: readonly Trial[]): number =>
  trials.reduce((sum, { costMs = 0 }) => sum + costMs, 0);

/** The number of a test's repeats times their milliseconds, after one more. So a slow test gets fewer, but more time. */
export function spentOn({ trials, baseline }: TestEvidence): number {
  const repeats = trials.filter(({ round }) => round.kind === "in-place");
  const nextMs = Math.min(baseline?.costMs ?? 0, repeats.at(-1)?.costMs ?? Infinity);
  return (repeats.length + 1) * (msOf(repeats) + nextMs);
}

/** A test that the sandbox refuses with nothing broken is refused under nearly every change. */
export const isFutile = (test: TestEvidence): boolean =>
  test.lapses >= MOST_LAPSES ||
  (refusedUnbroken(test) !== undefined && test.refusedChanges.size >= MOST_REFUSALS);
