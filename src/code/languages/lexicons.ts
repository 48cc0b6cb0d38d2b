import type { Lexicon } from './language.js';

/** Not the slashes of a URL in JSX text or CSS. */
export const SLASHES = /(?<!:)\/\/.*/;
/** Not the `/*` of `image/*` or `src/**`. */
export const SLASH_STAR = /(?<![\w*])\/\*[\s\S]*?(?:\*\/|$)/;
export const HASH = /#.*/;
/** Where `a#b` and `$#` are code. */
export const SPACED_HASH = /(?<!\S)#.*/;
export const HTML_COMMENT = /<!--[\s\S]*?(?:-->|$)/;

export const DOUBLE = /"[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"?/;
export const SINGLE = /'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*'?/;
export const LONG_DOUBLE = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?/;
export const CHARACTER = /'(?:[^'\\\n]|\\.{1,9}?)'/;
export const TRIPLE_DOUBLE = /"""[\s\S]*?(?:"""|$)/;
export const TRIPLE_SINGLE = /'''[\s\S]*?(?:'''|$)/;
export const HEREDOC = /<<[<~-]?['"]?(?<tag>[A-Z_]{2,20})\b.*\n(?:[\s\S]*?\n)??[ \t]*(?:\k<tag>\b|$)/;

/** Finds `pattern` in the strings that start with `opening`. */
export function codeWithin(opening: RegExp, pattern: RegExp): Lexicon['interpolation'] {
  return (literal) => (opening.test(literal) ? literal.matchAll(pattern) : []);
}

export const DOLLAR_BRACES = /\$\{[^{}\n]*\}/g;

export const C_LIKE: Lexicon = { comments: [SLASHES, SLASH_STAR], strings: [TRIPLE_DOUBLE, DOUBLE, CHARACTER] };

export const SHELL_LIKE: Lexicon = { comments: [SPACED_HASH], strings: [TRIPLE_DOUBLE, DOUBLE, SINGLE] };

/** HTML and its templates, where quotes are as likely to hold code as text. */
export const MARKUP: Lexicon = {
  comments: [
    HTML_COMMENT,
    /<%#[\s\S]*?(?:%>|$)/,
    /\{#(?=\s)[\s\S]*?(?:#\}|$)/,
    /\{\{!?--[\s\S]*?(?:--\}\}|$)/,
    /(?<![^\n])[ \t]*-#.*/,
  ],
  strings: [],
};
