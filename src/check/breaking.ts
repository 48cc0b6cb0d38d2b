import type { OutlineLine } from '../code/markdown.js';
import type { Analysis } from '../model/analysis.js';
import type { Problem } from '../model/check.js';
import { groupBy } from '../model/groups.js';
import { brokenPublicExports } from '../model/public-exports.js';
import { shortList } from '../model/text.js';
import { describeBreach } from '../rules/wording/breach.js';
import type { Review } from './review.js';
import { findClaims } from './stance.js';

const ADMITS = /(?<!non-)\bbreaking\b|\bbreaks\b|\bincompatible\b|^\w+(?:\([^)]*\))?!:/gi;

/** A text that calls the change breaking has warned its reader; any other must name each thing that breaks. */
export function checkBreaking({ analysis, sentences }: Review, lines: OutlineLine[]): Problem[] {
  const hasList = lines.some(({ text }) => /^- …and \d+ more (in |changed exports)/.test(text));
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

function listBreaking({ report, evidence }: Analysis): { label: string; names: string[] }[] {
  const { api, migrations } = report.facts;
  const lastPart = (name: string) => name.split(/[.:#]/).at(-1) ?? name;
  const operations = groupBy(
    api.filter((change) => change.breaking),
    (change) => change.message,
  );
  return [
    ...[...operations].map(([message, changes]) => ({
      label: `${changes[0].operation} ${message}`,
      names: [
        ...changes.map(({ operation }) => operation.replace(/^\w+ |\{[^}]*\}/g, '')),
        ...(message.match(/`[^`]+`/g) ?? []).map(lastPart),
      ],
    })),
    ...migrations
      .filter((step) => step.breaking)
      .map(({ message }) => ({
        label: message,
        names: (message.match(/\S*\w\.\w\S*|(?<=table )\S+/g) ?? [message]).map(lastPart),
      })),
    ...brokenPublicExports(evidence).map(({ symbol, breach }) => ({
      label: `${symbol.oldName ?? symbol.name} ${describeBreach(breach)}`,
      names: [symbol.name, symbol.oldName ?? symbol.name].map(lastPart),
    })),
  ];
}
