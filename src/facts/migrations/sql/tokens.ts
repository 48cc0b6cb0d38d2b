import { lineFinder } from '../../../code/lines.js';
import type { Dialect } from '../operation.js';

export interface Token {
  /** `break` ends a statement whatever is open; `unclosed` is a quote or comment that never ends. */
  kind: 'word' | 'name' | 'string' | 'symbol' | 'break' | 'unclosed';
  /** Without the quotes of a name. */
  text: string;
  /** A word in upper case or a symbol, to match the grammar against; empty for anything quoted. */
  key: string;
  start: number;
  end: number;
  line: number;
}

// A placeholder, as Flyway and string interpolation leave them, counts as part of a word.
const WORD = /(?:[\p{L}\p{N}_@]+|\$\{[^{}\n]{0,200}\}|\{\{[^{}\n]{0,200}\}\}|(?<=\w)\$(?!\$))+/uy;
const PLAIN_STRING = /(?:'[^']*')+/y;
const ESCAPED_STRING = /[eE]?(?:'[^'\\]*(?:\\.[^'\\]*)*')+|(?:"[^"\\]*(?:\\.[^"\\]*)*")+/sy;
const QUOTED_NAME = /(?:"[^"]*")+|`[^`]*`|\[[^\][\n]{1,128}\]/y;
const DOLLAR_TAG = /\$(?:[A-Za-z_]\w{0,63})?\$/y;
const SPACE = /\s+/y;
const LINE = /.*/y;
const SEPARATOR = /--> statement-breakpoint|-- ?\+\w+ StatementEnd|-- ?changeset .*|^(?:GO|\/)[ \t]*$|^\\.*/imy;
const DELIMITER = /^DELIMITER[ \t]+(\S{1,8})[ \t]*$/imy;

/** The tokens of SQL text, without its comments. */
export function tokenize(sql: string, dialect: Dialect, firstLine = 1): Token[] {
  const tokens: Token[] = [];
  let delimiter: string | undefined;
  const lineAt = lineFinder(sql);
  for (let start = 0; start < sql.length; ) {
    DELIMITER.lastIndex = start;
    const directive = DELIMITER.exec(sql);
    const [kind, length]: Lexeme = directive
      ? ['break', directive[0].length]
      : delimiter && sql.startsWith(delimiter, start)
        ? ['break', delimiter.length]
        : nextLexeme(sql, start, dialect);
    if (directive) delimiter = directive[1] === ';' ? undefined : directive[1];
    const raw = sql.slice(start, start + length);
    if (kind) {
      const key = kind === 'word' || kind === 'symbol' ? raw.toUpperCase() : '';
      const line = firstLine + lineAt(start) - 1;
      tokens.push({ kind, text: kind === 'name' ? raw.slice(1, -1) : raw, key, start, end: start + length, line });
    }
    start += length;
  }
  return tokens;
}

type Lexeme = [kind: Token['kind'] | undefined, length: number];

function nextLexeme(sql: string, start: number, dialect: Dialect): Lexeme {
  const lengthOf = (pattern: RegExp) => {
    pattern.lastIndex = start;
    return pattern.test(sql) ? pattern.lastIndex - start : 0;
  };
  const closed = (kind: Lexeme[0], length: number): Lexeme =>
    length ? [kind, length] : ['unclosed', sql.length - start];
  const first = sql.charAt(start);
  const pair = sql.slice(start, start + 2);
  const postgres = dialect === 'postgres';

  if (lengthOf(SPACE)) return [undefined, lengthOf(SPACE)];
  if (lengthOf(SEPARATOR)) return ['break', lengthOf(SEPARATOR)];
  if (pair === '--' || (first === '#' && (dialect === 'mysql' || pair === '# ') && !postgres))
    return [undefined, lengthOf(LINE)];
  if (pair === '/*') return closed(undefined, blockCommentLength(sql, start, postgres));
  if (pair.toUpperCase() === "E'" || (dialect === 'mysql' && (first === "'" || first === '"')))
    return closed('string', lengthOf(ESCAPED_STRING));
  if (first === "'") return closed('string', lengthOf(PLAIN_STRING));
  if (first === '"' || first === '`') return closed('name', lengthOf(QUOTED_NAME));
  if (first === '[' && !postgres && lengthOf(QUOTED_NAME)) return ['name', lengthOf(QUOTED_NAME)];
  if (dialect !== 'mysql' && lengthOf(DOLLAR_TAG)) {
    const tag = sql.slice(start, start + lengthOf(DOLLAR_TAG));
    const close = sql.indexOf(tag, start + tag.length);
    return closed('string', close === -1 ? 0 : close + tag.length - start);
  }
  return lengthOf(WORD) ? ['word', lengthOf(WORD)] : ['symbol', 1];
}

function blockCommentLength(sql: string, start: number, nests: boolean): number {
  const marks = nests ? /\/\*|\*\//g : /\*\//g;
  marks.lastIndex = start + 2;
  let depth = 1;
  for (let mark = marks.exec(sql); mark; mark = marks.exec(sql)) {
    depth += mark[0] === '/*' ? 1 : -1;
    if (depth === 0) return marks.lastIndex - start;
  }
  return 0;
}
