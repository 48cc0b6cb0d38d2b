import type { Language } from '../language.js';
import { C_LIKE } from '../lexicons.js';

export const java = {
  extensions: ['java'],
  usedFrom: ['kt', 'scala', 'groovy'],
  lexicon: C_LIKE,
  syntax: async () => (await import('./syntax.js')).java,
} satisfies Language;
