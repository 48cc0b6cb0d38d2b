import { posix } from 'node:path';
import { ALWAYS_BESIDE, beside, matchLinks } from '../../uses/links.js';
import type { Language } from '../language.js';
import { C_LIKE, CHARACTER, LONG_DOUBLE } from '../lexicons.js';

export const rust = {
  extensions: ['rs'],
  lexicon: { ...C_LIKE, strings: [/\br#"[\s\S]*?(?:"#|$)/, LONG_DOUBLE, CHARACTER] },
  links: {
    find: (text) => (text.includes('#[path') ? [] : matchLinks(text, /^(?:pub(?:\(\w+\))? )?mod (\w+);/gm)),
    resolve(name, origin) {
      const own = posix.basename(origin.path, '.rs');
      return beside(origin, [`${own}/${name}.rs`, `${own}/${name}/mod.rs`, `${name}.rs`, `${name}/mod.rs`]);
    },
    ...ALWAYS_BESIDE,
  },
  syntax: async () => (await import('./syntax.js')).rust,
} satisfies Language;
