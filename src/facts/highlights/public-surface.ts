import { posix } from 'node:path';
import type { Codebase } from '../../code/codebase.js';
import { textsWithin } from '../../code/data/values.js';
import { foldersAbove } from '../../code/file-set.js';
import { type LanguageName, languageOf } from '../../code/languages/index.js';
import type { Ecosystem } from '../../code/packages/formats.js';
import { entriesOf, type Package, packagesAbove } from '../../code/packages.js';
import { isBenchmark, isExample, isScript } from '../../code/paths/roles.js';
import { hasWord, lastPart } from '../../code/words.js';
import { type DetailedHighlight, highlightOf } from '../../model/highlights.js';
import type { SymbolChange, SymbolEvidence } from '../../model/symbols.js';
import type { RepositoryContext } from '../collector.js';
import { definitionsOf, isComputed, type Offer, offersOf } from './entries.js';

/** What breaks for those who use a published package. */
export interface PublicBreaks {
  symbols: Set<SymbolChange>;
  /** Names that a package's entry no longer offers, though their definitions may stay. */
  withdrawn: Offer[];
}

const ECOSYSTEMS: Partial<Record<LanguageName, Ecosystem>> = {
  javascript: 'npm',
  python: 'python',
  go: 'go',
  rust: 'cargo',
  java: 'maven',
  'c-sharp': 'nuget',
  ruby: 'ruby',
  php: 'composer',
};
/** Folders whose exports serve the repository alone, by custom or by a rule of the language. */
const INTERNAL = /^apps?\/|(^|\/)(internal|private|cmd|_[^_/][^/]*)\/|(^|\/)_[^_/][^/]*\.py$/;
/** The name that is defined below a doc comment with `@internal`. */
const MARKED_INTERNAL = /@internal\b[^/]{0,999}\/\s*(?:[a-z]+ ){0,4}([\w$]+)(?! [a-z]+ )/g;
/** Where no manifest names a package, these show an application. */
const APPLICATION_FILES = ['Gemfile', 'manage.py', 'requirements.txt', 'Pipfile', 'Dockerfile'];
/** What a Go program offers to others besides itself. */
const GO_LIBRARY = /^(?:pkg|api|client|sdk)\//;

/** Looks at packages only where an export broke, which few changes do. */
export async function findPublicBreaks({ code }: RepositoryContext, symbols: SymbolEvidence): Promise<PublicBreaks> {
  const breaks: PublicBreaks = { symbols: new Set(), withdrawn: [] };
  const entriesByPath = new Map<string, string[] | boolean>();
  const homeOf = ({ oldPath, path }: SymbolChange) => oldPath ?? path;
  const suspects = symbols.incompatibilities.filter(({ importedAs, relayed }) => relayed || importedAs.length > 0);
  for (const path of new Set([
    ...suspects.map(({ path }) => path),
    ...symbols.breaking.map(({ symbol }) => homeOf(symbol)),
  ]))
    entriesByPath.set(path, await exposureOf(path, code.before));

  const names = suspects.flatMap(({ name, importedAs }) => [name, ...importedAs]);
  // Where a whole `export *` went, any name may have gone with it.
  const wanted = names.includes('*') ? undefined : names;
  const offers = new Map<string, { offer: Offer; isKept: boolean }[]>();
  for (const entry of new Set([...entriesByPath.values()].flatMap((each) => (Array.isArray(each) ? each : [])))) {
    const old = (await offersOf(entry, code.before, wanted)) ?? [];
    const now = await offersOf(entry, code.after, wanted && [...wanted, ...old.map(({ name }) => name)]);
    const isUnknown = !now || (old.length > 0 && (await isComputed(entry, code.after)));
    const kept = new Set((isUnknown ? old : now).map(({ name }) => name));
    offers.set(
      entry,
      old.map((offer) => ({ offer, isKept: kept.has(offer.name) })),
    );
    for (const { name } of old) if (!kept.has(name)) breaks.withdrawn.push({ path: entry, name });
  }

  for (const { symbol, breach } of symbols.breaking) {
    const entries = entriesByPath.get(homeOf(symbol));
    if (entries === true) breaks.symbols.add(symbol);
    const [name = '', member] = (symbol.oldName ?? symbol.name).split('.');
    const isGone =
      member === undefined && breach.type !== 'call' && breach.type !== 'fields' && symbol.change !== 'modified';
    for (const { offer, isKept } of Array.isArray(entries) ? entries.flatMap((entry) => offers.get(entry) ?? []) : []) {
      // What an entry still offers under the same name may have moved or been renamed behind it.
      if ((isGone && isKept) || breaks.symbols.has(symbol)) continue;
      const definitions = await definitionsOf(offer, code.before);
      if (!definitions.some((each) => each.path === homeOf(symbol) && each.name === name)) continue;
      if (isGone && symbol.change === 'moved') continue;
      if (isGone || isKept) breaks.symbols.add(symbol);
      if (isGone) breaks.withdrawn = breaks.withdrawn.filter((each) => each.name !== offer.name);
    }
  }
  for (const symbol of breaks.symbols) {
    const text = (await code.before.read(homeOf(symbol))) ?? '';
    const internal = Array.from(text.matchAll(MARKED_INTERNAL), ([, name]) => name);
    if (internal.includes(lastPart(symbol.oldName ?? symbol.name))) breaks.symbols.delete(symbol);
  }
  return breaks;
}

