import { isSensitivePath } from '../../code/paths/sensitive.js';
import type { ChangedFile, Hunk, HunkLine } from '../../model/change.js';
import { isCredentialName, redactSecrets } from '../secrets/index.js';

/** Changed lines with no unchanged one between them. Blank lines are left out. */
export interface Block {
  path: string;
  removed: HunkLine[];
  added: HunkLine[];
}

const LONGEST_LINE = 1000;
/** As in `password = hunter2` in an INI file, where nothing marks the value as a string. */
const PLAIN_SETTING =
  /^\W{0,20}(?:\w{1,10} )?([\w.-]{1,80})["']? ?[=: ] ?(?!(?:[tT]rue|[fF]alse)[,;]?$)["']?[^\s(){}$]{1,200}$/;

/** As in `--password=hunter2` and `<password>hunter2<`. */
const INLINE_SETTING = /\b(?<!\(\?P?<)([A-Za-z][\w.-]{2,60})[=>][^\s=$({<]/g;
/** A hash, or a line from the middle of a key. */
export const ENCODED = /(?<![A-Za-z\d+/])(?=[A-Za-z+/]{0,39}\d)[A-Za-z\d+/]{40}/;

const known = new WeakMap<ChangedFile, Block[]>();

/** The blocks that may be quoted. A part of a secret is not recognised as one, so a block that has any is left out. */
export function blocksOf(file: ChangedFile): Block[] {
  const hunks = isSensitivePath(file.path) ? [] : (file.hunks ?? []);
  const blocks = known.get(file) ?? hunks.flatMap((hunk) => splitHunk(file.path, hunk)).filter(isQuotable);
  known.set(file, blocks);
  return blocks;
}

export function linesOf({ removed, added }: Block): HunkLine[] {
  return [...removed, ...added];
}

function splitHunk(path: string, hunk: Hunk): Block[] {
  const blocks: Block[] = [];
  let block: Block | undefined;
  for (const line of hunk) {
    if (line.kind === ' ') block = undefined;
    else if (line.text.trim()) {
      if (!block) blocks.push({ path, removed: [], added: [] });
      block = blocks.at(-1);
      block?.[line.kind === '+' ? 'added' : 'removed'].push(line);
    }
  }
  return blocks.flatMap((whole) => {
    const [removed, added] = [whole.removed.filter(isReadable), whole.added.filter(isReadable)];
    // Without its other side, a line that changed would seem to have come or gone.
    const losesSide =
      (removed.length === 0 && whole.removed.length > 0) || (added.length === 0 && whole.added.length > 0);
    return losesSide ? [] : { path, removed, added };
  });
}

function isReadable({ text }: HunkLine): boolean {
  return text.length <= LONGEST_LINE && !ENCODED.test(text) && !setsCredential(text);
}

/** It gives a value to a name such as `password`, however harmless the value looks. */
export function setsCredential(text: string): boolean {
  const names = [PLAIN_SETTING.exec(text)?.[1], ...Array.from(text.matchAll(INLINE_SETTING), ([, name]) => name)];
  return names.some((name) => name !== undefined && isCredentialName(name));
}

function isQuotable(block: Block): boolean {
  const text = linesOf(block)
    .map((line) => line.text)
    .join('\n');
  return redactSecrets(text) === text;
}
