import type { Codebase } from '../../code/codebase.js';
import type { Source } from '../../code/source.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { MissingReference, ReferenceSubject, StaleReference } from '../../model/references.js';
import type { RepositoryContext } from '../collector.js';

export interface Definition {
  name: string;
  path: string;
  line?: number;
}

export interface Use {
  /** As written. */
  name: string;
  /** The file that holds it, and where. */
  path: string;
  offset: number;
  /** It may mean something outside the repository, so it can go stale but is never called missing. */
  mayBeExternal?: boolean;
}

/** A definition that the change took away, and what became of it. */
export type Loss = Omit<StaleReference, 'uses'>;

/** `unknown` is silent. */
export type Resolution = Definition | 'missing' | 'unknown';

/** Says only how to recognise the two ends of a reference. The driver searches, compares the two trees and blames. */
export interface ReferenceKind {
  subject: ReferenceSubject;
  /** Absent where the definitions are the files themselves. */
  definitions?: {
    /** By the hunks alone: the change may take a definition from this file. */
    mayLose(file: ClassifiedFile): boolean;
    of(source: Source, codebase: Codebase): Definition[] | Promise<Definition[]>;
    /** Each use holds one of these as a whole word. */
    searchWords(definition: Definition): string[];
  };
  /** The files that can hold a use: by extension, or by a name such as `Dockerfile`. */
  users: { extensions: string[]; names?: RegExp; except?(path: string): boolean };
  /** An added line that may hold a use. A quiet commit pays for this test alone. Undefined where none can be missing. */
  hint: RegExp | undefined;
  /** By the text alone. Those in comments are dropped later. */
  uses(source: Source): Use[];
  resolve(use: Use, codebase: Codebase): Promise<Resolution>;
  /** The last word on a broken use, where "not in a comment" is too little. `loss` is set for a stale one. */
  counts?(use: Use, source: Source, context: RepositoryContext, loss?: Loss): Promise<boolean>;
}

/** Names are compared by signature and followed through scopes, so their kinds do their own search. */
export interface SearchingKind {
  /** By the hunks alone. */
  concerns(file: ClassifiedFile): boolean;
  /** `context.concerned` holds its own files, and `context.confirm` takes the stale references so far. */
  stale?(context: RepositoryContext): Promise<StaleReference[]>;
  missing?(context: RepositoryContext): Promise<MissingReference[]>;
}

/** A use for the first group of each match that has one. */
export function matchUses({ path, text }: Source, pattern: RegExp, mayBeExternal = false): Use[] {
  return Array.from(text.matchAll(pattern)).flatMap(({ 0: whole, 1: name, index }) =>
    name ? [{ name, path, offset: index + whole.lastIndexOf(name), mayBeExternal }] : [],
  );
}
