import type { ClassifiedFile } from '../../model/evidence.js';
import type { FileKind } from '../../model/files.js';
import type { SymbolChange, SymbolEvidence } from '../../model/symbols.js';
import { findLargestEdits, measureEdits, readChangedLines } from '../history/index.js';

const SAYS_FIX =
  /\b(fix\w*|bug\w*|regression|crash\w*|panic\w*|workaround|avoid\w*|prevent\w*|otherwise|(not|n't) (throw|fail))\b|issues\/\d|#\d{3}/i;
const SAYS_NEW = /\b(add(s|ed)?|new|supports?|allows?|options?|enabl\w+|since|default|experimental)\b/i;
const SPEED =
  /cache|pool|memo|lazy|\bgrow\b|capacity|reserve|alloc|builder|\bmake\(|new (Set|Map)|buffer|bench|\bfast|\bperf/i;
const GUARD = /\b(nil|null|None|undefined|err|error|try)\b|\?\./;

/** The weights were fitted to ordinary commits, and a huge one must not look certain. */
const LARGEST_TRAIT = 6;

/** What an edit to source looks like, whatever the repository. Counts are on a log scale. */
export function readTraits(files: ClassifiedFile[], symbols: SymbolEvidence): [trait: string, value: number][] {
  const ofKind = (kind: FileKind) => files.filter((file) => file.kind === kind);
  const sources = ofKind('source');
  if (sources.length === 0) return [];
  const isEdited = sources.every((file) => file.status === 'modified');
  if (isEdited && findLargestEdits(sources, symbols.cosmetic).length === 0) return [['cosmetic', 1]];

  const lines = (kind: FileKind, side: 'additions' | 'deletions') =>
    Math.log1p(ofKind(kind).reduce((sum, file) => sum + file[side], 0));
  const sourcePaths = new Set(sources.map((file) => file.path));
  const changes = symbols.changes.filter((symbol) => sourcePaths.has(symbol.path));
  const count = (matches: (symbol: SymbolChange) => boolean) => Math.log1p(changes.filter(matches).length);
  const code = readChangedLines(sources);
  const prose = readChangedLines([...sources, ...ofKind('test'), ...ofKind('docs')]);
  const traits = {
    ...measureEdits(sources),
    code: 1,
    sourceFiles: Math.log1p(sources.length),
    newFile: Number(sources.some((file) => file.status === 'added')),
    testsAdded: lines('test', 'additions'),
    testsRemoved: lines('test', 'deletions'),
    docsAdded: lines('docs', 'additions'),
    configAdded: lines('config', 'additions'),
    exportsAdded: count(({ change, exported }) => change === 'added' && exported),
    symbolsModified: count(({ change }) => change === 'modified'),
    symbolsRearranged: count(({ change }) => change === 'removed' || change === 'renamed' || change === 'moved'),
    typesChanged: count(({ change, kind }) => change === 'modified' && ['interface', 'type', 'class'].includes(kind)),
    signaturesChanged: count(({ before, after }) => before !== undefined && after !== undefined),
    saysFix: countGained(SAYS_FIX, prose),
    saysNew: countGained(SAYS_NEW, prose),
    speed: countGained(SPEED, code),
    guards: countGained(GUARD, code),
  };
  return Object.entries(traits).map(([name, value]) => [name, Math.min(value, LARGEST_TRAIT)]);
}

function countGained(pattern: RegExp, { added, removed }: ReturnType<typeof readChangedLines>): number {
  const count = (lines: string[]) => lines.filter((line) => pattern.test(line)).length;
  return Math.log1p(Math.max(0, count(added) - count(removed)));
}
