// Most tests fail under the first change that they meet. Nearly all the cost of a search goes on the few that
// notice nothing, so a large proof gives up on them sooner, unless that could end in an accusation.
import type { TestEvidence } from "./evidence.js";
import type { Probes } from "./probes.js";
import { isBlindToValues, runsProduction } from "./reading.js";
import type { Situation } from "./situation.js";

/** A proof of up to this many tests spares no effort. */
const FEW_TESTS = 200;
const LEAST_EFFORT = 1 / 6;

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
