import { resolve } from 'node:path';
import { DRAFT_KINDS } from '../../model/draft.js';
import { ChangeFactsError } from '../../model/errors.js';
import { inert } from '../../report/terminal-text.js';
import { oneOf, parseArguments } from '../arguments.js';
import { renderDraft } from '../drafts/render.js';
import { storeDraft } from '../drafts/store.js';
import { print } from '../output.js';
import { SOURCE_OPTIONS, withAnalysis } from '../source.js';

const OPTIONS = {
  ...SOURCE_OPTIONS,
  as: { type: 'string', default: 'summary' },
  out: { type: 'string', default: '-' },
} as const;

export async function run(args: string[]): Promise<number> {
  const { values } = parseArguments(args, OPTIONS);
  const kind = oneOf('--as', values.as, DRAFT_KINDS);
  const { out } = values;
  return withAnalysis(values, async (analysis) => {
    const { facts, source } = analysis.report;
    if (facts.totals.files === 0 && kind !== 'release') {
      return tell(source.kind === 'staged' ? 'nothing is staged; try --branch or --worktree' : 'nothing changed');
    }
    const draft = await renderDraft(kind, analysis);
    if (out === '-') {
      print('stdout', draft);
      return 0;
    }
    const outcome = storeDraft(resolve(out), draft, analysis.repository);
    if (outcome === 'occupied') {
      // A failure, so that a script does not go on to send the old text.
      throw new ChangeFactsError(
        'FILE_ERROR',
        `${out} holds text that someone typed; delete it, or choose another --out`,
      );
    }
    return tell(
      outcome === 'written' ? `draft written to ${out}` : `${out} is an edited draft of this change; kept as it is`,
    );
  });
}

function tell(message: string): number {
  print('stderr', `change-facts  ${inert(message)}\n`);
  return 0;
}
