import {
  independentGroups,
  judgeCopyFailure,
  obstacleTo,
  type Repair,
  type RewriteAttempt,
} from "@truegreen/core/rewrite";
import { partition, uniqBy } from "es-toolkit";
import { applyEdits } from "./edits.js";
import { unifiedPatch } from "./patch.js";
import { faultOf, tryRewrite, type TriedRewrite } from "./try-rewrite.js";
import type { Predecessor, Versions } from "./versions.js";

/** Lines move from one version to the next, and titles do not. */
const keyOf = ({ finding }: Repair) => JSON.stringify(finding.tests.map(({ name }) => name));

/** Tries the repairs of each rule together, on top of those that were accepted before them. */
export async function repairMechanically(
  versions: Versions,
  start: Predecessor,
  rules: readonly string[],
): Promise<TriedRewrite[]> {
  const trials: TriedRewrite[] = [];
  const latest = () => trials.at(-1)?.baseline ?? start;
  for (const rule of rules) {
    const proposed = async () =>
      (await latest().version.reading()).repairs.filter(({ finding }) => finding.rule === rule);
    const [barred, open] = partition(await proposed(), (repair) => obstacleTo(repair) !== undefined);
    for (const attempt of barredAttempts(barred))
      trials.push({ attempt, targets: [], baseline: latest(), failing: [], refuted: [] });

    const batches = open.length > 0 ? [open] : [];
    for (const batch of batches) {
      const keys = new Set(batch.map(keyOf));
      const repairs = (await proposed()).filter((repair) => keys.has(keyOf(repair)) && !obstacleTo(repair));
      const { trial, again } =
        repairs.length > 0 ? await tryBatch(versions, latest(), repairs) : { again: [] };
      if (trial) trials.push(trial);
      batches.push(...again);
    }
  }
  return trials;
}

/** What is said of the repairs that must not be tried. */
export const barredAttempts = (repairs: readonly Repair[]): RewriteAttempt[] =>
  independentGroups(repairs).map((group) => ({
    by: "mechanical",
    description: descriptionOf(group),
    faults: group.map(({ finding }) => faultOf(finding)),
    patch: "",
    objections: uniqBy(
      group.flatMap((repair) => obstacleTo(repair) ?? []),
      ({ message }) => message,
    ),
  }));

/** A repair that fails must not hold back the others, so they come back as smaller batches to try `again`. */
async function tryBatch(
  versions: Versions,
  old: Predecessor,
  repairs: readonly Repair[],
): Promise<{ trial?: TriedRewrite; again: Repair[][] }> {
  const trial = await tryRewrite(versions, old, await proposalOf(old, repairs));
  const groups = independentGroups(repairs);
  const [culprits, others] = partition(groups, (group) =>
    group.some((repair) => isAbout(repair, trial.failing)),
  );
  if (culprits.length > 0 && others.length > 0) {
    const { text, targets, description } = await proposalOf(old, culprits.flat());
    const patch = unifiedPatch(versions.file, old.version.text, text);
    const attempt = { ...trial.attempt, description, faults: targets.map(faultOf), patch };
    return { trial: { ...trial, attempt: withCopies(attempt, culprits.flat()) }, again: [others.flat()] };
  }
  // An original that cannot be loaded fails the whole file, and names no test.
  const isUnplaced = !trial.attempt.evidence && culprits.length === 0 && repairs.some(({ copies }) => copies);
  if (isUnplaced && groups.length > 1) return { again: groups };
  return { trial: { ...trial, attempt: withCopies(trial.attempt, repairs) }, again: [] };
}

const isAbout = ({ finding }: Repair, titles: readonly (string | undefined)[]) =>
  finding.tests.some(({ name }) => titles.includes(name));

/** Adds how each copy differs from its original, and what that makes of a failure. */
function withCopies(attempt: RewriteAttempt, repairs: readonly Repair[]): RewriteAttempt {
  const copiesOf = (some: readonly Repair[]) => some.flatMap(({ copies = [] }) => copies);
  const objections = attempt.objections.map((objection) => {
    const own = repairs.filter((repair) => isAbout(repair, [objection.test]));
    return judgeCopyFailure(objection, copiesOf(own.length > 0 ? own : repairs));
  });
  const drift = uniqBy(copiesOf(repairs), ({ name }) => name).flatMap(({ name, file, line, drift: texts }) =>
    texts ? [{ name, file, line, patch: unifiedPatch(file, texts.copy, texts.original) }] : [],
  );
  return { ...attempt, objections, ...(drift.length > 0 && { drift }) };
}

const descriptionOf = (repairs: readonly Repair[]) =>
  [...new Set(repairs.map(({ description }) => description))].join(" ");

/** Repairs may share their edits, so those of a part of them are asked for anew. */
async function proposalOf({ version }: Predecessor, wanted: readonly Repair[]) {
  const targets = wanted.map(({ finding }) => finding);
  const isAll = wanted.length === (await version.reading()).repairs.length;
  const edits = (isAll ? wanted : await version.repairs(targets)).flatMap((repair) => repair.edits);
  return {
    by: "mechanical",
    description: descriptionOf(wanted),
    text: applyEdits(version.text, edits),
    targets,
  };
}
