import type { Codebase } from '../../code/codebase.js';
import { LANGUAGES, type LanguageName, languageOf } from '../../code/languages/index.js';
import { classifyPath } from '../../code/paths/classify.js';
import { hasWord } from '../../code/words.js';
import { groupBy } from '../../helpers/groups.js';
import { addedLines } from '../../helpers/hunks.js';
import { lazy } from '../../helpers/lazy.js';
import { extensionOf } from '../../helpers/paths.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { Unlisted } from '../../model/listings.js';
import type { RepositoryContext } from '../collector.js';
import { countListed, type Entry, entryOf, isListed, siblingsOf } from './entries.js';

const FEWEST_SIBLINGS = 5;
/** Seven in eight. */
const NEARLY_ALL = 0.875;
const MOST_ADDED = 50;
const MOST_FOLDERS = 20;
const MOST_CANDIDATES = 30;
const MOST_USERS = 200;
/** Where a file that other code already uses must still be named to the build. */
const BUILD_FILES: Partial<Record<LanguageName, string[]>> = {
  'c-sharp': ['csproj'],
  cpp: ['txt', 'cmake', 'build', 'am', 'vcxproj'],
};
const SETTINGS = ['json', 'yml', 'yaml', 'toml', 'xml', 'md', 'rst'];
const RECORDS_THE_PAST =
  /change(?:s|log)|history|release[-_]?notes|CODEOWNERS|baseline|versioned_|todo|ignore|\.pot?$/i;
const NAVIGATION = /(?:^|\/)(?:mkdocs|_?sidebars?|SUMMARY|index|\.v\w+press\/config)\.\w+$/;
/** Nothing calls these but the code that registers them. */
const ENTRY_POINTS = /(?:^|\/)(?:router?s|controllers|handlers|pages|screens)\/$/i;

type Newcomer = { file: ClassifiedFile; entry: Entry };

export async function collect({ concerned, files, code, skip }: RepositoryContext): Promise<Unlisted[]> {
  if (concerned.length > MOST_ADDED) {
    skip(`more than ${MOST_ADDED} files were added`);
    return [];
  }
  const sources = files.filter(({ kind }) => kind === 'source');
  const written = lazy(() =>
    sources.map((file) => addedLines(file).reduce((text, line) => `${text}${line.text}\n`, '')),
  );
  // Code that the change itself imports, or whose class it names, needs no index and is spared the search.
  const isUsed = ({ file, entry }: Newcomer) =>
    file.kind === 'source' && written().some((text, at) => sources[at] !== file && usesEntry(text, entry));
  const newcomers = concerned.flatMap((file) => {
    const entry = entryOf(file.path);
    // A Go or Java package takes in every file of its folder.
    const isTakenIn = /\.(?:go|java|kt)$/.test(file.path);
    return entry && !isTakenIn && (buildFilesOf(file) || !isUsed({ file, entry })) ? { file, entry } : [];
  });
  const groups = [...groupBy(newcomers, ({ entry }) => `${entry.prefix}*${entry.suffix}`).values()];
  if (groups.length > MOST_FOLDERS)
    skip(`new files in only ${MOST_FOLDERS} of ${groups.length} folders were looked up`);
  return (await Promise.all(groups.slice(0, MOST_FOLDERS).map((group) => findUnlisted(group, code)))).flat();
}

function usesEntry(text: string, entry: Entry): boolean {
  return /^[A-Z]/.test(entry.name) ? hasWord(text, entry.name) : isListed(entry.name, entry, text);
}

/** Its user may have come first, as when a forgotten file is added. */
async function isUsedInTree({ file, entry }: Newcomer, codebase: Codebase): Promise<boolean> {
  if (file.kind !== 'source' || buildFilesOf(file)) return false;
  const paths = await codebase.search([entry.name], LANGUAGES[languageOf(file.path) ?? 'javascript'].extensions);
  const users = paths.filter((path) => path !== file.path && classifyPath(path) === 'source').slice(0, MOST_USERS);
  return (await Promise.all(users.map(codebase.read))).some((text = '') => usesEntry(text, entry));
}

function buildFilesOf({ path }: ClassifiedFile): string[] | undefined {
  const language = languageOf(path);
  return language && BUILD_FILES[language];
}

/** Code is listed by code of its language or by settings; pages and data by anything. */
function indexExtensionsOf({ path, kind }: ClassifiedFile): string[] {
  const own = LANGUAGES[languageOf(path) ?? 'javascript'].extensions;
  const code = kind === 'config' ? Object.values(LANGUAGES).flatMap(({ extensions }) => extensions) : own;
  return [...new Set([extensionOf(path), ...code, ...SETTINGS])];
}

async function findUnlisted(
  group: [Newcomer, ...Newcomer[]],
  { before, after }: { before: Codebase; after: Codebase },
): Promise<Unlisted[]> {
  const [{ file, entry }] = group;
  const siblings = siblingsOf(entry, await after.files()).filter(
    (name) => !group.some((each) => each.entry.name === name),
  );
  if (siblings.length < FEWEST_SIBLINGS) return [];
  // Long names are rare words, and an index has at least one of two.
  const rarest = siblings.toSorted((a, b) => b.length - a.length).slice(0, 2);
  const nearness = (path: string) => [...entry.prefix].findIndex((character, at) => path[at] !== character) >>> 0;
  const candidates = (await after.search(rarest, buildFilesOf(file) ?? indexExtensionsOf(file)))
    .filter((path) => canList(path, file))
    .sort((a, b) => nearness(b) - nearness(a))
    .slice(0, MOST_CANDIDATES);
  const found = candidates.map(async (index): Promise<Unlisted[]> => {
    const text = (await after.read(index)) ?? '';
    const others = siblings.filter((name) => entry.prefix + name + entry.suffix !== index);
    const listed = countListed(others, entry, text);
    if (listed < Math.max(FEWEST_SIBLINGS, NEARLY_ALL * others.length)) return [];
    const absent = group.filter((each) => !hasWord(text, each.entry.name));
    const used = await Promise.all(absent.map((each) => isUsedInTree(each, after)));
    const [path, ...more] = absent.flatMap((each, at) => (used[at] ? [] : each.file.path));
    if (!path) return [];
    // A file that the change itself wrote shows no habit yet.
    return (await before.read(index)) === undefined
      ? []
      : [{ index, paths: [path, ...more], listed, isRegister: isRegister(index, file, entry) }];
  });
  const all = (await Promise.all(found)).flat();
  return all.sort((a, b) => Number(b.isRegister) - Number(a.isRegister)).slice(0, 1);
}

function isRegister(index: string, file: ClassifiedFile, { prefix }: Entry): boolean {
  if (file.kind === 'docs') return NAVIGATION.test(index);
  const kind = classifyPath(index);
  if (kind !== 'source') return kind === 'manifest' || Boolean(buildFilesOf(file));
  // `rules/index.ts` and `rules.rs` stand for `rules/`. A Python module needs no entry in `__init__.py`.
  return index.replace(/(?:\/(?:index|mod|lib|main))?\.\w+$/, '/') === prefix || ENTRY_POINTS.test(prefix);
}

function canList(path: string, listed: ClassifiedFile): boolean {
  const kind = classifyPath(path);
  if (kind === 'docs') return listed.kind === 'docs' && !RECORDS_THE_PAST.test(path);
  return (kind === 'source' || kind === 'config' || kind === 'manifest') && !RECORDS_THE_PAST.test(path);
}
