import { err, ok, type Result } from "neverthrow";
import { compareText } from "../document.js";
import type { TruegreenError } from "../errors.js";
import type { JudgedFunction, JudgedMutant, Proof } from "./proof.js";

/** One shard's notice outweighs every other's silence, and a doubt outweighs an accusation. */
const FUNCTION_VERDICTS: JudgedFunction["verdict"][] = [
  "tested",
  "inconclusive",
  "pseudo-tested",
  "uncovered",
];
const MUTANT_STATUSES: JudgedMutant["status"][] = [
  "killed",
  "timeout",
  "inconclusive",
  "survived",
  "no-coverage",
];

/** Joins the shards of one proof. A missing, repeated or foreign shard is an error. */
export function mergeProofs(proofs: readonly Proof[]): Result<Proof, TruegreenError> {
  const [first] = proofs;
  if (!first) return err({ code: "missing-shard", message: "There is no proof to merge.", hint: HINT });
  const problem = shardProblem(first, proofs);
  if (problem) return err({ ...problem, hint: HINT });

  const shards = proofs.toSorted((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
  const all = <Item>(part: (proof: Proof) => Item[]) => shards.flatMap(part);
  return ok({
    schemaVersion: 1,
    kind: "proof",
    head: first.head,
    scope: first.scope,
    durationMs: shards.reduce((sum, { durationMs }) => sum + durationMs, 0),
    tests: all(({ tests }) => tests).sort(byPlace),
    functions: strongest(
      all(({ functions }) => functions),
      ({ file, line, name }) => `${line} ${name} ${file}`,
      ({ verdict }) => FUNCTION_VERDICTS.indexOf(verdict),
    ).sort(byPlace),
    mutants: strongest(
      all(({ mutants }) => mutants),
      ({ id }) => id,
      ({ status }) => MUTANT_STATUSES.indexOf(status),
    ).sort(byPlace),
    unexecutedAssertions: all(({ unexecutedAssertions }) => unexecutedAssertions).sort(byPlace),
    unfinished: all(({ unfinished }) => unfinished).sort((a, b) => compareText(a.file, b.file)),
    notes: strongest(
      all(({ notes }) => notes),
      ({ message }) => message,
      () => 0,
    ),
  });
}

const HINT = "Merge exactly one proof of each shard, all made from the same tree with the same flags.";

function shardProblem(first: Proof, proofs: readonly Proof[]): Omit<TruegreenError, "hint"> | undefined {
  const job = ({ shard, scope }: Proof) =>
    JSON.stringify([shard?.total, scope.targets, scope.since, scope.mutants, scope.regression]);
  const seen = new Set<number>();
  for (const proof of proofs) {
    if (!proof.shard) return { code: "foreign-shard", message: "One of the proofs is not a shard." };
    const name = `Shard ${proof.shard.index}/${proof.shard.total}`;
    if (proof.head !== first.head) return { code: "foreign-shard", message: `${name} is of another tree.` };
    if (job(proof) !== job(first) || proof.shard.index > proof.shard.total) {
      return { code: "foreign-shard", message: `${name} is of another job.` };
    }
    if (seen.has(proof.shard.index)) return { code: "repeated-shard", message: `${name} is given twice.` };
    seen.add(proof.shard.index);
  }
  const total = first.shard?.total ?? 0;
  let index = 1;
  while (seen.has(index)) index++;
  return index > total
    ? undefined
    : { code: "missing-shard", message: `Shard ${index}/${total} is missing.` };
}

export const byPlace = (a: { file: string; line: number }, b: { file: string; line: number }): number =>
  compareText(a.file, b.file) || a.line - b.line;

function strongest<Item>(items: Item[], keyOf: (item: Item) => string, rank: (item: Item) => number): Item[] {
  const best = new Map<string, Item>();
  for (const item of items) {
    const rival = best.get(keyOf(item));
    if (!rival || rank(item) < rank(rival)) best.set(keyOf(item), item);
  }
  return [...best.values()];
}
