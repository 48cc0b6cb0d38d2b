import type { Node } from '../../data/values.js';
import { nodeAt, textEntries } from '../../data/values.js';
import type { Requirement } from '../manifest.js';
import { isFolderSpec } from '../npm-names.js';
import { urlOrigin } from '../origin.js';

export function readCatalogs(data: Node): Requirement[] {
  return Object.entries({ default: data.catalog, ...nodeAt(data.catalogs) }).flatMap(([catalog, entries]) =>
    textEntries(entries).map(([name, spec]) => ({ name, spec, role: 'shared', catalog, origin: specOrigin(spec) })),
  );
}

export function readOverrides(overrides: unknown): Requirement[] {
  return textEntries(overrides).map(([name, spec]) => ({
    name,
    spec,
    role: 'override',
    // pnpm records what these stand for.
    unchecked: /^(?:\$|catalog:)/.test(spec) || isFolderSpec(spec),
  }));
}

export function specOrigin(spec: string): string | undefined {
  return urlOrigin(/^\w[\w.-]*\/[\w.-]+(?:#|$)/.test(spec) ? `github:${spec}` : spec);
}
