import { lex } from '../../code/lexer.js';
import { lineFinder } from '../../code/lines.js';
import type { Hunk } from '../../model/change.js';
import type { SyntaxFault } from '../../model/syntax.js';

const PAIRS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

/** The first bracket that has no partner. */
export function findLoneBracket(path: string, text: string): Omit<SyntaxFault, 'path'> | undefined {
  const code = lex(path, text).without('comment', 'string');
  const lineAt = lineFinder(text);
  const lines = text.split('\n');
  const indentAt = (offset: number) => lines[lineAt(offset) - 1]?.search(/\S/) ?? 0;
  const open: { token: string; offset: number }[] = [];
  /** Where a block was closed further left than it began, it has probably taken an outer block's bracket. */
  let usurper: (typeof open)[number] | undefined;
  let stray: number | undefined;
  for (const { 0: token, index: offset } of code.matchAll(/[()[\]{}]/g)) {
    if (!PAIRS[token]) {
      open.push({ token, offset });
      continue;
    }
    const last = open.pop();
    if (last?.token !== PAIRS[token]) {
      if (last && open.at(-1)?.token === PAIRS[token]) return unclosed(usurper?.token === last.token ? usurper : last);
      return { line: lineAt(stray ?? offset), cause: { type: 'unopened', token: code.charAt(stray ?? offset) } };
    }
    if (lines[lineAt(offset) - 1]?.trimStart().startsWith(token) && lineAt(offset) > lineAt(last.offset)) {
      if (indentAt(offset) < indentAt(last.offset) && token === '}') usurper ??= last;
      if (indentAt(offset) > indentAt(last.offset) && token === '}') stray ??= offset;
    }
  }
  const last = open.at(-1);
  return last && unclosed(usurper?.token === last.token ? usurper : last);

  function unclosed({ token, offset }: (typeof open)[number]): Omit<SyntaxFault, 'path'> {
    return { line: lineAt(offset), cause: { type: 'unclosed', token } };
  }
}

/** Cheap, and blind to strings: the changed lines open more or fewer brackets than they close. */
export function shiftsBrackets(hunks: Hunk[]): boolean {
  let shift = 0;
  for (const { kind, text } of hunks.flat()) {
    if (kind === ' ') continue;
    const opened = (text.match(/[([{]/g)?.length ?? 0) - (text.match(/[)\]}]/g)?.length ?? 0);
    shift += kind === '+' ? opened : -opened;
  }
  return shift !== 0;
}
