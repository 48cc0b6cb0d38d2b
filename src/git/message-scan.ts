import type { LineScanner, Origin, Skipped } from '../model/change.js';
import { messageOf } from '../model/errors.js';
import { originOf } from './commit-scan.js';
import { LARGEST_TEXT } from './diff-options.js';
import type { BlobReader } from './objects.js';
import type { Plan } from './plan.js';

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
