import { asNode, asText, entryOf, isNode, type Node } from '../../code/data/values.js';
import type { Spec } from '../../code/openapi/load.js';
import { locateSites } from '../../code/openapi/locate.js';
import { isRemote, resolve, splitReference } from '../../code/openapi/references.js';
import type { RepositoryContext } from '../collector.js';
import { isWrittenAlike } from './compare/sameness.js';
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

/** The names of the edited schemas that no operation reaches. Without a request or a response, they have no direction. */
function findUnusedEdits(before: Spec, after: Spec): string[] {
  const [olds, news] = [schemasOf(before), schemasOf(after)];
  const edited = Object.keys(news).filter((name) => {
    const old = entryOf(olds, name);
    return old !== undefined && !isWrittenAlike(old, news[name]);
  });
  return unreached(before, unreached(after, edited));
}

function schemasOf(spec: Spec): Node {
  return resolve(spec, spec.isSwagger ? spec.root.definitions : resolve(spec, spec.root.components).schemas);
}

function unreached(spec: Spec, names: string[]): string[] {
  const schemas = schemasOf(spec);
  const left = new Map(names.map((name) => [resolve(spec, schemas[name]) as unknown, name]));
  const followed = new Set<string>();
  const queue: unknown[] = [spec.root.paths, spec.root.webhooks, spec.root['x-webhooks']];

  function follow(reference: unknown): void {
    if (typeof reference !== 'string' || followed.has(reference)) return;
    followed.add(reference);
    queue.push(spec.lookUp(reference) ?? entryOf(schemas, reference));
    // A reference to one of its properties uses a schema too.
    const owner = /^\/(?:components\/schemas|definitions)\/([^/]+)\//.exec(splitReference(reference).pointer)?.[1];
    if (owner) left.delete(entryOf(schemas, owner));
  }

  function walk(value: unknown): void {
    if (Array.isArray(value)) value.forEach(walk);
    if (!isNode(value)) return;
    left.delete(value);
    follow(value.$ref);
    if (value.discriminator) Object.values(asNode(asNode(value.discriminator).mapping)).forEach(follow);
    for (const key in value) if (typeof value[key] === 'object') walk(value[key]);
  }

  for (const value of queue) if (left.size > 0) walk(value);
  return [...left.values()];
}
