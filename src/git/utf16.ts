import { structuredPatch } from 'diff';
import type { ChangedFile, Hunk, HunkLine, Repository } from '../model/change.js';

/** Comparing takes time in proportion to the square of this. */
const MOST_CHANGED_LINES = 2000;

/** The hunks that git does not give for text in UTF-16, as Windows tools save it. Undefined where they are too many. */
export async function readUtf16Hunks(
  { path, oldPath }: ChangedFile,
  { before, after }: Repository,
): Promise<Hunk[] | undefined> {
  const [old = '', now = ''] = await Promise.all([before.read(oldPath ?? path), after.read(path)]);
  const patch = structuredPatch('', '', old, now, '', '', { context: 3, maxEditLength: MOST_CHANGED_LINES });
  return patch?.hunks.map(({ lines, oldStart, newStart }) =>
    lines.flatMap((line): Hunk => {
      const kind = line.charAt(0) as HunkLine['kind'] | '\\';
      if (kind === '\\') return [];
      if (kind === ' ') oldStart++;
      return [{ kind, text: line.slice(1), number: kind === '-' ? oldStart++ : newStart++ }];
    }),
  );
}
