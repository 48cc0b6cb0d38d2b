import { lineFinder } from '../../../code/lines.js';
import type { Dialect, Operation, Reading, Statement } from '../operation.js';
import { postgresNameOf } from '../types.js';
import { readTokens } from './grammar.js';
import { type StatementTokens, splitStatements, withoutControlFlow } from './split.js';
import { type Token, tokenize } from './tokens.js';

/** Reads SQL of any dialect. A statement that is malformed is still read as far as it goes, since it may drop a table. */
export function readSql(sql: string, dialect: Dialect, firstLine = 1): Reading {
  const statements = statementsOf(sql, dialect, firstLine);
  return { statements: statements.map(toStatement), fault: statements.map(faultOf).find(Boolean) };
}

/** The same, where the parser of Postgres itself says what is malformed. */
export async function readPostgres(sql: string): Promise<Reading> {
  const { findSyntaxError } = await import('./postgres-parser.js');
  const all = statementsOf(sql, 'postgres', 1);
  const statements = all.map((tokens) => (isTemplate(tokens) ? toStatement(tokens) : toPostgresStatement(tokens)));
  for (const tokens of all.filter((each) => !isTemplate(each))) {
    const text = sql.slice(tokens[0].start, tokens.at(-1)?.end);
    const error = await findSyntaxError(text);
    if (!error) continue;
    const before = Array.from(text).slice(0, error.position).join('');
    const line = tokens[0].line + lineFinder(text)(before.length) - 1;
    // The message may end in a long quotation, such as a string that is never closed.
    const message = error.message.replace(/ at or near (?!"[\w(),;]{1,20}"$).*/s, '');
    return { statements, fault: `line ${line}: ${message}` };
  }
  return { statements };
}

/** Statements in the order they run, with those of a `DO` block in its place. */
function statementsOf(sql: string, dialect: Dialect, firstLine: number): StatementTokens[] {
  return splitStatements(tokenize(withoutCopyData(sql), dialect, firstLine)).flatMap((tokens) => {
    if (tokens[0].key === 'IF' || tokens[0].key === 'BEGIN') return dialect === 'postgres' ? [tokens] : unwrap(tokens);
    const body = tokens[0].key === 'DO' && tokens.find(({ kind, text }) => kind === 'string' && text.startsWith('$'));
    if (!body) return [tokens];
    const tag = body.text.indexOf('$', 1) + 1;
    const shift = body.start + tag;
    const inside = tokenize(body.text.slice(tag, -tag), dialect, body.line).map((token) => ({
      ...token,
      start: token.start + shift,
      end: token.end + shift,
    }));
    const inner = splitStatements(inside).flatMap(unwrap);
    // RETURNING … INTO belongs to PL/pgSQL, and the SQL parser would reject it.
    return inner.length > 0 ? inner.map(withoutReturning) : [tokens];
  });
}

function unwrap(tokens: Token[]): StatementTokens[] {
  const statement = withoutControlFlow(tokens);
  return statement ? [statement] : [];
}

function withoutReturning(tokens: StatementTokens): StatementTokens {
  const into = tokens.findIndex(({ key }, index) => key === 'INTO' && tokens[index - 1]?.key !== 'INSERT');
  return into > 0 ? (tokens.slice(0, into) as StatementTokens) : tokens;
}

/** Blanks the rows that follow `COPY … FROM stdin` in a dump. */
function withoutCopyData(sql: string): string {
  return sql.replace(/(?<=FROM stdin;\n).*?(?:^\\\.$|(?!.))/gims, (rows) => rows.replace(/./g, ' '));
}

/** It holds a placeholder of Flyway, a template or psql, so it is not SQL until that is filled. */
function isTemplate(tokens: Token[]): boolean {
  return tokens.some(({ kind, key }, index) => {
    if (kind === 'word') return key.includes('{');
    return key === ':' && tokens[index - 1]?.key !== ':' && tokens[index + 1]?.key !== ':';
  });
}

function toStatement(tokens: StatementTokens): Statement {
  const identity = tokens.map(({ kind, key, text }) => (kind === 'name' ? text.toUpperCase() : key || text)).join(' ');
  const operations: Operation[] =
    tokens[0].key === 'DO' ? [{ action: 'run-block', table: '' }] : readTokens(tokens).filter(isComplete);
  return { line: tokens[0].line, identity, operations };
}

/** With names and types as Postgres knows them, which is how findings' ids hold them: `Users` is `users`. */
function toPostgresStatement(tokens: StatementTokens): Statement {
  const folded = tokens.map((token) => (token.kind === 'word' ? { ...token, text: token.text.toLowerCase() } : token));
  const statement = toStatement(folded as StatementTokens);
  for (const operation of statement.operations)
    if (operation.action === 'change-type') operation.type &&= postgresNameOf(operation.type);
  return statement;
}

function isComplete(operation: Operation): boolean {
  return !Object.entries(operation).some(([field, value]) => value === '' && field !== 'type');
}

function faultOf(tokens: StatementTokens): string | undefined {
  const unclosed = tokens.find(({ kind }) => kind === 'unclosed');
  if (unclosed) return `line ${unclosed.line}: a quote or comment is never closed`;
  const depth = tokens.reduce((open, { key }) => open + Number(key === '(') - Number(key === ')'), 0);
  if (depth !== 0) return `line ${tokens[0].line}: its parentheses do not match`;
  const missing = readTokens(tokens).some(
    (operation) => !('object' in operation) && operation.action !== 'insert' && !isComplete(operation),
  );
  return missing ? `line ${tokens[0].line}: a name is missing` : undefined;
}
