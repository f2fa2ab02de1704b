import type { Repair } from "@truegreen/core/internal";
import { applyEdits } from "./edits.js";
import { tryRewrite, type Trial } from "./try-rewrite.js";
import type { Baseline, Workbench } from "./workbench.js";

/** Tries the repairs of each rule in turn, each on top of those that were accepted before it. */
export async function repairMechanically(
  bench: Workbench,
  start: Baseline,
  rules: readonly string[],
): Promise<Trial[]> {
  const trials: Trial[] = [];
  async function attempt(repairs: readonly Repair[]): Promise<Trial> {
    const old = trials.at(-1)?.baseline ?? start;
    const trial = await tryRewrite(bench, old, {
      by: "mechanical",
      description: [...new Set(repairs.map(({ description }) => description))].join(" "),
      text: applyEdits(
        old.version.text,
        repairs.flatMap(({ edits }) => edits),
      ),
      targets: repairs.map(({ finding }) => finding),
    });
    trials.push(trial);
    return trial;
  }

  for (const rule of rules) {
    const { repairs: all } = await (trials.at(-1)?.baseline ?? start).version.reading();
    const repairs = all.filter(({ finding }) => finding.rule === rule);
    if (repairs.length === 0) continue;
    const { failing } = await attempt(repairs);
    // A repair that uncovers a failure must not hold back those of the other tests.
    const others = repairs.filter(({ finding }) => !finding.tests.some(({ name }) => failing.includes(name)));
    if (others.length > 0 && others.length < repairs.length) await attempt(others);
  }
  return trials;
}
