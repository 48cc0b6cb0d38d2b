import { groupBy } from '../../helpers/groups.js';
import { compareText } from '../../helpers/text.js';
import { messageOf } from '../../model/errors.js';
import type { Location } from '../../model/finding.js';
import type { ReferenceEvidence, StaleReference } from '../../model/references.js';
import type { RepositoryContext } from '../collector.js';
import { findBrokenUses } from './broken-uses.js';
import { concerns } from './concerns.js';
import type { ReferenceKind } from './kind.js';
import { KINDS } from './kinds/index.js';

/** Checks both ends of every kind of reference. A kind that fails is listed in `skipped`, and the others still count. */
export async function collect(context: RepositoryContext): Promise<ReferenceEvidence> {
  const found = new Map<unknown, Partial<ReferenceEvidence>>();
  const record = (key: unknown, part: Partial<ReferenceEvidence>) => context.confirm(merge(found.set(key, part)));
  const jobs: Promise<void>[] = [];
  const plain: ReferenceKind[] = [];

  for (const kind of KINDS) {
    const concerned = context.concerned.filter((file) => concerns(kind, file));
    if (concerned.length === 0) continue;
    if (!('concerns' in kind)) plain.push(kind);
    else {
      const confirm = (stale: unknown) => record(kind.stale, { stale: stale as StaleReference[] });
      const own = { ...context, concerned, confirm };
      if (kind.stale) jobs.push(kind.stale(own).then(confirm));
      if (kind.missing) jobs.push(kind.missing(own).then((missing) => record(kind.missing, { missing })));
    }
  }
  if (plain.length > 0) jobs.push(findBrokenUses(plain, context).then((part) => record(plain, part)));
  await Promise.all(jobs.map((job) => job.catch((error) => context.skip(messageOf(error)))));
  return merge(found);
}

/** One cause gives one reference, in an order that owes nothing to timing. */
function merge(found: Map<unknown, Partial<ReferenceEvidence>>): ReferenceEvidence {
  const parts = [...found.values()];
  const stale = joinUses(
    parts.flatMap((part) => part.stale ?? []),
    ({ path, name, subject, breach }) => `${path}\0${name}\0${subject}\0${JSON.stringify(breach)}`,
  );
  const isStale = new Set(stale.flatMap(({ uses }) => uses.map(keyOf)));
  const missing = joinUses(
    parts.flatMap((part) => part.missing ?? []).filter(({ uses }) => !uses.every((use) => isStale.has(keyOf(use)))),
    ({ subject, name, uncommitted }) => `${subject}\0${uncommitted ?? name}`,
  );
  return { stale, missing };
}

function joinUses<Item extends { uses: Location[] }>(items: Item[], causeOf: (item: Item) => string): Item[] {
  return [...groupBy(items, causeOf)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, group]) => {
      const distinct = new Map(group.flatMap(({ uses }) => uses).map((use) => [keyOf(use), use]));
      return {
        ...group[0],
        uses: [...distinct.values()].sort((a, b) => compareText(a.path, b.path) || a.line - b.line),
      };
    });
}

function keyOf({ path, line }: Location): string {
  return `${line} ${path}`;
}
