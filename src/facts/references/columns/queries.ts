import type { SourceFile } from './source.js';

const REACH = 2000;
const MOST_PIECES = 12;
const JOINER = /^["'`]{1,3}[\s+.\\]{0,80}[frb@$]?["'`]{1,3}$/;
const SQL =
  /\b(SELECT|FROM|WHERE|JOIN|UPDATE|INSERT INTO|ORDER BY|TRUNCATE)\b|^\W{0,40}(select|with|update|insert into|delete from)\s/;
const TABLE =
  /\b(?:from|join|update|into|truncate(?: table)?)\s+(?:only\s+)?(?:[\\"`]{0,2}\w+[\\"`]{0,2}\.)?[\\"`[]{0,2}(\w+)[\\"`\]]{0,2}(?=(?:\s+(?:as\s+)?(\w+))?)/gi;

export interface Query {
  /** The tables that it names, each with its alias or the word that follows it. */
  tables: { name: string; alias?: string; offset: number }[];
}

/** The SQL around an offset, following a string through the pieces that it is joined from. */
export function queryAt(source: SourceFile, offset: number): Query | undefined {
  const span = source.stringAt(offset);
  if (!span) return undefined;
  let { start, end } = span;
  for (let piece = 0; piece < MOST_PIECES && !source.path.endsWith('.sql'); piece++) {
    start = neighbour(source, start - 1, -1) ?? start;
    end = neighbour(source, end, 1) ?? end;
  }
  [start, end] = [Math.max(start, offset - REACH), Math.min(end, offset + REACH)];
  const text = source.code.slice(start, end);
  if (!SQL.test(text) && !source.path.endsWith('.sql')) return undefined;
  const line = text.slice(text.lastIndexOf('\n', offset - start) + 1, offset - start);
  if (/(^|\s)-- /.test(line)) return { tables: [] };
  const tables = Array.from(text.matchAll(TABLE), ({ 0: match, 1: name = '', 2: alias, index }) => ({
    name,
    alias,
    offset: start + index + match.lastIndexOf(name),
  }));
  return { tables };
}

/** The far end of the string that is joined to the quote at `from`, in the given direction. */
function neighbour(source: SourceFile, from: number, step: 1 | -1): number | undefined {
  for (let at = from; Math.abs(at - from) < 90; at += step) {
    const span = source.stringAt(at);
    if (!span) continue;
    const gap = step === 1 ? source.code.slice(from, span.start) : source.code.slice(span.end, from + 1);
    if (!JOINER.test(gap)) return undefined;
    return step === 1 ? span.end : span.start;
  }
  return undefined;
}
