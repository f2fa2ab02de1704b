import type { Repair } from "@truegreen/core/rewrite";
import { applyEdits } from "./edits.js";
import { unifiedPatch } from "./patch.js";
import { faultOf, tryRewrite, type TriedRewrite } from "./try-rewrite.js";
import type { Predecessor, Versions } from "./versions.js";

/** Tries the repairs of each rule in turn, each on top of those that were accepted before it. */
export async function repairMechanically(
  versions: Versions,
  start: Predecessor,
  rules: readonly string[],
): Promise<TriedRewrite[]> {
  const trials: TriedRewrite[] = [];
  for (const rule of rules) {
    const old = trials.at(-1)?.baseline ?? start;
    const { repairs: all } = await old.version.reading();
    const repairs = all.filter(({ finding }) => finding.rule === rule);
    if (repairs.length === 0) continue;
    const trial = await tryRewrite(versions, old, proposalOf(old, repairs));
    const culprits = repairs.filter(({ finding }) =>
      finding.tests.some(({ name }) => trial.failing.includes(name)),
    );
    const others = repairs.filter((repair) => !culprits.includes(repair));
    if (culprits.length === 0 || others.length === 0) {
      trials.push(trial);
      continue;
    }
    // A repair that uncovers a failure must not hold back those of the other tests.
    const { text, targets } = proposalOf(old, culprits);
    const heldBack = {
      faults: targets.map(faultOf),
      patch: unifiedPatch(versions.file, old.version.text, text),
    };
    trials.push({ ...trial, attempt: { ...trial.attempt, ...heldBack } });
    trials.push(await tryRewrite(versions, old, proposalOf(old, others)));
  }
  return trials;
}

const proposalOf = ({ version }: Predecessor, repairs: readonly Repair[]) => ({
  by: "mechanical",
  description: [...new Set(repairs.map(({ description }) => description))].join(" "),
  text: applyEdits(
    version.text,
    repairs.flatMap(({ edits }) => edits),
  ),
  targets: repairs.map(({ finding }) => finding),
});
