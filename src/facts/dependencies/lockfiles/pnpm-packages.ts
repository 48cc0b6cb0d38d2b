import { DEPENDENCY_FIELDS, isFolderSpec, splitDescriptor } from '../../../code/packages/npm-names.js';
import { gitOrigin, locate, readHashes } from '../../../code/packages/origin.js';
import type { LockedPackage } from '../documents.js';
import { childrenOf, type Outline, valueAt } from '../reading/outline.js';

/** Without the peers: format 5 writes `/name/1.0.0_peer@2`, 6 `/name@1.0.0(peer@2)`, and 9 drops the slash. */
export function packageKey(key: string, format: number): string {
  const bare = key.startsWith('/') ? key.slice(1) : key;
  const end = format < 6 ? bare.indexOf('_', bare.lastIndexOf('/')) : bare.indexOf('(');
  return end < 0 ? bare : bare.slice(0, end);
}

export function readPackage(key: string, entry: Outline, format: number): LockedPackage | undefined {
  const bare = packageKey(key, format);
  const slash = bare.lastIndexOf('/');
  const [name, version] = format < 6 ? [bare.slice(0, slash), bare.slice(slash + 1)] : splitDescriptor(bare);
  if (isFolderSpec(bare) || isFolderSpec(version)) return undefined;
  const resolution = readResolution(entry);
  const repository = resolution.get('repo');
  return {
    name: valueAt(entry, 'name') ?? name,
    version: valueAt(entry, 'version') ?? version,
    ...(repository
      ? { origin: gitOrigin(repository), revision: resolution.get('commit') }
      : locate(resolution.get('tarball'))),
    hashes: readHashes(resolution.get('integrity')),
    // Every optional package is marked, as pnpm may not have fetched it to look.
    installScript: valueAt(entry, 'requiresBuild') === 'true' && valueAt(entry, 'optional') !== 'true',
  };
}

export function endsEarly(root: Outline, importers: Map<string, Outline>, format: number): boolean {
  const packages = childrenOf(root, 'packages');
  if (importers.size === 0) return true;
  if (packages.size > 0 && format >= 7)
    return childrenOf(root, 'snapshots').size < packages.size || lacksLastSnapshot(root, format);
  const names = new Set([...packages].map(([key, entry]) => readPackage(key, entry, format)?.name));
  const last = [...packages].at(-1);
  if (last && readResolution(last[1]).size === 0) return true;
  const lastName = (last && readPackage(last[0], last[1], format)?.name) ?? '';
  return [...importers.values(), ...packages.values()].some((owner) =>
    DEPENDENCY_FIELDS.some((field) =>
      [...childrenOf(owner, field)].some(
        ([name, entry]) =>
          name > lastName && !names.has(name) && /^\d|^$/.test(valueAt(entry, 'version') ?? entry.value),
      ),
    ),
  );
}

function lacksLastSnapshot(root: Outline, format: number): boolean {
  const last = [...childrenOf(root, 'packages').keys()].at(-1);
  return ![...childrenOf(root, 'snapshots').keys()].some((key) => packageKey(key, format) === last);
}

function readResolution(entry: Outline): Map<string, string> {
  const node = entry.children?.get('resolution');
  const fields = new Map<string, string>();
  for (const [key, { value }] of childrenOf(node)) fields.set(key, value);
  for (const [, key = '', value = ''] of node?.value.matchAll(/[{ ](\w+): ['"]?([^\s,'"}]+)/g) ?? [])
    fields.set(key, value);
  return fields;
}
