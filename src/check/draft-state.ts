import type { OutlineLine } from '../code/markdown.js';
import type { Source } from '../model/change.js';
import type { Problem } from '../model/check.js';
import { type Marker, PLACEHOLDERS } from '../model/draft.js';
import { isSample } from '../report/draft/samples.js';
import { withoutCode } from './stance.js';

/** A commit draft has no marker, so without one only our exact placeholders count. */
export function checkPlaceholders(lines: OutlineLine[], marker: Marker | undefined): Problem[] {
  return lines.flatMap(({ text }, index) => {
    const prose = withoutCode(text.replace(/(`{2,9}) .{1,999}? \1/g, ''));
    const open = marker
      ? /(?<!\\)\[TODO\b[^\]]{0,200}\]?/.exec(prose)?.[0]
      : Object.values(PLACEHOLDERS).find((placeholder) => prose.includes(placeholder));
    if (open === undefined) return [];
    const help = 'Replace it with what only you know.';
    return [{ code: 'PLACEHOLDER_OPEN', level: 'error', message: `${open} is still open`, help, line: index + 1 }];
  });
}

/** A line such as "Change 1" that the request template supplied, and nobody replaced. */
export function checkSamples(lines: OutlineLine[], template: Set<string>, level: Problem['level']): Problem[] {
  return lines.flatMap(({ raw, text }, index): Problem[] => {
    if (!template.has(raw.trim()) || !isSample(text)) return [];
    const message = `"${text.trim()}" is a sample from the template`;
    return [{ code: 'PLACEHOLDER_OPEN', level, message, help: 'Replace it, or delete it.', line: index + 1 }];
  });
}

export function checkSections(lines: OutlineLine[], { sections }: Marker): Problem[] {
  return sections.flatMap((title) => {
    const start = lines.findIndex(({ heading }) => heading && titleKey(heading.title) === titleKey(title));
    if (start >= 0 && hasContent(lines, start)) return [];
    const message = `the section "${title}" is ${start < 0 ? 'missing' : 'empty'}`;
    return [
      { code: 'SECTION_MISSING', level: 'error', message, help: 'Keep its heading, and say something under it.' },
    ];
  });
}

export function checkFingerprint({ fingerprint }: Marker, source: Source): Problem[] {
  if (fingerprint !== '' && source.fingerprint.startsWith(fingerprint)) return [];
  return [
    {
      code: 'DRAFT_STALE',
      level: 'error',
      message: `this was drafted for another change than the one checked (${source.kind})`,
      help: 'If the change has moved on, repeat the `draft` command that wrote it with --refresh added, which keeps your text. If not, give `check` the source that `draft` had.',
    },
  ];
}

function titleKey(title: string): string {
  return title.toLowerCase().replace(/[\s\p{P}]+/gu, '');
}

function hasContent(lines: OutlineLine[], start: number): boolean {
  const level = lines[start]?.heading?.level ?? 0;
  const next = lines.slice(start + 1).find((line) => line.fenced || line.text.trim() !== '');
  return next !== undefined && !(next.heading && next.heading.level <= level);
}
