import type { Analysis } from '../../model/analysis.js';
import { PLACEHOLDERS } from '../../model/draft.js';
import { describeChange } from '../highlights/index.js';
import { bulletList } from '../markdown.js';
import { PLAIN } from '../style.js';

const MOST = 6;

/** A commit message. It has no marker, which would end up in the history. */
export function draftCommit({ report, evidence }: Analysis): string {
  const { suggestion } = report.facts;
  const { breaking, changes, deploy } = describeChange(evidence.highlights, PLAIN, MOST);
  // Release tools take this footer as an order for a major version.
  const hasFooter = Boolean(suggestion?.breaking && suggestion.type);
  const paragraphs = [
    suggestion ? PLAIN.prose(suggestion.subject) : PLACEHOLDERS.subject,
    PLACEHOLDERS.why,
    bulletList([...(hasFooter ? [] : breaking), ...changes, ...deploy]),
    hasFooter ? breaking.map((line) => `BREAKING CHANGE: ${line}`).join('\n') : '',
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
