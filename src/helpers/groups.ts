/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Answers whether a key is among these, counting each of them once. */
export function createTally(keys: string[]): (key: string) => boolean {
  const groups = groupBy(keys, (key) => key);
  return (key) => groups.get(key)?.pop() !== undefined;
}
