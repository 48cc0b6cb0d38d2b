import { isCode } from '../../code/languages/index.js';
import type { Source } from '../../code/source.js';
import { removedLines } from '../../helpers/hunks.js';
import type { WeakenedCheck } from '../../model/checks.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { RepositoryContext } from '../collector.js';
import { addedDirectives } from './directives.js';
import { holdsSettings, updatesPackages } from './files.js';

const GENERATED = /generated|do not (?:edit|modify)/i;
const HEADER_CHARACTERS = 600;

/** The checks that a change switches off for a whole file. */
export async function findSuppressions({ files, concerned, code }: RepositoryContext): Promise<WeakenedCheck[]> {
  // A new tool or rule comes with exceptions for the code that is already there, which loosen nothing.
  const changesTools = files.some((file) => holdsSettings(file) || updatesPackages(file));
  const found: WeakenedCheck[] = [];
  for (const file of concerned.filter(({ path }) => isCode(path))) {
    for (const { text, line, blanket, undoneBy, onlyAtTop } of addedDirectives(file)) {
      if (!blanket && (file.status === 'added' || changesTools)) continue;
      if (isMovedOrNarrowed(text, blanket ? undefined : file, files)) continue;
      const source = await code.after.open(file.path);
      if (!source || GENERATED.test(source.text.slice(0, HEADER_CHARACTERS))) continue;
      const offset = offsetOf(source, line);
      const regions = await source.regions();
      const span = regions.spanAt(offset);
      if ((span && span.start < offset) || undoneBy?.test(source.text.slice(offset))) continue;
      if (onlyAtTop && regions.without('comment').slice(0, offset).trim()) continue;
      found.push({ kind: 'file-suppressed', path: file.path, line, subject: text });
    }
  }
  return found;
}

/** It went from some file, or the former directive in `file` had all its words. */
function isMovedOrNarrowed(directive: string, file: ClassifiedFile | undefined, files: ClassifiedFile[]): boolean {
  const words = directive.match(/[\w-]+/g) ?? [];
  return files.some((other) =>
    removedLines(other).some(({ text }) =>
      other === file ? words.every((word) => text.includes(word)) : text.startsWith(directive),
    ),
  );
}

function offsetOf(source: Source, line: number): number {
  return source
    .lines()
    .slice(0, line - 1)
    .reduce((sum, text) => sum + text.length + 1, 0);
}
