import { asList, asNode, asText, entryOf, isNode, type Node } from '../data/values.js';
import type { Spec } from './load.js';
import { isUnresolved, resolve } from './references.js';

const METHODS = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query']);

export interface Operation {
  /** As in `GET /users/{id}`, `POST webhook newUser` or `POST callback onEvent of POST /subscriptions`. */
  name: string;
  method: string;
  /** The path template, or the words that stand in for it in the name. */
  path: string;
  /** A webhook or callback: the API sends the request and its users respond. */
  isOutgoing: boolean;
  node: Node;
  pathItem: Node;
}

/** In the spec's own order. `describeOperation` gives the parameters, body and responses of one. */
export function listOperations(spec: Spec): Operation[] {
  const paths = Object.entries(resolve(spec, spec.root.paths)).filter(([path]) => !path.startsWith('x-'));
  const incoming = paths.flatMap(([path, item]) => operationsOf(spec, path, item, false));
  const webhooks = Object.entries(resolve(spec, spec.root.webhooks ?? spec.root['x-webhooks'])).flatMap(
    ([name, item]) => operationsOf(spec, `webhook ${name}`, item, true),
  );
  return [...incoming, ...webhooks, ...incoming.flatMap((operation) => callbacksOf(spec, operation))];
}

/** Whether the path's operations stand behind a `$ref` that cannot be followed, so that nothing is known of them. */
export function isPathUnknown(spec: Spec, path: string): boolean {
  const paths = resolve(spec, spec.root.paths);
  return isUnresolved(paths) || isUnresolved(resolve(spec, entryOf(paths, path)));
}

/** The path part of each server's URL, without a closing slash. */
export function basePathsOf({ root, isSwagger }: Spec): string[] {
  const urls = isSwagger ? [asText(root.basePath)] : asList(root.servers).map((server) => urlOf(asNode(server)));
  return urls.flatMap((url) => url?.replace(/^([^/]*\/\/)?[^/]*/, '').replace(/\/$/, '') ?? []);
}

function urlOf({ url, variables }: Node): string | undefined {
  return asText(url)?.replace(/\{([^{}]*)\}/g, (all, name) => asText(asNode(entryOf(variables, name)).default) ?? all);
}

function operationsOf(spec: Spec, path: string, item: unknown, isOutgoing: boolean): Operation[] {
  const own = asNode(item);
  const pathItem = isUnresolved(own) ? { ...resolve(spec, own), ...own } : own;
  const usual = Object.entries(pathItem).filter(([key]) => METHODS.has(key.toLowerCase()));
  return [...usual, ...Object.entries(asNode(pathItem.additionalOperations))]
    .filter(([, node]) => isNode(node))
    .map(([key, node]) => {
      const method = key.toUpperCase();
      return { name: `${method} ${path}`, method, path, isOutgoing, node: resolve(spec, node), pathItem };
    });
}

function callbacksOf(spec: Spec, { name, node }: Operation): Operation[] {
  return Object.entries(asNode(node.callbacks)).flatMap(([event, callback]) =>
    Object.values(resolve(spec, callback)).flatMap((item) =>
      operationsOf(spec, `callback ${event} of ${name}`, item, true),
    ),
  );
}
