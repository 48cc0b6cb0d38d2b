import { detectFormats } from './detectors.js';
import type { Match } from './match.js';
import { isPlaceholder } from './placeholders.js';
import { shareOfWords } from './randomness.js';

/** Every format has a run of this many of these characters. */
const LONG_RUN = 16;
const IN_RUN = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w+/~-]/.test(String.fromCharCode(code))));
/** An escape that ends in a letter or digit would hide where a token starts. */
const ESCAPE = /\\[nrt]|%(?:20|22|27|3[AD])(?=[A-Za-z]{2})/g;
const WORD_PREFIX = /^(?:[A-Za-z]{2,3}-|[a-z]{2}_|SK|cio|pat|secret_)$/;
const AROUND = 48;
const LONGEST_CHANCE_PREFIX = 4;

/** Tokens in a provider's format. */
export function findTokens(text: string): Match[] {
  if (!hasLongRun(text)) return [];
  const unescaped = text.replace(ESCAPE, (found) => ' '.repeat(found.length));
  const matches = unescaped === text ? detectFormats(text) : detectFormats(text).concat(detectFormats(unescaped));
  if (matches.length === 0) return matches;
  return matches.flatMap((match) => {
    const body = text.slice(match.start + (match.prefix?.length ?? 0), match.end);
    if (shareOfWords(body) >= 0.8 || isPartOfBase64(unescaped, match)) return [];
    return isPlaceholder(body) || isNameWithId(unescaped, match) ? { ...match, kind: 'harmless' } : match;
  });
}

/** Looks back from where a run would end, and so skips most characters. A pattern for it took half of the scan. */
function hasLongRun(text: string): boolean {
  for (let start = 0; start + LONG_RUN <= text.length; ) {
    let at = start + LONG_RUN - 1;
    while (at >= start && IN_RUN[text.charCodeAt(at)]) at--;
    if (at < start) return true;
    start = at + 1;
  }
  return false;
}

/**
 * A word, a sign and a hash also name a page or an asset: `/API-1f2e…`, `ico-1f2e….png`. Where a format's prefix is
 * such a word, a token is not a file's name, the end of a path or the end of a longer name.
 */
function isNameWithId(text: string, { start, end, prefix = '' }: Match): boolean {
  if (!WORD_PREFIX.test(prefix) || !/^[a-f\d]+$/i.test(text.slice(start + prefix.length, end))) return false;
  const before = text.slice(Math.max(0, start - 2), start);
  return /[^/]\/$|^\/$|\w[-_]$|[#.]$/.test(before) || /^\.[a-z][a-z\d]{1,4}\b/i.test(text.slice(end, end + 7));
}

/** In megabytes of base64, a short prefix and a body of the right length turn up between two signs by chance. */
function isPartOfBase64(text: string, { start, end, prefix }: Match): boolean {
  if (prefix === undefined || prefix.length > LONGEST_CHANCE_PREFIX) return false;
  const before =
    text
      .slice(Math.max(0, start - AROUND), start)
      .split(/[^\w+/-]/)
      .at(-1) ?? '';
  const [after = ''] = text.slice(end, end + AROUND).split(/[^\w+/-]/, 1);
  const around = before + after;
  const isOneAlphabet = !/[+/]/.test(around) || !/[_-]/.test(around + prefix);
  return around.length >= 16 && isOneAlphabet && /[a-z][A-Z]/.test(around) && shareOfWords(around) < 0.6;
}
