/** The first item for each key, in order. */
export function distinctBy<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] {
  const firsts = new Map<unknown, Item>();
  for (const item of items) {
    const key = keyOf(item);
    if (!firsts.has(key)) firsts.set(key, item);
  }
  return [...firsts.values()];
}

/** The item at a place that is counted from 1, or from -1 at the end. */
export function atOrdinal<Item>(items: Item[], ordinal: number): Item | undefined {
  return items.at(ordinal > 0 ? ordinal - 1 : ordinal);
}

/** The item, when there is exactly one. */
export function only<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/** Every list's first item, then every list's second, and so on, each item once. */
export function interleave<Item>(lists: Item[][]): Item[] {
  const placed = lists.flatMap((list) => list.map((item, place) => ({ item, place })));
  return [...new Set(placed.sort((a, b) => a.place - b.place).map(({ item }) => item))];
}

/** Items that share a key, in their order. Node 20 has no `Map.groupBy`. */
export function groupsOf<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return [...groups.values()];
}
