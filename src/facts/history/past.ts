import { classifyPath } from '../../code/paths/classify.js';
import { matcherFor } from '../../code/paths/patterns.js';
import { cached, memoize } from '../../helpers/lazy.js';
import type { Repository } from '../../model/change.js';
import { FILE_KINDS, type FileKind } from '../../model/files.js';
import type { PastCommit } from '../../model/history.js';
import type { RepositoryContext } from '../collector.js';
import { redactSecrets } from '../secrets/index.js';

/** Earlier commits, seen through today's config. */
export interface Past {
  commits: PastCommit[];
  kindOf(path: string): FileKind;
  isIgnored(path: string): boolean;
}

const shared = new WeakMap<Repository, Promise<Past>>();
/** The branches of a push share their ancestors. */
const pathKinds = new WeakMap<PastCommit[], (path: string) => FileKind>();

/** Two collectors ask, and each path is classified once for both. */
export function readPast(context: RepositoryContext): Promise<Past> {
  return cached(shared, context.repository, () => openPast(context));
}

async function openPast({ repository, config, files }: RepositoryContext): Promise<Past> {
  const configured = FILE_KINDS.filter((kind) => config.kinds[kind]);
  const [commits, isIgnored, matchers] = await Promise.all([
    repository.history.read(redactSecrets),
    matcherFor(config.ignore),
    Promise.all(configured.map((kind) => matcherFor(config.kinds[kind]))),
  ]);
  const usualKindOf = cached(pathKinds, commits, () => memoize(classifyPath));
  const kinds = new Map(files.map((file) => [file.oldPath ?? file.path, file.kind]));
  const kindOf = (path: string) =>
    cached(kinds, path, () => configured.find((_, index) => matchers[index]?.(path)) ?? usualKindOf(path));
  return { commits, kindOf, isIgnored };
}
