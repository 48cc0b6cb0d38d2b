import { isFixture } from '../../code/paths/roles.js';
import type { Span } from '../../code/regions.js';
import type { SymbolChange } from '../../model/symbols.js';
import type { Definitions } from './definitions.js';
import { withoutMarkup } from './docs.js';
import { firstSentence, isProse } from './prose.js';
import { addedIn, type Reading } from './reading.js';

/** The first sentence of a comment that the change wrote. */
export interface Comment {
  text: string;
  path: string;
  line: number;
  /** The changed definition that it stands in or on. */
  symbol: SymbolChange | undefined;
  /** It is that definition's doc comment. */
  isDoc: boolean;
  inTest: boolean;
  /** It is a remark on code that the change wrote, and no old remark that was reworded. */
  isOnNewCode: boolean;
}

const FEWEST_WORDS = 4;
const MARKS =
  /^\s*(?:\/\/[/!]?|\/\*+|\*+(?!\/)|\{?#+|<!--|<%#|\{\{(?:--|!)|--|;+|[rR]?"""|''')|(?:\*+\/|-->|-?%>|--\}\}|#\}|"""|''')\s*$|<\/?(?:summary|p)>/g;
/** People leave out the full stop at the end of a line. The capital that follows shows it, unless a word leads on. */
const UNMARKED_END =
  /(?<!,|\b(?:an?|the|and|or|of|to|for|in|on|by|with|from|as|is|are|that|if|when))\n(?=[A-Z][a-z]*(?:-\w+)?,? [a-z])/;
const NOT_FOR_READERS =
  /^(?:@(?!deprecated)|>>>|:param|\w+ - |eslint|biome-|prettier|pylint|rubocop|noqa|nolint|#?nosec|type:|go:|shellcheck|copyright|spdx|licen[sc]ed|this (?:file|program) is|frozen_string|arrange|act\b|assert\b)/i;

const DISABLED_CODE = /^(?:[\w$. ]{1,60}(?: = |\().*|"\w+")[,;{](?:$| +(?:\/\/|#))/;

/** Each sentence once. Of those in tests, which mostly explain the test, only the first. */
export function findComments(
  readings: Reading[],
  definitions: Definitions,
  isOld: (text: string) => boolean,
): Comment[] {
  const comments = new Map<string, Comment>();
  for (const reading of readings.filter(({ file }) => file.kind !== 'docs' && !isFixture(file.path))) {
    const { path, kind } = reading.file;
    const fresh = reading.blocks.filter(({ removed }) => removed.every((line) => reading.code(line)));
    const written = new Set(fresh.flatMap(({ added }) => added.filter(reading.code).map(({ number }) => number)));
    for (const { first, last, paragraph, isDocstring } of newComments(reading)) {
      const text = firstSentence(withoutMarkup(paragraph));
      if (
        NOT_FOR_READERS.test(text) ||
        DISABLED_CODE.test(paragraph) ||
        !isProse(text, FEWEST_WORDS) ||
        comments.has(text) ||
        isOld(text)
      )
        continue;
      let next = last + 1;
      while (reading.after.line(next, 'code').trim().startsWith('#[')) next++;
      const [around, below] = [first, next].map((number) => definitions.around(path, { kind: '+', number }));
      const isAbove = !isDocstring && below !== undefined && (definitions.lineOf(below) ?? 0) > last;
      const symbol = isAbove ? below : around;
      const [isDoc, isOnNewCode] = [isAbove || isDocstring, written.has(first) || written.has(next)];
      comments.set(text, { text, path, line: first, symbol, isDoc, isOnNewCode, inTest: kind === 'test' });
    }
  }
  const all = [...comments.values()];
  const firstInTest = all.find(({ inTest, text }) => inTest && isProse(text, 2 * FEWEST_WORDS));
  return all.filter((comment) => !comment.inTest || comment === firstInTest);
}

/** The first paragraph of each comment that starts with new text, or else the first that the change added to it. */
function* newComments(reading: Reading) {
  const { after } = reading;
  const added = new Set(addedIn(reading).map(({ number }) => number));
  if (added.size === 0) return;
  for (const { start, end } of joinLineComments(after.spans(), after.text)) {
    const [first, last] = [after.lineAt(start), after.lineAt(end - 1)];
    const lines = after.text
      .slice(start, end)
      .split('\n')
      .map((line) => line.replace(MARKS, '').trim());
    const startsSentence = (index: number) => /^$|[.:!?]$/.test(lines[index - 1] ?? '');
    const from = lines.findIndex((line, index) => line && added.has(first + index) && startsSentence(index));
    if (from < 0) continue;
    // A sentence may end in lines that did not change.
    const isOld = (index: number) => !added.has(first + index) && !/^[a-z]/.test(lines[index] ?? '');
    const to = lines.findIndex((line, index) => index > from && (isOld(index) || /^$|^[@:*-]/.test(line)));
    const [paragraph = ''] = lines
      .slice(from, to < 0 ? undefined : to)
      .join('\n')
      .split(UNMARKED_END);
    yield { first, last, paragraph, isDocstring: /^\w?["']/.test(after.text.slice(start, start + 2)) };
  }
}

function joinLineComments(spans: Span[], text: string): Span[] {
  const joined: Span[] = [];
  for (const span of spans.filter(({ kind }) => kind === 'comment')) {
    const previous = joined.at(-1);
    const follows =
      previous && span.start - previous.end < 200 && /^\n[ \t]*$/.test(text.slice(previous.end, span.start));
    if (follows) previous.end = span.end;
    else joined.push({ ...span });
  }
  return joined;
}
