import { UnreadableError } from '../../../model/errors.js';
import type { Lock, LockedPackage } from '../documents.js';
import { isTable, parseWith, requireText, tableAt, textOf, textsOf } from '../reading/data.js';
import { DEPENDENCY_FIELDS, isFolderSpec, splitDescriptor } from '../reading/npm-names.js';
import { holdAgainst } from '../reading/npm-range.js';
import { locate, readHashes, registryOrigin } from '../reading/origin.js';

export function readLock(text: string): Lock {
  // Bun writes JSON with trailing commas.
  const data = parseWith(JSON.parse, text.replace(/("(?:[^"\\\n]|\\.)*"?)|,(?=\s*[}\]])/g, '$1'), 'JSON');
  if (!isTable(data.workspaces)) throw new UnreadableError('is not a Bun lockfile');
  const installed = new Map(Object.entries(tableAt(data.packages)).map(([path, entry]) => [path, readPackage(entry)]));
  const workspaceAt = (folder: string) => tableAt(data.workspaces, folder === '.' ? '' : folder);
  const declares: Lock['declares'] = (name, { folder }) =>
    DEPENDENCY_FIELDS.some((field) => Object.hasOwn(tableAt(workspaceAt(folder), field), name));
  return {
    packages: [...installed.values()].filter((locked) => locked !== undefined),
    folders: Object.keys(data.workspaces).map((folder) => folder || '.'),
    declares,
    resolve({ name, spec, catalog }, { folder }) {
      const nested = `${textOf(workspaceAt(folder).name)}/${name}`;
      const path = folder !== '.' && installed.has(nested) ? nested : name;
      if (!installed.has(path)) return undefined;
      const locked = installed.get(path);
      const resolution = locked ? holdAgainst(spec, locked) : {};
      // A catalog's version need not be the one at the top of node_modules.
      const recorded =
        catalog && (catalog === 'default' ? tableAt(data.catalog) : tableAt(data.catalogs, catalog))[name];
      return resolution.stale && recorded === spec ? {} : resolution;
    },
  };
}

/** `["name@version", registry, details, integrity]` for a package from a registry. */
function readPackage(entry: unknown): LockedPackage | undefined {
  const [descriptor, registry, integrity] = textsOf(entry);
  const [name, version] = splitDescriptor(requireText(descriptor, 'name'));
  if (isFolderSpec(version) || version.startsWith('root:')) return undefined;
  if (!version.includes(':')) {
    return { name, version, origin: registry ? registryOrigin(registry) : undefined, hashes: readHashes(integrity) };
  }
  const location = locate(version);
  return { name, version: location.revision ? '' : version, ...location, hashes: [] };
}
