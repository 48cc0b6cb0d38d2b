import type { Language } from '../language.js';
import { codeWithin, HEREDOC, SINGLE } from '../lexicons.js';

export const ruby = {
  extensions: ['rb', 'rake', 'ru', 'jbuilder'],
  names: ['rakefile'],
  usedFrom: ['erb', 'haml', 'slim'],
  lexicon: {
    comments: [/#(?!\{).*/, /(?<![^\n])=begin[\s\S]*?(?:\n=end|$)/],
    strings: [HEREDOC, /"(?:#\{[^{}\n]*\}|[^"\\\n]|\\.){0,5000}"?/, SINGLE],
    interpolation: codeWithin(/^["<]/, /#\{[^{}\n]*\}/g),
  },
  syntax: async () => (await import('./syntax.js')).ruby,
} satisfies Language;
