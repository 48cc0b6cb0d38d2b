import { classifyPath } from '../../code/paths/classify.js';
import { isFixture } from '../../code/paths/roles.js';
import { extensionOf } from '../../helpers/paths.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { ReferenceKind, SearchingKind } from './kind.js';

/** Longer lines are data or minified code. */
const LONGEST_LINE = 2000;

export function concerns(kind: ReferenceKind | SearchingKind, file: ClassifiedFile): boolean {
  if ('concerns' in kind) return kind.concerns(file);
  return (kind.definitions?.mayLose(file) ?? isVacated(file)) || mayAddUse(kind, file);
}

/** Its old path no longer exists. */
export function isVacated({ status, mode }: ClassifiedFile): boolean {
  return (status === 'deleted' || status === 'renamed') && mode !== '160000';
}

/** By the path alone, so any file without an extension may be a shell script, other than `mvnw` and its kin. */
export function canUse({ users }: ReferenceKind, path: string): boolean {
  const extension = extensionOf(path) || (classifyPath(path) === 'generated' ? '' : 'sh');
  return (users.extensions.includes(extension) || !!users.names?.test(path)) && !users.except?.(path);
}

export function mayAddUse(kind: ReferenceKind, { path, hunks = [], ...file }: ClassifiedFile): boolean {
  if (file.kind === 'generated' || file.kind === 'lockfile' || !canUse(kind, path) || isFixture(path)) return false;
  return hunks.some((hunk) =>
    hunk.some((line) => line.kind === '+' && line.text.length < LONGEST_LINE && kind.hint?.test(line.text)),
  );
}

/** For `mayLose`. */
export function removesLine({ hunks = [] }: ClassifiedFile, pattern: RegExp): boolean {
  return hunks.some((hunk) => hunk.some(({ kind, text }) => kind === '-' && pattern.test(text.slice(0, LONGEST_LINE))));
}
