import type { Language } from '../language.js';
import { C_LIKE, CHARACTER, DOUBLE } from '../lexicons.js';

export const go = {
  extensions: ['go'],
  lexicon: { ...C_LIKE, strings: [DOUBLE, CHARACTER, /`[^`]*`?/] },
  syntax: async () => (await import('./syntax.js')).go,
} satisfies Language;
