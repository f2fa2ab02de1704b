import { compareText } from "../text/lists.js";
import type { Shard } from "./document.js";
import type { TruegreenError } from "./errors.js";

/**
 * Why these documents are not exactly the shards of one job, if they are not. `shared` reads each thing
 * that all shards must have in common, by the name that an error gives it.
 */
export function shardFault<Part>(
  parts: readonly Part[],
  shardOf: (part: Part) => Shard | undefined,
  shared: Readonly<Record<string, (part: Part) => unknown>>,
): TruegreenError | undefined {
  const hint =
    "Merge one document for each of the shards 1/n to n/n, all from one tree with the same options.";
  const [first] = parts;
  if (first === undefined) return { code: "missing-shard", message: "There is nothing to merge.", hint };
  const readers = Object.entries({ "number of shards": (part: Part) => shardOf(part)?.total, ...shared });
  const seen = new Set<number>();
  for (const part of parts) {
    const shard = shardOf(part);
    if (!shard || shard.index > shard.total) {
      return { code: "foreign-shard", message: "One of the documents is not a shard.", hint };
    }
    const name = `Shard ${shard.index}/${shard.total}`;
    const [difference] =
      readers.find(([, read]) => JSON.stringify(read(part)) !== JSON.stringify(read(first))) ?? [];
    if (difference)
      return { code: "foreign-shard", message: `${name} has another ${difference} than the first.`, hint };
    if (seen.has(shard.index)) return { code: "repeated-shard", message: `${name} is given twice.`, hint };
    seen.add(shard.index);
  }
  const total = shardOf(first)?.total ?? 0;
  let index = 1;
  while (seen.has(index)) index++;
  return index > total
    ? undefined
    : { code: "missing-shard", message: `Shard ${index}/${total} is missing.`, hint };
}

export function joinSourceDigests(shards: readonly { sourceDigests?: Record<string, string> | undefined }[]) {
  const entries = shards.flatMap(({ sourceDigests = {} }) => Object.entries(sourceDigests));
  return entries.length > 0 ? Object.fromEntries(entries.sort(([a], [b]) => compareText(a, b))) : undefined;
}
