import type { Analysis } from '../model/analysis.js';
import type { Problem } from '../model/check.js';
import type { Sentence } from './sentences.js';

/** Of a kind that may need a search of the repository for each. */
export const MOST_CLAIMS = 200;

/** What each kind of claim is checked with. */
export interface Review {
  analysis: Analysis;
  /** What the author says in their own words. */
  sentences: Sentence[];
  /** Records that some claims could be neither confirmed nor refuted. */
  skip(reason: string): void;
}

/** A problem with a file or symbol that the text names. */
export type NameProblem = { name: string; problem: Problem };
