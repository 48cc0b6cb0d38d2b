export const DRAFT_KINDS = ['summary', 'commit', 'release'] as const;

export type DraftKind = (typeof DRAFT_KINDS)[number];

/** What only the author knows. */
export const PLACEHOLDERS = {
  why: '[TODO: why this change is needed]',
  run: '[TODO: each command that you ran and its result, or "nothing"]',
  subject: '[TODO: what this commit does]',
} as const;

/** The last line of a Markdown draft. Drafts outlive versions of this tool, so the format only ever gains fields. */
export interface Marker {
  kind: DraftKind;
  /** The start of the change's fingerprint. */
  fingerprint: string;
  /** The start of a hash of the text as it was drafted. */
  text: string;
  /** The start of a hash of each line that was drafted. The first release wrote none. */
  lines: string[];
  /** The headings that a finished draft must keep. */
  sections: string[];
}

export const LINE_HASH_LENGTH = 6;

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
