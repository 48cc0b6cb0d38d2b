import { dataFormatOf } from '../../code/data.js';
import { languageOf } from '../../code/languages/index.js';
import { lex } from '../../code/lexer.js';
import { isExample, isFixture } from '../../code/paths/roles.js';
import { isSensitivePath } from '../../code/paths/sensitive.js';
import { extensionOf } from '../../helpers/paths.js';
import type { Hunk } from '../../model/change.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { FileKind } from '../../model/files.js';
import { differsOnlyIn, isChanged } from './pieces.js';

/** The rank of what is read last, if there is room. */
export const LAST = 6;
const TIERS: Partial<Record<FileKind, number>> = {
  source: 1,
  migration: 1,
  manifest: 2,
  config: 3,
  ci: 3,
  test: 3.5,
  docs: 4,
};
const UNKNOWN = 5;
const IMPORT = /^\s*(?:$|import\b|from \S+ import\b|use [\w\\]+(?:::|\\)|using [\w.]+;|#include\b)/;
const READS_SPACING = ['python', 'bash', 'ruby'];
/** White space, and a comma before a closing bracket. */
const LAYOUT = /\s+|,(?=\s*[)\]}>])/g;
/** A word, and a `return` with its value on the same line. */
const WORD = /\breturn (?=\S)|\w+/g;
const NOT_WORDS = /[^\p{L}\p{N}]+/gu;

/** Why a file's lines cannot be shown, even on request. */
export function whyHidden({ path, oldPath, binary, hunks, status }: ClassifiedFile): string | undefined {
  if (binary) return 'binary';
  if (isSensitivePath(path) || isSensitivePath(oldPath ?? '')) return 'may hold secrets, so never shown';
  if (!hunks) return 'too large to show; read it with git';
  if (hunks.length > 0) return undefined;
  return status === 'added' || status === 'deleted' ? 'empty' : oldPath ? 'same content' : 'no line changed';
}

/** Why one line is enough for a file. `cosmetic` has those whose code is the same, and whose comments may not be. */
export function whyUnread(file: ClassifiedFile, cosmetic: Set<string>): string | undefined {
  const { path, kind, hunks = [] } = file;
  if (isMachineMade(file)) return kind;
  if (cosmetic.has(path) && hasSameWords(file)) return 'formatting only';
  return hunks.every((hunk) => differsOnlyIn(hunk)) ? 'line endings only' : undefined;
}

/** Other text that counts as an asset is of a type that we do not know, and may be logic. */
export function isMachineMade({ kind, path }: ClassifiedFile): boolean {
  return kind === 'lockfile' || kind === 'generated' || extensionOf(path) === 'svg';
}

export function hasSameWords({ hunks = [] }: ClassifiedFile): boolean {
  return differsOnlyIn(hunks.flat(), NOT_WORDS);
}

export function tierOf({ path, kind, status }: ClassifiedFile, cosmetic: Set<string>): number {
  if (cosmetic.has(path) || isFixture(path) || (kind === 'migration' && dataFormatOf(path) === 'json')) return LAST;
  return (TIERS[kind] ?? UNKNOWN) + (status === 'deleted' || isExample(path) ? 2 : 0);
}

export function isOnlyImports(piece: Hunk): boolean {
  return piece.filter(isChanged).every(({ text }) => IMPORT.test(text));
}

/** In a file that has other edits too, a hunk that only spaces or wraps the same code anew. */
export function isOnlyLayout(hunk: Hunk, path: string, cosmetic: Set<string>): boolean {
  if (cosmetic.has(path)) return differsOnlyIn(hunk, NOT_WORDS);
  const language = languageOf(path);
  if (!language || READS_SPACING.includes(language) || !differsOnlyIn(hunk, LAYOUT)) return false;
  // Spacing counts within strings and comments, and between words.
  const [old, now] = ['+', '-'].map((other) => {
    const text = hunk.flatMap(({ kind, text }) => (kind === other ? [] : text)).join('\n');
    return [...lex(path, text).spans.map(({ start, end }) => text.slice(start, end)), ...(text.match(WORD) ?? [])].join(
      '\n',
    );
  });
  return old === now;
}
