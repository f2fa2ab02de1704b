import type { FileAnalysis } from "@truegreen/core/audit";
import type { JudgedTest, Proof } from "@truegreen/core/proof";
import type { RunnerReport } from "@truegreen/core/run";
import type { FileEvidence } from "@truegreen/core/trials";
import { refusedJudgement } from "@truegreen/core/verdicts";
import { freshReceipt } from "../../receipts/freshness.js";
import { plainRun, resultsOf } from "./plain-run.js";
import type { ProofJob } from "./trial-runner.js";
import { inconclusiveTests } from "./unprovable.js";

type Judged = Pick<Proof, "tests" | "unfinished">;
type Excuse = Pick<JudgedTest, "cause" | "reason">;

const DISTURBED = {
  cause: "disturbed",
  reason: "It passes as it is, but not with probes in the source or one test at a time.",
};
const NEEDS_OUTSIDE = {
  cause: "needs-outside",
  reason:
    "It passes outside the sandbox, but not in it. If it uses a service or a folder whose data may be lost, name that under `sandbox.services` or `sandbox.folders`.",
};

const OUT_OF_TIME = {
  cause: "unfinished",
  reason: "It passes as it is, but failed in the copy. Time ran out before the cause was found.",
};

const isRed = ({ cause }: Excuse) => cause === "red";
const redFilesIn = ({ tests, unfinished }: Judged) => [
  ...new Set([...tests, ...unfinished].filter(isRed).map(({ file }) => file)),
];

/** A test is red only if it fails as the user runs it. One that the probes or the walls make fail is inconclusive. */
export async function excuseRedTests(
  proofJob: ProofJob,
  found: Judged,
  evidence: readonly FileEvidence[],
  analyse: (files: string[]) => Promise<readonly FileAnalysis[]>,
): Promise<Judged> {
  const stopped = await analyse(found.unfinished.filter(isRed).map(({ file }) => file));

  /** A file that did not load gave no tests, so they are taken from its source. */
  function excuse(
    judged: Judged,
    ofTest: (test: JudgedTest) => Excuse | undefined,
    ofFile: (file: string) => Excuse | undefined,
  ): Judged {
    const excused = judged.unfinished.filter((entry) => isRed(entry) && ofFile(entry.file));
    const unheard = stopped
      .filter(({ file }) => excused.some((entry) => entry.file === file))
      .flatMap((analysis) => inconclusiveTests(analysis, ofFile(analysis.file)))
      .filter(({ file, line }) => !judged.tests.some((test) => test.file === file && test.line === line));
    return {
      tests: [...judged.tests.map((test) => (isRed(test) ? { ...test, ...ofTest(test) } : test)), ...unheard],
      unfinished: judged.unfinished.filter((entry) => !excused.includes(entry)),
    };
  }

  function excuseGreenIn(judged: Judged, run: Pick<RunnerReport, "tests" | "failures">, why: Excuse): Judged {
    const passes = (test: JudgedTest) => {
      const results = resultsOf(run, test);
      return results.length > 0 && results.every(({ status }) => status === "passed");
    };
    const loads = (file: string) =>
      run.tests.some((test) => test.file === file) &&
      !run.failures.some((one) => one.file === file && one.of !== "test");
    const withFailure = (red?: Excuse) => ({ ...why, reason: `${why.reason ?? ""}\n${red?.reason ?? ""}` });
    return excuse(
      judged,
      (test) => (passes(test) ? withFailure(test) : undefined),
      (file) => (loads(file) ? withFailure(judged.unfinished.find((one) => one.file === file)) : undefined),
    );
  }

  const refusedIn = (file: string) => {
    const [refused] = evidence
      .filter((one) => one.file === file)
      .flatMap(({ refusedOutside }) => refusedOutside);
    return refused && refusedJudgement(refused);
  };
  let judged = excuse(found, () => undefined, refusedIn);
  if (redFilesIn(judged).length === 0) return judged;
  if (performance.now() > proofJob.deadline) {
    const receipt = await freshReceipt(proofJob.project);
    return receipt ? excuseGreenIn(judged, receipt, OUT_OF_TIME) : judged;
  }

  proofJob.onEvent?.({ type: "progress", step: "prove", message: "Running the red tests as they are" });
  judged = excuseGreenIn(judged, await plainRun(proofJob, redFilesIn(judged)), DISTURBED);
  // A project that is itself a sandbox holds altered code, which never runs without the walls.
  if (redFilesIn(judged).length === 0 || proofJob.project.confine) return judged;

  const receipt = await freshReceipt(proofJob.project);
  if (receipt) judged = excuseGreenIn(judged, receipt, NEEDS_OUTSIDE);
  const unknown = redFilesIn(judged).filter((file) => !receipt?.files.ran.includes(file));
  if (unknown.length === 0) return judged;
  return excuseGreenIn(judged, await plainRun(proofJob, unknown, { isOpen: true }), NEEDS_OUTSIDE);
}
