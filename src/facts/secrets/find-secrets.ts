import { findAssignments } from './assignments.js';
import { findConnections } from './connections.js';
import type { Match } from './match.js';
import { findTokens } from './tokens.js';
import { findWebTokens } from './web-tokens.js';

const SHORTEST = 12;
/** A digit, capitals at odd places or a login's `@`. Nine lines of code in ten have none, and need no closer look. */
const UNLIKE_WORDS = /[\d@]|[A-Z](?:(?<=[a-z].)[A-Z]|[a-z][A-Z]|[A-Z]{15})/;
/** A long line is read in windows, which bounds what any pattern can consume. The margins exceed any secret. */
const WINDOW = 65_536;
const MARGIN = 4096;

/** A quick test that most lines fail. */
export function mayHoldSecret(text: string): boolean {
  return text.length >= SHORTEST && UNLIKE_WORDS.test(text);
}

/** The secrets in a line, in order and without overlaps. Private keys span lines, so they are found separately. */
export function findSecrets(text: string): Match[] {
  if (text.length <= WINDOW) return findInWindow(text);
  const matches: Match[] = [];
  for (let from = 0; from < text.length; from += WINDOW) {
    const offset = Math.max(0, from - MARGIN);
    for (const match of findInWindow(text.slice(offset, from + WINDOW + MARGIN))) {
      const start = match.start + offset;
      if (start < Math.max(from, matches.at(-1)?.end ?? 0) || start >= from + WINDOW) continue;
      matches.push({ ...match, start, end: match.end + offset });
    }
  }
  return matches;
}

/** Only what a provider surely issued, for text such as a path, where much else looks random. */
export function findIssuedTokens(text: string): Match[] {
  return mayHoldSecret(text) ? findSecrets(text).filter(({ kind, prefix }) => kind === 'credential' && prefix) : [];
}

/** Where two finders claim the same text, the more specific one decides. */
function findInWindow(text: string): Match[] {
  const found = [...findWebTokens(text), ...findTokens(text), ...findConnections(text), ...findAssignments(text)];
  if (found.length < 2) return found;
  const claimed = new Uint8Array(text.length);
  const kept = found.filter(({ start, end }) => {
    if (claimed.subarray(start, end).includes(1)) return false;
    claimed.fill(1, start, end);
    return true;
  });
  return kept.sort((a, b) => a.start - b.start);
}
