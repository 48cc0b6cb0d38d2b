import { changesLines, isRegularFile } from '../../helpers/hunks.js';
import type { FileStatus } from '../../model/change.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { FileKind } from '../../model/files.js';
import { type Action, type DetailedHighlight, highlightOf } from '../../model/highlights.js';

import { isChangelog } from './docs.js';
import { isTranslation, translatedKeys } from './translations.js';

const ACTIONS: Partial<Record<FileStatus, Action>> = {
  added: 'added',
  copied: 'added',
  deleted: 'removed',
  renamed: 'moved',
};
/** Such files change for the sake of others. */
const FOLLOWING: FileKind[] = ['lockfile', 'generated', 'test'];

/** Adds one for each file. It is minor where other highlights tell what happened there, or in files of its kind. */
export function withFiles(
  found: DetailedHighlight[],
  files: ClassifiedFile[],
  cosmetic: string[],
): DetailedHighlight[] {
  const told = new Set(
    found.flatMap(({ path, paths, minor, topic }) =>
      minor || topic === 'comment' || topic === 'variable' ? [] : (paths ?? path),
    ),
  );
  const toldKinds = new Set(
    files.flatMap(({ path, kind, status }) => (told.has(path) || status in ACTIONS ? kind : [])),
  );
  const listed = new Map(found.flatMap((each) => (each.topic === 'file' ? [[each.path, each]] : [])));
  const broken = new Set(found.flatMap(({ topic, breaking, path }) => (topic === 'file' && breaking ? path : [])));
  const tidied = new Set(cosmetic);
  const hasOthers = told.size > 0 || files.some(({ kind }) => !FOLLOWING.includes(kind));
  // With nothing better to say of the code, the names of the edited definitions say more than those of their files.
  const named = toldKinds.has('source')
    ? found
    : found.map((each) => (each.kind && each.action === 'changed' ? { ...each, minor: false } : each));
  for (const { kind, minor, path } of named) if (kind && !minor) told.add(path);
  const ofFiles = files.flatMap((file): DetailedHighlight[] => {
    const { path, oldPath, status, kind, additions } = file;
    const action = ACTIONS[status] ?? (tidied.has(path) || changesOnlyBlanks(file) ? 'tidied' : 'changed');
    if (action === 'changed' && listed.get(path)?.gained) return [];
    const [isModeOnly, isTranslated] = [changesOnlyMode(file), isTranslation(path)];
    const isTold =
      (action === 'changed' && !isModeOnly) || action === 'tidied'
        ? told.has(path) || toldKinds.has(kind)
        : action === 'added' && told.has(path) && (kind !== 'docs' || isChangelog(path));
    const isUndoing = kind === 'migration' && action === 'added' && /\bdown\b/.test(path) && told.size > 0;
    const minor =
      isTold || isUndoing || (hasOthers && FOLLOWING.includes(kind) && !(kind === 'test' && action === 'moved'));
    return [
      highlightOf('file', action, path, {
        before: action === 'moved' ? oldPath : undefined,
        path,
        minor,
        breaking: broken.has(path),
        isExecutable: isModeOnly ? file.mode === '100755' : undefined,
        around: listed.get(path)?.around,
        translation: isTranslated && (status !== 'added' || additions > 1),
        keys: isTranslated && action === 'changed' ? translatedKeys(file) : undefined,
      }),
    ];
  });
  return [...named.filter(({ topic, gained }) => topic !== 'file' || gained), ...ofFiles];
}

export function changesOnlyBlanks({ status, hunks = [] }: ClassifiedFile): boolean {
  return (
    status === 'modified' && hunks.length > 0 && hunks.flat().every(({ kind, text }) => kind === ' ' || !text.trim())
  );
}

function changesOnlyMode(file: ClassifiedFile): boolean {
  return (
    file.status === 'modified' && !changesLines(file) && !file.binary && file.mode !== undefined && isRegularFile(file)
  );
}
