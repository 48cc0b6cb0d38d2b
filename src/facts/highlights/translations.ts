export const LOCALE = /(?:^|\/)(?:locales?|i18n|langs?|languages|translations?|localization|messages|strings)\//i;
const ENGLISH = /(?:^|[/_.])en(?:[-_](?:us|gb))?[/.]|\/messages\.properties$/i;

export function isTranslation(path: string): boolean {
  return (LOCALE.test(path) || /\.(?:pot?|xlf|arb)$|messages_\w+\.properties$/.test(path)) && !ENGLISH.test(path);
}
