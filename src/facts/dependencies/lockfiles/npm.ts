import { posix } from 'node:path';
import { asText, isNode, type Node, nodeAt, parseWith } from '../../../code/data/values.js';
import { foldersAbove } from '../../../code/file-set.js';
import { DEPENDENCY_FIELDS, isFolderSpec, splitDescriptor } from '../../../code/packages/npm-names.js';
import { locate, readHashes } from '../../../code/packages/origin.js';
import { UnreadableError } from '../../../model/errors.js';
import type { Lock, LockedPackage } from '../documents.js';
import { holdAgainst, holdOverride, isSelected } from '../reading/npm-range.js';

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
  const packages = [...installed.values()].filter((locked) => locked !== undefined);
  const pathFrom = (folder: string, name: string) =>
    foldersAbove(posix.join(folder, 'package.json'))
      .map((above) => posix.join(above, MODULES, name))
      .find((path) => installed.has(path));
  return {
    packages,
    folders,
    recordsScripts: modern,
    resolve({ name, spec }, { folder }) {
      const path = pathFrom(folder, name);
      if (path === undefined) return undefined;
      const locked = installed.get(path);
      return locked ? holdAgainst(spec, locked) : {};
    },
    resolveOverride({ name, spec, field, parent }) {
      if (field !== 'overrides') return {};
      const pathsOf = (selector: string) =>
        [...installed].flatMap(([path, locked]) => (locked && isSelected(selector, locked) ? path : []));
      const [target] = splitDescriptor(name);
      const used = (parent ? pathsOf(parent) : [])
        .filter((path) => Object.hasOwn(nodeAt(entries.get(path), modern ? 'dependencies' : 'requires'), target))
        .map((path) => pathFrom(path, target));
      const copies = pathsOf(name)
        .filter((path) => (!parent || used.includes(path)) && !nodeAt(entries.get(path)).inBundle)
        .flatMap((path) => installed.get(path) ?? []);
      // A narrower override may rightly keep one copy at another version.
      return holdOverride(spec, copies);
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
