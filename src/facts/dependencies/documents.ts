import type { Requirement, Term } from '../../code/packages/manifest.js';

export interface LockedPackage {
  name: string;
  version: string;
  /** The commit of a package from git. */
  revision?: string | undefined;
  /** A registry's host, `git host/path` or `archive host`. Absent for a folder, and where the lockfile does not say. */
  origin?: string | undefined;
  /** Hashes with the same subject (an algorithm, a file) can be compared. */
  hashes: [subject: string, hash: string][];
  installScript?: boolean;
  /** Recorded, but never installed. */
  unused?: boolean;
}

/** The manifest on whose behalf a lockfile is asked. */
export interface Member {
  /** Relative to the lockfile; `.` beside it. */
  folder: string;
  name: string | undefined;
}

/** A lockfile's answer to a requirement. Empty where it is met by a folder, or there is no telling. */
export interface Resolution {
  package?: LockedPackage | undefined;
  /** The version or range that the lockfile holds instead. */
  stale?: string | undefined;
}

export interface Lock {
  /** Without the workspace's own packages. */
  packages: LockedPackage[];
  /** Undefined where the lockfile lacks the requirement. */
  resolve(requirement: Requirement, member: Member): Resolution | undefined;
  /** Whether it records the name as one of the member's own dependencies. */
  declares?(name: string, member: Member): boolean;
  /** The members' folders, in the formats that record them. */
  folders?: string[] | undefined;
  /** All that it records of one member, in the formats that pin each member's versions apart. */
  entryOf?(folder: string): string;
  /** The members' names, in the formats that record only those. */
  memberNames?: string[];
  /** It holds no trace of a workspace's members, not even where one depends on another. */
  omitsMembers?: boolean;
  /** What it copied from the member's manifest, in the formats that do. */
  termsOf?(member: Member): Term[] | undefined;
  /** Holds one of the root's overrides against it, where its package manager reads that override. */
  resolveOverride?(override: Requirement): Resolution | undefined;
  recordsScripts?: boolean;
  /** It lists checksums while the manifest chooses the versions, so old entries may linger. */
  ledger?: boolean;
  /** It is well-formed as far as it goes, but seems to end early. */
  cutShort?: boolean;
}

/** In a sorted lockfile, a dependency on a name past the last entry shows that the end is missing. */
export function refersPastEnd(entries: string[], references: string[]): boolean {
  const known = new Set(entries);
  const last = entries.at(-1) ?? '';
  return references.some((name) => name > last && !known.has(name));
}
