import type { OutlineLine } from '../code/markdown.js';
import { isFileName } from './mentions.js';

const YES = /^[✅✔✓☑]\uFE0F?$/u;
const NO = /^[❌✖✗✘🚫]\uFE0F?/u;
const PICTURES = /^(?:[\p{Extended_Pictographic}✓]\uFE0F? *)+/u;
const RULER = /^[\s|:-]+$/;
const VERSION = /^`?[\^~v]?\d+\.\d/;
const MARK = /^\s*(?:[-*+]|#+) +/;
/** An item that starts with a name, and what follows that. */
const NAME_ITEM = /^\s*[-*+] +`([^`]+)`\.?($|:.*| [-—–(].*)/;
/** A column with such a title says what was done to each row's file. */
const DEED_COLUMN = /^(?:changes?|what changed|change made)$/i;
export const ANSWER = /^\W*(?:(?:no|none|n\/a|nothing|yes)\W*$|\d+ (?:added|new)(?:[.,]|$))/i;
const MOST_LABEL_WORDS = 3;

/**
 * Puts what layout says into words, as "label: value": a table's row, a name in a list under its heading, a tick or a
 * cross. `texts` has the author's own words for each of the lines.
 */
export function spellOutLayout(texts: string[], lines: OutlineLine[]): string[] {
  let columns: string[] = [];
  let label = '';
  let asked = '';
  return texts.map((text, index) => {
    // A template's question is nobody's claim until the author answers it.
    const question = asked;
    const visible = lines[index]?.heading?.title ?? lines[index]?.text ?? '';
    if (visible.trim())
      asked = text
        ? ''
        : visible
            .replace(MARK, '')
            .trim()
            .replace(/[?:.]$/, '');
    if (question && ANSWER.test(text)) return `- ${question}: ${text.replace(MARK, '')}`;
    if (text.trim() && !/^\s*[-*+] /.test(text)) label = labelOf(text, lines[index]);
    if (text.trimStart().startsWith('|')) {
      const isHead = RULER.test(texts[index + 1] ?? '');
      if (isHead || !texts[index - 1]) columns = isHead ? cellsOf(text) : [];
      // A table of totals may have no titles, and start with a row of its own.
      return (isHead && !/^\+?\d+$/.test(columns[1] ?? '')) || RULER.test(text)
        ? ''
        : `- ${spellRow(cellsOf(text), columns)}`;
    }
    // Under "Added", "`total`: takes a limit" is about the limit.
    const [, name, rest] = NAME_ITEM.exec(text) ?? [];
    if (name && label && (rest === '' || isFileName(name))) return `- ${label}: \`${name}\`. ${rest}`;
    // A picture serves as a bullet.
    const mark = MARK.exec(text)?.[0] ?? (PICTURES.test(text) ? '- ' : '');
    return mark + withoutPictures(text.replace(MARK, ''), 'Not');
  });
}

function labelOf(text: string, line: OutlineLine | undefined): string {
  const title = withoutPictures(line?.heading?.title ?? (text.trimEnd().endsWith(':') ? text : ''), 'Not');
  return title.split(' ', MOST_LABEL_WORDS + 1).length > MOST_LABEL_WORDS ? '' : title.replace(/:\s*$/, '');
}

function withoutPictures(words: string, cross: string): string {
  return words.replace(NO, cross).replace(PICTURES, '');
}

function cellsOf(row: string): string[] {
  const cells = row
    .trim()
    .replace(/^\||\|$/g, '')
    .split('|');
  return cells.map((cell) => withoutPictures(cell.trim().replace(YES, 'yes'), 'no'));
}

/** `| Tests | 3 | 0 |` under `| Suite | Added | Removed |` gives "Tests Added: 3. Tests Removed: 0". */
function spellRow([first = '', ...cells]: string[], [, ...columns]: string[]): string {
  const versions = cells.filter((cell) => VERSION.test(cell));
  if (versions.length === 2) return `${first} ${versions.join(' → ')}`;
  const subject = first.replace(/\?$/, '');
  const sentences = cells.map((cell, index) => {
    const column = columns[index] ?? '';
    if (DEED_COLUMN.test(column) && isFileName(subject.replaceAll('`', '')) && !/^(?:un|no|same|n\/a|\W*$)/i.test(cell))
      return `Changes ${subject}. ${subject}: ${cell}`;
    const needsColumn = cells.length > 1 && /^(?:\+?\d+|yes|no)$/i.test(cell);
    return `${subject}${needsColumn ? ` ${column}` : ''}: ${cell}`;
  });
  return sentences.join('. ') || first;
}
