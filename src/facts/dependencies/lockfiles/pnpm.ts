import { DEPENDENCY_FIELDS, overriddenName } from '../../../code/packages/npm-names.js';
import { UnreadableError } from '../../../model/errors.js';
import type { Lock, LockedPackage } from '../documents.js';
import { childrenOf, flatten, type Outline, scanOutline, valueAt } from '../reading/outline.js';
import { endsEarly, packageKey, readPackage } from './pnpm-packages.js';

export function readLock(text: string): Lock {
  if (text.includes('\n\t')) throw new UnreadableError('is indented with tabs, which YAML forbids');
  // A first document, where there is one, locks pnpm itself and its plugins.
  const root = scanOutline(withoutSnapshotBodies(text.slice(text.lastIndexOf('\n---\n') + 1).replace(/^---$/m, '')));
  const format = Number.parseFloat(valueAt(root, 'lockfileVersion') ?? '');
  if (Number.isNaN(format)) throw new UnreadableError('has no lockfileVersion');
  const importers = root.children?.has('importers') ? childrenOf(root, 'importers') : new Map([['.', root]]);
  const packages = new Map<string, LockedPackage | undefined>();
  for (const [key, entry] of childrenOf(root, 'packages'))
    packages.set(packageKey(key, format), readPackage(key, entry, format));
  const overrides = childrenOf(root, 'overrides');
  const overridden = new Set([...overrides.keys()].map(overriddenName));
  // A .pnpmfile.cjs can rewrite any range.
  const hooked = valueAt(root, 'pnpmfileChecksum') !== undefined;

  const findPackage = (name: string, entry: Outline) => {
    const version = valueAt(entry, 'version') ?? entry.value;
    return (
      packages.get(packageKey(`${name}${format < 6 ? '/' : '@'}${version}`, format)) ??
      packages.get(packageKey(version, format))
    );
  };
  const findEntry = (name: string, folder: string) =>
    DEPENDENCY_FIELDS.map((field) => childrenOf(importers.get(folder), field).get(name)).find(Boolean);

  return {
    packages: [...packages.values()].filter((locked) => locked !== undefined),
    folders: [...importers.keys()],
    entryOf: (folder) => flatten(importers.get(folder)),
    resolveOverride({ name, spec, field }) {
      if (field) return {};
      const recorded = overrides.get(name)?.value;
      return recorded === undefined ? undefined : { stale: recorded === spec ? undefined : recorded };
    },
    recordsScripts: format < 7,
    cutShort: endsEarly(root, importers, format),
    declares: (name, { folder }) => findEntry(name, folder) !== undefined,
    resolve({ name, spec, catalog }, { folder }) {
      const entry = catalog ? childrenOf(root, 'catalogs').get(catalog)?.children?.get(name) : findEntry(name, folder);
      if (!entry) return overrides.get(name)?.value === '-' || spec.startsWith('link:') ? {} : undefined;
      const recorded = valueAt(entry, 'specifier') ?? childrenOf(importers.get(folder), 'specifiers').get(name)?.value;
      const fits = recorded === spec || hooked || overridden.has(name) || spec.startsWith('link:');
      return { package: findPackage(name, entry), stale: fits ? undefined : recorded };
    },
  };
}

/** What each package depends on fills the last section and a third of the file, and only its keys are needed. */
function withoutSnapshotBodies(text: string): string {
  const start = text.lastIndexOf('\nsnapshots:\n');
  return start < 0 ? text : text.slice(0, start) + text.slice(start).replace(/\n {4}.*(?=\n)/g, '\n');
}
