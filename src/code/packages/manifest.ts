import type { DependencyKind } from '../../model/dependencies.js';

/** One dependency as a manifest declares it. */
export interface Requirement {
  name: string;
  /** The range as written, or where it comes from. */
  spec: string;
  /** Absent for a package. */
  kind?: DependencyKind;
  /** The name that the manifest gives it, where Cargo renames it. */
  alias?: string;
  /** What pairs it with its earlier self where the name can change, as a Go module's does with its major version. */
  identity?: string;
  /**
   * shared: offered to a workspace's members, which need not use it. inherited: takes such an offer.
   * indirect: recorded for another dependency's sake. override: replaces what others ask for.
   */
  role?: 'shared' | 'inherited' | 'indirect' | 'override' | undefined;
  /** The field that holds an override, where only some package managers read it. */
  field?: 'overrides' | 'resolutions';
  /** The package below which an override applies. */
  parent?: string;
  /** The catalog that a shared requirement belongs to. */
  catalog?: string;
  /** The lockfile may rightly lack or contradict it, as with a peer dependency. */
  unchecked?: boolean;
  /** Set where it does not come from a registry or a folder. */
  origin?: string | undefined;
}

/** Something that a lockfile copies from its manifest, so that any edit to it outdates the lockfile. */
export interface Term {
  name: string;
  /** The extra or group that lists it. */
  place?: string | undefined;
  /** As it is shown. */
  text: string;
  /** The part that is equal in both files when they agree. Absent where there is no telling. */
  exact?: string | undefined;
  /** The part that the lockfile may spell in its own way, such as a marker. */
  loose: string;
}

export interface Manifest {
  name?: string | undefined;
  version?: string | undefined;
  /** It is meant for people outside the repository. */
  published?: boolean;
  /** It says that it is not. A Python package or a crate may say neither. */
  isPrivate?: boolean;
  /** The files that its users import, as written, from the manifest's folder. They may be build output. */
  entries?: string[];
  /** npm's `exports` and `imports`, as written. */
  subpaths?: { exports: unknown; imports: unknown };
  /** Commands by name. */
  scripts?: Record<string, string>;
  requirements: Requirement[];
  terms?: Term[];
  /** Globs for the folders of the workspace's members; `!` excludes. */
  members?: string[];
  /** It belongs to no workspace above it. */
  standalone?: boolean;
  /** It takes further requirements from code or other files. */
  partial?: boolean;
  /** Packages whose version the workspace forces. */
  overridden?: string[];
  /** The name of the lockfile that it asks for. */
  lockfile?: string | undefined;
}
