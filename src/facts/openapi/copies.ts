import { asNode } from '../../code/data/values.js';
import { canonical } from '../../code/openapi/node.js';
import { groupBy } from '../../helpers/groups.js';
import type { ApiEvidence } from '../../model/api.js';
import { addressesOf, type Revision } from './revisions.js';

export interface Examined extends Revision {
  evidence: ApiEvidence;
}

/** Drops from each generated copy of a spec what its source already reports. */
export function withoutCopies(examined: Examined[], isGenerated: (path: string) => boolean): ApiEvidence[] {
  if (examined.length < 2) return examined.map(({ evidence }) => evidence);
  // People write YAML and split it into files; tools bundle it and write JSON.
  const distance = ({ path, before, after }: Examined) =>
    (isGenerated(path) ? 4 : 0) + ((after ?? before)?.files.size === 1 ? 2 : 0) + (/\.json$/i.test(path) ? 1 : 0);

  const remaining = new Map(examined.map((entry) => [entry, entry.evidence]));
  for (const family of groupBy(examined, identityOf).values()) {
    const source = family.reduce((best, entry) => (distance(entry) < distance(best) ? entry : best));
    for (const copy of family.filter((entry) => distance(entry) > distance(source))) {
      remaining.set(copy, subtract(copy.evidence, source.evidence));
    }
  }
  return [...remaining.values()];
}

function identityOf({ before, after }: Examined): string {
  const spec = after ?? before;
  const { title, version } = asNode(spec?.root.info);
  return canonical([title, version, [...addressesOf(spec)].sort()]);
}

/** A bundler renames and inlines schemas, so the words of a change may differ between the two. */
function subtract(copy: ApiEvidence, source: ApiEvidence): ApiEvidence {
  const known = new Set(source.changes.map(({ operation, breaking }) => `${breaking} ${operation}`));
  return {
    changes: copy.changes.filter(({ operation, breaking }) => !known.has(`${breaking} ${operation}`)),
    breaks: copy.breaks.filter(({ operations }) => operations.some((operation) => !known.has(`true ${operation}`))),
  };
}
