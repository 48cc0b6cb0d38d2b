import { maskTokens } from '../../facts/secrets/index.js';
import type { Analysis } from '../../model/analysis.js';
import { type DraftKind, findMarker } from '../../model/draft.js';
import { draftCommit } from '../../report/draft/commit.js';
import { draftRelease } from '../../report/draft/release.js';
import { draftSummary } from '../../report/draft/summary.js';
import { findRequestTemplate, findTemplate } from './template.js';

export async function renderDraft(kind: DraftKind, analysis: Analysis): Promise<string> {
  if (kind === 'commit') return maskTokens(draftCommit(analysis));
  if (kind === 'release') return draftRelease(analysis);
  return draftSummary(analysis, await findTemplate(analysis));
}

/** What the author of `text` may have started from: a fresh draft of its kind, and the pull request template. */
export async function renderGiven(text: string, analysis: Analysis): Promise<string> {
  const kind = findMarker(text)?.marker.kind;
  const template = analysis.repository && (await findRequestTemplate(analysis.repository.after));
  return `${await renderDraft(kind ?? 'commit', analysis)}${template?.text ?? ''}`;
}
