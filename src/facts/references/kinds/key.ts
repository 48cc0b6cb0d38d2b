import type { Codebase } from '../../../code/codebase.js';
import { dataFormatOf, tryParseData } from '../../../code/data.js';
import { SOURCE_EXTENSIONS } from '../../../code/languages/index.js';
import { isTestData } from '../../../code/paths/classify.js';
import type { Source } from '../../../code/source.js';
import { groupBy } from '../../../helpers/groups.js';
import { type Definition, matchUses, type ReferenceKind, type Use } from '../kind.js';

/** English is taken for the base: `locales/en.json`, `i18n/en-US/common.json`, `devise.en.yml`, `messages.properties`. */
const BASE_LOCALE =
  /(?:^|\/)(?:_?locales?|i18n|l10n|lang(?:uages|s)?|translations?|strings|messages|localization)\/(?:.*[/.])?en(?:[-_]us)?(?:\/.+)?\.(?:json|ya?ml)$|(?:^|\/)messages(?:_en)?\.properties$/i;
const CALL =
  /(?:(?<![\w.$])(?:t|translate)|\$tc?|\b(?:i18n(?:ext)?|I18n)\.t|GetLocalizedString|\$getString|\bprinter\.(?:Printf?|Plural))\(\s*['"]([\w][\w.:-]{1,200})['"]\s*(?:\)|,(?!\s*['"`]|[^()]{0,200}\b(?:default|scope\b)))/g;
const OTHER_USES = [
  /\$strings\.(\w+)(?![\w(])/g,
  /\{\{-? ?(?:t|plural) "([\w.-]+)"/g,
  /#\{(?<=\bth:\w{1,20}="[^"]{0,300}#\{)([\w.-]+)[}(]/g,
  /\bi18nKey=["']([\w.:-]+)["']/g,
];
/** Rails and its gems bring these along. */
const BUILT_IN =
  /^(?:date|time|datetime|number|errors|helpers|support|activerecord|activemodel|devise|doorkeeper|views)\./;
const PLURAL = /_(?:zero|one|two|few|many|other|plural)$/;

/** A literal translation key, against the base locale. */
export const keys: ReferenceKind = {
  subject: 'key',
  definitions: {
    mayLose: (file) => file.status === 'modified' && isBaseLocale(file.path) && (file.deletions > 0 || file.binary),
    of: ({ path }, codebase) => keysOf(path, codebase),
    searchWords: ({ name }) => lastPart(name).match(/\w+/) ?? [],
  },
  users: { extensions: SOURCE_EXTENSIONS, except: isTestData },
  hint: /(?:\b(?:tc?|translate)|String|printer\.\w+)\(\s*['"]|\$strings\.|\b(?:t|plural) "|\bth:.*#\{|i18nKey/,
  uses: usesIn,
  async resolve({ name, path }, codebase) {
    const key = name.replace(/^[\w-]+:/, '');
    const known = await keysByPart(codebase);
    if (!known) return 'unknown';
    const candidates = known.get(lastPart(key))?.map(({ definition }) => definition) ?? [];
    const isGems = /\.(?:e?rb|haml|slim)$/.test(path) && BUILT_IN.test(key);
    return (
      candidates.find((each) => each.name === key) ??
      candidates.find((each) => answers(each, key)) ??
      (isGems ? 'unknown' : 'missing')
    );
  },
  async counts(use, source, { code }, loss) {
    if ((await source.regions()).kindAt(use.offset) === 'comment') return false;
    if (loss) return true;
    // Where most keys of a file were unknown, or all are, `t` is something else, or its texts are kept elsewhere.
    const [old, now] = await Promise.all([
      tally(await code.before.open(use.path), code.before),
      tally(source, code.after),
    ]);
    return old.known + old.missing >= 3 ? old.known > old.missing : now.known > 0 || now.missing <= 3;
  },
};

async function tally(source: Source | undefined, codebase: Codebase): Promise<{ known: number; missing: number }> {
  const uses = source ? usesIn(source).slice(0, 20) : [];
  const found = await Promise.all(uses.map((use) => keys.resolve(use, codebase)));
  const missing = found.filter((each) => each === 'missing').length;
  return { known: found.length - missing, missing };
}

function isBaseLocale(path: string): boolean {
  return dataFormatOf(path) !== undefined && BASE_LOCALE.test(path);
}

function usesIn(source: Source): Use[] {
  return [CALL, ...OTHER_USES]
    .flatMap((pattern) => matchUses(source, pattern))
    .filter(({ name }) => !/[._:-]$/.test(name));
}

/** A hook may give a key its prefix, a key may name a group or all plural forms, and its file may be its first part. */
function answers({ name, path }: Definition, key: string): boolean {
  const full = `.${/([\w-]+)\.\w+$/.exec(path)?.[1]}.${name}`;
  return [full, full.replace(PLURAL, '')].some((each) => `${each}.`.includes(`.${key}.`));
}

function lastPart(key: string): string {
  return key.slice(key.lastIndexOf('.') + 1).replace(PLURAL, '');
}

function keysOf(path: string, codebase: Codebase): Promise<Definition[]> {
  return codebase.remember(`keys ${path}`, async () => {
    const leaves = (await tryParseData(path, await codebase.read(path)))?.leaves() ?? [];
    return leaves.map(({ keys, line }) => ({ name: keys.join('.').replace(/^en(?:[-_]US)?\./, ''), path, line }));
  });
}

/** Every key under each of its parts. Undefined without a base locale, or with one that cannot be read. */
function keysByPart(codebase: Codebase) {
  return codebase.remember('keys by part', async () => {
    const paths = (await codebase.files()).all.filter(
      (path) => isBaseLocale(path) && codebase.isOwn(path) && !isTestData(path),
    );
    const lists = await Promise.all(paths.map((path) => keysOf(path, codebase)));
    // Spring's `messages_en.properties` is often empty on purpose, and such a file cannot be malformed.
    const isUnread = (path: string, index: number) => lists[index]?.length === 0 && !/\.properties$/i.test(path);
    if (lists.flat().length === 0 || paths.some(isUnread)) return undefined;
    const entries = lists
      .flat()
      .flatMap((definition) => definition.name.split('.').map((part) => ({ part: lastPart(part), definition })));
    return groupBy(entries, ({ part }) => part);
  });
}
