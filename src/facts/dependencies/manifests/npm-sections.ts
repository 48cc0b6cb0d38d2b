import type { Requirement } from '../documents.js';
import { type Table, tableAt, textEntries } from '../reading/data.js';
import { isFolderSpec } from '../reading/npm-names.js';
import { urlOrigin } from '../reading/origin.js';

export function readCatalogs(data: Table): Requirement[] {
  return Object.entries({ default: data.catalog, ...tableAt(data.catalogs) }).flatMap(([catalog, entries]) =>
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
