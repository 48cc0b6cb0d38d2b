import { asText } from '../../code/data/values.js';
import type { Spec } from '../../code/openapi/load.js';
import { locateSites } from '../../code/openapi/locate.js';
import { isRemote, splitReference } from '../../code/openapi/references.js';
import type { RepositoryContext } from '../collector.js';
import { findUnusedEdits } from './compare/unused.js';
import { quote, quoteAll } from './quote.js';
import type { Revision } from './revisions.js';

const MOST_LISTED = 10;
const NEWEST_MINOR_VERSION = 2;

/** Lists in `skipped` the parts of a spec that could not be read or compared. */
export function reportGaps({ before, after }: Revision, skip: RepositoryContext['skip']): void {
  if (!after) return;
  reportSide(after, undefined, skip);
  if (!before) return;
  const version = asText(after.root.openapi) ?? '';
  if (Number(version.split('.')[1]) > NEWEST_MINOR_VERSION)
    skip(`only what OpenAPI 3.${NEWEST_MINOR_VERSION} has was compared, and this is ${quote(version)}`, after.path);
  reportSide(before, after, (reason, path) => skip(`before the change: ${reason}`, path));
  const unused = findUnusedEdits(before, after);
  if (unused.length > 0) skip(`no operation uses the changed ${quoteAll(unused)}`, after.path);
}

function reportSide(spec: Spec, reported: Spec | undefined, skip: RepositoryContext['skip']): void {
  for (const [path, reason] of spec.unreadable) if (!reported?.unreadable.has(path)) skip(reason, path);

  const sites = [...spec.unresolved]
    .filter(
      ([reference]) => !reported?.unresolved.has(reference) && !spec.unreadable.has(splitReference(reference).file),
    )
    .map(([reference, node]) => ({ reference, node, key: '$ref' }));
  const listed = sites.slice(0, MOST_LISTED);
  const locations = locateSites(spec.documents, listed);
  for (const site of listed) {
    const { path = spec.path, line = 1 } = locations.get(site) ?? {};
    const reference = quote(site.reference.replace(/#$/, ''));
    if (isRemote(site.reference)) skip(`remote $ref ${reference} at line ${line} was not fetched`, path);
    else skip(`$ref ${reference} at line ${line} leads nowhere`, path);
  }
  if (sites.length > listed.length) skip(`${sites.length - listed.length} more $refs were not followed`, spec.path);
}
