import type { JudgedFunction, JudgedMutant } from "../proof/proof.js";
import { decidingGuts, gutting, isDeciding, mutation, readChange, type Change } from "../trials/changes.js";
import type { FileEvidence, TestEvidence, Trial } from "../trials/evidence.js";
import type { Instructions } from "../trials/journal.js";
import type { FunctionProbe } from "../trials/probes.js";
import { hasWitness, isKill, leavingOpen, ranFaithfully } from "../trials/reading.js";
import { Survival } from "../trials/survival.js";

export interface Kill {
  evidence: FileEvidence;
  /** Absent where the change broke an import or a hook. */
  test?: TestEvidence;
  trial: Omit<Trial, "failed">;
}

/** Why silence is no evidence. */
export interface Doubts {
  /** The probes that ran in processes of no known test. */
  elsewhere: ReadonlySet<number>;
  /** The probes that are missing from a build, each with that of its module. */
  untraced?: ReadonlyMap<number, number>;
  /** The probes of the files that have changed since they were built, each with that of its module. */
  outdated?: ReadonlyMap<number, number>;
  /** Some test file was not judged to the end. */
  isUnfinished: boolean;
}

const UNFINISHED = "A test file that may run it was not judged to the end.";
const ELSEWHERE = "It runs in a process that belongs to no test, such as a global setup.";
const REMOTE = "It runs in a subprocess that is followed only where mutants are asked for.";
const UNFAITHFUL = "A test that may run it failed, or was refused something, with nothing broken.";
const UNTRACED = "Tests may run it through a build, whose source map does not lead back to it.";
const OUTDATED = "Tests may run an older version of it, from a build that is out of date.";
const UNSETTLED = "Not every test that runs it could be run against the change.";

/** The verdicts on functions and mutants, from the evidence of all test files. */
export class CodeJudge {
  readonly #files: { evidence: FileEvidence; survival: Survival }[];
  /** The probes of every module that a file loaded which did not run as it does outside the sandbox. */
  readonly #inDoubt = new Set<number>();
  readonly #kills = new Map<number, Kill[]>();

