import type { Item } from './topic.js';

/** Writes a whole block that holds these items. */
type Write = (kept: Set<Item>) => string;

interface Entry {
  item: Item;
  parent: Entry | undefined;
}

/** Every item but the headings, in reading order. */
export function listItems(items: Item[]): Item[] {
  return entriesOf(items).flatMap(({ item }) => (item.rank === undefined ? [] : [item]));
}

/** The most important items, as many as `write` can fit in `budget` characters. Of equals the earlier is kept. */
export function fitItems(items: Item[], budget: number, write: Write): Set<Item> {
  const room = budget - write(new Set()).length;
  // One that could not fit even alone must not take all the lesser ones with it.
  const ranked = entriesOf(items)
    .filter((entry) => entry.item.rank !== undefined && lengthOf(entry) < room)
    .sort((a, b) => (a.item.rank ?? 0) - (b.item.rank ?? 0));
  let [fits, tooMany] = [0, Math.min(ranked.length, budget) + 1];
  while (tooMany - fits > 1) {
    const count = Math.floor((fits + tooMany) / 2);
    if (write(withParents(ranked.slice(0, count))).length <= budget) fits = count;
    else tooMany = count;
  }
  return withParents(ranked.slice(0, fits));
}

function entriesOf(items: Item[], parent?: Entry, entries: Entry[] = []): Entry[] {
  for (const item of items) {
    const entry = { item, parent };
    entries.push(entry);
    entriesOf(item.children ?? [], entry, entries);
  }
  return entries;
}

function lengthOf({ item, parent }: Entry): number {
  return item.text.length + 1 + (parent ? lengthOf(parent) : 0);
}

function withParents(entries: Entry[]): Set<Item> {
  const kept = new Set<Item>();
  for (const first of entries) {
    for (let entry: Entry | undefined = first; entry && !kept.has(entry.item); entry = entry.parent)
      kept.add(entry.item);
  }
  return kept;
}
