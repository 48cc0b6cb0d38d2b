import { memoize } from '../helpers/lazy.js';
import { isShellScript, LANGUAGES, languageInfoOf } from './languages/index.js';
import type { Lexicon } from './languages/language.js';
import { type Regions, regionsOf, type Span } from './regions.js';

const tokenOf = memoize(({ comments, strings }: Lexicon) => {
  const either = (patterns: RegExp[]) => patterns.map(({ source }) => source).join('|') || '(?!)';
  return new RegExp(`(?<comment>${either(comments)})|${either(strings)}`, 'g');
});

/** Finds comments and strings without a parser: in a patch, in a file that does not parse, and in other languages. */
export function lex(path: string, text: string): Regions {
  const lexicon = (isShellScript(path, text) ? LANGUAGES.bash : languageInfoOf(path))?.lexicon;
  return regionsOf(text, lexicon ? findSpans(text, lexicon) : []);
}

export function findSpans(text: string, lexicon: Lexicon): Span[] {
  const spans: Span[] = [];
  for (const match of text.matchAll(tokenOf(lexicon))) {
    const { 0: token, index: start } = match;
    const kind = match.groups?.comment === undefined ? 'string' : 'comment';
    let from = start;
    for (const hole of (kind === 'string' && lexicon.interpolation?.(token)) || []) {
      spans.push({ kind, start: from, end: start + hole.index });
      from = start + hole.index + hole[0].length;
    }
    spans.push({ kind, start: from, end: start + token.length });
  }
  return spans;
}
