import { groupBy } from '../../helpers/groups.js';
import type { ChangedFile, HunkLine } from '../../model/change.js';
import { type Block, blocksOf, linesOf } from './blocks.js';
import { type Difference, differencesOf, pairLines } from './difference.js';

/** One edit and everywhere that it was made. `before` is empty for an insertion, and `after` for a deletion. */
export interface RepeatedEdit {
  before: string;
  after: string;
  places: EditPlace[];
}

export interface EditPlace {
  path: string;
  removed: HunkLine[];
  added: HunkLine[];
  /** Nothing else changed in these lines. */
  alone: boolean;
}

export const FEWEST_REPEATS = 3;
const LONGEST = 100;
/** The lines that one insertion or deletion may have. */
const MOST_LINES = 3;
/** What a value is given to, as in `timeout=` or `wait:`. */
const KEY = /\w+ ?[=:] ?$/;
const DOTTED_NAME = /^[\w$.-]+$/;
const NAME = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;

/** The edits that were made at least `fewest` times, the most frequent first. */
export function findRepeatedEdits(files: ChangedFile[], fewest = FEWEST_REPEATS): RepeatedEdit[] {
  const edits = files.flatMap((file) => withoutReordered(blocksOf(file)).flatMap(editsIn));
  const short = edits.filter(({ before, after }) => before.length <= LONGEST && after.length <= LONGEST);
  return [...groupBy(short, ({ before, after }) => `${before}\0${after}`).values()]
    .filter((group) => group.length >= fewest)
    .map((group) => ({ ...withSharedLead(group), places: group.map(({ place }) => place) }))
    .sort((a, b) => b.places.length - a.places.length);
}

/** A line that went from one place of a file and came to another was neither removed nor added. */
export function withoutReordered(blocks: Block[]): Block[] {
  const [gone, come] = (['removed', 'added'] as const).map(
    (side) => new Set(blocks.flatMap((block) => block[side].map(({ text }) => text.trim()))),
  );
  return blocks.filter(
    (block) => !linesOf(block).every(({ kind, text }) => (kind === '+' ? gone : come)?.has(text.trim())),
  );
}

function editsIn(block: Block): (Difference & { place: EditPlace })[] {
  const { path, removed, added } = block;
  if (removed.length === 0 || added.length === 0) {
    if (removed.length + added.length > MOST_LINES) return [];
    const join = (lines: HunkLine[]) => lines.map(({ text }) => text.trim()).join(' ');
    return [{ before: join(removed), after: join(added), lead: '', place: { ...block, alone: true } }];
  }
  return pairLines(block).flatMap(([old, now]) => {
    const differences = differencesOf(old.text, now.text);
    // Where lines were split or joined, what seems to have gone from one may stand in the next.
    const isSure = ({ before, after }: Difference) => [before, after].every((text) => DOTTED_NAME.test(text));
    if (removed.length !== added.length && !differences.every(isSure)) return [];
    const alone = new Set(differences.map(({ before, after }) => `${before}\0${after}`)).size === 1;
    return differences.map((each) => ({ ...each, place: { path, removed: [old], added: [now], alone } }));
  });
}

/** `5` → `TIMEOUT` says little, and becomes `timeout=5` → `timeout=TIMEOUT` where every place has that. */
function withSharedLead(group: [Difference, ...Difference[]]): { before: string; after: string } {
  const [{ before, after, lead }] = group;
  if (!before || !after || (NAME.test(before) && NAME.test(after))) return { before, after };
  const key = KEY.exec(lead)?.[0] ?? '';
  const start = group.every((each) => KEY.exec(each.lead)?.[0] === key) ? key : '';
  return { before: start + before, after: start + after };
}
