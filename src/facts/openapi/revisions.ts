import { posix } from 'node:path';
import { tryLoad } from '../../code/openapi/find.js';
import type { Spec } from '../../code/openapi/load.js';
import { listOperations } from '../../code/openapi/operations.js';
import { groupBy } from '../../helpers/groups.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { RepositoryContext } from '../collector.js';
import { addressIn } from './compare/match-operations.js';

const REFERS_TO_FILE = /\$ref["']? ?:\s{0,200}["']?[^\s"'#]/;

/** The two versions of one spec; at least one is there. */
export interface Revision {
  path: string;
  before?: Spec;
  after?: Spec;
}

export interface SpecFile {
  path: string;
  text: string;
}

/** The specs that the change touches, directly or through a file that they refer to. */
export async function loadRevisions(changed: ClassifiedFile[], inTree: SpecFile[], context: RepositoryContext) {
  const revisions: Revision[] = [];
  for (const { path, oldPath, status } of changed) {
    const after = await tryLoad(context.repository.after, path);
    const before = status === 'copied' ? undefined : await tryLoad(context.repository.before, oldPath ?? path);
    if (typeof after === 'string') context.skip(after, path);
    else if (typeof before === 'string') context.skip(`before the change: ${before}`, path);
    else if (before && !after && status !== 'deleted')
      context.skip('it no longer has an `openapi` or `swagger` version', path);
    else if (before || after) revisions.push({ path, before, after });
  }

  const seen = new Set(changed.map(({ path }) => path));
  const touched = context.concerned.flatMap(({ path, oldPath }) => (oldPath ? [path, oldPath] : [path]));
  for (const { path, text } of inTree) {
    if (seen.has(path) || !REFERS_TO_FILE.test(text)) continue;
    const after = await tryLoad(context.repository.after, path);
    if (typeof after === 'string') {
      if (touched.some((file) => text.includes(posix.basename(file)))) context.skip(after, path);
    } else if (after && touched.some((file) => after.files.has(file))) {
      const before = await tryLoad(context.repository.before, path);
      if (typeof before === 'string') context.skip(`before the change: ${before}`, path);
      else revisions.push({ path, before, after });
    }
  }
  return joinMoves(revisions);
}

export function addressesOf(spec: Spec | undefined): Set<string> {
  return new Set(spec ? listOperations(spec).map(addressIn(spec)) : []);
}

/** Git sees no rename when a spec is converted to another format or version, but its operations show one. */
function joinMoves(revisions: Revision[]): Revision[] {
  const deleted = revisions.filter(({ after }) => !after);
  if (deleted.length === 0) return revisions;
  const addedByAddress = new Map<string, Revision>();
  for (const added of revisions.filter(({ before }) => !before)) {
    for (const address of addressesOf(added.after))
      if (!addedByAddress.has(address)) addedByAddress.set(address, added);
  }

  const moved = new Set<Revision>();
  for (const revision of deleted) {
    const successors = [...addressesOf(revision.before)].flatMap((address) => addedByAddress.get(address) ?? []);
    const [best] = [...groupBy(successors, (added) => added)]
      .filter(([added]) => !added.before)
      .sort(([, a], [, b]) => b.length - a.length);
    if (!best) continue;
    best[0].before = revision.before;
    moved.add(revision);
  }
  return revisions.filter((revision) => !moved.has(revision));
}
