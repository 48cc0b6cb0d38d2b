import type { Language } from '../language.js';
import { C_LIKE } from '../lexicons.js';

export const cpp = {
  extensions: ['c', 'h', 'cc', 'cpp', 'cxx', 'hh', 'hpp', 'hxx'],
  lexicon: C_LIKE,
  syntax: async () => (await import('./syntax.js')).cpp,
} satisfies Language;
