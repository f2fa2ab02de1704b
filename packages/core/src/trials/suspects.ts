import { mutation, readChange, type Change } from "./changes.js";
import type { FileEvidence } from "./evidence.js";
import type { Instructions, RoundPlan } from "./journal.js";
import { isGreen, isSpent, isStateless } from "./reading.js";
import type { Situation } from "./situation.js";
import { Survival } from "./survival.js";

const LARGEST_BATCH = 24;
const MOST_TRIES = 2;

/**
 * The next round for the changes that nobody has noticed. A function is accused only on trials of its own. Mutants
 * that have passed alone go in batches, one from each function: a batch that fails is halved until the culprit is alone.
 */
export function trySuspects({ evidence, instructions, noticed }: Situation): RoundPlan | undefined {
  const suspects = instructions.confirm?.suspects ?? earlySuspects(evidence, instructions);
  if (suspects.length === 0) return undefined;
  if (evidence.error !== undefined || ![...evidence.tests.values()].some(isGreen)) return undefined;
  const { probes, depth } = instructions;
  const survival = new Survival(evidence, probes);
  const tries = new Map<Change, number>();
  for (const trial of evidence.trials.filter(({ round }) => round.isConfirming && !round.isRepetition)) {
    tries.set(
      trial.change,
      (tries.get(trial.change) ?? 0) + (isSpent(trial) && !survival.wasVoided(trial.change) ? MOST_TRIES : 1),
    );
  }
  const open = suspects.filter(
    (change) => (tries.get(change) ?? 0) < MOST_TRIES && survival.canFeel(readChange(change).probe),
  );

  const accusation = open.find((change) => {
    const { probe: id } = readChange(change);
    const probe = probes[id];
    return probe?.kind === "function" && probe.name !== undefined && !noticed.hasAnyGutOf(id);
  });
  if (accusation) return planFor([accusation]);

  const mutants = open.filter((change) => {
    const { gut } = readChange(change);
    const isMutant = !gut || depth === "all" || (depth === "mutants" && gut === "nothing");
    return (
      isMutant &&
      !noticed.has(change) &&
      !survival.hasSurvivedInPlace(change) &&
      !survival.hasSurvivedReload(change)
    );
  });
  if (mutants.length === 0) return undefined;

  const isOpen = new Set(mutants);
  const failed = evidence.failedBatches.findLast((batch) => batch.some((change) => isOpen.has(change)));
  if (failed) {
    const left = failed.filter((change) => isOpen.has(change));
    const isExplained = failed.some((change) => noticed.has(change));
    return planFor(
      isExplained && left.length < failed.length ? left : left.slice(0, Math.ceil(left.length / 2)),
    );
  }
  // In a batch, another change may keep a wrong constant from ever being used.
  const untried = mutants.find((change) => !survival.hasPassedInPlace(change));
  if (untried) return planFor([untried]);
  const byDeclaration = new Map(mutants.map((change) => [declarationOf(change, instructions), change]));
  return planFor([...byDeclaration.values()].slice(0, LARGEST_BATCH));
}

/** No repeat can feel a mutant that runs only at import. A file that keeps no state can try those at once, in the same process. */
function earlySuspects(evidence: FileEvidence, { probes, depth, focus }: Instructions): Change[] {
  if (depth === "tests" || depth === "sample" || focus || !isStateless(evidence, probes)) return [];
  return [...evidence.outside]
    .filter((id) => probes[id]?.kind === "mutant" && !probes[id].isOutOfScope)
    .map(mutation);
}

const planFor = (changes: Change[]): RoundPlan => ({
  kind: changes.length > 1 ? "batch" : "trial",
  changes,
  isConfirming: true,
  stopsAtFailure: true,
});

/** Two changes to one function could hide each other. */
function declarationOf(change: Change, { probes }: Instructions): string | number {
  const { probe: id } = readChange(change);
  const probe = probes[id];
  if (probe?.kind === "mutant") return probe.owner === undefined ? (probe.within ?? "") : id - probe.owner;
  return id;
}
