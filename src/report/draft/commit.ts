import type { Analysis } from '../../model/analysis.js';
import { PLACEHOLDERS } from '../../model/draft.js';
import { bulletList } from '../markdown.js';
import { PLAIN } from '../style.js';
import { describeBreaking, exportsToAnnounce } from './breaking.js';
import { describeContracts } from './contracts.js';
import { describeDependencies } from './dependencies.js';
import { describeExports } from './exports.js';

/** A commit message. It has no marker, which would end up in the history. */
export function draftCommit(analysis: Analysis): string {
  const { facts } = analysis.report;
  const announced = exportsToAnnounce(analysis);
  const { suggestion } = facts;
  const breaking = describeBreaking(facts, announced, PLAIN, 5);
  // Release tools take this footer as an order for a major version.
  const hasFooter = Boolean(suggestion?.breaking && suggestion.type);
  const details = [
    ...(hasFooter ? [] : breaking),
    ...describeExports(analysis.evidence, announced, PLAIN),
    ...describeContracts(facts, PLAIN, 4),
    ...describeDependencies(analysis, PLAIN, 8),
  ];
  const paragraphs = [
    suggestion ? PLAIN.prose(suggestion.subject) : PLACEHOLDERS.subject,
    PLACEHOLDERS.why,
    bulletList(details),
    hasFooter ? breaking.map((line) => `BREAKING CHANGE: ${line}`).join('\n') : '',
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
