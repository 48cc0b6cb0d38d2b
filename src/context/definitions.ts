import { distance } from 'fastest-levenshtein';
import type { Codebase } from '../code/codebase.js';
import { type Definition, outlineOf } from '../code/syntax/outline.js';
import type { ParsedFile } from '../code/syntax/parse.js';
import { lastPart } from '../code/words.js';
import type { Tree } from '../model/change.js';
import { compareText } from '../model/text.js';

const MOST_GUESSES = 8;
const MOST_FILES_READ = 2000;

export interface Found {
  file: ParsedFile;
  definition: Definition;
}

/** `total`, `Cart.total` or `src/cart.ts:total`. */
export interface Query {
  path?: string;
  name: string;
  /** The last part of the name, which is how the code spells it. */
  word: string;
}

/** Which definitions a topic is about. */
export interface Search {
  codebase: Codebase;
  extensions: string[];
  /** Finds the words that a text may define, so that most files need no parsing. */
  mayDefine(text: string, word: string): boolean;
  accepts(definition: Definition): boolean;
}

export function parseQuery(text: string): Query {
  const [, path, rest = ''] = /^(?:([^:]*[./][^:]*):(?!:))?(.*)$/s.exec(text) ?? [];
  const name = rest.replace(/\(\)$/, '').replace(/::|(?<=\w)#/g, '.');
  return { path: path?.replaceAll('\\', '/').replace(/^\.\//, ''), name, word: lastPart(name) };
}

export function answers(query: Query, path: string, name: string): boolean {
  return `.${name}`.endsWith(`.${query.name}`) && (!query.path || `/${path}`.endsWith(`/${query.path}`));
}

/** One for each file and qualified name, so overloads count once. */
export async function findDefinitions(query: Query, { codebase, extensions, mayDefine, accepts }: Search) {
  const found = new Map<string, Found>();
  for (const path of await codebase.search([query.word], extensions)) {
    if (!answers(query, path, query.name) || !mayDefine((await codebase.read(path)) ?? '', query.word)) continue;
    const file = await codebase.parse(path);
    for (const definition of file ? outlineOf(file).definitions : []) {
      const key = `${definition.name} ${path}`;
      if (file && accepts(definition) && answers(query, path, definition.name) && !found.has(key))
        found.set(key, { file, definition });
    }
  }
  return [...found.values()];
}

/** The defined names that most resemble one that is not. A slip leaves some third of a name whole, which git can find. */
export async function findSimilar({ word, path }: Query, tree: Tree, search: Search): Promise<string[]> {
  const lower = word.toLowerCase().slice(0, 100);
  const size = Math.max(2, Math.ceil(lower.length / 3));
  const pieces = [lower.slice(0, size), lower.slice(size, size * 2), lower.slice(-size)];
  const pathspecs = search.extensions.map((extension) => `:(icase)*.${extension}`);
  const paths = (await tree.search(pieces, { ignoreCase: true, pathspecs })).slice(0, MOST_FILES_READ);
  const distances = new Map<string, number>();
  const guesses = new Set<string>();
  for (const text of await Promise.all(paths.map(search.codebase.read))) {
    for (const each of new Set(text?.match(/[\p{L}_$][\p{L}\d_$]{0,99}/gu))) {
      if (!distances.has(each)) distances.set(each, distance(lower, each.toLowerCase()));
      const isNear = (distances.get(each) ?? 0) <= Math.max(2, lower.length / 2);
      if (isNear && !guesses.has(each) && search.mayDefine(text ?? '', each)) guesses.add(each);
    }
  }
  const closest = [...guesses].sort((a, b) => (distances.get(a) ?? 0) - (distances.get(b) ?? 0) || compareText(a, b));
  for (const guess of closest.slice(0, MOST_GUESSES)) {
    const found = await findDefinitions({ name: guess, word: guess }, search);
    if (found.length > 0) return found.map(({ file, definition }) => (path ? `${file.path}:` : '') + definition.name);
  }
  return [];
}
