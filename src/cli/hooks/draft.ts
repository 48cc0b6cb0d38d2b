import { rmSync } from 'node:fs';
import { join, parse, relative } from 'node:path';
import type { Analysis } from '../../model/analysis.js';
import { ChangeFactsError } from '../../model/errors.js';
import { readTextFile } from '../../package/decode.js';
import { writeAtomically } from '../../package/files.js';
import { hashOf } from '../../package/hash.js';
import { findMarker, isUnedited } from '../../report/draft/seal.js';
import { inert } from '../../report/terminal-text.js';
import { resolveInside } from '../drafts/confine.js';
import { renderDraft } from '../drafts/render.js';
import { storeDraft } from '../drafts/store.js';

/** Writes or refreshes the draft of a branch, by default the current one, and gives the line that says where it is. */
export async function writeHookDraft(analysis: Analysis, branch?: string): Promise<string | undefined> {
  const { config, repository, report } = analysis;
  if (!repository || !config.draft || report.facts.totals.files === 0) return undefined;
  const folder = join(repository.gitDirectory, 'change-facts');
  const first =
    config.draft === true ? join(folder, 'SUMMARY.md') : resolveInside(repository.root, config.draft, 'draft');
  const draft = await renderDraft('summary', analysis);
  const show = (path: string) => inert(path.startsWith(repository.root) ? relative(process.cwd(), path) : path);
  const shelved = switchDraft(first, folder, branch ?? (await repository.branch()));
  const { dir, name, ext } = parse(first);
  // The second name is for a file whose text is no draft, such as one that lost its marker.
  for (const path of [first, join(dir, `${name}.2${ext}`)]) {
    const outcome = storeDraft(path, draft, repository, true);
    if (outcome === 'occupied') continue;
    const notes = [
      outcome === 'refreshed' && 'refreshed; your text is kept',
      path !== first && `your text in ${name}${ext} is kept`,
      shelved && `your text for another branch is in ${show(shelved)}`,
    ].filter(Boolean);
    return `draft    ${show(path)}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
  }
  throw new ChangeFactsError('FILE_ERROR', `${first} holds text that is no draft; move it, or delete it`);
}

/** One branch's reason must not end up in another's draft. So an edited draft waits on a shelf until its branch is back. */
function switchDraft(path: string, folder: string, branch: string | undefined): string | undefined {
  const record = join(folder, 'drafted-branch');
  const previous = readTextFile(record);
  if (branch === undefined || branch === previous) return undefined;
  const text = readTextFile(path) ?? '';
  const isTyped = text.trim() !== '' && !isUnedited(text);
  if (isTyped && (!findMarker(text) || text.includes('\ufffd'))) return undefined;
  // The hash keeps `a/b`, `a-b` and `A-b` apart.
  const shelfOf = (name: string) =>
    join(folder, 'branches', `${name.replace(/\W+/g, '-').slice(0, 80)}.${hashOf(name).slice(0, 8)}.md`);
  const shelved = isTyped && previous !== undefined ? shelfOf(previous) : undefined;
  if (shelved) writeAtomically(shelved, text);
  if (shelved || !isTyped) {
    writeAtomically(path, readTextFile(shelfOf(branch)) ?? '');
    rmSync(shelfOf(branch), { force: true });
  }
  writeAtomically(record, branch);
  return shelved;
}
