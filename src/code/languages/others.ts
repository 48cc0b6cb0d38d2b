import type { Language } from './language.js';
import * as lexicons from './lexicons.js';

const { C_LIKE, DOUBLE, MARKUP, SHELL_LIKE, SINGLE, SLASH_STAR, SLASHES, TRIPLE_DOUBLE } = lexicons;
const list = (words: string) => words.split(' ');

/** The languages that have no parser. */
export const OTHERS = {
  jvm: {
    extensions: list('kt kts scala groovy gradle'),
    lexicon: {
      ...C_LIKE,
      strings: [TRIPLE_DOUBLE, DOUBLE, SINGLE],
      interpolation: lexicons.codeWithin(/^"/, lexicons.DOLLAR_BRACES),
    },
  },
  curly: { extensions: list('swift m mm c++ h++ cu fs fsx zig sol proto prisma'), lexicon: C_LIKE },
  dart: { extensions: list('dart astro'), lexicon: { ...C_LIKE, strings: [TRIPLE_DOUBLE, DOUBLE, SINGLE] } },
  styles: {
    extensions: list('css pcss scss sass less styl'),
    lexicon: { comments: [SLASHES, SLASH_STAR], strings: [DOUBLE, SINGLE] },
  },
  scripts: { extensions: list('zsh fish ps1 pl pm r jl nim cr ex exs coffee pyx graphql gql'), lexicon: SHELL_LIKE },
  sql: { extensions: ['sql'], lexicon: { comments: [/--.*/, SLASH_STAR], strings: [/'[^']*'?/] } },
  dashes: { extensions: list('lua hs elm'), lexicon: { comments: [/--.*/], strings: [DOUBLE, lexicons.CHARACTER] } },
  templates: {
    extensions: list(
      'html htm erb haml slim heex eex twig jinja jinja2 j2 njk liquid hbs ejs pug cshtml razor tmpl gohtml xaml',
    ),
    lexicon: MARKUP,
  },
  unread: { extensions: list('clj cljs cljc vb erl hrl ml mli bat cmd') },
  settings: {
    extensions: list('yml yaml toml ini cfg conf properties env tf mk'),
    names: list('dockerfile containerfile makefile justfile procfile'),
    // Most values stand without quotes, so a quote makes no difference, but for the `#` that it may hold.
    lexicon: {
      comments: [/(?<!\S)#(?![^\n"]{0,200}"[,\]]?(?:\n|$))(?![^\n']{0,200}'[,\]]?(?:\n|$)).*|(?<![^\n])[ \t]*#.*/],
      strings: [],
    },
    isData: true,
  },
  xml: { extensions: ['xml'], lexicon: MARKUP, isData: true },
  markdown: { extensions: list('md mdx markdown'), isData: true },
} satisfies Record<string, Language>;
