import { type CodeLine, lexLines } from '../code/code-lines.js';
import { addedLines } from '../helpers/hunks.js';
import { indentOf } from '../helpers/text.js';
import type { ClassifiedFile, Evidence } from '../model/evidence.js';

/** One definition then stands for many tests. */
const TABLE =
  /\.(?:each|for)\b[(`<]|[pP]aramet(?:e?ri[sz]e)|@\w+Source\(|\[(?:\w+Data|TestCaseSource)\b|(?:@d|#\[D)ataProvider|#\[(?:test_)?case|\.Run\((?!"|\))|\}\)->with\(/g;
/** The start of a table whose rows are written in place: in Jest, in pytest, in Go, and in PHPUnit. */
const ROWS = new RegExp(
  [
    /\b(?:it|test)\.(?:each|for)\(\s*\[/,
    /parametrize\(\s*(?:"[^"]*"|'[^']*'|\([^()]*\)),\s*\[/,
    /^\s*\}\{$|(?:[cC]ases|tests|scenarios) := (?:\[\]|map\[\w+\])\w+\{$/,
    /static function \w+\(\): \w+\s*\{\s*return \[/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);
/** Tables that multiply, and rows that are computed. */
const UNCOUNTED = /parametrize\((?:(?!\bdef )[\s\S])*parametrize\(|[[,]\s*(?:\.\.\.|\*)\w|\S for \w+(?:, \w+)* in /;
export const LOOP = /^\s*for\b|\.(?:forEach|each\w*|map)\b/;

/** How many more cases than definitions the file's new tables may run. Infinity where that cannot be told. */
export function countRows(file: ClassifiedFile, { tests }: Evidence): number {
  const lines = lexLines(file.path, addedLines(file));
  const starts = new Set(tests.added.filter(({ path }) => path === file.path).map(({ line }) => line));
  if (definesInLoop(lines, starts)) return Infinity;
  const code = lines.map((line) => line.code).join('\n');
  const tables = code.match(TABLE)?.length ?? 0;
  if (tables === 0) return 0;
  const lists = [...code.matchAll(ROWS)].map(({ 0: start, index }) => countElements(code.slice(index + start.length)));
  return lists.length === tables && !UNCOUNTED.test(code) ? lists.reduce((sum, rows) => sum + rows, 0) : Infinity;
}

/** Of the list that is open where `code` starts. */
function countElements(code: string): number {
  let [depth, count] = [0, 1];
  for (const [mark] of code.matchAll(/[[\](){}]|,(?!\s*[\]}])/g)) {
    if (mark === ',') count += Number(depth === 0);
    else if ('[({'.includes(mark)) depth++;
    else if (depth-- === 0) return count;
  }
  return Infinity;
}

/** Whether a test that starts on one of these lines stands in the body of a loop. */
function definesInLoop(lines: CodeLine[], starts: Set<number>): boolean {
  let loopDepth = Infinity;
  return lines.some(({ code, number }) => {
    const depth = indentOf(code);
    if (depth >= 0 && depth <= loopDepth)
      loopDepth = LOOP.test(code) && !/^\s*(?:it|test)\./.test(code) ? depth : Infinity;
    return starts.has(number) && depth >= loopDepth;
  });
}
