import type { Manifest, Requirement } from '../../code/packages/manifest.js';
import type { LockedPackage } from './documents.js';
import { isRead, type Side, type Sides } from './sides.js';
import { findWorkspace, type Workspace } from './workspace.js';

/** A requirement with its lockfile's answer. */
export interface Declaration extends Requirement {
  /** The package that meets it. */
  locked?: LockedPackage | undefined;
  /** Set where the lockfile contradicts it: what that holds instead, or null for nothing. */
  unmet?: string | null;
}

export interface ResolvedManifest {
  manifest: Manifest;
  workspace: Workspace | undefined;
  declarations: Declaration[];
}

/** One manifest on both sides of the change. */
export interface ManifestPair {
  path: string;
  before: ResolvedManifest | undefined;
  after: ResolvedManifest | undefined;
}

/** Undefined where either side cannot be read. */
export async function resolvePair(path: string, sides: Sides): Promise<ManifestPair | undefined> {
  const [before, after] = await Promise.all([
    resolveManifest(sides.formerPath(path), sides.before, sides),
    resolveManifest(path, sides.after, sides),
  ]);
  return before === 'unreadable' || after === 'unreadable' ? undefined : { path, before, after };
}

async function resolveManifest(
  path: string,
  side: Side,
  sides: Sides,
): Promise<ResolvedManifest | 'unreadable' | undefined> {
  const manifest = await side.manifest(path);
  if (!isRead(manifest)) return manifest;
  const workspace = await findWorkspace(path, manifest, side, sides);
  if (!workspace) return { manifest, workspace, declarations: manifest.requirements };
  const offers = new Map(
    workspace.roots
      .flatMap(({ requirements }) => requirements.filter(({ role }) => role === 'shared'))
      .map((offer) => [offer.alias, offer]),
  );
  const overridden = new Set(workspace.roots.flatMap((root) => root.overridden ?? []));
  const declarations = manifest.requirements.map((requirement) => {
    // A crate that the workspace renames is locked under its real name.
    const offer = requirement.role === 'inherited' && requirement.alias ? offers.get(requirement.alias) : undefined;
    return resolveRequirement(offer ? { ...requirement, name: offer.name } : requirement, workspace, overridden);
  });
  return { manifest, workspace, declarations };
}

function resolveRequirement(
  requirement: Requirement,
  { lock, member }: Workspace,
  overridden: Set<string>,
): Declaration {
  const { name, role, unchecked } = requirement;
  if (requirement.kind || !isRead(lock)) return requirement;
  const isOverride = role === 'override';
  if (isOverride && !(lock.resolveOverride && member.folder === '.')) return requirement;
  const resolution = isOverride ? lock.resolveOverride?.(requirement) : lock.resolve(requirement, member);
  if (!resolution) return unchecked || role === 'shared' ? requirement : { ...requirement, unmet: null };
  if (resolution.stale === undefined || (!isOverride && overridden.has(name)))
    return { ...requirement, locked: resolution.package };
  return unchecked ? requirement : { ...requirement, unmet: resolution.stale };
}
