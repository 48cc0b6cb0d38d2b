import type { SourceFile } from './source.js';

const REACH = 20_000;
/** Keys that stay with the table of the query around them. Any other key leads to a relation, or to plain data. */
const CLAUSES = /^(select|where|data|orderBy|order|create|update|omit|cursor|attributes|columns|AND|OR|NOT)$/;
const QUERY_METHOD =
  /^(objects|query|where\w*|find\w*|select|pluck|order\w*|create\w*!?|update\w*!?|upsert|insert\w*|new|exists\?|count|delete\w*|first\w*|sum|filter\w*|joins|includes)$/;

/** The text of the statement that leads up to an offset: its line, and those that the line continues. */
export function statementBefore(source: SourceFile, offset: number): string {
  return enclosingLines(source, offset).slice(0, 2).join('\n');
}

/** Whether a name stands in a query on the table, or else in the class of its model. */
export function isOwnedBy(
  source: SourceFile,
  offset: number,
  isTable: (identifier: string) => boolean,
): 'query' | 'model' | undefined {
  const lines = enclosingLines(source, offset);
  const inModel = lines.some((line) =>
    isTable(/^\s*(?:[a-z]+ ){0,3}(?:class|struct|type|schema) "?(?:\w+::)*(\w+)/.exec(line)?.[1] ?? ''),
  );
  for (const line of lines) {
    const open = withoutClosedBrackets(line);
    const key = Array.from(open.matchAll(/(\w+)["']?: *[{[]/g), (match) => match[1] ?? '').findLast(
      (each) => !CLAUSES.test(each),
    );
    if (key && isTable(key)) return /\b(params|body|json)["']?: *\{/.test(open) ? undefined : 'query';
    if (key || (/(=>|\bdo\b.*|\)\s*\{|:)\s*$|^\s*(def|if|for|function)\b/.test(line) && line !== lines[0])) break;
    const subject = subjectOf(line);
    if (subject !== undefined) return isTable(subject) ? 'query' : undefined;
  }
  return inModel ? 'model' : undefined;
}

/** The table or model that the last query on a line starts from. */
function subjectOf(line: string): string | undefined {
  const heads = line.matchAll(
    /(?<!\w)(?:(?:knex|trx|db|\w*[tT]able|from|selectFrom|query|insert|update)\(["'`]?(\w+)["'`]?[,)]|(\w+)(?:\.|::)(\w+[!?]?))/g,
  );
  const subjects = Array.from(heads).flatMap(({ 1: named, 2: receiver = '', 3: method = '', 0: match, index }) => {
    if (named) return [named];
    // `prisma.user.findMany(`
    const client = /^\.(\w+)\(/.exec(line.slice(index + match.length, index + match.length + 40))?.[1];
    if (client && QUERY_METHOD.test(client) && !/^[A-Z]/.test(receiver)) return [method];
    return QUERY_METHOD.test(method) && !/^(db|knex|trx|DB|session)$/.test(receiver) ? [receiver] : [];
  });
  return subjects.at(-1);
}

function withoutClosedBrackets(line: string): string {
  return line.replace(/\{[^{}]*\}|\[[^[\]]*\]/g, '').replace(/\{[^{}]*\}/g, '');
}

/** The line up to the offset, then each earlier one that is indented less or that a chain of calls starts from. */
function enclosingLines({ code }: SourceFile, offset: number): string[] {
  const lines: string[] = [];
  const floor = Math.max(0, offset - REACH);
  const earlier = code.slice(floor, offset).split('\n').reverse();
  let indent = Number.POSITIVE_INFINITY;
  let chained = false;
  for (const line of earlier) {
    const depth = line.length - line.trimStart().length;
    if (lines.length > 0 && (depth === line.length || depth > indent || (depth === indent && !chained))) continue;
    lines.push(line.slice(-300));
    indent = depth;
    chained = /^(\.|->)/.test(line.slice(depth));
    if (depth === 0 && !chained) break;
  }
  return lines;
}
