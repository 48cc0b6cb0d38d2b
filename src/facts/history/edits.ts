import { languageInfoOf } from '../../code/languages/index.js';
import { OTHERS } from '../../code/languages/others.js';
import type { ChangedFile } from '../../model/change.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { SymbolEvidence } from '../../model/symbols.js';
import { isBulk } from './bulk.js';
import { changesOnlyComments, changesOnlyText } from './comments.js';

const MOST_LINES = 2000;
const LONGEST_LINE = 300;

const COMMENT = /^(\/\/|\/?\*|#(?![[!])|<!--|--\s)/;
/** `VERSION = (1, 2, 3)` and `PATCH = 4`; a version in quotes is text. */
const VERSION_NUMBER = /^[\w\s]*(?:version(?:_?(?:info|code))?_*|\b(?:MAJOR|MINOR|PATCH|TINY)) *=[\s\d(),.[\];]+$/i;
const LOG_CALL =
  /^\s*(?:[\w$]+(?:\.|->))*(?:_?log(?:ger|ging)?|slog|tracing)(?:\.|::|->)(?:log)?(?:trace|debug|info|warn|error)\w*!?\(.*\);?\s*$/i;
/** The settings of Rails, Laravel and Django, which are code only in form. */
const SETTINGS = /^config\/.*\.(?:rb|php)$|(?:^|\/)settings\/(?:base|common|dev\w*|prod\w*|local)\.py$/i;
const BRANCH = /\b(if|elif|elsif|unless|case|when|catch|except|rescue|match|and|or)\b|&&|\|\|/g;
const DEFINITION =
  /^((export|pub(\(\w+\))?|async|public|private|static) ){0,3}(func|fun|fn|def|function|class|interface|type|struct|enum)\b/;

/** Without pure moves, and edits to comments or formatting. `cosmetic` lists those that a parser has found. */
export function findRealEdits(files: ClassifiedFile[], cosmetic: string[]): ClassifiedFile[] {
  const isCosmetic = new Set(cosmetic);
  const readsHunks = !isBulk(files);
  return files
    .filter((file) => sizeOf(file) > 0 || (file.binary && file.status !== 'renamed'))
    .filter((file) => !isCosmetic.has(file.path) && !(readsHunks && changesOnlyComments(file)));
}

/** The real edits to code. That of a documentation site is documentation. */
export function findCodeEdits(files: ClassifiedFile[], cosmetic: string[]): ClassifiedFile[] {
  const isCosmetic = new Set(cosmetic);
  return files.filter(
    (file) =>
      (file.kind === 'source' || file.kind === 'migration') &&
      !isCosmetic.has(file.path) &&
      !/(?:^|\/)(?:docs?|website)\//.test(file.path) &&
      !(file.status === 'modified' && changesOnlyComments(file)),
  );
}

/** More than a removal, a bumped version, logging, reworded text, a change of types, a template or a setting. */
export function needsTest(file: ClassifiedFile, { typesOnly = [] }: SymbolEvidence): boolean {
  const { path, additions, hunks = [] } = file;
  if (additions === 0 || typesOnly.includes(path) || /\.d\.[cm]?ts$|\.pyi$/i.test(path)) return false;
  if (languageInfoOf(path) === OTHERS.templates || /\.blade\.php$/i.test(path) || SETTINGS.test(path)) return false;
  const lines = hunks.flat().filter(({ kind, text }) => kind !== ' ' && text.trim());
  const isRoutine = (text: string) => text.length <= LONGEST_LINE && (VERSION_NUMBER.test(text) || LOG_CALL.test(text));
  return !(lines.length > 0 && lines.every(({ text }) => isRoutine(text))) && !changesOnlyText(file);
}

/** The real edits other than deletions, the largest first. */
export function findLargestEdits(files: ClassifiedFile[], cosmetic: string[]): ClassifiedFile[] {
  return findRealEdits(files, cosmetic)
    .filter((file) => file.status !== 'deleted')
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

/** What the changed lines of code look like, in any language. Counts are on a log scale. */
export function measureEdits(files: ChangedFile[]) {
  const lines = readChangedLines(files);
  const [added, removed] = [countCode(lines.added), countCode(lines.removed)];
  let gained = 0;
  let lost = 0;
  let fresh = 0;
  for (const [word, count] of added.words) {
    gained += Math.max(0, count - (removed.words.get(word) ?? 0));
    if (!removed.words.has(word)) fresh++;
  }
  for (const [word, count] of removed.words) lost += Math.max(0, count - (added.words.get(word) ?? 0));
  const scale = (count: number) => Math.log1p(Math.max(0, count));
  return {
    codeAdded: scale(added.code),
    codeRemoved: scale(removed.code),
    commentsAdded: scale(added.comments),
    branchesGained: scale(added.branches - removed.branches),
    definitionsGained: scale(added.definitions - removed.definitions),
    definitionsChanged: scale(Math.min(added.definitions, removed.definitions)),
    newWords: scale(fresh),
    wordsLost: scale(lost),
    growth: (gained - lost) / (gained + lost + 5),
    hunks: scale(files.reduce((sum, file) => sum + (file.hunks?.length ?? 0), 0)),
  };
}

/** The first changed lines that are not blank, trimmed and cut to a length. */
export function readChangedLines(files: ChangedFile[]): { added: string[]; removed: string[] } {
  const lines = { added: [] as string[], removed: [] as string[] };
  for (const hunk of files.flatMap((file) => file.hunks ?? [])) {
    for (const { kind, text } of hunk) {
      const line = kind !== ' ' && text.slice(0, LONGEST_LINE).trim();
      if (line) lines[kind === '+' ? 'added' : 'removed'].push(line);
      if (lines.added.length + lines.removed.length === MOST_LINES) return lines;
    }
  }
  return lines;
}

function sizeOf(file: ChangedFile): number {
  return file.additions + file.deletions;
}

function countCode(lines: string[]) {
  const counts = { code: 0, comments: 0, branches: 0, definitions: 0, words: new Map<string, number>() };
  for (const line of lines) {
    if (COMMENT.test(line)) {
      counts.comments++;
      continue;
    }
    counts.code++;
    counts.branches += line.match(BRANCH)?.length ?? 0;
    if (DEFINITION.test(line)) counts.definitions++;
    for (const word of line.match(/\w+/g) ?? []) counts.words.set(word, (counts.words.get(word) ?? 0) + 1);
  }
  return counts;
}
