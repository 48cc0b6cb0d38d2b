import { isCode } from '../../../code/languages/index.js';
import { lex } from '../../../code/lexer.js';
import { countUpTo } from '../../../code/lines.js';
import { classifyPath } from '../../../code/paths/classify.js';
import { isMigrationPath } from '../../../code/paths/migration-paths.js';
import { isFixture } from '../../../code/paths/roles.js';
import type { Span } from '../../../code/regions.js';

export interface SourceFile {
  path: string;
  /** The text with its comments blanked. */
  code: string;
  /** The whole string around an offset, without its quotes. A SQL file is one string for each statement. */
  stringAt(offset: number): Pick<Span, 'start' | 'end'> | undefined;
}

/** Code that migrates data, or tests a migration, has good reason to name what is gone. */
const ABOUT_MIGRATIONS = /(^|\/)(db\/data|[\w-]*migrat(e|ions?)[\w-]*)\/|(^|\/)[\w-]*migrations?[._][^/]*$/i;
const DOCS = /(^|\/)(docs?|documentation)\//i;
/** A field of these belongs to an interface or a page, whatever the columns are called. */
const WITHOUT_QUERIES = /\.(s?css|sass|less|styl|proto|graphql|gql)$/i;

export function isLiveCode(path: string): boolean {
  if (!(isCode(path) || path.endsWith('Mapper.xml')) || classifyPath(path) === 'generated') return false;
  const isAside = [ABOUT_MIGRATIONS, DOCS, WITHOUT_QUERIES].some((pattern) => pattern.test(path));
  return !isAside && !isFixture(path) && !isMigrationPath(path);
}

export function isSchemaDump(path: string, text: string): boolean {
  if (/\.sql$/i.test(path)) return /^\s{0,20}create table\b/im.test(text);
  return /(^|\/)db\/\w*schema\.rb$|\.prisma$|ModelSnapshot\.cs$/.test(path);
}

/** By the lexer, since a column such as `name` stands in too many files to parse them all. */
export function readSource(path: string, text: string): SourceFile {
  const regions = lex(path, text);
  const isSql = /\.(sql|xml)$/i.test(path);
  const code = isSql ? regions.without('comment', 'string') : regions.without('comment');
  const strings = isSql
    ? Array.from(code.matchAll(/[^;]+/g), ({ 0: { length }, index }) => ({ start: index, end: index + length }))
    : wholeStrings(regions.spans, text);
  const starts = strings.map(({ start }) => start);
  return {
    path,
    code,
    stringAt(offset) {
      const span = strings[countUpTo(starts, offset) - 1];
      return span && offset < span.end ? span : undefined;
    },
  };
}

/** A query goes on after the `${id}` that cuts its string in two. */
function wholeStrings(spans: Span[], text: string): Span[] {
  const strings: Span[] = [];
  for (const span of spans.filter(({ kind }) => kind === 'string')) {
    const last = strings.at(-1);
    const prefix = /^[f$@]*/.exec(text.slice(span.start, span.start + 3))?.[0].length ?? 0;
    if (last && /^[$#]?\{[^{}\n]*\}$/.test(text.slice(last.end + 1, span.start))) last.end = span.end - 1;
    else strings.push({ ...span, start: span.start + prefix + 1, end: span.end - 1 });
  }
  return strings;
}
