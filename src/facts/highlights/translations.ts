export const LOCALE = /(?:^|\/)(?:locales?|i18n|langs?|languages|translations?|localization|messages|strings)\//i;
const ENGLISH = /(?:^|[/_.])en(?:[-_](?:us|gb))?[/.]|\/messages\.properties$/i;

export function isTranslation(path: string): boolean {
  return (LOCALE.test(path) || /\.(?:pot?|xlf|arb)$|messages_\w+\.properties$/.test(path)) && !ENGLISH.test(path);
}

/** With the folder that may name its language, as in `de/common.json`. */
export function translationName(path: string): string {
  return path.replace('/LC_MESSAGES', '').split('/').slice(-2).join('/');
}
