import { lastPart, wordOffsets } from '../../code/words.js';
import { groupBy } from '../../helpers/groups.js';
import { lazy } from '../../helpers/lazy.js';
import type { HunkLine } from '../../model/change.js';
import type { DetailedHighlight } from '../../model/highlights.js';
import type { SymbolChange } from '../../model/symbols.js';
import { linesOf } from './blocks.js';
import { isWhole } from './difference.js';
import type { Ledger } from './ledger.js';
import type { Material } from './material.js';
import { findMoves } from './moves.js';
import { addedIn, isEdited, type Reading, removedIn } from './reading.js';
import { type EditPlace, FEWEST_REPEATS, findRepeatedEdits, type RepeatedEdit } from './repeats.js';

const MOST_REPEATS = 3;
const LINE_BREAK = ' ⏎ ';

/** A repeated edit is told once. One that follows a rename only adds to that rename's count of uses. */
export function fromRepeats(ledger: Ledger, { readings, symbols }: Material) {
  const renames = groupBy(symbols.changes, ({ oldName = '', name }) => `${lastPart(oldName)} ${lastPart(name)}`);
  const uses = new Map<SymbolChange, number>();
  const highlights: DetailedHighlight[] = [];
  const growthOf = growthIn(ledger.readings, (lines) => lines.filter(ledger.isCode).map(ledger.codeOf));
  // Imports, comments and files that other highlights tell of may hold more of an edit.
  const wholeGrowthOf = growthIn(readings);
  const others = readings.filter((reading) => !ledger.readings.includes(reading));
  const otherGrowthOf = growthIn(others);
  const edited = ledger.readings.filter(isEdited).map(({ file }) => file);
  for (const edit of findRepeatedEdits(edited, 1)) {
    const places = edit.places.filter((place) => linesOf(place).some(ledger.isCode));
    const paths = [...new Set(places.map(({ path }) => path))];
    const [before, after] = textsOf(edit, ledger).map((text) => text.replace(/^, ?|,$/g, '')) as [string, string];
    const [renamed, namesake] = (before && renames.get(`${before} ${after}`)) || [];
    const isWanted = places.length >= FEWEST_REPEATS && highlights.length < MOST_REPEATS && paths.some(ledger.isQuoted);
    if (!renamed && !(isWanted && isTelling(before, after, places))) continue;
    // The places are only those where lines could be paired, so the text itself is counted too.
    const counts = growthOf(before, after);
    const [least, isExact] = [Math.min(...counts), counts[0] === counts.at(-1)];
    const count = isExact ? Math.max(least, places.length) : places.length;
    const standsElsewhere = () =>
      growthIn(ledger.readings.filter(({ file }) => !paths.includes(file.path)))(before, after).some(Boolean);
    if (renamed) {
      // The definition is one of the places. Uses in a file that is told otherwise would be missing from the count.
      if (isExact && !namesake && !otherGrowthOf(before, after).some(Boolean)) uses.set(renamed, least - 1);
    } else if ((counts[0] ?? 0) < (counts.length === 1 ? places.length : FEWEST_REPEATS)) continue;
    else
      highlights.push({
        ...editOf(before, after),
        subject: '',
        path: paths.length === 1 && (count === places.length || !standsElsewhere()) ? paths[0] : undefined,
        count,
        atLeast: Math.max(least, Math.min(...wholeGrowthOf(before, after))) > count,
        paths,
      });
    ledger.tell(places.filter(({ alone }) => alone).flatMap(linesOf));
  }
  return { highlights, uses };
}

/** An edit that never stands alone is a part of another, and a bare `5` → `3` could be anything. */
function isTelling(before: string, after: string, places: EditPlace[]): boolean {
  if (!isWhole(before) || !isWhole(after)) return false;
  if (!before || !after) return /\w{3}.*\W\w|\w{8}/.test(before + after) && !/(?:[.:]|\bas)$/.test(before + after);
  return /\w{2}|\d\.\d/.test(`${before} ${after}`) && places.some(({ alone }) => alone);
}

/** How many fewer times `before` stands in the lines, and how many more times `after`. An empty text gets no count. */
function growthIn(readings: Reading[], read = (lines: HunkLine[]) => lines.map(({ text }) => text)) {
  const sides = lazy(() => [removedIn, addedIn].map((linesIn) => read(readings.flatMap(linesIn)).join(' ')));
  const growthOf = (quoted: string) => {
    const text = quoted.replaceAll(LINE_BREAK, ' ');
    const [old = 0, now = 0] = sides().map((side) =>
      /^\w(?:.*\w)?$/.test(text) ? [...wordOffsets(side, text)].length : side.split(text).length - 1,
    );
    return now - old;
  };
  return (before: string, after: string) =>
    [before && -growthOf(before), after && growthOf(after)].filter((count) => count !== '');
}

/** Whole lines that came or went are quoted without their comments. */
function textsOf({ before, after, places: [place] }: RepeatedEdit, { codeOf }: Ledger): string[] {
  if (!place || (place.removed.length > 0 && place.added.length > 0)) return [before, after];
  return [place.removed, place.added].map((lines) => joinLines(lines.map(codeOf)));
}

/** On one line. Where only a line's end parts two statements, a mark stands for it. */
export function joinLines(lines: string[]): string {
  const text = lines.filter(Boolean).join('\n');
  return text.replace(/(?<=[\w)\]"'`*])\n(?=\w|[@#"'`.*]\S)(?!\.\w+\()/g, LINE_BREAK).replace(/\s+/g, ' ');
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
    return [{ ...editOf(from, ''), action: 'moved', subject: to, path: to, line, count: added.length }];
  });
}

export function editOf(before: string, after: string) {
  const action = !before ? 'added' : !after ? 'removed' : 'changed';
  return { topic: 'edit', action, breaking: false, before: before || undefined, after: after || undefined } as const;
}
