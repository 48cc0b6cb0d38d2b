import { isCode } from '../../code/languages/index.js';
import { groupBy } from '../../helpers/groups.js';
import type { ChangedFile } from '../../model/change.js';

const ENTRY = /^\s*["']?(\w[\w.-]{0,60})["']? ?(?::|=>?) ?[^\s{[]/;
export const LOCALE = /(?:^|\/)(?:locales?|i18n|langs?|languages|translations?|localization|messages|strings)\//i;
/** Code beside the translations is one only under the name of a language, as in `lang/de/auth.php`. */
const LANGUAGE = /\/(?!js\/|ts\/|ui\/)[a-z]{2}(?:[-_][a-z]{2,4})?[/.]/i;
const ENGLISH = /(?:^|[/_.])en(?:[-_](?:us|gb))?[/.]|\/messages\.properties$/i;

export function isTranslation(path: string): boolean {
  const isText = LOCALE.test(path) && (!isCode(path) || LANGUAGE.test(path));
  return (isText || /\.(?:pot?|xlf|arb)$|messages_\w+\.properties$/.test(path)) && !ENGLISH.test(path);
}

/** The keys on the changed lines, where a line holds both a key and its text. */
export function translatedKeys({ hunks = [] }: ChangedFile): string[] {
  const lines = hunks.flat().filter(({ kind }) => kind !== ' ');
  // A line that moved, or only got a comma, stands on both sides.
  const versions = [...groupBy(lines, ({ text }) => text.trim().replace(/,$/, ''))];
  const changed = versions.filter(([, group]) => group.every(({ kind }) => kind === group[0].kind));
  return [...new Set(changed.flatMap(([text]) => ENTRY.exec(text)?.[1] ?? []))];
}

/** With the folder that may name its language, as in `de/common.json`. */
export function translationName(path: string): string {
  return path.replace('/LC_MESSAGES', '').split('/').slice(-2).join('/');
}
