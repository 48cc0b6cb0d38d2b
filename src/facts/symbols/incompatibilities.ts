import { posix } from 'node:path';
import { languageOf } from '../../code/languages/index.js';
import { type Incompatibility, isLoss, type Loss } from '../../model/symbols.js';
import type { FileComparison } from './compare-file.js';
import { findShapeChanges } from './shape-changes.js';
import type { Snapshot } from './snapshot.js';

/** An incompatibility, with the old symbol that it is about unless the module only passed the name on. */
type Found = [Incompatibility, Snapshot?];

const UNEXPORTED = { type: 'unexported' } as const;
const FIXTURE = /^@[\w.]*fixture\b/;
const CONSTRUCTOR = /\.(constructor|__init__)$/;

export function findIncompatibilities(comparison: FileComparison, successors: Map<Snapshot, Snapshot>): Found[] {
  const { file, removed, modified, mayRemain } = comparison;
  const removedNames = new Set(removed.map(({ name }) => name));
  const found: Found[] = [];
  const report = (old: Snapshot, rest: Pick<Incompatibility, 'breach'> & Partial<Incompatibility>) => {
    const isConstructor = CONSTRUCTOR.test(old.name);
    const member = old.owner && !isConstructor ? old.name.slice(old.owner.length + 1) : undefined;
    found.push([{ path: file.path, name: old.owner ?? old.name, member, importedAs: old.importedAs, ...rest }, old]);
  };
  const reportShapes = (old: Snapshot, now: Snapshot) => {
    for (const change of findShapeChanges(old, now)) report(old, { ...change, path: now.path, line: now.line });
  };

  for (const old of removed) {
    if (old.owner && (removedNames.has(old.owner) || CONSTRUCTOR.test(old.name))) continue;
    const now = successors.get(old);
    if (now?.name === old.name) reportShapes(old, now);
    if (now?.name === old.name && !isFoundByPath(old, now)) continue;
    const remains = !now || now.name === old.name ? mayRemain.get(old.name) : undefined;
    if (remains === 'field') continue;
    const importedAs = old.owner ? old.importedAs : old.importedAs.filter((name) => isLost(name, comparison));
    const line = now?.path === file.path ? now.line : undefined;
    report(old, {
      breach: lossOf(old, now),
      importedAs,
      line,
      mayBeInherited: remains === 'inherited',
      kind: old.kind,
      overrides: old.overrides,
      isFixture: !old.owner && FIXTURE.test(old.text),
    });
  }
  for (const [old, now] of modified) {
    reportShapes(old, now);
    const importedAs = old.importedAs.filter((name) => isLost(name, comparison));
    const hidden = comparison.surfaces[0] && !old.owner ? importedAs.length > 0 : old.exported && !now.exported;
    if (hidden && !(old.owner && comparison.surfaces[0])) {
      report(old, { breach: UNEXPORTED, importedAs, line: now.line });
    }
  }
  return [...found, ...findLostExports(comparison, found)];
}

/** Elsewhere a name belongs to a package or namespace, and may move between its files. */
function isFoundByPath(old: Snapshot, now: Snapshot): boolean {
  const language = languageOf(old.path);
  if (language === 'go') return posix.dirname(old.path) !== posix.dirname(now.path);
  return language === 'javascript' || language === 'python';
}

function isLost(name: string, { surfaces: [, surface] }: FileComparison): boolean {
  return !surface || (!surface.open && !surface.names.has(name) && !(name === 'default' && surface.isOwnDefault));
}

function lossOf(old: Snapshot, now: Snapshot | undefined): Loss {
  if (!now) return { type: 'removed' };
  return now.name === old.name ? { type: 'moved', to: now.path } : { type: 'renamed', to: now.name };
}

/** Exports that went although no definition did: re-exports, aliases and defaults. */
function findLostExports(comparison: FileComparison, explained: Found[]): Found[] {
  const { file, surfaces } = comparison;
  const [before, after] = surfaces;
  if (!before || !after || file.status === 'deleted') return [];
  const known = new Set(explained.flatMap(([each]) => (isLoss(each.breach) && !each.member ? each.importedAs : [])));
  // Any Python import can be imported again, but only a package's own file or `__all__` means it.
  const passesOn = (name: string) =>
    languageOf(file.path) !== 'python' || /(^|\/)__init__\.py$/.test(file.path) || before.advertised?.has(name);
  const common = { path: file.path, breach: UNEXPORTED };
  const names = [...before.names]
    .filter(([name, origin]) => !known.has(name) && isLost(name, comparison) && ('local' in origin || passesOn(name)))
    .map(([name, origin]): Found => [{ ...common, name, importedAs: [name], relayed: !('local' in origin) }]);
  const stars = before.stars
    .filter((from) => !after.stars.includes(from))
    .map((from): Found => [{ ...common, name: '*', from, importedAs: [], relayed: true }]);
  return [...names, ...stars];
}
