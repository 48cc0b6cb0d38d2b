import type { Manifest, Requirement } from '../documents.js';
import { parseWith, type Table, tableAt, textEntries, textOf, textsOf } from '../reading/data.js';
import { DEPENDENCY_FIELDS, overriddenName } from '../reading/npm-names.js';
import { readCatalogs, readOverrides, specOrigin } from './npm-sections.js';

const LOCKFILE_OF_MANAGER = new Map([
  ['npm', 'package-lock.json'],
  ['pnpm', 'pnpm-lock.yaml'],
  ['yarn', 'yarn.lock'],
  ['bun', 'bun.lock'],
]);

export function readManifest(text: string): Manifest {
  const data = parseWith(JSON.parse, text, 'JSON');
  const workspaces = tableAt(data.workspaces);
  return {
    name: textOf(data.name),
    requirements: [
      ...readDependencies(data),
      ...readCatalogs(data),
      ...readCatalogs(workspaces),
      ...readOverrides(tableAt(data, 'pnpm', 'overrides')),
    ],
    members: textsOf(workspaces.packages ?? data.workspaces),
    overridden: [...selectorsOf(data.overrides), ...selectorsOf(data.resolutions)].map(overriddenName),
    lockfile: LOCKFILE_OF_MANAGER.get(textOf(data.packageManager)?.split('@')[0] ?? ''),
  };
}

function readDependencies(data: Table): Requirement[] {
  const found = new Map<string, Requirement>();
  const ownName = textOf(data.name)?.split('/').at(-1);
  for (const field of [...DEPENDENCY_FIELDS, 'peerDependencies']) {
    for (const [name, spec] of textEntries(data[field])) {
      const earlier = found.get(name);
      // Package managers disagree on which of two ranges wins.
      if (earlier && earlier.spec !== spec && field !== 'peerDependencies') earlier.unchecked = true;
      if (earlier) continue;
      // A package's own platform builds cannot be locked before they are published with it.
      const ownBuild = field === 'optionalDependencies' && !!ownName && name.includes(`${ownName}-`);
      found.set(name, {
        name,
        spec,
        role: spec.startsWith('catalog:') ? 'inherited' : undefined,
        unchecked: field === 'peerDependencies' || ownBuild,
        origin: specOrigin(spec),
      });
    }
  }
  return [...found.values()];
}

function selectorsOf(overrides: unknown): string[] {
  return Object.entries(tableAt(overrides)).flatMap(([selector, inner]) => [selector, ...Object.keys(tableAt(inner))]);
}
