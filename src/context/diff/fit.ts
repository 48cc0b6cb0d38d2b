import type { Body } from '../topic.js';
import type { Entry } from './entry.js';
import { listLeftOut, sizeOf } from './left-out.js';

/** The share of a block that the list of what is left out may claim before any hunk is chosen. */
const LIST_SHARE = 0.45;

/** `inOrder` stops at the first entry that does not fit, so that a file can be read page by page. */
export function bodyOf(entries: Entry[], inOrder: boolean): Body {
  return {
    count: entries.length,
    write(room) {
      const whole = linesOf(entries);
      if (sizeOf(whole) <= room) return { lines: whole, dropped: [] };
      const ranked = inOrder ? entries : entries.toSorted((a, b) => a.rank - b.rank);
      const restOf = (kept: Set<Entry>) => entries.filter((entry) => !kept.has(entry));
      const leastKept = choose(ranked, room * (1 - LIST_SHARE), inOrder);
      const kept = choose(ranked, room - sizeOf(listLeftOut(restOf(leastKept), room * LIST_SHARE)), inOrder, leastKept);
      const shown = linesOf(entries.filter((entry) => kept.has(entry)));
      const rest = restOf(kept);
      const lines = [...shown, ...listLeftOut(rest, room - sizeOf(shown))];
      const isAccounted = sizeOf(lines) <= room;
      return {
        lines: isAccounted ? lines : listLeftOut(entries, room),
        dropped: (isAccounted ? rest : entries).map(({ heading, lines: [first] }) => `${heading}  ${first}`),
      };
    },
  };
}

function choose(ranked: Entry[], room: number, inOrder: boolean, start = new Set<Entry>()): Set<Entry> {
  const kept = new Set<Entry>();
  const headings = new Set<string>();
  let used = 0;
  for (const entry of new Set([...start, ...ranked])) {
    const size = sizeOf(headings.has(entry.heading) ? entry.lines : [entry.heading, ...entry.lines]);
    if (used + size > room && inOrder) break;
    if (used + size > room) continue;
    used += size;
    kept.add(entry);
    headings.add(entry.heading);
  }
  return kept;
}

function linesOf(entries: Entry[]): string[] {
  return entries.flatMap(({ heading, lines }, index) =>
    heading === entries[index - 1]?.heading ? lines : [heading, ...lines],
  );
}
