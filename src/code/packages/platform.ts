import type { Requirement } from './manifest.js';

/** Other names of the runtimes, as version managers and CI actions spell them. */
const RUNTIME_NAMES = new Map([
  ['nodejs', 'node'],
  ['golang', 'go'],
]);

export function runtime(name: string, version: unknown): Requirement[] {
  if (typeof version !== 'string' || !/\w/.test(version)) return [];
  return [{ name: RUNTIME_NAMES.get(name) ?? name, spec: version, kind: 'runtime' }];
}

/** `host:5000/name:tag@sha256:…`. Nothing where a variable hides the name. */
export function image(reference: string): Requirement[] {
  const withDefaults = reference.replace(/\$\{\w+:?-([^}]*)\}/g, '$1');
  const [, name, tag, digest] =
    /^([\w.-]+(?::\d+(?=\/))?[\w./-]*)(?::([^@\s]+))?(?:@\w+:(\w{7})\w*)?$/.exec(withDefaults) ?? [];
  if (!name || name === 'scratch') return [];
  const spec = digest ? `${tag ?? ''}@${digest}` : (tag ?? 'latest');
  return [{ name: name.replace(/^docker\.io\/(?:library\/)?/, ''), spec, kind: 'image' }];
}
