import type { Codebase } from '../code/codebase.js';
import { nearest } from '../config/nearest.js';
import type { Analysis } from '../model/analysis.js';
import type { Repository } from '../model/change.js';
import { ChangeFactsError } from '../model/errors.js';
import { excerpt } from './text.js';

/** One line of a block. It is kept or dropped whole, and keeping it keeps the lines that it stands under. */
export interface Item {
  text: string;
  /** The highest is dropped first. A heading has none: it stays while anything under it does. */
  rank?: number;
  /** It only explains its parent, so no gap is marked where it was dropped. */
  isDetail?: boolean;
  /** It tells how much stands under it, so no gap is marked where all of that was dropped. */
  isSummary?: boolean;
  children?: Item[];
}

/** What a topic gives in place of items when it has its own way to fit a budget. */
export interface Body {
  count: number;
  /** Lines that are ready to print and take `room` characters at most, and a label for each part that is not there. */
  write(room: number): { lines: string[]; dropped: string[] };
}

export interface Request extends Analysis {
  name: string | undefined;
  /** The repository as the change leaves it. */
  codebase?: Codebase;
  /** Records that something could not be examined. */
  skip(reason: string, path?: string): void;
}

export interface RepositoryRequest extends Request {
  repository: Repository;
  codebase: Codebase;
}

/** "no function is named x (did you mean y?)" */
export function unknownName(noun: string, name: string, known: string[]): ChangeFactsError {
  const guess = known.length > 0 ? ` (did you mean ${nearest(name, known)}?)` : '';
  return new ChangeFactsError('USAGE', `no ${noun} is named ${excerpt(name, 200)}${guess}`);
}

/** A group of items under a heading; nothing where there are none. */
export function section(text: string, children: Item[]): Item[] {
  return children.length > 0 ? [{ text, children }] : [];
}

/** Makes the later entries of a list cheaper, so that a long list does not crowd out the start of the next. */
export function fading(rank: number, index: number): number {
  return rank + Math.log2(1 + index / 4);
}
