import { lazy } from '../../helpers/lazy.js';
import { counted } from '../../helpers/text.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { FileKind } from '../../model/files.js';
import type { SymbolEvidence } from '../../model/symbols.js';
import type { PatchContext } from '../collector.js';
import { withoutMarkup } from './docs.js';
import { type Reading, removedIn } from './reading.js';
import { type Relevance, relevanceIn } from './relevance.js';

/** What highlights are made from. */
export interface Material {
  readings: Reading[];
  symbols: SymbolEvidence;
  relevance: Relevance;
  /** The change only carried this text from somewhere else. */
  isOld(text: string): boolean;
}

/** The kinds of file whose lines can say something, the most telling first. */
const READ_KINDS: FileKind[] = ['source', 'migration', 'config', 'ci', 'manifest', 'docs', 'test'];
/** A message is the same, however a value gets into it. */
const PLACEHOLDER = /%[a-z]|[$#]?\{[\w$.>-]*\}|\$\w+/g;
const MOST_FILES = 300;
const MOST_LINES = 20_000;

export function filesToRead({ files, skip }: PatchContext): ClassifiedFile[] {
  const wanted = READ_KINDS.flatMap((kind) => files.filter((file) => file.kind === kind && file.hunks?.length));
  let lines = 0;
  const chosen = wanted.slice(0, MOST_FILES).filter(({ additions, deletions }) => {
    const fits = lines + additions + deletions <= MOST_LINES;
    if (fits) lines += additions + deletions;
    return fits;
  });
  const left = wanted.length - chosen.length;
  if (left > 0) skip(`${counted(left, 'file')} past the limit of 300 files or 20,000 lines, known only by name`);
  return chosen;
}

export function materialOf(readings: Reading[], symbols: SymbolEvidence): Material {
  const lettersOf = (text: string) =>
    withoutMarkup(text)
      .replace(PLACEHOLDER, '')
      .replace(/\P{L}+/gu, '')
      .toLowerCase();
  const removed = lazy(() =>
    readings
      .flatMap(removedIn)
      .map(({ text }) => lettersOf(text))
      .join(''),
  );
  return { readings, symbols, relevance: relevanceIn(readings), isOld: (text) => removed().includes(lettersOf(text)) };
}
