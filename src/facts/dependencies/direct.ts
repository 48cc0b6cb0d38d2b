import { groupBy } from '../../helpers/groups.js';
import type { DependencyChange } from '../../model/dependencies.js';
import type { Declaration, ManifestPair } from './declarations.js';
import { labelOf, pairUp } from './moves.js';

export interface DeclaredChange {
  change: DependencyChange;
  /** The lockfile whose versions it gives. */
  lockfile: string | undefined;
}

/** What one manifest's dependencies did, in locked versions where those differ and in ranges otherwise. */
export function compareDeclarations({ path, before, after }: ManifestPair): DeclaredChange[] {
  const [earlier, later] = [groupDeclarations(before?.declarations), groupDeclarations(after?.declarations)];
  const lockfile = (after ?? before)?.workspace?.lockfile;
  const changes = new Map<string, DeclaredChange>();
  for (const key of new Set([...earlier.keys(), ...later.keys()])) {
    const [olds = [], news = []] = [earlier.get(key), later.get(key)];
    for (const [old, next] of pairDeclarations(olds, news)) {
      const subject = next ?? old;
      const versions = versionsOf(old, next);
      if (!subject || !versions) continue;
      const change = {
        path,
        name: subject.name,
        from: versions.from,
        to: versions.to,
        direct: subject.role !== 'indirect',
        ...(subject.kind && { kind: subject.kind }),
      };
      changes.set(`${key} ${change.from} ${change.to}`, { change, lockfile: versions.locked ? lockfile : undefined });
    }
  }
  return [...changes.values()];
}

function groupDeclarations(declarations: Declaration[] = []): Map<string, Declaration[]> {
  const listed = declarations.filter(({ role }) => role !== 'override');
  // A root crate that takes its own workspace's offer declares it once.
  const offered = new Set(listed.filter(({ role }) => role === 'shared').map(({ name }) => name));
  return groupBy(
    listed.filter(({ role, name }) => role !== 'inherited' || !offered.has(name)),
    ({ kind = '', identity, name }) => `${kind} ${identity ?? name}`,
  );
}

/** A name can be declared several times: for two platforms, in two groups, or in two major versions. */
function pairDeclarations(
  olds: Declaration[],
  news: Declaration[],
): [Declaration | undefined, Declaration | undefined][] {
  const bySpec = (list: Declaration[]) => new Map(list.map((declaration) => [declaration.spec, declaration]));
  const [earlier, later] = [bySpec(olds), bySpec(news)];
  const kept = [...later].flatMap(([spec, next]): [Declaration, Declaration][] => {
    const old = earlier.get(spec);
    return old ? [[old, next]] : [];
  });
  const only = (own: typeof earlier, other: typeof earlier) => [...own.values()].filter(({ spec }) => !other.has(spec));
  const rest = pairUp(only(earlier, later), only(later, earlier));
  // One more mention of a version that stays in use is no change.
  const staying = new Set(kept.map(([, next]) => next.locked));
  return [...kept, ...rest.filter(([old, next]) => old || !next?.locked || !staying.has(next.locked))];
}

function versionsOf(old: Declaration | undefined, next: Declaration | undefined) {
  const [from, to] = [old?.locked && labelOf(old.locked), next?.locked && labelOf(next.locked)];
  if (!old || !next) return { from: from ?? old?.spec ?? null, to: to ?? next?.spec ?? null, locked: !!(from ?? to) };
  // What a member inherits is told once, on the manifest that offers it.
  if (old.role === 'inherited' && next.role === 'inherited' && old.spec === next.spec) return undefined;
  if (from && to && from !== to) return { from, to, locked: true };
  const onlyInherits = from && from === to && (old.role === 'inherited' || next.role === 'inherited');
  return old.spec === next.spec || onlyInherits ? undefined : { from: old.spec, to: next.spec, locked: false };
}
