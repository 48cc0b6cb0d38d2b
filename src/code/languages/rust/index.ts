import type { Language } from '../language.js';
import { C_LIKE, CHARACTER, LONG_DOUBLE } from '../lexicons.js';

export const rust = {
  extensions: ['rs'],
  lexicon: { ...C_LIKE, strings: [/\br#"[\s\S]*?(?:"#|$)/, LONG_DOUBLE, CHARACTER] },
  syntax: async () => (await import('./syntax.js')).rust,
} satisfies Language;
