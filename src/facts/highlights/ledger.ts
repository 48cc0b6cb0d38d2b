import type { HunkLine } from '../../model/change.js';
import type { SymbolChange } from '../../model/symbols.js';
import { linesOf } from './blocks.js';
import type { Definitions } from './definitions.js';
import type { Reading } from './reading.js';

/** Keeps track of the changed lines that highlights have told, so that none is told twice. */
export interface Ledger {
  readings: Reading[];
  definitionOf(line: HunkLine): SymbolChange | undefined;
  codeOf(line: HunkLine): string;
  /** It is neither a comment nor an import. */
  isCode(line: HunkLine): boolean;
  /** It is code, and no part of a definition that came, went or moved. */
  isEdit(line: HunkLine): boolean;
  /** It is an edit with a word in it, and has not been told. */
  isUntold(line: HunkLine): boolean;
  tell(lines: HunkLine[]): void;
  /** Edits to tests are told only where nothing else changed. */
  isQuoted(path: string): boolean;
}

/** The last is CommonJS. */
const IMPORTS = [
  /^(?:import|#include)\b|^\} from |^from [\w.]+ import\b|^(?:pub )?use [\w\\:]|^require(?:_relative)? ["']/,
  /^(?:using|package|namespace) [\w.\\]+;?$/,
  /^(?:const|let|var) .{1,200} = require\(/,
];
/** A line in a list of imported names, and how many of those are looked through for the list's start. */
const [LISTED, LONGEST_LIST] = [/^[\w$ ,:{}*]*$|^(?:[\w.]+ )?"[\w./-]+"$/, 60];

/** Where nothing else happened (`isAll`) and only whole imports changed, those count as code. */
export function openLedger(
  readings: Reading[],
  definitions: Definitions,
  { hasOnlyTests, isAll }: { hasOnlyTests: boolean; isAll: boolean },
): Ledger {
  const homes = new Map(readings.flatMap((reading) => reading.blocks.flatMap(linesOf).map((line) => [line, reading])));
  const tests = new Set(readings.flatMap(({ file }) => (file.kind === 'test' ? file.path : [])));
  const told = new Set<HunkLine>();
  const owners = new Map(Array.from(homes, ([line, { file }]) => [line, definitions.around(file.path, line)]));
  const definitionOf = (line: HunkLine) => owners.get(line);
  const codeOf = (line: HunkLine) => homes.get(line)?.code(line) ?? '';
  const written = [...homes].filter(([line]) => codeOf(line));
  const others = written.filter(([line, home]) => home.file.kind === 'docs' || !isImport(line, home));
  const hasOnlyImports =
    isAll && !others.some(([line]) => /\w/.test(codeOf(line))) && readings.every(startsBlocksWithImports);
  const code = new Set((hasOnlyImports ? written : others).map(([line]) => line));
  const isCode = (line: HunkLine) => code.has(line);
  const isEdit = (line: HunkLine) => isCode(line) && (definitionOf(line)?.change ?? 'modified') === 'modified';
  return {
    ...{ readings, definitionOf, codeOf, isCode, isEdit },
    isUntold: (line) => !told.has(line) && /[\p{L}\p{N}]/u.test(line.text) && isEdit(line),
    tell(lines) {
      for (const line of lines) told.add(line);
    },
    isQuoted: (path) => hasOnlyTests || !tests.has(path),
  };
}

export function startsImport(code: string): boolean {
  return IMPORTS.some((pattern) => pattern.test(code));
}

function startsBlocksWithImports({ blocks, code }: Reading): boolean {
  const starts = blocks.flatMap(({ removed, added }) => [...removed.slice(0, 1), ...added.slice(0, 1)]);
  return starts.every((line) => startsImport(code(line)));
}

function isImport(line: HunkLine, { code }: Reading): boolean {
  for (let above = 0; above < LONGEST_LIST; above++) {
    const text = code({ ...line, number: line.number - above });
    if (startsImport(text)) return above === 0 || /[({,\\]$/.test(text);
    if (!LISTED.test(text)) break;
  }
  return false;
}
