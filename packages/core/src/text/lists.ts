// How a document's lists are ordered, and how they are named in a message.

export const sorted = (files: Iterable<string>): string[] => [...new Set(files)].sort(compareText);

export const byPlace = (a: { file?: string; line?: number; project?: string }, b: typeof a): number =>
  compareText(a.file ?? "", b.file ?? "") ||
  compareText(a.project ?? "", b.project ?? "") ||
  (a.line ?? 0) - (b.line ?? 0);

/** Drops items that equal an earlier one. */
export const unique = <T>(items: readonly T[]): T[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

/** For an optional field, which a document leaves out where it has nothing to list. */
export const unlessEmpty = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);

export const someOf = (items: readonly string[], most = 3): string =>
  items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");

/** Orders text by code unit, so that documents come out the same in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export const byFile = <Entry extends { file: string }>(entries: readonly Entry[]): Map<string, Entry[]> =>
  groupBy(entries, ({ file }) => file);