  constructor(
    evidence: readonly FileEvidence[],
    private readonly instructions: Instructions,
    private readonly doubts: Doubts,
  ) {
    this.#files = evidence.map((file) => ({
      evidence: file,
      survival: new Survival(file, instructions.probes),
    }));
    const loaded = evidence
      .filter((file) => !ranFaithfully(file))
      .flatMap(({ outside, tests }) => [
        ...outside,
        ...[...tests.values()].flatMap(({ reach }) => [...reach]),
      ]);
    for (const start of new Set(loaded.filter((id) => instructions.probes[id]?.kind === "module"))) {
      for (let id = start + 1; instructions.probes[id] && instructions.probes[id]?.kind !== "module"; id++)
        this.#inDoubt.add(id);
    }
    const kills = evidence.flatMap((file): Kill[] => [
      ...[...file.tests.values()].flatMap((test) =>
        test.trials.map((trial) => ({ evidence: file, test, trial })),
      ),
      ...file.trials.map((trial) => ({ evidence: file, trial })),
    ]);
    for (const kill of kills.filter(({ trial }) => trial.standing === "valid" && isKill(trial))) {
      const { probe } = readChange(kill.trial.change);
      const known = this.#kills.get(probe);
      if (known) known.push(kill);
      else this.#kills.set(probe, [kill]);
    }
  }

  testsReaching(probe: number): { evidence: FileEvidence; test: TestEvidence }[] {
    return this.#files.flatMap(({ evidence, survival }) =>
      survival.testsReaching(probe).map((test) => ({ evidence, test })),
    );
  }

  isReached(probe: number): boolean {
    return this.#files.some(({ survival }) => survival.reaches(probe));
  }

  /** Whether it runs in a subprocess that is not followed. */
  isRemote(probe: number): boolean {
    return this.#files.some(
      ({ evidence, survival }) => evidence.remote.has(probe) && !survival.reaches(probe),
    );
  }

  /** The guts that decide a function, given every kind of result that it was seen to give. */
  gutsOf(id: number, probe: FunctionProbe): Change[] {
    const results = this.#files.flatMap(({ evidence }) => [...(evidence.results.get(id) ?? [])]);
    return decidingGuts(probe, results).map((gut) => gutting(id, gut));
  }

  /** The changes at a probe that are listed as mutants. */
  mutantsAt(id: number): Change[] {
    const { probes, depth } = this.instructions;
    const probe = probes[id];
    if (!probe || probe.isOutOfScope || depth === "tests") return [];
    if (probe.kind === "function")
      return depth === "mutants" ? [gutting(id, "nothing")] : this.gutsOf(id, probe);
    return probe.kind === "mutant" ? [mutation(id)] : [];
  }

  killsOf(change: Change): Kill[] {
    return (this.#kills.get(readChange(change).probe) ?? []).filter(({ trial }) => trial.change === change);
  }

  /** How long it would take to run every file that reaches a probe. */
  costOf(probe: number): number {
    const files = this.#files.filter(({ survival }) => survival.reaches(probe));
    return files.reduce((sum, { evidence }) => sum + evidence.roundMs, 0);
  }

  judgeFunction(id: number, probe: FunctionProbe): Pick<JudgedFunction, "verdict" | "reason"> {
    const inconclusive = (reason: string) => ({ verdict: "inconclusive", reason }) as const;
    const kills = (this.#kills.get(id) ?? []).filter(({ trial }) =>
      isDeciding(readChange(trial.change).gut ?? "throw"),
    );
    const isCheck = ({ test, trial }: Kill) =>
      !test || trial.outcome === "assertion" || hasWitness(test, this.instructions.probes);
    if (kills.some(isCheck)) return { verdict: "tested" };
    if (kills.length > 0) return inconclusive("Gutting it crashes only tests that are not proven.");

    const doubt = this.#doubtAbout(id);
    if (doubt) return inconclusive(doubt);
    const files = this.#files.filter(({ survival }) => survival.reaches(id));
    if (files.length === 0) return { verdict: "uncovered", reason: "No test runs it." };
    if (probe.isTrivial)
      return inconclusive("It only logs or hands back a value, which no test needs to check.");
    const guts = this.gutsOf(id, probe);
    const hasSurvived = files.every(({ survival }) => guts.every((gut) => survival.hasSurvivedReload(gut)));
    if (!hasSurvived) return inconclusive(UNSETTLED);
    if (files.some(({ evidence }) => leavingOpen(evidence).some((change) => guts.includes(change))))
      return inconclusive("Without it the tests pass, but something stays open, so their run may never end.");
    return { verdict: "pseudo-tested", reason: "Tests run it, and all of them pass with its body removed." };
  }

  judgeMutant(change: Change): Pick<JudgedMutant, "status" | "reason"> {
    const kills = this.killsOf(change);
    if (kills.some(({ trial }) => trial.outcome !== "timeout")) return { status: "killed" };
    if (kills.length > 0) return { status: "timeout" };

    const { probe } = readChange(change);
    const doubt = this.#doubtAbout(probe);
    if (doubt) return { status: "inconclusive", reason: doubt };
    const files = this.#files.filter(({ survival }) => survival.canFeel(probe));
    if (files.length === 0) return { status: "no-coverage" };
    const hasSurvived = files.every(
      ({ survival }) =>
        (this.instructions.depth === "sample"
          ? survival.hasPassedInPlace(change)
          : survival.hasSurvivedInPlace(change)) || survival.hasSurvivedReload(change),
    );
    return hasSurvived ? { status: "survived" } : { status: "inconclusive", reason: UNSETTLED };
  }

  #doubtAbout(probe: number): string | undefined {
    if (this.doubts.isUnfinished) return UNFINISHED;
    if (this.isRemote(probe)) return REMOTE;
    if (this.#inDoubt.has(probe)) return UNFAITHFUL;
    if (this.isReached(this.doubts.untraced?.get(probe) ?? -1)) return UNTRACED;
    const module = this.doubts.outdated?.get(probe);
    if (module !== undefined && !this.isReached(module)) return OUTDATED;
    return this.doubts.elsewhere.has(probe) ? ELSEWHERE : undefined;
  }
}
