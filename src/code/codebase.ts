import { posix } from 'node:path';
import type { Tree } from '../model/change.js';
import { messageOf } from '../model/errors.js';
import { groupBy } from '../model/groups.js';
import { lazy } from '../model/lazy.js';
import { counted } from '../model/text.js';
import type { ParsedFile } from './syntax/parse.js';

const MOST_READ = 5000;
const MOST_PARSED = 1000;
const MOST_WORDS = 100;
const FOREIGN = /(^|\/)(node_modules|vendor|third_party|\.yarn|site-packages)\/|\.min\.js$/;

export interface FileSet {
  has(path: string): boolean;
  hasFolder(path: string): boolean;
  /** The paths directly in a folder, which is `.` at the top. */
  inFolder(folder: string): string[];
  /** The paths with this base name. */
  named(name: string): string[];
}

/** One tree, with everything read, listed and parsed at most once. What cannot be examined goes to `skip`. */
export interface Project {
  files(): Promise<FileSet>;
  /** As if the change had deleted and moved nothing. */
  formerFiles(): Promise<FileSet>;
  read(path: string): Promise<string | undefined>;
  parse(path: string): Promise<ParsedFile | undefined>;
  /** The project's own files with these extensions that may hold one of the words. */
  search(words: string[], extensions: string[]): Promise<string[]>;
  /** Keeps what `compute` gives under a key. */
  remember<Value>(key: string, compute: () => Value): Value;
}

export function openProject(
  tree: Tree,
  skip: (reason: string, path?: string) => void,
  vacated: string[] = [],
): Project {
  const kept = new Map<string, unknown>();
  const remember = <Value>(key: string, compute: () => Value): Value => {
    if (!kept.has(key)) kept.set(key, compute());
    return kept.get(key) as Value;
  };
  const attempt = <Value>(path: string, work: Promise<Value>) =>
    work.catch((error) => void skip(messageOf(error), path));
  const read = (path: string) => remember(`read ${path}`, () => attempt(path, tree.read(path)));
  let parsed = 0;

  async function parse(path: string): Promise<ParsedFile | undefined> {
    if (parsed++ === MOST_PARSED) skip('more than 1,000 files may use what changed');
    if (parsed > MOST_PARSED) return undefined;
    const [text, { parseFile }] = await Promise.all([read(path), import('./syntax/parse.js')]);
    return text === undefined ? undefined : attempt(path, parseFile(path, text));
  }

  async function search(words: string[], extensions: string[]): Promise<string[]> {
    const distinct = [...new Set(words)];
    if (distinct.length === 0) return [];
    // Git tries its patterns one by one, so past a point reading every file is faster.
    const searching =
      distinct.length > MOST_WORDS
        ? undefined
        : tree.search(distinct, { wholeWords: true, pathspecs: extensions.map((each) => `:(icase)*.${each}`) });
    const [all, matches] = await Promise.all([tree.list(), searching]);
    const paths = (matches ?? all.filter((path) => extensions.includes(extensionOf(path)))).filter(
      (path) => !FOREIGN.test(path),
    );
    if (paths.length > MOST_READ)
      skip(`${counted(paths.length - MOST_READ, 'possible user')} past the limit of 5,000 files`);
    return paths.slice(0, MOST_READ);
  }

  return {
    ...{ read, search, remember },
    parse: (path) => remember(`parse ${path}`, () => parse(path)),
    files: lazy(async () => indexFiles(await tree.list())),
    formerFiles: lazy(async () => indexFiles([...(await tree.list()), ...vacated])),
  };
}

/** A file's folder and those above it, nearest first, ending with `.`. */
export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' || folder === '/' ? ['.'] : [folder, ...foldersAbove(folder)];
}

export function extensionOf(path: string): string {
  return posix.extname(path).slice(1).toLowerCase();
}

function indexFiles(paths: string[]): FileSet {
  const all = new Set(paths);
  const byFolder = lazy(() => groupBy(paths, (path) => posix.dirname(path)));
  const byName = lazy(() => groupBy(paths, (path) => path.slice(path.lastIndexOf('/') + 1)));
  const folders = lazy(() => new Set([...byFolder().values()].flatMap(([path]) => foldersAbove(path))));
  return {
    has: (path) => all.has(path),
    hasFolder: (path) => folders().has(path),
    inFolder: (folder) => byFolder().get(folder) ?? [],
    named: (name) => byName().get(name) ?? [],
  };
}
