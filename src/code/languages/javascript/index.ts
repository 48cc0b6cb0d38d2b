import type { Language } from '../language.js';
import { codeWithin, DOLLAR_BRACES, DOUBLE, HTML_COMMENT, SINGLE, SLASH_STAR, SLASHES } from '../lexicons.js';

const TEMPLATE = /`[^`\\]*(?:\\[\s\S][^`\\]*)*`?/;
/** A slash starts a regular expression where a value is due, and divides elsewhere. */
const REGEX = /\/(?<=(?:[(,=:!&|?;{[]|=>|\breturn)\s{0,20}\/)(?:\\.|\[(?:\\.|[^\]\\\n]){0,200}\]|[^/\\[\n]){1,500}\//;

export const javascript = {
  extensions: ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs', 'vue', 'svelte'],
  usedFrom: ['vue', 'svelte', 'astro'],
  lexicon: {
    comments: [SLASHES, SLASH_STAR, HTML_COMMENT],
    strings: [DOUBLE, SINGLE, TEMPLATE, REGEX],
    interpolation: codeWithin(/^`/, DOLLAR_BRACES),
  },
  syntax: async () => (await import('./syntax.js')).javascript,
} satisfies Language;
