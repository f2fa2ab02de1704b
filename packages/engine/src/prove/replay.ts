import type { JudgedTest, Proof } from "@truegreen/core";
import { applyEdit, withoutTypeChecks } from "./edits.js";
import { plainRun, resultsOf } from "./plain-run.js";
import type { Assignment } from "./workshop.js";

/** Writes each witness into the source of a plain copy, and runs its test there. Tests that share one share a run. */
export async function replayWitnesses(
  assignment: Assignment,
  tests: readonly JudgedTest[],
): Promise<Proof["replays"]> {
  const runs = new Map<string, ReturnType<typeof plainRun>>();
  const replays: NonNullable<Proof["replays"]> = [];
  for (const test of tests) {
    const { file, line, name, witness } = test;
    if (!witness) continue;
    assignment.onEvent?.({ type: "progress", step: "prove", message: "Replaying the witness" });
    const edited = applyEdit(assignment.catalog.textOf(witness.file), witness);
    const text = withoutTypeChecks(witness.file, edited);
    const run = runs.get(text) ?? plainRun(assignment, [file], { overlay: { [witness.file]: text } });
    runs.set(text, run);
    const results = await run;
    const failed =
      results.refused.length === 0 && resultsOf(results, test).some(({ status }) => status === "failed");
    const failure = results.failures.find((one) => one.test === name) ?? results.failures[0];
    replays.push({ test: { file, line, name }, failed, message: failure?.message ?? "" });
  }
  return replays;
}
