import type { Language } from '../language.js';
import { C_LIKE, CHARACTER, codeWithin, DOUBLE, TRIPLE_DOUBLE } from '../lexicons.js';

export const cSharp = {
  extensions: ['cs'],
  usedFrom: ['cshtml', 'razor'],
  lexicon: {
    ...C_LIKE,
    strings: [TRIPLE_DOUBLE, /\$?@\$?"[^"]*(?:""[^"]*)*"?/, /\$"[^"\\\n]*(?:\\.[^"\\\n]*)*"?/, DOUBLE, CHARACTER],
    interpolation: codeWithin(/^@?\$/, /\{[^{}\n]*\}/g),
  },
  syntax: async () => (await import('./syntax.js')).cSharp,
} satisfies Language;
