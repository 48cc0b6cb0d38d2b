import { findMoves, findRepeatedEdits, type Move, type RepeatedEdit } from '../../facts/highlights/index.js';
import { groupBy } from '../../helpers/groups.js';
import { counted, shortList } from '../../helpers/text.js';
import type { HunkLine } from '../../model/change.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { plainLine } from '../text.js';
import { fading } from '../topic.js';
import type { Entry, Place } from './entry.js';
import { runsOf, startOf } from './pieces.js';
import type { Quote } from './quote.js';

const FEWEST_PLACES = 3;
const MOST_EDITS = 40;
const LONGEST_RUN = 30;
const MOST_FILES_NAMED = 8;

export interface Folding {
  entries: Entry[];
  /** The lines that the entries account for. */
  folded: Set<HunkLine>;
  /** The lines where a repeated edit was made differently, or along with something else. */
  exceptions: Set<HunkLine>;
}

interface Run {
  path: string;
  lines: HunkLine[];
}

type EditPlace = RepeatedEdit['places'][number];

const linesOf = ({ removed, added }: EditPlace | Move) => [...removed, ...added];
const indentOf = (line: HunkLine | undefined) => /^\s*/.exec(line?.text ?? '')?.[0];

/** Tells each move in a line, and each repeated edit by one example. */
export function fold(files: ClassifiedFile[], quoteIn: (path: string) => Quote): Folding {
  const moves = findMoves(files);
  const folded = new Set(moves.flatMap(linesOf));
  const runs = files.flatMap(({ path, hunks = [] }) => hunks.flatMap(runsOf).map((lines) => ({ path, lines })));
  const edits = findRepeatedEdits(files, FEWEST_PLACES)
    .slice(0, MOST_EDITS)
    .map((edit) => ({ ...edit, places: edit.places.filter((place) => !linesOf(place).some((l) => folded.has(l))) }));

  // Half of a run would not read well, so a run is folded only if all of it is repeated.
  const repeated = new Set(edits.flatMap(({ places }) => places.filter(isPlain)).flatMap(linesOf));
  const foldable = new Set(runs.flatMap(({ lines }) => (lines.every((line) => repeated.has(line)) ? lines : [])));
  const repeats = edits
    .map((edit) => ({ edit, same: edit.places.filter((place) => linesOf(place).every((line) => foldable.has(line))) }))
    .filter(({ same }) => same.length >= FEWEST_PLACES);
  for (const line of repeats.flatMap(({ same }) => same.flatMap(linesOf))) folded.add(line);

  const identical = findIdentical(runs.filter(({ lines }) => !lines.some((line) => folded.has(line))));
  for (const line of identical.flat().flatMap(({ lines }) => lines)) folded.add(line);

  const rest = runs.filter(({ lines }) => !lines.every((line) => folded.has(line)));
  const exceptions = new Set<HunkLine>();
  const entries = repeats.map(({ edit, same }, index): Entry => {
    const touched = new Set(edit.places.flatMap(linesOf));
    const isException = (line: HunkLine) =>
      !folded.has(line) &&
      (touched.has(line) || (line.kind === '-' && /\w{3}/.test(edit.before) && line.text.includes(edit.before)));
    const others = rest.filter(({ lines }) => lines.some(isException));
    // An edit with many exceptions is no rule, and they deserve no special place.
    if (others.length < same.length) for (const line of others.flatMap(({ lines }) => lines)) exceptions.add(line);
    const places = same.map((place) => ({ path: place.path, line: startOf(linesOf(place)) }));
    const differing = others.map(({ path, lines }) => ({ path, line: startOf(lines) }));
    const [example] = same as [EditPlace];
    return {
      heading: 'Repeated edits',
      lines: [
        plainLine(`@@ ${describeEdit(edit)}, in ${counted(same.length, 'place')}: ${listPlaces(places)}`),
        ...linesOf(example).map(quoteIn(example.path)),
        ...(others.length > 0 ? [plainLine(`Differs, or comes with other edits, at ${listPlaces(differing)}`)] : []),
      ],
      rank: fading(0.25, index),
      places,
    };
  });
  const wholeRuns = identical.map((group, index): Entry => {
    const places = group.map(({ path, lines }) => ({ path, line: startOf(lines) }));
    const title = plainLine(`@@ the same lines, in ${counted(group.length, 'place')}: ${listPlaces(places)}`);
    const lines = [title, ...group[0].lines.map(quoteIn(group[0].path))];
    return { heading: 'Repeated edits', lines, rank: fading(0.25, index), places };
  });
  return { entries: [...entries, ...wholeRuns, ...describeMoves(moves)], folded, exceptions };
}

/** An edit of several lines that was made alike in many places, however deep it stands. The most frequent first. */
function findIdentical(runs: Run[]): [Run, ...Run[]][] {
  const keyOf = ({ lines }: Run) => {
    const depthOf = (line: HunkLine | undefined) => indentOf(line)?.length ?? 0;
    return lines.map((line) => `${line.kind}${depthOf(line) - depthOf(lines[0])} ${line.text.trim()}`).join('\n');
  };
  const short = runs.filter(({ lines }) => lines.length > 1 && lines.length <= LONGEST_RUN);
  const groups = [...groupBy(short, keyOf).values()].filter((group) => group.length >= FEWEST_PLACES);
  return groups.sort((a, b) => b.length - a.length);
}

/** New indentation can be logic, and the search for repeats does not see it. */
function isPlain({ alone, removed: [old], added: [now] }: EditPlace): boolean {
  return alone && (!old || !now || indentOf(old) === indentOf(now));
}

function describeEdit({ before, after }: RepeatedEdit): string {
  if (before && after) return `\`${before}\` → \`${after}\``;
  return before ? `removes \`${before}\`` : `adds \`${after}\``;
}

function describeMoves(moves: Move[]): Entry[] {
  const rangeOf = (lines: HunkLine[]) => `${lines[0]?.number}-${lines.at(-1)?.number}`;
  return [...groupBy(moves, ({ from, to }) => `${from}\0${to}`).values()].map((group, index) => {
    const [{ from, to }] = group;
    const count = counted(group.flatMap(({ added }) => added).length, 'line');
    const [old, now] = (['removed', 'added'] as const).map((side) =>
      group.map((move) => rangeOf(move[side])).join(','),
    );
    const isIndented = group.some(({ removed, added }) => removed.some((l, at) => indentOf(l) !== indentOf(added[at])));
    return {
      heading: 'Moved code',
      lines: [plainLine(`  ${from}:${old} → ${to}:${now}  ${count}, ${isIndented ? 'indented anew' : 'unchanged'}`)],
      rank: fading(0.5, index * 2),
      places: group.flatMap((move) => [
        { path: from, line: startOf(move.removed) },
        { path: to, line: startOf(move.added) },
      ]),
    };
  });
}

export function listPlaces(places: Place[]): string {
  const files = [...groupBy(places, ({ path }) => path)].map(
    ([path, group]) =>
      `${path}:${shortList(
        group.map(({ line }) => String(line)),
        5,
      ).replaceAll(', ', ',')}`,
  );
  const more = files.length - MOST_FILES_NAMED;
  return files.slice(0, MOST_FILES_NAMED).join(', ') + (more > 0 ? ` and ${counted(more, 'more file')}` : '');
}
