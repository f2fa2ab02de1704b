import { decidingGuts, mutation, type Change } from "./changes.js";
import type { TestEvidence } from "./evidence.js";
import { gutsOf, isNamed, namesIn } from "./leads.js";
import { isInScope } from "./reading.js";
import type { Situation } from "./situation.js";

/** The size of one test's sample: as many changes as fit in this time, within these bounds. */
const SAMPLE = { ms: 5000, fewest: 20, most: 300 };

/**
 * Two versions of a test meet the same sample, as it owes nothing to earlier trials. Code that no test outside
 * the scope runs comes first, then code that the test names.
 */
export function* sampleFor(
  test: TestEvidence,
  { instructions, evidence, noticed }: Situation,
): Generator<Change> {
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
  for (const change of sample) if (!noticed.has(change)) yield change;
}

/** About `most` items, at even distances. */
const spread = <Item>(items: readonly Item[], most: number): Item[] =>
  most >= 1 ? items.filter((_, position) => position % Math.ceil(items.length / most) === 0) : [];
