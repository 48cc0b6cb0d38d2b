import { languageInfoOf } from './languages/index.js';
import type { Lexicon } from './languages/language.js';
import { type Regions, regionsOf, type Span } from './regions.js';

const tokens = new Map<Lexicon, RegExp>();

/** Finds comments and strings without a parser: in a patch, in a file that does not parse, and in other languages. */
export function lex(path: string, text: string): Regions {
  const lexicon = languageInfoOf(path)?.lexicon;
  return regionsOf(text, lexicon ? findSpans(text, lexicon) : []);
}

export function findSpans(text: string, lexicon: Lexicon): Span[] {
  return Array.from(text.matchAll(tokenOf(lexicon))).flatMap(({ 0: token, index: start, groups }): Span[] => {
    const end = start + token.length;
    if (groups?.comment !== undefined) return [{ kind: 'comment', start, end }];
    const spans: Span[] = [];
    let from = start;
    for (const hole of lexicon.interpolation?.(token) ?? []) {
      spans.push({ kind: 'string', start: from, end: start + hole.index });
      from = start + hole.index + hole[0].length;
    }
    return [...spans, { kind: 'string', start: from, end }];
  });
}

function tokenOf(lexicon: Lexicon): RegExp {
  const either = (patterns: RegExp[]) => patterns.map(({ source }) => source).join('|') || '(?!)';
  const token =
    tokens.get(lexicon) ?? new RegExp(`(?<comment>${either(lexicon.comments)})|${either(lexicon.strings)}`, 'g');
  tokens.set(lexicon, token);
  return token;
}
