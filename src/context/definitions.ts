import { distance } from 'fastest-levenshtein';
import type { Codebase } from '../code/codebase.js';
import { lineOf } from '../code/syntax/nodes.js';
import { type Definition, outlineOf } from '../code/syntax/outline.js';
import { lastPart } from '../code/words.js';
import { groupBy } from '../helpers/groups.js';
import { nameOf } from '../helpers/paths.js';
import { compareText, counted, shortList } from '../helpers/text.js';
import { ChangeFactsError } from '../model/errors.js';
import type { SymbolChange } from '../model/symbols.js';
import { excerpt } from './text.js';
import { unknownName } from './topic.js';

const MOST_CHOSEN = 200;
const MOST_GUESSES = 8;
const MOST_FILES_READ = 2000;

/** A definition to show. It may be gone. */
export interface Chosen {
  path: string;
  /** Qualified by its owner. */
  name: string;
  change?: SymbolChange;
}

/** `total`, `Cart.total` or `src/cart.ts:total`. */
export interface Query {
  path?: string;
  name: string;
  /** The last part of the name, which is how the code spells it. */
  word: string;
  /** The path and the name are whole. */
  isExact?: boolean;
}

/** Which definitions a topic is about. */
export interface Lookup {
  codebase: Codebase;
  extensions: string[];
  /** Finds the words that a text may define, so that most files need no parsing. */
  mayDefine(text: string, word: string): boolean;
  accepts(definition: Definition): boolean;
}

/** Also takes `src/cart.ts:12`, for the innermost definition on that line, and throws USAGE where there is none. */
export async function readQuery(text: string, { codebase, accepts }: Lookup, noun: string): Promise<Query> {
  const query = parseQuery(text);
  const line = Number(/^(\d+)(?::\d+)?$/.exec(query.name)?.[1]);
  if (!query.path || !line) return query;
  const files = await codebase.files();
  const paths = files.has(query.path)
    ? [query.path]
    : files.named(nameOf(query.path)).filter((path) => answers(query, path, query.name));
  const [path] = paths;
  if (!path || paths.length > 1)
    throw new ChangeFactsError(
      'USAGE',
      path ? `several files match: ${shortList(paths)}` : `no file is named ${excerpt(query.path, 200)}`,
    );
  const file = await codebase.parse(path);
  const definition = (file ? outlineOf(file).definitions : []).findLast(
    (each) => accepts(each) && lineOf(each.node) <= line && line <= each.node.endPosition.row + 1,
  );
  if (!definition) throw new ChangeFactsError('USAGE', `no ${noun} is defined at ${path}:${line}`);
  return { path, name: definition.name, word: lastPart(definition.name), isExact: true };
}

/** The error for a name that nothing has, with the nearest one that something has. */
export async function notFound(noun: string, text: string, lookup: Lookup): Promise<Error> {
  return unknownName(noun, text, await findSimilar(parseQuery(text), lookup));
}

function parseQuery(text: string): Query {
  const [, path, rest = ''] = /^(?:([^:]*[./][^:]*):(?!:))?(.*)$/s.exec(text) ?? [];
  const name = rest.replace(/\(\)$/, '').replace(/::|(?<=\w)#/g, '.');
  return { path: path?.replaceAll('\\', '/').replace(/^\.\//, ''), name, word: lastPart(name) };
}

function answers(query: Query, path: string, name: string): boolean {
  if (query.isExact) return path === query.path && name === query.name;
  return `.${name}`.endsWith(`.${query.name}`) && (!query.path || `/${path}`.endsWith(`/${query.path}`));
}

/** The changed definitions, in their order; for a query, those that answer to it, and then the unchanged ones. */
export async function chooseDefinitions(
  query: Query | undefined,
  changes: SymbolChange[],
  lookup: Lookup,
): Promise<Chosen[]> {
  const changed = changes
    .filter(({ path, name, oldName }) => !query || answers(query, path, name) || answers(query, path, oldName ?? name))
    .map((change): Chosen => ({ path: change.path, name: change.name, change }));
  const all = groupBy(
    [...changed, ...(query ? await findDefinitions(query, lookup) : [])],
    ({ path, name }) => `${name} ${path}`,
  );
  if (all.size > MOST_CHOSEN)
    lookup.codebase.skip(`${counted(all.size - MOST_CHOSEN, 'definition')} past the limit of ${MOST_CHOSEN}`);
  return [...all.values()].slice(0, MOST_CHOSEN).map(([first]) => first);
}

/** `  [renamed from total]`, or nothing for a definition that did not change. */
export function markChange({ change }: Chosen): string {
  const origin = change?.oldName ?? change?.oldPath;
  return change ? `  [${change.change}${origin ? ` from ${origin}` : ''}]` : '';
}

/** One for each file and qualified name, so overloads count once. */
async function findDefinitions(query: Query, { codebase, extensions, mayDefine, accepts }: Lookup) {
  const found = new Map<string, Chosen>();
  for (const path of await codebase.search([query.word], extensions)) {
    if (!answers(query, path, query.name) || !mayDefine((await codebase.read(path)) ?? '', query.word)) continue;
    const file = await codebase.parse(path);
    for (const definition of file ? outlineOf(file).definitions : []) {
      const key = `${definition.name} ${path}`;
      if (accepts(definition) && answers(query, path, definition.name)) found.set(key, { path, name: definition.name });
    }
  }
  return [...found.values()];
}

/** The defined names that most resemble one that is not. A slip leaves some third of a name whole, which git can find. */
async function findSimilar({ word, path }: Query, lookup: Lookup): Promise<string[]> {
  const lower = word.toLowerCase().slice(0, 100);
  const size = Math.max(2, Math.ceil(lower.length / 3));
  const pieces = [lower.slice(0, size), lower.slice(size, size * 2), lower.slice(-size)];
  const paths = (
    await lookup.codebase.search(pieces, lookup.extensions, { ignoreCase: true, wholeWords: false })
  ).slice(0, MOST_FILES_READ);
  const distances = new Map<string, number>();
  const guesses = new Set<string>();
  for (const text of await Promise.all(paths.map(lookup.codebase.read))) {
    for (const each of new Set(text?.match(/[\p{L}_$][\p{L}\d_$]{0,99}/gu))) {
      if (!distances.has(each)) distances.set(each, distance(lower, each.toLowerCase()));
      const isNear = (distances.get(each) ?? 0) <= Math.max(2, lower.length / 2);
      if (isNear && !guesses.has(each) && lookup.mayDefine(text ?? '', each)) guesses.add(each);
    }
  }
  const closest = [...guesses].sort((a, b) => (distances.get(a) ?? 0) - (distances.get(b) ?? 0) || compareText(a, b));
  for (const guess of closest.slice(0, MOST_GUESSES)) {
    const found = await findDefinitions({ name: guess, word: guess }, lookup);
    if (found.length > 0) return found.map((each) => (path ? `${each.path}:` : '') + each.name);
  }
  return [];
}
