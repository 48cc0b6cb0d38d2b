import { cached, lazy } from '../helpers/lazy.js';
import { extensionOf } from '../helpers/paths.js';
import { counted } from '../helpers/text.js';
import type { SearchOptions, Tree } from '../model/change.js';
import { type Config, DEFAULT_CONFIG } from '../model/config.js';
import { messageOf } from '../model/errors.js';
import { type FileSet, indexFiles } from './file-set.js';
import { languageOf } from './languages/index.js';
import { matcherFor } from './paths/patterns.js';
import { isMinified, isVendored } from './paths/roles.js';
import { type Source, sourceOf } from './source.js';
import type { ParsedFile } from './syntax/parse.js';

const MOST_READ = 5000;
const MOST_PARSED = 1000;
/** Git tries its patterns one by one, so past this many, reading every file is faster. */
const MOST_WORDS = 100;

export type Skip = (reason: string, path?: string) => void;

/** One tree, as one check sees it. Nothing here rejects for a single file: what cannot be examined goes to `skip`. */
export interface Codebase {
  files(): Promise<FileSet>;
  read(path: string): Promise<string | undefined>;
  open(path: string): Promise<Source | undefined>;
  parse(path: string): Promise<ParsedFile | undefined>;
  /** The project's own files that may hold one of the words: by default whole words, in files of any extension. */
  search(words: string[], extensions?: string[], options?: SearchOptions): Promise<string[]>;
  /** It is not vendored, and the config neither ignores it nor calls it generated. */
  isOwn(path: string): boolean;
  /** Keeps what `compute` gives under a key. */
  remember<Value>(key: string, compute: () => Value): Value;
  skip: Skip;
}

/** All checks of one run share a tree's listing and syntax trees. Each has its own limits, so timing decides nothing. */
const shared = new WeakMap<Tree, Codebase['remember']>();

export function openCodebase(tree: Tree, skip: Skip, config: Config = DEFAULT_CONFIG): Codebase {
  const share = cached(shared, tree, memory);
  const remember = memory();
  const isExcluded = lazy(() => [config.ignore, config.kinds.generated].map(matcherFor));
  const isClaimed = lazy(() => matcherFor(config.kinds.source));
  const isOwn = (path: string) =>
    !isExcluded().some((matches) => matches(path)) && (!(isVendored(path) || isMinified(path)) || isClaimed()(path));
  const attempt = <Value>(path: string, work: Promise<Value>) =>
    work.catch((error) => void skip(messageOf(error), path));
  const read = (path: string) => attempt(path, tree.read(path));
  const parsed = new Set<string>();

  async function parse(path: string): Promise<ParsedFile | undefined> {
    if (!parsed.has(path) && parsed.size === MOST_PARSED)
      return void skip('more than 1,000 files would have to be parsed');
    parsed.add(path);
    return share(`parse ${path}`, async () => {
      const [text, { parseFile }] = await Promise.all([tree.read(path), import('./syntax/parse.js')]);
      return text === undefined ? undefined : parseFile(path, text);
    });
  }

  async function open(path: string): Promise<Source | undefined> {
    const text = await read(path);
    const parseQuietly = () => parse(path).catch(() => undefined);
    return text === undefined ? undefined : sourceOf(path, text, languageOf(path) && parseQuietly);
  }

  async function search(words: string[], extensions?: string[], options?: SearchOptions): Promise<string[]> {
    const distinct = [...new Set(words)];
    if (distinct.length === 0) return [];
    const pathspecs = extensions?.map((each) => `:(icase)*.${each}`);
    const hasExtension = (path: string) => extensions?.includes(extensionOf(path)) ?? true;
    const found =
      distinct.length > MOST_WORDS && extensions
        ? (await tree.list()).filter(hasExtension)
        : await tree.search(distinct, { wholeWords: true, pathspecs, ...options });
    const paths = found.filter(isOwn);
    if (paths.length > MOST_READ)
      skip(`${counted(paths.length - MOST_READ, 'file')} past the limit of 5,000 were not read`);
    return paths.slice(0, MOST_READ);
  }

  return {
    ...{ read, search, isOwn, remember, skip },
    files: () => share('files', async () => indexFiles(await tree.list())),
    open: (path) => remember(`open ${path}`, () => open(path)),
    parse: (path) => attempt(path, parse(path)),
  };
}

function memory(): Codebase['remember'] {
  const kept = new Map<string, unknown>();
  return <Value>(key: string, compute: () => Value) => cached(kept, key, compute) as Value;
}
