import { groupBy } from '../../helpers/groups.js';
import type { HunkLine } from '../../model/change.js';
import type { DetailedHighlight } from '../../model/highlights.js';
import type { SymbolChange } from '../../model/symbols.js';
import { linesOf } from './blocks.js';
import type { Ledger } from './ledger.js';
import { findMoves } from './moves.js';
import { FEWEST_REPEATS, findRepeatedEdits, type RepeatedEdit } from './repeats.js';

const MOST_REPEATS = 3;

/** A repeated edit is told once. One that follows a rename only adds to that rename's count of uses. */
export function fromRepeats(ledger: Ledger, symbols: SymbolChange[]) {
  const own = (name: string) => name.slice(name.lastIndexOf('.') + 1);
  const renames = new Map(
    symbols.flatMap((each) => (each.oldName ? [[`${own(each.oldName)} ${own(each.name)}`, each]] : [])),
  );
  const uses = new Map<SymbolChange, number>();
  const highlights: DetailedHighlight[] = [];
  for (const edit of findRepeatedEdits(
    ledger.readings.map(({ file }) => file),
    1,
  )) {
    const places = edit.places.filter((place) => linesOf(place).some(ledger.isCode));
    const paths = [...new Set(places.map(({ path }) => path))];
    const [before, after] = textsOf(edit, ledger).map((text) => text.replace(/^, ?|,$/g, '')) as [string, string];
    const renamed = renames.get(`${before} ${after}`);
    // An edit that never stands alone is a part of another.
    const isTelling =
      before && after
        ? /\w/.test(before + after) && places.some(({ alone }) => alone)
        : /\w{3}.*\W\w|\w{8}/.test(before + after) && !/[({[]$/.test(before + after);
    // The definition is one of the places.
    if (renamed) uses.set(renamed, places.length - 1);
    else if (
      places.length < FEWEST_REPEATS ||
      highlights.length === MOST_REPEATS ||
      !isTelling ||
      !paths.some(ledger.isQuoted)
    )
      continue;
    else
      highlights.push({
        ...editOf(before, after),
        subject: '',
        path: paths.length === 1 ? paths[0] : undefined,
        count: places.length,
        paths,
      });
    ledger.tell(places.filter(({ alone }) => alone).flatMap(linesOf));
  }
  return { highlights, uses };
}

/** Whole lines that came or went are quoted without their comments. */
function textsOf({ before, after, places: [place] }: RepeatedEdit, { codeOf }: Ledger): string[] {
  if (!place || (place.removed.length > 0 && place.added.length > 0)) return [before, after];
  return [place.removed, place.added].map((lines) => lines.map(codeOf).join(' ').trim());
}

/** Code that went to another file, unless it is a definition whose move is told by name. */
export function fromMoves(ledger: Ledger): DetailedHighlight[] {
  const moves = findMoves(ledger.readings.map(({ file }) => file)).filter(
    ({ from, to, added }) => from !== to && added.some(ledger.isCode),
  );
  return [...groupBy(moves, ({ from, to }) => `${from}\0${to}`).values()].flatMap((group): DetailedHighlight[] => {
    const [{ from, to }] = group;
    const added = group.flatMap((move) => move.added);
    ledger.tell(group.flatMap((move) => [...move.removed, ...move.added]));
    if (!ledger.isQuoted(to) || added.some((line) => ledger.definitionOf(line)?.change === 'moved')) return [];
    const { number: line } = added[0] as HunkLine;
    return [
      {
        topic: 'edit',
        action: 'moved',
        subject: to,
        breaking: false,
        before: from,
        path: to,
        line,
        count: added.length,
      },
    ];
  });
}

export function editOf(before: string, after: string) {
  const action = !before ? 'added' : !after ? 'removed' : 'changed';
  return { topic: 'edit', action, breaking: false, before: before || undefined, after: after || undefined } as const;
}
