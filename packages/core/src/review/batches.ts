const BATCHING = {
  classification: { above: 20, most: 25 },
  detection: { above: 10, most: 15 },
};

/** Splits a stage's files, in order, into batches of even size that can run side by side. */
export function stageBatches<File>(stage: keyof typeof BATCHING, files: readonly File[]): File[][] {
  const { above, most } = BATCHING[stage];
  const total = Math.max(files.length > above ? 2 : 0, Math.ceil(files.length / most));
  const edge = (batch: number) => Math.ceil((batch * files.length) / total);
  return Array.from({ length: total }, (_, batch) => files.slice(edge(batch), edge(batch + 1)));
}

/** Splits items, in order, into runs that each fit a limit. An item past the limit stands alone. */
export function packBySize<Item>(
  items: readonly Item[],
  sizeOf: (item: Item) => number,
  limit: number,
): Item[][] {
  const packs: Item[][] = [];
  let filled = 0;
  for (const item of items) {
    const size = sizeOf(item);
    if (packs.length === 0 || filled + size > limit) {
      packs.push([]);
      filled = 0;
    }
    packs.at(-1)?.push(item);
    filled += size;
  }
  return packs;
}
