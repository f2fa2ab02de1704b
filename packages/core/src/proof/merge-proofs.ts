import { err, ok, type Result } from "neverthrow";
import type { TruegreenError } from "../contract/errors.js";
import { joinSourceDigests, shardFault } from "../contract/shards.js";
import { byPlace, compareText } from "../text/lists.js";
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
  const fault = shardFault(proofs, ({ shard }) => shard, {
    tree: ({ head }) => head,
    scope: ({ scope }) => scope,
  });
  if (fault) return err(fault);

  const [first] = proofs as [Proof];
  const shards = proofs.toSorted((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
  const all = <Item>(part: (proof: Proof) => Item[]) => shards.flatMap(part);
  return ok({
    schemaVersion: 1,
    kind: "proof",
    head: first.head,
    sourceDigests: joinSourceDigests(shards),
    scope: first.scope,
    walls: first.walls?.filter((wall) => shards.every(({ walls }) => walls?.includes(wall))),
    // A shard that ran out of its timeout is not excused by another's budget.
    budget: shards.every(({ budget }) => budget !== undefined) ? first.budget : undefined,
    minScore: shards.find(({ minScore }) => minScore !== undefined)?.minScore,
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

function strongest<Item>(items: Item[], keyOf: (item: Item) => string, rank: (item: Item) => number): Item[] {
  const best = new Map<string, Item>();
  for (const item of items) {
    const rival = best.get(keyOf(item));
    if (!rival || rank(item) < rank(rival)) best.set(keyOf(item), item);
  }
  return [...best.values()];
}
