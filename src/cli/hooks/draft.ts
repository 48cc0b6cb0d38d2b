import { join, parse, relative } from 'node:path';
import type { Analysis } from '../../model/analysis.js';
import { ChangeFactsError } from '../../model/errors.js';
import { inert } from '../../report/terminal-text.js';
import { resolveInside } from '../drafts/confine.js';
import { renderDraft } from '../drafts/render.js';
import { storeDraft } from '../drafts/store.js';

const MOST_DRAFTS = 100;

/** Writes the draft, beside any that someone has edited, and gives the line that says where it is. */
export async function writeHookDraft(analysis: Analysis): Promise<string | undefined> {
  const { config, repository, report } = analysis;
  if (!repository || !config.draft || report.facts.totals.files === 0) return undefined;
  const first =
    config.draft === true
      ? join(repository.gitDirectory, 'change-facts', 'SUMMARY.md')
      : resolveInside(repository.root, config.draft, 'draft');
  const draft = await renderDraft('summary', analysis);
  const show = (path: string) => inert(path.startsWith(repository.root) ? relative(process.cwd(), path) : path);
  const { dir, name, ext } = parse(first);
  for (let number = 1; number <= MOST_DRAFTS; number++) {
    const path = number === 1 ? first : join(dir, `${name}.${number}${ext}`);
    const outcome = storeDraft(path, draft, repository);
    if (outcome === 'current') return `draft    ${show(path)} (yours, kept)`;
    if (outcome === 'written')
      return `draft    ${show(path)}${path === first ? '' : ` (your text in ${name}${ext} is kept)`}`;
  }
  throw new ChangeFactsError('FILE_ERROR', `${MOST_DRAFTS} edited drafts lie in ${dir}; delete those that are done`);
}
