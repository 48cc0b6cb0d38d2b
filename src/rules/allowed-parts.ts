import type { Problem } from './rule.js';

type Some<Item> = [Item, ...Item[]];

/** Up to this many items, every subset is tried; past it, every run of neighbours among the first hundred. */
const MOST_COMBINED = 12;
const MOST_ITEMS = 100;

/**
 * One problem for the items that no allowance covers. A problem's id comes from all its items, so without this, `A`
 * allowed in one commit and `B` in the next would come back on the branch as `A B`.
 */
export function withoutAllowedParts<Item>(
  items: Some<Item>,
  toProblem: (items: Some<Item>) => Problem,
  isAllowed: (problem: Problem) => boolean,
): Problem[] {
  const parts = items.length <= MOST_COMBINED ? subsetsOf(items) : [items, ...runsOf(items.slice(0, MOST_ITEMS))];
  const allowed = new Set(parts.filter((part) => part.length > 0 && isAllowed(toProblem(part as Some<Item>))).flat());
  const [first, ...others] = items.filter((item) => !allowed.has(item));
  return first ? [toProblem([first, ...others])] : [];
}

function subsetsOf<Item>(items: Item[]): Item[][] {
  return Array.from({ length: 2 ** items.length }, (_, mask) => items.filter((_, index) => mask & (1 << index)));
}

function runsOf<Item>(items: Item[]): Item[][] {
  return items.flatMap((_, start) => items.slice(start).map((_, length) => items.slice(start, start + length + 1)));
}
