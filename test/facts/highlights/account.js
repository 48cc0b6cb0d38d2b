import { describeChange } from '../../../src/report/highlights/index.js';
import { PLAIN } from '../../../src/report/style.js';
import { analysisInMemory } from '../../support/memory.js';

/** The lines that a draft would show, part by part, and the suggested subject. */
export async function accountOf(before, after) {
  const { evidence, report } = await analysisInMemory(before, after);
  const { highlights, suggestion, skipped } = report.facts;
  return { ...describeChange(evidence.highlights, PLAIN), subject: suggestion.subject, highlights, skipped };
}

export const lines = (...texts) => `${texts.join('\n')}\n`;

/** Both sides of a change that replaces text in one file. */
export const edit = (path, text, from, to) => [{ [path]: text }, { [path]: text.replaceAll(from, to) }];

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
