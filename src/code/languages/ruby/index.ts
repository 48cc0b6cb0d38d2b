import { ALWAYS_BESIDE, beside, matchLinks } from '../../uses/links.js';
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
  links: {
    find: (text) => matchLinks(text, /\brequire_relative[ (]{1,9}['"]([^'"#\n]{1,500})['"]/g),
    resolve: (specifier, origin) => beside(origin, [specifier, `${specifier}.rb`]),
    ...ALWAYS_BESIDE,
  },
  syntax: async () => (await import('./syntax.js')).ruby,
} satisfies Language;
