import { cached } from '../helpers/lazy.js';
import type { Hunk, HunkLine } from '../model/change.js';
import { type Comparison, type OnHunk, readDiff } from './diff.js';
import type { Section } from './patch/header.js';
import type { Git } from './run.js';

/**
 * The diff of something that joins several lines of work, without what it took over from them: only the files and
 * lines that are new against every one of `others` too.
 */
export async function readOwnDiff(git: Git, comparison: Comparison, others: Comparison[], onHunk: OnHunk) {
  const sides = await Promise.all(others.map((other) => readChangedLines(git, other)));
  const counts = new Map<Section, { additions: number; deletions: number }>();

  const files = await readDiff(git, comparison, (file, hunk) => {
    const isOwn = (line: HunkLine) => sides.every((side) => side.get(file.path)?.has(keyOf(line)));
    const own = hunk.flatMap((line): Hunk => {
      if (line.kind === ' ' || isOwn(line)) return [line];
      return line.kind === '+' ? [{ ...line, kind: ' ' }] : [];
    });
    const count = cached(counts, file, () => ({ additions: 0, deletions: 0 }));
    count.additions += own.filter((line) => line.kind === '+').length;
    count.deletions += own.filter((line) => line.kind === '-').length;
    if (own.some((line) => line.kind !== ' ')) onHunk(file, own);
  });

  return files
    .filter((file) => sides.every((side) => side.has(file.path)))
    .map((file) => Object.assign(file, counts.get(file)))
    .filter((file) => !counts.has(file) || file.additions + file.deletions > 0);
}

async function readChangedLines(git: Git, comparison: Comparison): Promise<Map<string, Set<string | number>>> {
  const changed = new Map<Section, Set<string | number>>();
  const files = await readDiff(git, comparison, (file, hunk) => {
    const keys = cached(changed, file, () => new Set());
    for (const line of hunk) if (line.kind !== ' ') keys.add(keyOf(line));
  });
  return new Map(files.map((file) => [file.path, changed.get(file) ?? new Set()]));
}

/** The diffs share their new side, so an added line is known by its number; a removed one only by its text. */
function keyOf(line: HunkLine): string | number {
  return line.kind === '+' ? line.number : line.text;
}
