import type { Codebase } from '../codebase.js';
import type { Target } from './use.js';

// Work is counted in characters parsed, never in time, so that the same change always gives the same answer.
const MOST_WORK = 4_000_000;
/** Up to here even a target with enough uses is followed, so that a small search gives an exact count. */
const CHEAP_WORK = 600_000;
/** Examining one mention takes about as long as parsing this many characters. */
const MENTION = 200;

/** One search for uses, which may take several rounds. */
export interface Search<Of extends Target> {
  codebase: Codebase;
  /** Guesses are wanted too. */
  guesses: boolean;
  /** The targets that it gave up on. */
  unfinished: Set<Of>;
  /** Those of the targets that are still worth more work. Any other becomes unfinished. */
  pursue(targets: Of[], most?: number): Of[];
  /** Counts the work of examining a file's mentions. A file's own size counts once. */
  spend(file: { path: string; text: string }, mentions: number): void;
}

export function startSearch<Of extends Target>(
  codebase: Codebase,
  { guesses = false, hasEnough }: { guesses?: boolean; hasEnough?(target: Of): boolean } = {},
): Search<Of> {
  const unfinished = new Set<Of>();
  const parsed = new Set<string>();
  let work = 0;
  let hasStopped = false;
  return {
    ...{ codebase, guesses, unfinished },
    pursue: (targets, most = targets.length) =>
      targets.filter((target, index) => {
        const isEnough = work > CHEAP_WORK && hasEnough?.(target);
        if (!isEnough && work <= MOST_WORK && index < most) return true;
        if (!hasStopped) codebase.skip('too much code may use what changed, so the search stopped early');
        hasStopped = true;
        return !unfinished.add(target);
      }),
    spend({ path, text }, mentions) {
      work += (parsed.has(path) ? 0 : text.length) + mentions * MENTION;
      parsed.add(path);
    },
  };
}
