export interface DependencyChange {
  /** The manifest that declares it, or the lockfile for a transitive one. */
  path: string;
  name: string;
  /** Null for an added dependency. */
  from: string | null;
  /** Null for a removed dependency. */
  to: string | null;
  direct: boolean;
}

/** A changed lockfile that could be read. */
export interface LockfileMoves {
  path: string;
  /** Direct and transitive, each once however many manifests declare it. */
  moves: DependencyChange[];
}

/** A declaration that the lockfile contradicts since this change. */
export interface LockfileMismatch {
  manifest: string;
  line?: number;
  lockfile: string;
  /** The command that updates the lockfile. */
  command: string;
  name: string;
  /** Null where the manifest no longer declares it. */
  wanted: string | null;
  /** Null where the lockfile lacks it. */
  locked: string | null;
}

/** A difference in where a package comes from or what installing it does. */
export interface SupplyChange {
  kind: 'script' | 'origin' | 'hash';
  path: string;
  name: string;
  version: string;
  /** The package was not there before. */
  added: boolean;
  /** Where it now comes from, for the kind `origin`. */
  origin?: string;
}

export interface DependencyEvidence {
  changes: DependencyChange[];
  lockfiles: LockfileMoves[];
  mismatches: LockfileMismatch[];
  supply: SupplyChange[];
}

/** "express 4.21.2 → 5.1.0", "added zod 4.1.0", "removed chalk". */
export function describeDependencyChange({ name, from, to }: DependencyChange): string {
  if (to === null) return `removed ${name}`;
  return from === null ? `added ${name} ${to}` : `${name} ${from} → ${to}`;
}

export function isMajorBump({ from, to }: DependencyChange): boolean {
  const [before, after] = [majorOf(from), majorOf(to)];
  return before !== undefined && after !== undefined && after > before;
}

/** Undefined for what has no single major version: a choice of ranges, an upper bound, a URL or a year. */
function majorOf(version: string | null): number | undefined {
  if (version === null || version.includes('|')) return undefined;
  const major = /^(?:[\^=]|[~>][=>]?|==)? ?v?(\d{1,3})(?:[.,]|$)/.exec(version)?.[1];
  return major === undefined ? undefined : Number(major);
}
