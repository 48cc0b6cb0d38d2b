import { detectFormats } from './detectors.js';
import type { Match } from './match.js';
import { isPlaceholder } from './placeholders.js';
import { shareOfWords } from './randomness.js';

/** Every format has a run such as this. */
const LONG_RUN = /[\w+/~-]{16}/;
/** An escape that ends in a letter or digit would hide where a token starts. */
const ESCAPE = /\\[nrt]|%(?:20|22|27|3[AD])(?=[A-Za-z]{2})/g;
const INSIDE_BASE64 = /^[A-Za-z\d+/]{47}[+/]$/;

/** Tokens in a provider's format. */
export function findTokens(text: string): Match[] {
  if (!LONG_RUN.test(text)) return [];
  const unescaped = text.replace(ESCAPE, (found) => ' '.repeat(found.length));
  const matches = unescaped === text ? detectFormats(text) : detectFormats(text).concat(detectFormats(unescaped));
  if (matches.length === 0) return matches;
  return matches.flatMap((match) => {
    const token = text.slice(match.start, match.end);
    const body = token.slice(match.prefix?.length);
    if (shareOfWords(body) >= 0.8 || INSIDE_BASE64.test(text.slice(Math.max(0, match.start - 48), match.start)))
      return [];
    return isPlaceholder(body) ? { ...match, kind: 'harmless' } : match;
  });
}
