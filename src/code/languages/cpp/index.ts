import { anywhere, beside, matchLinks } from '../../uses/links.js';
import type { Language } from '../language.js';
import { C_LIKE } from '../lexicons.js';

export const cpp = {
  extensions: ['c', 'h', 'cc', 'cpp', 'cxx', 'hh', 'hpp', 'hxx'],
  lexicon: C_LIKE,
  links: {
    find: (text) => matchLinks(text, /#[ \t]{0,9}include[ \t]{0,9}"([^"\n]{1,500})"/g),
    resolve: (specifier, origin) => beside(origin, [specifier]) ?? anywhere(specifier, origin),
    // The build may make it from a template.
    mayStillWork: (_, __, movedTo) => /\.(in|cmake)$/.test(movedTo ?? ''),
  },
  syntax: async () => (await import('./syntax.js')).cpp,
} satisfies Language;
