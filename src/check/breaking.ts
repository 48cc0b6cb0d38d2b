import type { OutlineLine } from '../code/markdown.js';
import { groupBy } from '../helpers/groups.js';
import { shortList } from '../helpers/text.js';
import type { Analysis } from '../model/analysis.js';
import type { Problem } from '../model/check.js';
import { describeHighlights } from '../report/highlights/index.js';
import { PLAIN } from '../report/style.js';
import type { Review } from './review.js';
import { findClaims } from './stance.js';

const ADMITS = /(?<!non-)\bbreaking\b|\bbreaks\b|\bincompatible\b|^\w+(?:\([^)]*\))?!:/gi;

/** A text that calls the change breaking has warned its reader; any other must name each thing that breaks. */
export function checkBreaking({ analysis, sentences }: Review, lines: OutlineLine[]): Problem[] {
  const hasList = lines.some(({ text }) => /^- …and \d+ more (in |changed exports|breaking)/.test(text));
  const prose = sentences.filter(({ line }) => !lines[line - 1]?.heading);
  if (hasList || findClaims(prose, ADMITS).length > 0) return [];
  const text = lines.map((line) => (line.fenced ? line.raw : line.text)).join('\n');
  const words = new Set(text.toLowerCase().match(/\w+/g));
  const isNamed = (name: string) => (name.toLowerCase().match(/\w+/g) ?? []).every((word) => words.has(word));
  const missed = listBreaking(analysis).filter(({ names }) => !names.some(isNamed));
  if (missed.length === 0) return [];
  return [
    {
      code: 'BREAKING_NOT_MENTIONED',
      level: 'warning',
      message: `does not mention what breaks: ${shortList([...new Set(missed.map(({ label }) => label))])}`,
      help: 'Say what breaks and what its users must do.',
    },
  ];
}

/** Any one of its names will do, and an edit that reaches many operations needs to be named once. */
function listBreaking({ evidence }: Analysis): { label: string; names: string[] }[] {
  const lastPart = (name: string) => name.split(/[.:#]/).at(-1) ?? name;
  const breaking = evidence.highlights.filter((each) => each.breaking);
  return Array.from(
    groupBy(breaking, (each) => (each.action === 'changed' && each.reason) || each).values(),
    (group) => ({
      label: describeHighlights(group, PLAIN).join('; '),
      names: group.flatMap(({ topic, action, subject, before = subject, reason }) => [
        topic === 'api' || topic === 'route' ? subject.replace(/^\w+ |\{[^}]*\}|:\w+/g, '') : lastPart(subject),
        ...(action === 'renamed' ? [lastPart(before)] : []),
        ...(reason?.match(/`[^`]+`/g) ?? []).map(lastPart),
      ]),
    }),
  );
}
