/** The items that `others` does not match, one for one: three of a key against two leave one. */
export function surplus<Item>(
  items: readonly Item[],
  others: readonly Item[],
  keyOf: (item: Item) => string,
): Item[] {
  const unmatched = new Map<string, number>();
  for (const key of others.map(keyOf)) unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const left = unmatched.get(keyOf(item)) ?? 0;
    unmatched.set(keyOf(item), left - 1);
    return left <= 0;
  });
}
