import { haveSameTitle } from "@truegreen/core/project";
import type { JudgedTest, Proof } from "@truegreen/core/proof";
import { applyEdit, withoutTypeChecks } from "@truegreen/core/verdicts";
import { editedBuilds } from "./link-builds.js";
import { plainRun, resultsOf } from "./plain-run.js";
import type { ProofJob } from "./trial-runner.js";

/** Writes each witness into the source of a plain copy, and runs its test there. Tests that share one share a run. */
export async function replayWitnesses(
  proofJob: ProofJob,
  tests: readonly JudgedTest[],
): Promise<Proof["replays"]> {
  const runs = new Map<string, ReturnType<typeof plainRun>>();
  const replays: NonNullable<Proof["replays"]> = [];
  for (const test of tests) {
    const { file, line, name, witness } = test;
    if (!witness) continue;
    proofJob.onEvent?.({ type: "progress", step: "prove", message: "Replaying the witness" });
    const edited = applyEdit(proofJob.catalog.textOf(witness.file), witness);
    const text = withoutTypeChecks(witness.file, edited);
    const overlay = { [witness.file]: text, ...editedBuilds(proofJob.builds, proofJob.catalog, witness) };
    const run = runs.get(text) ?? plainRun(proofJob, [file], { overlay });
    runs.set(text, run);
    const results = await run;
    const failed =
      results.refused.length === 0 && resultsOf(results, test).some(({ status }) => status === "failed");
    const failure =
      results.failures.find((one) => one.testId && haveSameTitle(one.testId, test)) ?? results.failures[0];
    replays.push({ test: { file, line, name }, failed, message: failure?.message ?? "" });
  }
  return replays;
}
