import { lex } from '../../code/lexer.js';
import { indentOf } from '../../helpers/text.js';
import type { Hunk } from '../../model/change.js';
import type { SyntaxFault } from '../../model/syntax.js';

/** Cheap, and blind to strings and brackets: at a change, a line's depth does not follow from the one above it. */
export function mayMisindent(hunks: Hunk[]): boolean {
  return hunks.some((hunk) => {
    const lines = hunk.filter(({ kind, text }) => kind !== '-' && !/^\s*(?:#|$)/.test(text)).map(({ text }) => text);
    return lines.slice(1).some((line, index) => {
      const above = (lines[index] ?? '').replace(/\s+#.*|\s+$/, '');
      const step = indentOf(line) - indentOf(above);
      return above.endsWith(':') ? step <= 0 : step > 0 ? !/[([{,\\]$/.test(above) : step % 4 !== 0;
    });
  });
}

/** Python's own rule, which our grammar is too lenient to apply: a statement goes deeper after a colon, and only then. */
export function findIndentationFault(path: string, text: string): Omit<SyntaxFault, 'path'> | undefined {
  // Python counts a tab and a form feed in ways of its own.
  if (/^ *[\t\f]/m.test(text)) return undefined;
  const levels = [0];
  let [brackets, above] = [0, ''];
  for (const [index, line] of skeletonOf(path, text).split('\n').entries()) {
    if (!line.trim()) {
      above = above.replace(/\\$/, '');
      continue;
    }
    if (brackets === 0 && !above.endsWith('\\')) {
      const [indent, isOpened] = [indentOf(line), above.endsWith(':')];
      if (isOpened ? indent <= (levels.at(-1) ?? 0) : !levels.includes(indent))
        return { line: index + 1, cause: { type: 'indentation' } };
      if (isOpened) levels.push(indent);
      else levels.length = levels.indexOf(indent) + 1;
    }
    brackets += (line.match(/[([{]/g)?.length ?? 0) - (line.match(/[)\]}]/g)?.length ?? 0);
    above = line.trimEnd();
  }
  return undefined;
}

/** Without comments, and with an `s` for each string or docstring. The lines of a long one are joined by backslashes. */
function skeletonOf(path: string, text: string): string {
  let [skeleton, done] = ['', 0];
  for (const { kind, start, end } of lex(path, text).spans) {
    const isComment = kind === 'comment' && text[start] === '#';
    const lines = isComment ? [] : text.slice(start, end).split('\n');
    skeleton += text.slice(done, start) + lines.fill('s').join('\\\n');
    done = end;
  }
  return skeleton + text.slice(done);
}
