import { groupBy } from '../../helpers/groups.js';
import type { HunkLine } from '../../model/change.js';
import type { SymbolChange, SymbolEvidence } from '../../model/symbols.js';
import type { Reading, Side } from './reading.js';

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
  for (const { file, before, after } of readings) {
    const find = (symbols: SymbolChange[] = [], side: Side, key: 'before' | 'after') =>
      symbols
        .slice(0, MOST_IN_FILE)
        .flatMap((symbol) => texts.get(symbol)?.[key].flatMap((text) => rangeOf(symbol, text, side)) ?? []);
    const found = find(newByPath.get(file.path), after, 'after');
    for (const { symbol, first } of found.toReversed()) firstLines.set(symbol, first);
    ranges.set(`+${file.path}`, found.sort(bySize));
    ranges.set(`-${file.path}`, find(oldByPath.get(file.path), before, 'before').sort(bySize));
  }
  return {
    around: (path, { kind, number }) =>
      ranges.get(kind + path)?.find(({ first, last }) => first <= number && number <= last)?.symbol,
    lineOf: (symbol) => firstLines.get(symbol),
  };
}

/** By its text, since only the changed parts of a file are parsed. Two alike cannot be told apart. */
function rangeOf(symbol: SymbolChange, text: string, side: Side): Range[] {
  const start = side.text.indexOf(text);
  if (start < 0 || side.text.includes(text, start + 1)) return [];
  return [{ symbol, first: side.lineAt(start), last: side.lineAt(start + text.length - 1) }];
}

function bySize(a: Range, b: Range): number {
  return a.last - a.first - (b.last - b.first);
}
