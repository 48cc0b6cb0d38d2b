import { asText, asTexts, type Node, nodeAt, parseWith, textEntries, textsWithin } from '../../data/values.js';
import type { Manifest, Requirement } from '../manifest.js';
import { DEPENDENCY_FIELDS, overriddenName } from '../npm-names.js';
import { runtime } from '../platform.js';
import { readCatalogs, readOverrides, specOrigin } from './npm-sections.js';

const LOCKFILE_OF_MANAGER = new Map([
  ['npm', 'package-lock.json'],
  ['pnpm', 'pnpm-lock.yaml'],
  ['yarn', 'yarn.lock'],
  ['bun', 'bun.lock'],
]);

export function readManifest(text: string): Manifest {
  const data = parseWith(JSON.parse, text, 'JSON');
  const workspaces = nodeAt(data.workspaces);
  const entries = textsWithin([data.source, data.module, data.main, data.types]);
  return {
    name: asText(data.name),
    version: asText(data.version),
    published: !data.private && 'name' in data && [data.version, data.exports, ...entries].some(Boolean),
    entries,
    subpaths: { exports: data.exports, imports: data.imports },
    scripts: Object.fromEntries(textEntries(data.scripts)),
    requirements: [
      ...readDependencies(data),
      ...runtime('node', nodeAt(data.engines).node),
      ...readCatalogs(data),
      ...readCatalogs(workspaces),
      ...readOverrides(nodeAt(data, 'pnpm', 'overrides')),
      ...readNpmOverrides(data.overrides),
      ...readOverrides(data.resolutions).map((override) => ({ ...override, field: 'resolutions' as const })),
    ],
    members: asTexts(workspaces.packages ?? data.workspaces),
    overridden: [...selectorsOf(data.overrides), ...selectorsOf(data.resolutions)].map(overriddenName),
    lockfile: LOCKFILE_OF_MANAGER.get(asText(data.packageManager)?.split('@')[0] ?? ''),
  };
}

function readDependencies(data: Node): Requirement[] {
  const found = new Map<string, Requirement>();
  const ownName = asText(data.name)?.split('/').at(-1);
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

/** `{ "a": "1", "b": { ".": "2", "c": "3" } }` pins a, b, and the c that b uses. */
function readNpmOverrides(overrides: unknown): Requirement[] {
  const nested = Object.entries(nodeAt(overrides)).flatMap(([parent, inner]) =>
    readOverrides(inner).map((each) => (each.name === '.' ? { ...each, name: parent } : { ...each, parent })),
  );
  return [...readOverrides(overrides), ...nested].map((override) => ({ ...override, field: 'overrides' }));
}

function selectorsOf(overrides: unknown): string[] {
  return Object.entries(nodeAt(overrides)).flatMap(([selector, inner]) => [selector, ...Object.keys(nodeAt(inner))]);
}
