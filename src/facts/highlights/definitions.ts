import { groupBy } from '../../helpers/groups.js';
import type { HunkLine } from '../../model/change.js';
import type { SymbolChange, SymbolEvidence } from '../../model/symbols.js';
import { addedIn, type Reading, removedIn } from './reading.js';

/** Each is a search through its file. The lines of any further ones count as the file's own. */
const MOST_IN_FILE = 300;

interface Range {
  symbol: SymbolChange;
  first: number;
  last: number;
}

/** Where the changed definitions stand in their files. */
export interface Definitions {
  /** The innermost one that holds a line. */
  around(path: string, line: Pick<HunkLine, 'kind' | 'number'>): SymbolChange | undefined;
  /** Its first line in the new file. */
  lineOf(symbol: SymbolChange): number | undefined;
}

export function locateDefinitions({ changes, texts }: SymbolEvidence, readings: Reading[]): Definitions {
  const newByPath = groupBy(changes, ({ path }) => path);
  const oldByPath = groupBy(changes, ({ path, oldPath }) => oldPath ?? path);
  const ranges = new Map<string, Range[]>();
  const firstLines = new Map<SymbolChange, number>();
  for (const reading of readings) {
    const { file } = reading;
    const find = (symbols: SymbolChange[] = [], key: 'before' | 'after') =>
      symbols
        .slice(0, MOST_IN_FILE)
        .flatMap((symbol) => texts.get(symbol)?.[key].flatMap((text) => rangeOf(symbol, text, reading, key)) ?? []);
    const found = find(newByPath.get(file.path), 'after');
    for (const { symbol, first } of found.toReversed()) firstLines.set(symbol, first);
    ranges.set(`+${file.path}`, found.sort(bySize));
    ranges.set(`-${file.path}`, find(oldByPath.get(file.path), 'before').sort(bySize));
  }
  return {
    around: (path, { kind, number }) =>
      ranges.get(kind + path)?.find(({ first, last }) => first <= number && number <= last)?.symbol,
    lineOf: (symbol) => firstLines.get(symbol),
  };
}

/** By its text, since only the changed parts of a file are parsed. Of two alike, it is the one with a changed line. */
function rangeOf(symbol: SymbolChange, text: string, reading: Reading, key: 'before' | 'after'): Range[] {
  const { text: whole, lineAt } = reading[key];
  const starts = [...new Set([whole.indexOf(text), whole.lastIndexOf(text)])].filter((start) => start >= 0);
  const ranges = starts.map((start) => ({ symbol, first: lineAt(start), last: lineAt(start + text.length - 1) }));
  if (ranges.length < 2) return ranges;
  const lines = key === 'after' ? addedIn(reading) : removedIn(reading);
  const changed = ranges.filter(({ first, last }) => lines.some(({ number }) => first <= number && number <= last));
  return changed.length === 1 && whole.indexOf(text, (starts[0] ?? 0) + 1) === starts[1] ? changed : [];
}

function bySize(a: Range, b: Range): number {
  return a.last - a.first - (b.last - b.first);
}
