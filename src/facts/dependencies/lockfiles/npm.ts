import { posix } from 'node:path';
import { asText, isNode, type Node } from '../../../code/data/values.js';
import { nodeAt, parseWith } from '../../../code/packages/fields.js';
import { DEPENDENCY_FIELDS, isFolderSpec, splitDescriptor } from '../../../code/packages/npm-names.js';
import { locate, readHashes } from '../../../code/packages/origin.js';
import { UnreadableError } from '../../../model/errors.js';
import type { Lock, LockedPackage } from '../documents.js';
import { holdAgainst } from '../reading/npm-range.js';

const MODULES = 'node_modules/';

export function readLock(text: string): Lock {
  const data = parseWith(JSON.parse, text, 'JSON');
  if (!('lockfileVersion' in data || 'packages' in data || 'dependencies' in data)) {
    throw new UnreadableError('is not an npm lockfile');
  }
  const modern = isNode(data.packages);
  const entries = new Map(modern ? Object.entries(nodeAt(data.packages)) : flatten(data, ''));
  const installed = new Map<string, LockedPackage | undefined>();
  const folders: string[] = [];
  for (const [path, entry] of entries) {
    if (path.includes(MODULES)) installed.set(path, readPackage(path, nodeAt(entry)));
    else folders.push(path || '.');
  }
  return {
    packages: [...installed.values()].filter((locked) => locked !== undefined),
    folders,
    recordsScripts: modern,
    resolve({ name, spec }, member) {
      for (let folder = member.folder; ; folder = posix.dirname(folder)) {
        const path = posix.join(folder, MODULES, name);
        const locked = installed.get(path);
        if (installed.has(path)) return locked ? holdAgainst(spec, locked) : {};
        if (folder === '.') return undefined;
      }
    },
    declares: (name, { folder }) =>
      DEPENDENCY_FIELDS.some((field) => Object.hasOwn(nodeAt(entries.get(folder === '.' ? '' : folder), field), name)),
  };
}

/** Version 1 nests its entries, and puts an alias or a URL in place of the version. */
function flatten(parent: unknown, prefix: string): [string, Node][] {
  return Object.entries(nodeAt(parent, 'dependencies')).flatMap(([name, value]) => {
    const entry = nodeAt(value);
    const version = asText(entry.version) ?? '';
    const alias = version.startsWith('npm:') ? splitDescriptor(version.slice(4)) : undefined;
    const address = version.includes(':') ? { resolved: version, version: '', link: isFolderSpec(version) } : {};
    const path = `${prefix}${MODULES}${name}`;
    return [
      [path, { ...entry, ...(alias ? { name: alias[0], version: alias[1] } : address) }],
      ...flatten(entry, `${path}/`),
    ];
  });
}

function readPackage(path: string, entry: Node): LockedPackage | undefined {
  const resolved = asText(entry.resolved);
  const location = locate(resolved);
  const version = asText(entry.version) || (location.revision ? '' : resolved);
  if (entry.link === true || version === undefined) return undefined;
  return {
    name: asText(entry.name) ?? path.slice(path.lastIndexOf(MODULES) + MODULES.length),
    version,
    ...location,
    hashes: readHashes(asText(entry.integrity)),
    installScript: entry.hasInstallScript === true,
  };
}
