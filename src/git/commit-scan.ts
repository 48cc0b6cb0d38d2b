import { StringDecoder } from 'node:string_decoder';
import { shortId } from '../helpers/text.js';
import type { LineScanner, Origin, Skipped } from '../model/change.js';
import { messageOf } from '../model/errors.js';
import { DIFF_FLAGS, DIFF_SETTINGS, LARGEST_TEXT } from './diff-options.js';
import type { BlobReader } from './objects.js';
import { readPatch } from './patch/reader.js';
import type { Plan } from './plan.js';
import type { Publications } from './publications.js';
import type { CommitNode } from './revisions.js';
import type { Git } from './run.js';

export type Progress = (done: number, total: number) => void;

const MOST_UNREADABLE = 20;

/**
 * Streams each commit's own diff, oldest first; for a merge, that is what its resolution added. Git stops at a
 * commit whose objects are missing, so the scan names that one and goes on after it.
 */
export async function scanCommits(git: Git, plan: Plan, into: Publications, progress?: Progress) {
  const commits = plan.commits?.toReversed() ?? [];
  const skipped: Skipped[] = [];
  let begun = 0;

  while (begun < commits.length) {
    const start = begun;
    const reader = readPatch({
      onText(line) {
        if (line !== commits[begun]?.id) return;
        begun++;
        progress?.(begun, commits.length);
      },
      onSection: (section) => into.add(section, originOf(commits[begun - 1] as CommitNode, plan)),
      onHunk: (section, hunk) => into.scan(section, hunk),
    });
    try {
      const args = [...DIFF_SETTINGS, 'diff-tree', '--stdin', '--always', '--root', '-r', '--cc', ...DIFF_FLAGS];
      const input = commits.slice(start).map((commit) => `${commit.id}\n`);
      const decoder = new StringDecoder();
      for await (const chunk of git.batch(args, input.join(''))) reader.push(decoder.write(chunk));
      reader.end();
      break;
    } catch (error) {
      // Git can fail before it prints a commit's id. Then the last one that it did print is sound.
      const last = begun > start ? commits[begun - 1] : undefined;
      if (last && (await isReadable(git, last))) continue;
      if (!last) begun++;
      const giveUp = skipped.length + 1 >= MOST_UNREADABLE;
      const which = `commit ${shortId(commits[begun - 1]?.id ?? '')}${giveUp ? ' and all after it' : ''}`;
      skipped.push({ check: 'secrets', reason: `${which} could not be read (${messageOf(error)})` });
      if (giveUp) break;
    }
  }
  return skipped;
}

export function originOf({ id, parents }: CommitNode, { ref }: Plan): Origin {
  return {
    commit: id,
    ...(parents.length === 0 && { rootCommit: true }),
    ...(parents.length > 1 && { mergeCommit: true }),
    ...(ref && { ref }),
  };
}

async function isReadable(git: Git, { id }: CommitNode): Promise<boolean> {
  return (await git.ask([...DIFF_SETTINGS, 'diff-tree', '--root', '-r', '--cc', '--numstat', '-M', id])) !== undefined;
}

/** History keeps the messages of commits and tags as it keeps files. */
export async function scanMessages(objects: BlobReader, plan: Plan, scan: LineScanner): Promise<Skipped[]> {
  const skipped: Skipped[] = [];

  async function scanMessage(id: string, type: 'commit' | 'tag', origin: Origin): Promise<void> {
    const text = (await objects(id, LARGEST_TEXT, type))?.toString() ?? '';
    const lines = text.slice(text.indexOf('\n\n') + 2).split(/\r?\n/);
    scan(
      { path: '', status: 'added', part: 'message', ...origin },
      lines.map((line, index) => ({ kind: '+', text: line, number: index + 1 })),
    );
    const [, inner] = /^object (\w+)\ntype tag\n/.exec(text) ?? [];
    if (inner) await scanMessage(inner, 'tag', origin);
  }

  await Promise.all([
    ...(plan.commits ?? []).toReversed().map((commit) => scanMessage(commit.id, 'commit', originOf(commit, plan))),
    ...(plan.tags ?? []).map(({ id, name, commit }) => scanMessage(id, 'tag', { commit, tag: name })),
    plan.kind === 'commit' && plan.head && scanMessage(plan.head, 'commit', {}),
  ]).catch((error) => skipped.push({ check: 'secrets', reason: `a message could not be read (${messageOf(error)})` }));
  return skipped;
}
