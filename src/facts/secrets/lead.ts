import type { Hunk, HunkLine } from '../../model/change.js';

const LINES_ABOVE = 30;
const LONGEST_LINE = 500;
/** A formatter puts a long value under its name, and Kubernetes puts `value:` under `name:`. */
const WRAPPED_VALUE = /^\s+(?:value: |(?:["'`][^\s"'`]{16,}["'`][,;)]*|[^\s"'`]{16,})\s*$)/;
/** A line that ends in `=`, `:`, `(`, a backslash, a YAML block's sign or an opening tag. */
const OPEN_NAME = /^(.*?(?:[=:(]|\w>|name: \S+))(?: [|>][+-]?| ?\\)?\s*$/;
const LOGIN_OPTION = /(?:^|\s)(?:-[a-zA-Z]*u|--(?:proxy-)?user)\b/;
const CONTINUES = /[\\`^]\s*$/;

/** What to put before a line, so that it reads as it would if its statement stood on one line. */
export function leadOf(line: HunkLine, hunk: Hunk, index: number): string {
  if (line.text.length > LONGEST_LINE) return '';
  if (LOGIN_OPTION.test(line.text)) return continuesCurl(linesAbove(line, hunk, index)) ? 'curl ' : '';
  if (!WRAPPED_VALUE.test(line.text)) return '';
  const [above = ''] = linesAbove(line, hunk, index);
  return (above.length <= LONGEST_LINE && OPEN_NAME.exec(above)?.[1]) || '';
}

/** The diff may not reach up to the command's start. `docker run -u 1000:1000` has no password, so that is safe. */
function continuesCurl(above: string[]): boolean {
  const start = above.findIndex((text) => !CONTINUES.test(text.slice(-20)));
  return start < 0 ? above.length > 0 : above.slice(0, start).some((text) => /\bcurl\b/.test(text));
}

/** On the line's own side of the diff, nearest first. */
function linesAbove({ kind }: HunkLine, hunk: Hunk, index: number): string[] {
  const otherSide = kind === '-' ? '+' : '-';
  const lines = hunk.slice(Math.max(0, index - LINES_ABOVE), index).filter((line) => line.kind !== otherSide);
  return lines.map(({ text }) => text).reverse();
}
