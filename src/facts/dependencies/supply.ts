import { isPublicRegistry } from '../../code/packages/origin.js';
import { groupBy } from '../../helpers/groups.js';
import type { SupplyChange } from '../../model/dependencies.js';
import type { ManifestPair } from './declarations.js';
import type { Lock, LockedPackage } from './documents.js';
import { labelOf } from './moves.js';

/** npm marks it for a build step that it has not had for years, and it comes with every file watcher. */
const MARKED_WITHOUT_SCRIPT = 'fsevents';

/** Common tools bring these along, and each is long known to build or pick a binary, or to print a notice. */
const USUAL_SCRIPTS = `esbuild sharp core-js core-js-pure protobufjs msgpackr-extract unrs-resolver workerd bufferutil
  utf-8-validate cpu-features ssh2 lmdb nx prisma vue-demi @parcel/watcher @prisma/client @prisma/engines @swc/core
  @sentry/cli @tailwindcss/oxide @nestjs/core @firebase/util`.split(/\s+/);

/** `declared` has the names that the project's manifests ask for themselves. */
export function compareLockedSupply(path: string, before: Lock, after: Lock, declared: Set<string>): SupplyChange[] {
  const earlier = groupBy(before.packages, ({ name }) => name);
  const knownOrigins = new Set(before.packages.map(({ origin }) => origin));
  const found = new Map<string, SupplyChange>();
  for (const locked of after.packages) {
    const { name, origin } = locked;
    const olds = earlier.get(name) ?? [];
    const note = (kind: SupplyChange['kind'], details = {}) =>
      found.set(`${kind} ${name}`, {
        kind,
        path,
        name,
        version: labelOf(locked),
        added: olds.length === 0,
        ...details,
      });
    if (origin && hasMoved(origin, olds, knownOrigins)) note('origin', { origin });
    else if (hasOtherHash(locked, olds)) note('hash');
    if (!locked.installScript || !before.recordsScripts || name === MARKED_WITHOUT_SCRIPT) continue;
    const isExpected = olds.length === 0 && !declared.has(name) && USUAL_SCRIPTS.includes(name);
    if (!isExpected && !olds.some((old) => old.installScript || isSameArchive(old, locked))) note('script');
  }
  return [...found.values()];
}

/** What a manifest alone shows: a dependency that now comes from git or a URL. */
export function compareDeclaredSupply({ path, before, after }: ManifestPair): SupplyChange[] {
  if (!before || !after) return [];
  const earlier = groupBy(before.declarations, ({ name }) => name);
  return after.declarations.flatMap(({ name, spec, origin }) => {
    const olds = earlier.get(name) ?? [];
    if (!origin || isPublicRegistry(origin) || olds.some((old) => old.origin === origin)) return [];
    return { kind: 'origin', path, name, version: spec, added: olds.length === 0, origin };
  });
}

function hasMoved(origin: string, olds: LockedPackage[], knownOrigins: Set<string | undefined>): boolean {
  if (olds.some((old) => old.origin === origin)) return false;
  const isRegistry = (place: string | undefined) => place !== undefined && !place.includes(' ');
  // From a private registry to the public one is how dependency confusion looks.
  if (olds.some((old) => isRegistry(old.origin))) return true;
  if (isPublicRegistry(origin)) return false;
  return !knownOrigins.has(origin) || (olds.length > 0 && !isRegistry(origin));
}

/** npm may lose the mark of a script and find it again, when it writes a lockfile anew. */
function isSameArchive(old: LockedPackage, locked: LockedPackage): boolean {
  return old.version === locked.version && old.revision === locked.revision && !hasOtherHash(locked, [old]);
}

function hasOtherHash(locked: LockedPackage, olds: LockedPackage[]): boolean {
  // An archive that is made on request, or built from git, has no stable hash.
  if (locked.revision || locked.origin?.includes(' ')) return false;
  const same = olds.filter((old) => old.version === locked.version && !old.revision && !old.origin?.includes(' '));
  const earlier = same.flatMap(({ hashes }) => hashes);
  if (locked.hashes.every(([, hash], index) => hash === earlier[index]?.[1])) return false;
  const [subjects, kept] = [new Set(earlier.map(([subject]) => subject)), new Set(earlier.map(([, hash]) => hash))];
  return [...groupBy(locked.hashes, ([subject]) => subject)].some(
    ([subject, hashes]) => subjects.has(subject) && !hashes.some(([, hash]) => kept.has(hash)),
  );
}
