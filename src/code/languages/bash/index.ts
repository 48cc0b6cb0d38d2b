import type { Language } from '../language.js';
import { codeWithin, HEREDOC, LONG_DOUBLE, SPACED_HASH } from '../lexicons.js';

export const bash = {
  extensions: ['sh', 'bash'],
  lexicon: {
    comments: [SPACED_HASH],
    strings: [HEREDOC, LONG_DOUBLE, /'[^']*'?/],
    interpolation: codeWithin(/^"/, /\$(?:\{[^{}\n]*\}|\([^()\n]*\)|\w+)/g),
  },
  syntax: async () => (await import('./syntax.js')).bash,
} satisfies Language;
