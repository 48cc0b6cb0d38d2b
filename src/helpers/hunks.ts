import type { ChangedFile, HunkLine } from '../model/change.js';

export function addedLines(file: ChangedFile): HunkLine[] {
  return linesOfKind(file, '+');
}

export function removedLines(file: ChangedFile): HunkLine[] {
  return linesOfKind(file, '-');
}

function linesOfKind(file: ChangedFile, kind: HunkLine['kind']): HunkLine[] {
  return (file.hunks ?? []).flatMap((hunk) => hunk.filter((line) => line.kind === kind));
}

/** A comment that accepts the findings on its own line. */
export const ALLOW_COMMENT = 'change-facts:allow';

export const SYMLINK_MODE = '120000';
export const SUBMODULE_MODE = '160000';

/** It is neither a symlink nor a submodule, so its lines are its content. */
export function isRegularFile({ mode }: ChangedFile): boolean {
  return mode !== SYMLINK_MODE && mode !== SUBMODULE_MODE;
}
