import { readChange, type Change } from "./changes.js";
import type { FileEvidence, TestEvidence } from "./evidence.js";
import type { Probes } from "./probes.js";
import { isGreen, isStateless } from "./reading.js";

/** Answers, for one test file, what became of a change. It is a snapshot of the evidence. */
export class Survival {
  readonly #reachedBy = new Map<number, TestEvidence[]>();
  readonly #passedInPlace = new Map<Change, number>();
  readonly #voided = new Set<Change>();
  readonly #isStateless: boolean;

  constructor(
    private readonly evidence: FileEvidence,
    private readonly probes: Probes,
  ) {
    this.#isStateless = isStateless(evidence, probes);
    for (const test of evidence.tests.values()) {
      for (const probe of test.reach) {
        const tests = this.#reachedBy.get(probe);
        if (tests) tests.push(test);
        else this.#reachedBy.set(probe, [test]);
      }
      for (const { change, outcome, wasHit, round, standing } of test.trials) {
        if (standing === "void" && round.isConfirming) this.#voided.add(change);
        if (round.kind !== "in-place" || outcome !== "passed" || !wasHit) continue;
        this.#passedInPlace.set(change, (this.#passedInPlace.get(change) ?? 0) + 1);
      }
    }
  }

  testsReaching(probe: number): readonly TestEvidence[] {
    return this.#reachedBy.get(probe) ?? [];
  }

  reaches(probe: number): boolean {
    return this.#reachedBy.has(probe) || this.evidence.outside.has(probe);
  }

  /** False for a private constant whose readers never run here: the file loads it, but cannot feel it. */
  canFeel(id: number): boolean {
    const probe = this.probes[id];
    const readers = probe?.kind === "mutant" ? probe.readers : undefined;
    return this.reaches(id) && (readers?.some((distance) => this.reaches(id + distance)) ?? true);
  }

  hasPassedInPlace(change: Change): boolean {
    return this.#passedInPlace.has(change);
  }

  wasVoided(change: Change): boolean {
    return this.#voided.has(change);
  }

  /** Whether every test that runs the change passed with it, in a way that leftover state cannot explain. */
  hasSurvivedInPlace(change: Change): boolean {
    const { probe } = readChange(change);
    const tests = this.testsReaching(probe);
    if (!this.#isStateless || this.evidence.outside.has(probe) || !tests.every(isGreen)) return false;
    return (this.#passedInPlace.get(change) ?? 0) >= tests.length;
  }

  /** Whether the whole file passed with the change on from import, and no red test might have noticed it. */
  hasSurvivedReload(change: Change): boolean {
    const { trials, error } = this.evidence;
    return (
      error === undefined &&
      this.testsReaching(readChange(change).probe).every(isGreen) &&
      trials.some(
        (trial) => trial.change === change && !trial.round.tests && trial.wasHit && trial.isAllGreen,
      )
    );
  }
}
