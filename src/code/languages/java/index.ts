import { anywhere, matchLinks } from '../../uses/links.js';
import type { Language } from '../language.js';
import { C_LIKE } from '../lexicons.js';

export const java = {
  extensions: ['java'],
  usedFrom: ['kt', 'scala', 'groovy'],
  lexicon: C_LIKE,
  links: {
    find: (text) => matchLinks(text, /^import (?:static )?((?:[a-z_]\w{0,99}\.){1,20}[A-Z]\w{0,200})/gm),
    resolve(specifier, origin) {
      const stem = specifier.replaceAll('.', '/');
      return ['java', 'kt', 'scala', 'groovy'].map((ending) => anywhere(`${stem}.${ending}`, origin)).find(Boolean);
    },
  },
  syntax: async () => (await import('./syntax.js')).java,
} satisfies Language;
