import { shortList } from '../helpers/text.js';
import type { Finding } from '../model/finding.js';
import type { Facts } from '../model/report.js';
import { describeSkipped, joinLines, placeOf } from './findings.js';
import { inert } from './terminal-text.js';

const COMMANDS = { error: 'error', warning: 'warning', note: 'notice' };

/** GitHub Actions workflow commands, which become annotations. */
export function renderAnnotations({ warnings, skipped }: Facts): string {
  const gaps = describeSkipped(skipped).map(
    (gap) => `::notice title=change-facts::${escapeData(`Not checked: ${gap}`)}`,
  );
  return joinLines([...warnings.map(annotate), ...gaps]);
}

function annotate({ level, path, line, code, id, message, help, related = [] }: Finding): string {
  const properties = Object.entries({ file: path, line, title: code })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${escapeProperty(String(value))}`);
  // GitHub annotates only ten of a level; the log shows the others, without their properties.
  const headline = [placeOf({ path, line }), message].filter(Boolean).join('  ');
  const text = [headline, shortList(related.map(placeOf), 10), help, `Finding ${id}`].filter(Boolean).map(inert);
  return `::${COMMANDS[level]} ${properties.join(',')}::${escapeData(text.join('\n'))}`;
}

function escapeData(text: string): string {
  return inert(text.replace(/[%\r\n]/g, encodeURIComponent));
}

function escapeProperty(text: string): string {
  return escapeData(text).replace(/[:,]/g, encodeURIComponent);
}
