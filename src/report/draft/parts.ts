import type { Analysis } from '../../model/analysis.js';
import { PLACEHOLDERS } from '../../model/draft.js';
import { counted } from '../../model/text.js';
import { bulletList } from '../markdown.js';
import { MARKDOWN } from '../style.js';
import { describeAttention } from './attention.js';
import { describeBreaking, exportsToAnnounce } from './breaking.js';
import { describeContracts } from './contracts.js';
import { describeDependencies } from './dependencies.js';
import { describeExports } from './exports.js';
import { describePlaces } from './places.js';
import { describeVerification } from './verification.js';

/** The variables of a template, each a piece of Markdown or empty. Users' templates name them: never rename one. */
export interface Parts {
  breaking: string;
  why: string;
  changes: string;
  totals: string;
  attention: string;
  verification: string;
}

export async function gatherParts(analysis: Analysis): Promise<Parts> {
  const { facts } = analysis.report;
  const announced = exportsToAnnounce(analysis);
  const { files, additions, deletions } = facts.totals;
  return {
    breaking: bulletList(describeBreaking(facts, announced, MARKDOWN, 5)),
    why: PLACEHOLDERS.why,
    changes: bulletList([
      ...describeExports(analysis.evidence, announced, MARKDOWN),
      ...describeContracts(facts, MARKDOWN, 4),
      ...describeDependencies(analysis, MARKDOWN, 8),
      ...(await describePlaces(analysis, MARKDOWN)),
    ]),
    totals: `${counted(files, 'file')}, +${additions} −${deletions}`,
    attention: bulletList(describeAttention(analysis)),
    verification: bulletList(describeVerification(analysis)),
  };
}
