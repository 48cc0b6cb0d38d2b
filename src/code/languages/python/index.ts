import type { Language } from '../language.js';
import { codeWithin, DOUBLE, HASH, SINGLE, TRIPLE_DOUBLE, TRIPLE_SINGLE } from '../lexicons.js';

/** Three quotes that open a module, or the body of a function or class. */
const DOCSTRING = /(?=["'])(?<=^|:\n{1,3}[ \t]{1,40})(?:"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$))/;
const FORMATTED = new RegExp(
  `\\bf(?:${[TRIPLE_DOUBLE, TRIPLE_SINGLE, DOUBLE, SINGLE].map(({ source }) => source).join('|')})`,
);

export const python = {
  extensions: ['py', 'pyi'],
  lexicon: {
    comments: [HASH, DOCSTRING],
    strings: [FORMATTED, TRIPLE_DOUBLE, TRIPLE_SINGLE, DOUBLE, SINGLE],
    interpolation: codeWithin(/^f/, /\{[^{}\n]*\}/g),
  },
  syntax: async () => (await import('./syntax.js')).python,
} satisfies Language;
