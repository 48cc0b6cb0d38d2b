import { isMigrationPath } from '../../code/paths/migration-paths.js';
import { lazy } from '../../model/lazy.js';

export interface SourceFile {
  path: string;
  /** The text with its comments blanked. */
  code: string;
  /** The string literal around an offset, without its quotes. A SQL file is one string for each statement. */
  stringAt(offset: number): Span | undefined;
  lineAt(offset: number): number;
}

export interface Span {
  start: number;
  end: number;
}

const SLASH_COMMENTS =
  'js|jsx|mjs|cjs|ts|tsx|mts|cts|go|rs|java|kt|kts|scala|groovy|cs|fs|swift|dart|php|c|cc|cpp|h|hpp|vue|svelte|astro';
const HASH_COMMENTS = 'py|rb|rake|jbuilder|ex|exs|pl|pm|r|jl|cr|sh|bash';
const TEMPLATES = 'erb|haml|slim|heex|eex|twig|jinja2?|j2|njk|liquid|hbs|ejs|cshtml|razor|html|tmpl|gohtml';
const CODE = new RegExp(
  `\\.(${SLASH_COMMENTS}|${HASH_COMMENTS}|${TEMPLATES}|sql|prisma|lua|hs|clj)$|Mapper\\.xml$`,
  'i',
);
// Code that migrates data, or tests a migration, has good reason to name what is gone.
const NOT_LIVE =
  /(^|\/)(docs?|documentation|vendor|node_modules|third_party|dist|(__)?fixtures(__)?|testdata|db\/data|[\w-]*migrat(e|ions?)[\w-]*)\/|\.min\.js$|(^|\/)[\w-]*migrations?[._][^/]*$/i;

export function isLiveCode(path: string): boolean {
  return CODE.test(path) && !NOT_LIVE.test(path) && !isMigrationPath(path);
}

export function isSchemaDump(path: string, text: string): boolean {
  if (/\.sql$/i.test(path)) return /^\s{0,20}create table\b/im.test(text);
  return /(^|\/)db\/\w*schema\.rb$|\.prisma$|ModelSnapshot\.cs$/.test(path);
}

const END = '(?![\\s\\S])';
const between = (open: string, close: string) => `${open}[\\s\\S]*?(?:${close}|${END})`;
const QUOTED = `"(?:\\\\.|[^"\\\\\\n]){0,5000}"|'(?:\\\\.|[^'\\\\\\n]){0,5000}'`;
const TRIPLE = `${between('"""', '"""')}|${between("'''", "'''")}`;
const HEREDOC = `<<[<~-]?['"]?(?<tag>[A-Z_]{2,20})\\b.*\\n${between('', '^[ \\t]*\\k<tag>\\b')}`;
const BLOCK = between('/\\*', '\\*/');
const MARKUP = between('<!--', '-->');
const lexicon = (comments: string, strings: string) => new RegExp(`(?<comment>${comments})|${strings}`, 'gm');

const LEXICONS: [RegExp, RegExp][] = [
  [/\.(sql|lua|hs)$/i, lexicon(`--.*|${BLOCK}`, QUOTED)],
  // A string that is a statement of its own is a docstring.
  [
    /\.(py|exs?)$/i,
    lexicon(`#.*|(?<=(?:^|:\\n+)[ \\t]{0,40}(?<=:\\n+[ \\t]*|(?<![\\s\\S]))|doc )(?:${TRIPLE})`, `${TRIPLE}|${QUOTED}`),
  ],
  [
    new RegExp(`\\.(${HASH_COMMENTS})$`, 'i'),
    lexicon(`#(?!\\{).*|${between('^=begin', '^=end')}`, `${HEREDOC}|${QUOTED}`),
  ],
  [
    new RegExp(`\\.(${TEMPLATES}|blade\\.php|xml)$`, 'i'),
    lexicon(
      `${MARKUP}|${between('<%#', '%>')}|${between('\\{#', '#\\}')}|${between('\\{\\{--', '--\\}\\}')}|^[ \\t]*-#.*`,
      '(?!)',
    ),
  ],
  [/\.php$/i, lexicon(`//.*|#(?!\\[).*|${BLOCK}`, `${HEREDOC}|"(?:\\\\.|[^"\\\\]){0,5000}"|${QUOTED}`)],
  [/\.(rs|cs)$/i, lexicon(`//.*|${BLOCK}`, `${TRIPLE}|${between('r#"', '"#')}|"(?:\\\\.|[^"\\\\]){0,5000}"|'\\\\?.'`)],
  [/^/, lexicon(`(?<!:)//.*|${BLOCK}|${MARKUP}`, `${between('"""', '"""')}|${between('`', '(?<!\\\\)`')}|${QUOTED}`)],
];

export function readSource(path: string, text: string): SourceFile {
  const pattern = LEXICONS.find(([extension]) => extension.test(path))?.[1] ?? /(?!)/g;
  const isSql = /\.(sql|xml)$/i.test(path);
  let strings: Span[] = [];
  const code = text.replace(pattern, (match: string, comment: string | undefined, ...rest) => {
    if (comment !== undefined || (isSql && match.startsWith("'"))) return match.replace(/./g, ' ');
    const start = rest.find((value) => typeof value === 'number') ?? 0;
    strings.push({ start: start + 1, end: start + match.length - 1 });
    return match;
  });
  if (isSql)
    strings = Array.from(code.matchAll(/[^;]+/g), ({ 0: { length }, index }) => ({
      start: index,
      end: index + length,
    }));
  const lineStarts = lazy(() => [0, ...Array.from(code.matchAll(/\n/g), ({ index }) => index + 1)]);
  const stringStarts = strings.map(({ start }) => start);
  return {
    path,
    code,
    stringAt(offset) {
      const span = strings[countUpTo(stringStarts, offset) - 1];
      return span && offset < span.end ? span : undefined;
    },
    lineAt: (offset) => countUpTo(lineStarts(), offset),
  };
}

/** How many of the ascending numbers are at most `limit`. */
function countUpTo(numbers: number[], limit: number): number {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((numbers[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
