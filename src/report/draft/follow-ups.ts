import { groupBy } from '../../helpers/groups.js';
import type { CommitDiff, HunkLine } from '../../model/change.js';
import type { Message } from './messages.js';
import { isRework } from './steps.js';

const MOSTLY = 2 / 3;
/** A follow-up grows the work that it follows by this share at most, or by a few lines. */
const GROWTH = 1 / 2;
const FEW_LINES = 10;

type Line = ReturnType<typeof traceLines>[number];

/** A line is known by its text, which outlasts a move and a merge from the base. */
export const keyOf = ({ kind, text }: HunkLine) => kind + text.trim();

/**
 * The lines that each commit changed, or that later took their place. A commit that only reworks the branch's own
 * lines is a follow-up: it has no entry, and its lines go to the commit that it follows.
 */
export function creditLines(messages: Message[], diffs: CommitDiff[], isCode: (line: Line) => boolean) {
  const credits = new Map<Message | undefined, Line[]>();
  const writers = new Map<string, Message>();
  for (const [index, message] of messages.entries()) {
    const all = (diffs[index] ?? []).flatMap((file) => traceLines(file, writers));
    const weighed = all.some(isCode) ? all.filter(isCode) : all;
    const reworked = weighed.filter(({ writer }) => writer);
    const [[followed] = []] = [...groupBy(reworked, ({ writer }) => writer)].sort((a, b) => b[1].length - a[1].length);
    const growth = weighed.reduce((sum, { key }) => sum + (key.startsWith('-') ? -1 : 1), 0);
    const isSmall = growth <= Math.max(FEW_LINES, (credits.get(followed)?.length ?? 0) * GROWTH);
    const isFollowUp = isSmall && reworked.length >= weighed.length * MOSTLY && isRework(message);
    const owner = (isFollowUp && followed) || message;
    for (const line of all) {
      for (const each of new Set([owner, line.writer ?? owner]))
        credits.get(each)?.push(line) ?? credits.set(each, [line]);
      writers.set(line.path + line.key, owner);
    }
  }
  return credits;
}

/** Each changed line, with the commit that wrote what it replaces or comes between. A file without lines is one. */
function traceLines({ path, hunks = [] }: CommitDiff[number], writers: Map<string, Message>) {
  // A brace or an `end` could be anybody's.
  const lines = hunks.flat().filter(({ text }) => /[\p{L}\d]/u.test(text) && text.trim() !== 'end');
  if (lines.length === 0) return [{ path, key: path, writer: undefined }];
  const old = lines.filter(({ kind }) => kind !== '+');
  const writerOf = (line?: HunkLine) => line && writers.get(path + keyOf({ ...line, kind: '+' }));
  let passed = 0;
  return lines.flatMap((line) => {
    if (line.kind !== '+') passed++;
    const [above, below = above] = [old[passed - 1], old[passed]];
    const writer = above?.kind === '-' || writerOf(below) ? writerOf(above) : undefined;
    return line.kind === ' ' ? [] : [{ path, key: keyOf(line), writer }];
  });
}
