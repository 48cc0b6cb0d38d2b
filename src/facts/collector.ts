import type { Codebase } from '../code/codebase.js';
import type { Repository } from '../model/change.js';
import type { Config } from '../model/config.js';
import type { ClassifiedFile } from '../model/evidence.js';

/** Gathers one kind of fact. Its declaration loads on every run, so anything heavy belongs behind `load`. */
export interface Collector<Result> {
  /** Its name in `skipped`. */
  check: string;
  /** The result when no file concerns it, or when it cannot run. */
  empty: Result;
  concerns(file: ClassifiedFile, config: Config): boolean;
  /** The same for a file that the config ignores. Without this, no such file concerns it. */
  concernsIgnored?(file: ClassifiedFile): boolean;
  load(): Promise<{ collect(context: RepositoryContext): Promise<Result> }>;
  /** What it can tell from a saved patch alone. Without this, the files that concern it are listed in `skipped`. */
  fromPatch?(context: PatchContext): Result;
  /** Its subject is the repository at large, so a saved patch gives one `skipped` entry and not one for each file. */
  wholeTree?: boolean;
}

export interface PatchContext {
  /** Every changed file that the config does not ignore. */
  files: ClassifiedFile[];
  /** Those that concern this collector; never empty. */
  concerned: ClassifiedFile[];
  config: Config;
  /** Records that something could not be examined. */
  skip(reason: string, path?: string): void;
}

export interface RepositoryContext extends PatchContext {
  repository: Repository;
  /** The two sides. What they cannot read goes to this collector's `skip`. */
  code: { before: Codebase; after: Codebase };
  /** Another collector's result; each runs once. */
  need<Other>(collector: Collector<Other>): Promise<Other>;
  /** Hands in the result so far, which stands if a deadline cuts this collector. */
  confirm(result: unknown): void;
}
