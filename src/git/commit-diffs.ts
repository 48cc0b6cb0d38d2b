import { StringDecoder } from 'node:string_decoder';
import type { CommitDiff } from '../model/change.js';
import { DIFF_FLAGS, DIFF_SETTINGS } from './diff-options.js';
import { readPatch } from './patch/reader.js';
import type { Git } from './run.js';

const MOST_BYTES = 8 * 2 ** 20;

export async function readCommitDiffs(git: Git, ids: string[]): Promise<CommitDiff[] | undefined> {
  const diffs: CommitDiff[] = [];
  const reader = readPatch({
    onText: (line) => line === ids[diffs.length] && diffs.push([]),
    onSection: ({ path }) => diffs.at(-1)?.push({ path, hunks: [] }),
    onHunk: (_, hunk) => diffs.at(-1)?.at(-1)?.hunks?.push(hunk),
  });
  const args = [...DIFF_SETTINGS, 'diff-tree', '--stdin', '--always', '--root', '-r', ...DIFF_FLAGS];
  const decoder = new StringDecoder();
  let bytes = 0;
  for await (const chunk of git.stream(args, { input: `${ids.join('\n')}\n` })) {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) return undefined;
    reader.push(decoder.write(chunk));
  }
  reader.end();
  return diffs;
}
