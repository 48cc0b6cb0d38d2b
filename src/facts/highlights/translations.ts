import type { ChangedFile } from '../../model/change.js';

const ENTRY = /^\s*["']?(\w[\w.-]{0,60})["']? ?(?::|=>?) ?[^\s{[]/;
export const LOCALE = /(?:^|\/)(?:locales?|i18n|langs?|languages|translations?|localization|messages|strings)\//i;
const ENGLISH = /(?:^|[/_.])en(?:[-_](?:us|gb))?[/.]|\/messages\.properties$/i;

export function isTranslation(path: string): boolean {
  return (LOCALE.test(path) || /\.(?:pot?|xlf|arb)$|messages_\w+\.properties$/.test(path)) && !ENGLISH.test(path);
}

/** The keys on the changed lines, where a line holds both a key and its text. */
export function translatedKeys({ hunks = [] }: ChangedFile): string[] {
  const keys = hunks.flat().flatMap(({ kind, text }) => (kind === ' ' ? [] : (ENTRY.exec(text)?.[1] ?? [])));
  return [...new Set(keys)];
}

/** With the folder that may name its language, as in `de/common.json`. */
export function translationName(path: string): string {
  return path.replace('/LC_MESSAGES', '').split('/').slice(-2).join('/');
}
