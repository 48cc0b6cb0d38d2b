import type { FileStatus } from '../../model/change.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { Action, DetailedHighlight } from '../../model/highlights.js';

const ACTIONS: Partial<Record<FileStatus, Action>> = {
  added: 'added',
  copied: 'added',
  deleted: 'removed',
  renamed: 'moved',
};

/** One for each file. It is minor where another highlight tells what happened in the file. */
export function fromFiles(
  files: ClassifiedFile[],
  cosmetic: string[],
  found: DetailedHighlight[],
): DetailedHighlight[] {
  const told = new Set(found.flatMap(({ path, minor }) => (minor ? [] : path)));
  const tidied = new Set(cosmetic);
  return files.map(({ path, oldPath, status, kind }) => {
    const action = ACTIONS[status] ?? (tidied.has(path) ? 'tidied' : 'changed');
    const follows = told.size > 0 && (kind === 'lockfile' || kind === 'generated' || kind === 'test');
    const minor = follows || (told.has(path) && action !== 'moved');
    const before = action === 'moved' ? oldPath : undefined;
    return { topic: 'file', action, subject: path, breaking: false, before, path, minor };
  });
}
