import type { ChangedFile, Hunk, HunkLine } from '../model/change.js';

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

/** A stand-in for a diff, in linear time: the lines that went, and then all of `after`, of which those that came are added. */
export function compareLines(before: string | undefined, after: string): Hunk {
  const lines = after.split('\n');
  const [old, now] = [new Set(before?.split('\n')), new Set(lines)];
  return [
    ...[...old].filter((text) => !now.has(text)).map((text): HunkLine => ({ kind: '-', text, number: 0 })),
    ...lines.map((text, index): HunkLine => ({ kind: old.has(text) ? ' ' : '+', text, number: index + 1 })),
  ];
}

/** Git counts no lines in UTF-16, where only the hunks show them. */
export function changesLines({ additions, deletions, hunks }: ChangedFile): boolean {
  return additions + deletions > 0 || Boolean(hunks?.length);
}
