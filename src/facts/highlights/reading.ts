import { lex } from '../../code/lexer.js';
import { lineFinder } from '../../code/lines.js';
import type { Span } from '../../code/regions.js';
import { lazy } from '../../helpers/lazy.js';
import type { HunkLine } from '../../model/change.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { type Block, blocksOf } from './blocks.js';

/** A changed file with its comments and strings told apart from its code. */
export interface Reading {
  file: ClassifiedFile;
  blocks: Block[];
  before: Side;
  after: Side;
  /** The sides are the whole file, and not only what its hunks show. */
  whole: boolean;
  /** A line without its comments, trimmed. */
  code(line: HunkLine): string;
  /** A line without its comments and strings. */
  bare(line: HunkLine): string;
}

export interface Side {
  text: string;
  lineAt(offset: number): number;
  /** The number of the text's line with this index. */
  numberOf(index: number): number;
  spans(): Span[];
  /** The lines without their comments. */
  code(): string[];
  line(number: number, form: 'code' | 'bare'): string;
}

export function readingOf(file: ClassifiedFile, texts?: [before: string, after: string]): Reading {
  const sideWithout = (kind: HunkLine['kind']) => {
    const lines = (file.hunks ?? []).flat().filter((line) => line.kind !== kind);
    return sideOf(file.path, lines.map(({ text }) => text).join('\n'), lines);
  };
  const [before, after] = texts ? texts.map((text) => sideOf(file.path, text)) : [sideWithout('+'), sideWithout('-')];
  const sides = { before, after } as Pick<Reading, 'before' | 'after'>;
  const read = ({ kind, number }: HunkLine, form: 'code' | 'bare') =>
    sides[kind === '-' ? 'before' : 'after'].line(number, form).trim();
  return {
    ...{
      file,
      blocks: blocksOf(file).filter((block) => !isInlineTest(block, sides.after)),
      ...sides,
      whole: texts !== undefined,
    },
    code: (line) => read(line, 'code'),
    bare: (line) => read(line, 'bare'),
  };
}

export function isEdited({ file }: Reading): boolean {
  return file.status === 'modified' || file.status === 'renamed';
}

export function addedIn({ blocks }: Reading): HunkLine[] {
  return blocks.flatMap(({ added }) => added);
}

export function removedIn({ blocks }: Reading): HunkLine[] {
  return blocks.flatMap(({ removed }) => removed);
}

/** Rust keeps its tests in a module at the end of the file. */
function isInlineTest({ path, added: [line] }: Block, { text, lineAt }: Side): boolean {
  const start = path.endsWith('.rs') ? text.search(/^#\[cfg\(test\)\]\s*mod \w+ \{/m) : -1;
  return start >= 0 && line !== undefined && line.number >= lineAt(start);
}

/** `shown` gives the numbers of the lines where the text is only a part of the file. */
function sideOf(path: string, text: string, shown?: HunkLine[]): Side {
  const regions = lazy(() => lex(path, text));
  const finder = lazy(() => lineFinder(text));
  const forms = {
    code: lazy(() => regions().without('comment').split('\n')),
    bare: lazy(() => regions().without('comment', 'string').split('\n')),
  };
  const numberOf = (index: number) => shown?.[index]?.number ?? index + 1;
  const indexes = shown && new Map(shown.flatMap(({ kind, number }, index) => (kind === ' ' ? [] : [[number, index]])));
  return {
    text,
    spans: () => regions().spans,
    numberOf,
    code: forms.code,
    lineAt: (offset) => numberOf(finder()(offset) - 1),
    line: (number, form) => forms[form]()[indexes?.get(number) ?? number - 1] ?? '',
  };
}
