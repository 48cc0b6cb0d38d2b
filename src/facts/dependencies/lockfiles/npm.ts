import { posix } from 'node:path';
import { UnreadableError } from '../../../model/errors.js';
import type { Lock, LockedPackage } from '../documents.js';
import { isTable, parseWith, type Table, tableAt, textOf } from '../reading/data.js';
import { DEPENDENCY_FIELDS, isFolderSpec, splitDescriptor } from '../reading/npm-names.js';
import { holdAgainst } from '../reading/npm-range.js';
import { locate, readHashes } from '../reading/origin.js';

const MODULES = 'node_modules/';

export function readLock(text: string): Lock {
  const data = parseWith(JSON.parse, text, 'JSON');
  if (!('lockfileVersion' in data || 'packages' in data || 'dependencies' in data)) {
    throw new UnreadableError('is not an npm lockfile');
  }
  const modern = isTable(data.packages);
  const entries = new Map(modern ? Object.entries(tableAt(data.packages)) : flatten(data, ''));
  const installed = new Map<string, LockedPackage | undefined>();
  const folders: string[] = [];
  for (const [path, entry] of entries) {
    if (path.includes(MODULES)) installed.set(path, readPackage(path, tableAt(entry)));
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
      DEPENDENCY_FIELDS.some((field) => Object.hasOwn(tableAt(entries.get(folder === '.' ? '' : folder), field), name)),
  };
}

/** Version 1 nests its entries, and puts an alias or a URL in place of the version. */
function flatten(parent: unknown, prefix: string): [string, Table][] {
  return Object.entries(tableAt(parent, 'dependencies')).flatMap(([name, value]) => {
    const entry = tableAt(value);
    const version = textOf(entry.version) ?? '';
    const alias = version.startsWith('npm:') ? splitDescriptor(version.slice(4)) : undefined;
    const address = version.includes(':') ? { resolved: version, version: '', link: isFolderSpec(version) } : {};
    const path = `${prefix}${MODULES}${name}`;
    return [
      [path, { ...entry, ...(alias ? { name: alias[0], version: alias[1] } : address) }],
      ...flatten(entry, `${path}/`),
    ];
  });
}

function readPackage(path: string, entry: Table): LockedPackage | undefined {
  const resolved = textOf(entry.resolved);
  const location = locate(resolved);
  const version = textOf(entry.version) || (location.revision ? '' : resolved);
  if (entry.link === true || version === undefined) return undefined;
  return {
    name: textOf(entry.name) ?? path.slice(path.lastIndexOf(MODULES) + MODULES.length),
    version,
    ...location,
    hashes: readHashes(textOf(entry.integrity)),
    installScript: entry.hasInstallScript === true,
  };
}
