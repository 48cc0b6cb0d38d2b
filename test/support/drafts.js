import { checkText } from '../../src/check/index.js';
import { renderDraft, renderGiven } from '../../src/cli/drafts/render.js';
import { withRepositoryAnalysis } from '../../src/engine/repository.js';
import { createRepository } from './repository.js';

export function stagedChange(before, after) {
  const repository = createRepository(before);
  repository.stage(after);
  return repository;
}

export function draftIn(repository, kind = 'summary', source = { kind: 'staged' }) {
  return withRepositoryAnalysis(source, { cwd: repository.root }, (analysis) => renderDraft(kind, analysis));
}

export function draftOf(before, after, kind) {
  return draftIn(stagedChange(before, after), kind);
}

/** The draft with each placeholder answered. */
export function finished(draft) {
  return draft.replace(/\[TODO: [^\]]*\]/g, 'Said by the author.');
}

/** For each text, the codes of its problems against the staged change. */
export function problemsIn(repository, texts) {
  return withRepositoryAnalysis({ kind: 'staged' }, { cwd: repository.root }, async (analysis) => {
    const found = {};
    for (const text of texts) {
      const { problems } = await checkText(text, analysis, await renderGiven(text, analysis));
      found[text] = [...new Set(problems.map(({ code }) => code))].join(' ');
    }
    return found;
  });
}
