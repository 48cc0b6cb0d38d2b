import { asNode, entryOf, isNode, type Node } from '../../../code/data/values.js';
import type { Spec } from '../../../code/openapi/load.js';
import { resolve, splitReference } from '../../../code/openapi/references.js';
import { isWrittenAlike } from './sameness.js';

/** The names of the edited schemas that no operation reaches. Without a request or a response, they have no direction. */
export function findUnusedEdits(before: Spec, after: Spec): string[] {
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
