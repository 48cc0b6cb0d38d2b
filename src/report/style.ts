import { redactSecrets } from '../facts/secrets/index.js';
import { truncate } from '../helpers/text.js';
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
  return listOf(names.map(style.code), most);
}

/** "a, b and 4 more", without repeats. "and 1 more" would be no shorter than what it hides. */
export function listOf(items: string[], most: number, separator = ', '): string {
  const distinct = [...new Set(items)];
  if (distinct.length <= most + 1) return distinct.join(separator);
  return `${distinct.slice(0, most).join(separator)} and ${distinct.length - most} more`;
}

/** At most `most` items and one that counts the rest. */
export function capped(items: string[], most: number, plural: string): string[] {
  if (items.length <= most + 1) return items;
  return [...items.slice(0, most), `…and ${items.length - most} more ${plural}`];
}

function clean(text: string): string {
  return truncate(oneLine(redactSecrets(text)), LONGEST);
}

/** For a list whose rest cannot be counted, as where one key stands for a whole section. */
export function withoutCount(list: string, mark = ''): string {
  return list.replace(/ and \d+ more$/, `${mark} and more`);
}
