import { existsSync, lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import escapeRegExp from 'escape-string-regexp';
import { lazy, memoize } from '../helpers/lazy.js';
import type { SearchOptions, Tree } from '../model/change.js';
import { UnreadableError } from '../model/errors.js';
import { decodeText } from '../package/decode.js';
import type { Location } from './locate.js';
import { type BlobReader, tooLarge } from './objects.js';
import type { Git } from './run.js';

const LARGEST_READ = 64 * 2 ** 20;
/** A word of up to this length often stands inside others. */
const SHORT_WORD = 8;

/** The blob ids of the changed paths on one side. They spare git a walk, and tell a missing object from no file. */
export type KnownBlobs = Map<string, string>;

export function commitTree(git: Git, blobs: BlobReader, rev: string, known: KnownBlobs = new Map()): Tree {
  return {
    read: readingText((path) => readBlob(blobs, known.get(path) ?? `${rev}:${path}`, known.has(path))),
    list: lazy(() => listPaths(git, ['ls-tree', '-r', '-z', '--name-only', '--full-tree', rev])),
    search: async (strings, options) =>
      (await grep(git, [rev], strings, options)).map((match) => match.slice(rev.length + 1)),
  };
}

export function indexTree(git: Git, blobs: BlobReader, known: KnownBlobs): Tree {
  return {
    read: readingText((path) => readBlob(blobs, known.get(path) ?? `:0:${path}`, known.has(path))),
    list: lazy(() => listPaths(git, ['ls-files', '-z'])),
    search: (strings, options) => grep(git, ['--cached'], strings, options),
  };
}

/** A sparse checkout leaves files out of the work tree that are still part of the project. The index stands in for those. */
export function workTree({ git, blobs, root, gitDirectory }: Location): Tree {
  const outsideCone = lazy(async () => {
    const isSparse = existsSync(join(gitDirectory, 'info', 'sparse-checkout'));
    const entries = isSparse ? await listPaths(git, ['ls-files', '-z', '-t']) : [];
    return new Set(entries.filter((entry) => entry.startsWith('S ')).map((entry) => entry.slice(2)));
  });
  async function readOutsideCone(path: string): Promise<Buffer | undefined> {
    return (await outsideCone()).has(path) ? readBlob(blobs, `:0:${path}`, true) : undefined;
  }
  return {
    read: readingText(async (path) => readWorkFile(root, path, LARGEST_READ) ?? readOutsideCone(path)),
    list: lazy(async () => {
      const paths = await listPaths(git, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
      const deleted = new Set(await listPaths(git, ['ls-files', '-z', '--deleted']));
      return paths.filter((path) => !deleted.has(path));
    }),
    async search(strings, options) {
      const [present, absent] = await Promise.all([grep(git, ['--untracked'], strings, options), outsideCone()]);
      const indexed = absent.size > 0 ? await grep(git, ['--cached'], strings, options) : [];
      return [...new Set([...present, ...indexed.filter((path) => absent.has(path))])];
    },
  };
}

/** What git would store for a path in the work tree: a symlink is its target's name, never the target. */
export function readWorkFile(root: string, path: string, limit: number): Buffer | undefined {
  const file = join(root, path);
  try {
    const stats = lstatSync(file);
    if (stats.isSymbolicLink()) return readlinkSync(file, 'buffer');
    if (stats.size > limit) throw tooLarge(limit);
    return stats.isFile() ? readFileSync(file) : undefined;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw new UnreadableError(code ?? message);
  }
}

function readingText(readBytes: (path: string) => Promise<Buffer | undefined>): Tree['read'] {
  // Paths come from imports and references too. One that leaves the tree would make `cat-file` exit.
  const leavesTree = /^\/|(?:^|[/\\])\.\.?(?:[/\\]|$)|\0/;
  return memoize(async (path: string) => {
    const bytes = leavesTree.test(path) ? undefined : await readBytes(path);
    return bytes && decodeText(bytes);
  });
}

async function readBlob(blobs: BlobReader, name: string, mustExist: boolean): Promise<Buffer | undefined> {
  const bytes = await blobs(name, LARGEST_READ);
  if (mustExist && !bytes) throw new UnreadableError('its object is missing from this clone');
  return bytes;
}

async function listPaths(git: Git, args: string[], options?: Parameters<Git['text']>[1]): Promise<string[]> {
  return [...new Set((await git.text(args, options)).split('\0').slice(0, -1))];
}

async function grep(git: Git, where: string[], strings: string[], options: SearchOptions = {}): Promise<string[]> {
  const patterns = strings.filter((text) => text && !text.includes('\n'));
  if (patterns.length === 0) return [];
  function search(syntax: string[], lines: string[]): Promise<string[]> {
    const flags = ['-l', '-z', '-I', '--no-color', '--no-textconv', '--no-recurse-submodules', ...syntax, '-f', '-'];
    if (options.ignoreCase) flags.push('-i');
    return listPaths(git, ['grep', ...flags, ...where, '--', ...(options.pathspecs ?? [])], {
      input: `${lines.join('\n')}\n`,
      alsoOk: 1,
      failsWith: /unable to read|could not fetch|lazy fetching disabled/,
    });
  }
  const searchFixed = () => search(options.wholeWords ? ['-F', '-w'] : ['-F'], patterns);
  if (!options.wholeWords || patterns.length === 1 || patterns.every(({ length }) => length > SHORT_WORD))
    return searchFixed();
  // Each time that `-w` finds a word inside a longer one, it seeks all the others again. Not every git has `-P`.
  const anyWord = String.raw`(?<!\w)(?:${patterns.map((word) => escapeRegExp(word)).join('|')})(?!\w)`;
  return search(['-P'], [anyWord]).catch(searchFixed);
}
