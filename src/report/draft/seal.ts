import { type OutlineLine, outlineOf } from '../../code/markdown.js';
import { maskTokens } from '../../facts/secrets/index.js';
import { type DraftKind, findMarker, formatMarker, LINE_HASH_LENGTH } from '../../model/draft.js';
import { hashOf } from '../../package/hash.js';

const HASH_LENGTH = 12;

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
