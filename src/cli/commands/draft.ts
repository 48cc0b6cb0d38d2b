import { resolve } from 'node:path';
import { DRAFT_KINDS } from '../../model/draft.js';
import { ChangeFactsError } from '../../model/errors.js';
import { inert } from '../../report/terminal-text.js';
import { oneOf, parseArguments, usageError } from '../arguments.js';
import { renderDraft } from '../drafts/render.js';
import { storeDraft } from '../drafts/store.js';
import { print } from '../output.js';
import { SOURCE_OPTIONS, withAnalysis } from '../source.js';

const OPTIONS = {
  ...SOURCE_OPTIONS,
  as: { type: 'string', default: 'summary' },
  out: { type: 'string', default: '-' },
  refresh: { type: 'boolean' },
} as const;

export async function run(args: string[]): Promise<number> {
  const { values } = parseArguments(args, OPTIONS);
  const kind = oneOf('--as', values.as, DRAFT_KINDS);
  const { out, refresh = false } = values;
  if (refresh && out === '-') throw usageError('--refresh goes with --out FILE');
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
    const outcome = storeDraft(resolve(out), draft, analysis.repository, refresh);
    const said = {
      written: `draft written to ${out}`,
      refreshed: `refreshed ${out}; your text is kept`,
      current: `${out} is an edited draft of this change; kept as it is. Add --refresh to renew its facts`,
      outdated: `${out} holds text that someone typed; add --refresh to keep it and renew the rest`,
      occupied: `${out} holds text that someone typed, and is no ${kind} draft; delete it, or choose another --out`,
    }[outcome];
    // A failure, so that a script does not go on to send the old text.
    if (outcome === 'outdated' || outcome === 'occupied') throw new ChangeFactsError('FILE_ERROR', said);
    return tell(said);
  });
}

function tell(message: string): number {
  print('stderr', `change-facts  ${inert(message)}\n`);
  return 0;
}
