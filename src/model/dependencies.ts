/** What a project depends on besides packages: a container image, a language's version, a step of CI. */
export type DependencyKind = 'image' | 'runtime' | 'action';

export interface DependencyChange {
  /** The manifest that declares it, or the lockfile for a transitive one. */
  path: string;
  name: string;
  /** Null for an added dependency. */
  from: string | null;
  /** Null for a removed dependency. */
  to: string | null;
  direct: boolean;
  /** Absent for a package, and from the public facts. */
  kind?: DependencyKind;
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
  /** The extra or group that lists it, or `project` for a setting such as the version. */
  place?: string | undefined;
  /** Null where the manifest no longer declares it. */
  wanted: string | null;
  /** Null where the lockfile lacks it. */
  locked: string | null;
}

/** The only lockfile of a manifest that stays. */
export interface LostLockfile {
  manifest: string;
  lockfile: string;
  command: string;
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
  lostLockfiles: LostLockfile[];
  supply: SupplyChange[];
}
