import { posix } from 'node:path';
import { manifestFormatOf } from '../../code/packages/formats.js';
import type { Manifest } from '../../code/packages/manifest.js';
import { lazy, memoize } from '../../helpers/lazy.js';
import type { Tree } from '../../model/change.js';
import { messageOf, UnreadableError } from '../../model/errors.js';
import type { RepositoryContext } from '../collector.js';
import type { Lock } from './documents.js';
import { lockFormatOf } from './formats.js';

/** Undefined where there is no such file. */
export type Reading<Document> = Document | 'unreadable' | undefined;

/** The manifests and lockfiles before or after the change, each read once. */
export interface Side {
  manifest(path: string): Promise<Reading<Manifest>>;
  lock(path: string): Promise<Reading<Lock>>;
  list(): Promise<string[]>;
}

export interface Sides {
  before: Side;
  after: Side;
  /** The path that a file had before the change. */
  formerPath(path: string): string;
  /** Whether the change touches the path, or moves a file away from it. */
  touches(path: string): boolean;
  /** Why files could not be read, by path. */
  failures(): Map<string, string>;
}

export function openSides({ repository, files }: RepositoryContext): Sides {
  const renames = files.flatMap(({ status, path, oldPath }) =>
    status === 'renamed' && oldPath ? [[path, oldPath] as const] : [],
  );
  const [former, later] = [new Map(renames), new Map(renames.map(([path, oldPath]) => [oldPath, path]))];
  const changed = new Set(files.map(({ path }) => path));
  const touches = (path: string) => changed.has(path) || later.has(path);
  const formerPath = (path: string) => former.get(path) ?? path;
  const [earlierFailures, failures] = [new Map<string, string>(), new Map<string, string>()];

  const before = openTree(repository.before, (path, reason) =>
    earlierFailures.set(later.get(path) ?? path, `the earlier version ${reason}`),
  );
  const after = openTree(repository.after, (path, reason) => failures.set(path, reason));
  return {
    before: {
      manifest: (path) => (touches(path) ? before : after).manifest(path),
      lock: async (path) =>
        touches(path)
          ? before.refuseCutShort(path, await before.lock(path), () => after.lock(later.get(path) ?? path))
          : after.lock(path),
      list: before.list,
    },
    after: {
      ...after,
      lock: async (path) =>
        touches(path)
          ? after.refuseCutShort(path, await after.lock(path), () => before.lock(formerPath(path)))
          : after.lock(path),
    },
    formerPath,
    touches,
    failures: () => new Map([...earlierFailures, ...failures]),
  };
}

export function isRead<Document>(reading: Reading<Document>): reading is Document {
  return reading !== undefined && reading !== 'unreadable';
}

function openTree(tree: Tree, fail: (path: string, reason: string) => void) {
  function readOnce<Document>(parse: (text: string, path: string) => Promise<Document | undefined>) {
    return memoize(async (path: string): Promise<Reading<Document>> => {
      try {
        const text = (await tree.read(path))?.replaceAll('\r', '\n');
        if (text === undefined) return undefined;
        if (/^(?:<{7}|>{7})(?: |$)/m.test(text)) throw new UnreadableError('holds conflict markers');
        return await parse(text, path);
      } catch (error) {
        fail(path, messageOf(error));
        return 'unreadable';
      }
    });
  }

  return {
    manifest: readOnce(async (text, path) =>
      (await manifestFormatOf(path)?.load())?.readManifest(text, posix.basename(path)),
    ),
    lock: readOnce(async (text, path) => (await lockFormatOf(path)?.load())?.readLock(text)),
    list: lazy(() => tree.list()),
    /** Where both sides look cut short, that is how this repository's lockfile is, and they can be compared. */
    async refuseCutShort(
      path: string,
      lock: Reading<Lock>,
      readOther: () => Promise<Reading<Lock>>,
    ): Promise<Reading<Lock>> {
      if (!isRead(lock) || !lock.cutShort) return lock;
      const other = await readOther();
      if (isRead(other) && other.cutShort) return lock;
      fail(path, 'is cut short');
      return 'unreadable';
    },
  };
}
