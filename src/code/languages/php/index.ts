import type { Language } from '../language.js';
import { HEREDOC, LONG_DOUBLE, SINGLE, SLASH_STAR, SLASHES } from '../lexicons.js';

export const php = {
  extensions: ['php'],
  lexicon: { comments: [SLASHES, /#(?!\[).*/, SLASH_STAR], strings: [HEREDOC, LONG_DOUBLE, SINGLE] },
  syntax: async () => (await import('./syntax.js')).php,
} satisfies Language;
