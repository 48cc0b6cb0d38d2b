import { ALWAYS_BESIDE, beside, matchLinks } from '../../uses/links.js';
import type { Language } from '../language.js';
import { HEREDOC, LONG_DOUBLE, SINGLE, SLASH_STAR, SLASHES } from '../lexicons.js';

export const php = {
  extensions: ['php'],
  lexicon: { comments: [SLASHES, /#(?!\[).*/, SLASH_STAR], strings: [HEREDOC, LONG_DOUBLE, SINGLE] },
  links: {
    find: (text) => matchLinks(text, /\b(?:require|include)(?:_once)?[ (]{1,9}__DIR__ ?\. ?['"]([^'"$\n]{1,500})['"]/g),
    resolve: (specifier, origin) => beside(origin, [specifier]),
    ...ALWAYS_BESIDE,
  },
  syntax: async () => (await import('./syntax.js')).php,
} satisfies Language;
