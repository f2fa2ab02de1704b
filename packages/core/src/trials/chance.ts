// A flaky test fails now and then whatever the code does. So a failure must come again before it is believed.
import { FAIL_ASSERTIONS, type Change } from "./changes.js";
import type { RoundPlan, TrialResult } from "./journal.js";

/** What a test's earlier trials say about its failures. */
export interface Steadiness {
  /** The assertions that have failed under a change, and then again each time. */
  steadyAssertions: Set<number | undefined>;
  /** How often it failed under a change, and then passed under the same one. */
  lapses: number;
}

/** After this many lapses, a test's failures are not worth the repeats that they would need. */
export const MOST_LAPSES = 2;
const REPEATS_PER_LAPSE = 4;
/** A test this quick can afford more repeats. */
const QUICK = { ms: 20, repeats: 3 };
/** With this many trials behind it, a test has had its chances to fail by accident. */
const MANY_TRIALS = 3;

/** How many more times a test must fail under a change, before that counts as the change's doing. */
export function repeatsOwed(
  { steadyAssertions, lapses, trials }: Steadiness & { trials: readonly TrialResult[] },
  change: Change,
  { outcome, failed, costMs = 0, quotesChange }: TrialResult,
  { kind, isStateless }: RoundPlan,
): number {
  if (outcome === "passed" || outcome === "timeout" || change === FAIL_ASSERTIONS) return 0;
  if (outcome === "assertion" && lapses > 0) return lapses * REPEATS_PER_LAPSE;
  if (quotesChange) return 0;
  // The change before it may have broken a clean-up, which shows only now.
  if (outcome === "crash" || steadyAssertions.has(failed?.at(-1)))
    return kind === "in-place" && !isStateless && trials.at(-1)?.outcome === "passed" ? 1 : 0;
  if (kind === "in-place" && costMs <= QUICK.ms) return QUICK.repeats;
  return trials.length >= MANY_TRIALS ? 2 : 1;
}
