import type { SuggestionEvidence } from '../../model/suggestion.js';
import type { RepositoryContext } from '../collector.js';
import { highlightsCollector } from '../highlights/index.js';
import { isBulk, readPast } from '../history/index.js';
import { symbolsCollector } from '../symbols/index.js';
import { readCommitlint } from './commitlint.js';
import { type Convention, describeConvention, findConvention } from './convention.js';
import { suggestionCollector } from './index.js';
import { findNeighbours } from './neighbours.js';
import { chooseScope } from './scope.js';
import { describeChange } from './subject.js';
import { chooseType } from './type.js';

const CONFIDENT_FROM = 0.78;

export async function collect(context: RepositoryContext): Promise<SuggestionEvidence> {
  const { files, need } = context;
  if (isBulk(files)) return suggestionCollector.empty;
  const [past, demands, symbols, highlights] = await Promise.all([
    readPast(context),
    readCommitlint(context.repository.after),
    need(symbolsCollector),
    need(highlightsCollector),
  ]);
  const convention = findConvention(past.commits, demands);
  const neighbours = findNeighbours(files, convention.examples, past.kindOf);
  const choice = convention.prefix === 'type' ? chooseType({ files, symbols, convention, neighbours }) : undefined;
  const type = choice?.type ?? null;
  const scope = chooseScope(files, type, convention, neighbours, highlights[0]?.path);
  const breaking = highlights.some((each) => each.breaking);

  const mark = breaking && demands?.breakingMark !== false ? '!' : '';
  const prefix = type ? `${type}${scope ? `(${scope})` : ''}${mark}: ` : scope ? `${scope}: ` : '';
  const subject = fitSubject(
    prefix,
    describeChange(
      highlights,
      files.some(({ kind }) => kind === 'source' || kind === 'migration'),
    ),
    convention,
  );
  return {
    suggestion: { type, scope, subject, breaking, confident: (choice?.chance ?? 0) >= CONFIDENT_FROM },
    convention: describeConvention(convention),
    ...(convention.isStrict && {
      typed: {
        types: demands?.types,
        needsScope: demands?.scope === 'required',
        longest: demands?.longest,
        demandedBy: demands?.typed ? demands.path : undefined,
      },
    }),
  };
}

/** The first wording that fits on the line. None is cut, so no name is left half written. */
function fitSubject(prefix: string, wordings: string[], { capital, fullStop, longest }: Convention): string {
  const lines = wordings.map((wording) => {
    const start = capital && /^[a-z]+ /.test(wording) ? wording.charAt(0).toUpperCase() : wording.charAt(0);
    return `${prefix}${start}${wording.slice(1)}${fullStop ? '.' : ''}`;
  });
  return lines.find((line) => line.length <= longest && !/[\p{Cc}\p{Cf}]/u.test(line)) ?? lines.at(-1) ?? prefix;
}
