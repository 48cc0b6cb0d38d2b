import { lex } from './lexer.js';
import { blank, type Regions } from './regions.js';
import type { Source } from './source.js';

const LONGEST_LINE = 500;
const MOST_LINES_UP = 300;

export interface NumberedLine {
  number: number;
  text: string;
}

/** For checks that match a line at a time, in a whole file or in the hunks of a patch alike. */
export interface CodeLine extends NumberedLine {
  /** The text with spaces in place of comments and of all but the quotes of strings, cut to a length. */
  code: string;
  /** The comment that starts on this line, with its marks. */
  comment?: string;
}

export async function parseLines(source: Source): Promise<CodeLine[]> {
  return describeLines(numberLines(source.text), source.text, await source.regions());
}

/** The same without a parser. The lines need not be all of the file's. */
export function lexLines(path: string, lines: NumberedLine[]): CodeLine[] {
  const text = lines.map((line) => line.text).join('\n');
  return describeLines(lines, text, lex(path, text));
}

export function numberLines(text: string): NumberedLine[] {
  return text.split('\n').map((line, index) => ({ text: line, number: index + 1 }));
}

/** The indexes of the lines that open the blocks around a line, innermost first. Indentation decides. */
export function blocksAround(lines: CodeLine[], index: number): number[] {
  const found: number[] = [];
  let depth = lines[index]?.code.search(/\S/) ?? 0;
  for (let above = index - 1; depth > 0 && above >= Math.max(0, index - MOST_LINES_UP); above--) {
    // A lone brace, or the end of a long signature, belongs to a line further up.
    const indent = /^\s*(?=[^\s){'"`])/.exec(lines[above]?.code ?? '')?.[0].length ?? depth;
    if (indent < depth) found.push(above);
    depth = Math.min(depth, indent);
  }
  return found;
}

function blankString(span: string): string {
  const edge = (character: string) => (`'"\`\n`.includes(character) ? character : ' ');
  return span.length < 2 ? edge(span) : edge(span.charAt(0)) + blank(span.slice(1, -1)) + edge(span.slice(-1));
}

function describeLines(lines: NumberedLine[], whole: string, { spans }: Regions): CodeLine[] {
  let code = '';
  for (const { kind, start, end } of spans) {
    const span = whole.slice(start, end);
    code += whole.slice(code.length, start) + (kind === 'comment' ? blank(span) : blankString(span));
  }
  code += whole.slice(code.length);
  const comments = spans.filter(({ kind }) => kind === 'comment').reverse();
  let end = -1;
  return lines.map(({ number, text }) => {
    const start = end + 1;
    end = start + text.length;
    const line: CodeLine = { number, text, code: code.slice(start, Math.min(end, start + LONGEST_LINE)) };
    for (let next = comments.at(-1); next && next.start < end; next = comments.at(-1)) {
      line.comment ??= whole.slice(next.start, Math.min(next.end, end));
      comments.pop();
    }
    return line;
  });
}
