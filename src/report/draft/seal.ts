import { type OutlineLine, outlineOf } from '../../code/markdown.js';
import { maskTokens } from '../../facts/secrets/index.js';
import { DRAFT_KINDS, type DraftKind, type Marker } from '../../model/draft.js';
import { hashOf } from '../../package/hash.js';

const HASH_LENGTH = 12;
const LINE_HASH_LENGTH = 6;

/** Ends a draft with its marker. A section is required when it holds one of the `facts` lines. */
export function seal(markdown: string, kind: DraftKind, fingerprint: string, facts: string[]): string {
  const body = maskTokens(markdown)
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  const marker = formatMarker({
    kind,
    fingerprint: fingerprint.slice(0, HASH_LENGTH),
    text: hashText(body),
    lines: outlineOf(body).filter(isVisible).map(hashLine),
    sections: sectionsHolding(body, facts),
  });
  return `${body}\n\n${marker}\n`;
}

/** The text is a draft just as it was written, so replacing it loses nothing. */
export function isUnedited(text: string): boolean {
  const found = findMarker(text);
  return found !== undefined && found.marker.text === hashText(text.replace(found.line, ''));
}

export function isVisible({ raw, text, fenced }: OutlineLine): boolean {
  return (fenced ? raw : text).trim() !== '';
}

/** A formatter may indent a line anew, or choose another bullet. */
export function hashLine({ raw }: { raw: string }): string {
  const hash = hashOf(raw.replace(/^\s*[*+] /, '- ').replace(/\s+/g, ''));
  return Buffer.from(hash, 'hex').toString('base64url').replaceAll('-', '_').slice(0, LINE_HASH_LENGTH);
}

/** Editors trim and add white space on saving. */
export function hashText(text: string): string {
  return hashOf(text.replace(/\s+/g, '')).slice(0, HASH_LENGTH);
}

function sectionsHolding(body: string, facts: string[]): string[] {
  const sections = new Set<string>();
  let title: string | undefined;
  for (const [index, { heading, raw }] of outlineOf(body).entries()) {
    // The draft's title is only a suggestion, which its author may reword.
    if (heading) title = index === 0 && heading.level === 1 ? undefined : heading.title;
    else if (title && facts.some((fact) => raw.includes(fact))) sections.add(title);
  }
  return [...sections];
}

export function formatMarker({ kind, fingerprint, text, lines, sections }: Marker): string {
  const fields = new URLSearchParams({ as: kind, fingerprint, text });
  for (const section of sections) fields.append('section', section);
  fields.append('lines', lines.join(''));
  return `<!-- change-facts ${fields} -->`;
}

/** The marker of a text, and the line that holds it. */
export function findMarker(text: string): { marker: Marker; line: string } | undefined {
  const match = [...text.matchAll(/^<!-- change-facts (as=\S+) -->/gm)].at(-1);
  if (!match) return undefined;
  const fields = new URLSearchParams(match[1]);
  const marker = {
    kind: DRAFT_KINDS.find((kind) => kind === fields.get('as')) ?? 'summary',
    fingerprint: fields.get('fingerprint') ?? '',
    text: fields.get('text') ?? '',
    lines: [...(fields.get('lines')?.match(new RegExp(`.{${LINE_HASH_LENGTH}}`, 'g')) ?? [])],
    sections: fields.getAll('section'),
  };
  return { marker, line: match[0] };
}
