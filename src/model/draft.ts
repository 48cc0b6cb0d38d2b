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
