import { asText, asTexts, isNode, nodeAt, parseWith, requireText } from '../../../code/data/values.js';
import { DEPENDENCY_FIELDS, isFolderSpec, splitDescriptor } from '../../../code/packages/npm-names.js';
import { locate, readHashes, registryOrigin } from '../../../code/packages/origin.js';
import { UnreadableError } from '../../../model/errors.js';
import type { Lock, LockedPackage } from '../documents.js';
import { holdAgainst } from '../reading/npm-range.js';

export function readLock(text: string): Lock {
  // Bun writes JSON with trailing commas.
  const data = parseWith(JSON.parse, text.replace(/("(?:[^"\\\n]|\\.)*"?)|,(?=\s*[}\]])/g, '$1'), 'JSON');
  if (!isNode(data.workspaces)) throw new UnreadableError('is not a Bun lockfile');
  const installed = new Map(Object.entries(nodeAt(data.packages)).map(([path, entry]) => [path, readPackage(entry)]));
  const workspaceAt = (folder: string) => nodeAt(data.workspaces, folder === '.' ? '' : folder);
  const declares: Lock['declares'] = (name, { folder }) =>
    DEPENDENCY_FIELDS.some((field) => Object.hasOwn(nodeAt(workspaceAt(folder), field), name));
  return {
    packages: [...installed.values()].filter((locked) => locked !== undefined),
    folders: Object.keys(data.workspaces).map((folder) => folder || '.'),
    declares,
    resolve({ name, spec, catalog }, { folder }) {
      const nested = `${asText(workspaceAt(folder).name)}/${name}`;
      const path = folder !== '.' && installed.has(nested) ? nested : name;
      if (!installed.has(path)) return undefined;
      const locked = installed.get(path);
      const resolution = locked ? holdAgainst(spec, locked) : {};
      // A catalog's version need not be the one at the top of node_modules.
      const recorded = catalog && (catalog === 'default' ? nodeAt(data.catalog) : nodeAt(data.catalogs, catalog))[name];
      return resolution.stale && recorded === spec ? {} : resolution;
    },
  };
}

/** `["name@version", registry, details, integrity]` for a package from a registry. */
function readPackage(entry: unknown): LockedPackage | undefined {
  const [descriptor, registry, integrity] = asTexts(entry);
  const [name, version] = splitDescriptor(requireText(descriptor, 'name'));
  if (isFolderSpec(version) || version.startsWith('root:')) return undefined;
  if (!version.includes(':')) {
    return { name, version, origin: registry ? registryOrigin(registry) : undefined, hashes: readHashes(integrity) };
  }
  const location = locate(version);
  return { name, version: location.revision ? '' : version, ...location, hashes: [] };
}