/** With `"./utils/*"` among its exports, outsiders import a package's files by their paths. */
export async function findMovedEntries({ files, code }: RepositoryContext): Promise<DetailedHighlight[]> {
  const stemOf = (path: string) => path.replace(/(?:\/index)?\.\w+$/, '');
  const moves = files.map(async ({ path, oldPath, status, kind }) => {
    if (status !== 'renamed' || kind !== 'source' || !oldPath || stemOf(oldPath) === stemOf(path)) return [];
    const [own] = languageOf(oldPath) === 'javascript' ? await packagesAbove(oldPath, code.before, 'npm') : [];
    const exports = textsWithin(own?.subpaths?.exports).filter((entry) => entry.includes('*'));
    if (!own?.published || exports.length === 0 || isAside(oldPath)) return [];
    const entries = await entriesOf({ ...own, entries: [], subpaths: { exports, imports: undefined } }, code.before);
    return entries.includes(oldPath) ? highlightOf('file', 'moved', path, { path, breaking: true }) : [];
  });
  return (await Promise.all(moves)).flat();
}

/** Whether outsiders can use all of a file's exports or none; or else the entries that decide it for each. */
async function exposureOf(path: string, codebase: Codebase): Promise<string[] | boolean> {
  const language = languageOf(path);
  const ecosystem = language && ECOSYSTEMS[language];
  if (!ecosystem) return language === 'cpp' && /(^|\/)include\//.test(path);
  const files = await codebase.files();
  const packages = await packagesAbove(path, codebase, ecosystem);
  const [own] = packages;
  if (isAside(path)) return false;
  if (!own) return !INTERNAL.test(path) && !APPLICATION_FILES.some(files.has);
  // A Maven module inherits where it is published from its parent.
  const isMeant = (ecosystem === 'maven' ? packages : [own]).some(({ published }) => published);
  if (!isMeant && !(await looksLikeLibrary(own, codebase))) return false;
  const inside = posix.relative(own.folder, path);
  if (ecosystem === 'go')
    return !INTERNAL.test(inside) && (GO_LIBRARY.test(inside) || !(await isProgram(own, codebase)));
  if (ecosystem === 'ruby') return inside.startsWith('lib/');
  const entries = await entriesOf(own, codebase);
  if (ecosystem === 'cargo')
    return entries[0] !== undefined && isPublicModule(inside, (await codebase.read(entries[0])) ?? '');
  if (ecosystem === 'npm') {
    // A bundle's name need not tell its source. A program has no such file, and offers nothing.
    const usual = ['src/index.ts', 'src/index.js'].map((entry) => posix.join(own.folder, entry));
    return entries.length > 0 ? entries : usual.filter(files.has);
  }
  if (ecosystem !== 'python') return !INTERNAL.test(inside);
  const inits = foldersAbove(path).map((folder) => posix.join(folder, '__init__.py'));
  entries.push(...inits.filter((each) => files.has(each) && !INTERNAL.test(each)));
  const offered = await Promise.all(entries.map((entry) => offersOf(entry, codebase)));
  // A package whose `__init__.py` is empty is used module by module.
  return offered.some((each) => each?.length) ? entries : !INTERNAL.test(inside);
}

function isAside(path: string): boolean {
  return isExample(path) || isScript(path) || isBenchmark(path);
}

/** Where the manifest does not say: a crate without a program, or a Python package whose entry offers names. */
async function looksLikeLibrary(own: Package, codebase: Codebase): Promise<boolean> {
  const [entry] = own.isPrivate ? [] : await entriesOf(own, codebase);
  if (entry === undefined) return false;
  if (own.ecosystem === 'python') return Boolean((await offersOf(entry, codebase))?.length);
  return own.ecosystem === 'cargo' && !(await codebase.files()).has(posix.join(own.folder, 'src/main.rs'));
}

async function isProgram({ folder }: Package, codebase: Codebase): Promise<boolean> {
  const top = (await codebase.files()).inFolder(folder).filter((path) => /(?<!_test|tools)\.go$/.test(path));
  if (top[0] === undefined) return (await codebase.files()).hasFolder(posix.join(folder, 'cmd'));
  return /^package main\b/m.test((await codebase.read(top[0])) ?? '');
}

/** `src/a/b.rs` is within reach where `lib.rs` says `pub mod a` or `pub use a::…`. */
function isPublicModule(path: string, library: string): boolean {
  const name = /^src\/(\w+)/.exec(path)?.[1] ?? '';
  return name === 'lib' || (library.match(/^pub (?:mod|use) [^;]*/gm) ?? []).some((line) => hasWord(line, name));
}
