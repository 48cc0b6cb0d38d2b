import { redactSecrets } from '../facts/secrets/index.js';
import { shortList, truncate } from '../model/text.js';
import { codeSpan, inertProse, oneLine } from './markdown.js';

/** All repository text enters a draft through one of these. */
export interface Style {
  code(text: string): string;
  prose(text: string): string;
}

const LONGEST = 300;

export const MARKDOWN: Style = {
  code: (text) => codeSpan(clean(text)),
  prose: (text) => inertProse(clean(text)),
};

/** For a commit message. */
export const PLAIN: Style = { code: MARKDOWN.code, prose: clean };

export function codeList(style: Style, names: string[], most = 3): string {
  // "and 1 more" is no shorter than the name that it hides.
  return shortList([...new Set(names)].map(style.code), new Set(names).size === most + 1 ? most + 1 : most);
}

/** At most `most` items and one that counts the rest. */
export function capped(items: string[], most: number, plural: string): string[] {
  if (items.length <= most + 1) return items;
  return [...items.slice(0, most), `…and ${items.length - most} more ${plural}`];
}

function clean(text: string): string {
  return truncate(oneLine(redactSecrets(text)), LONGEST);
}
