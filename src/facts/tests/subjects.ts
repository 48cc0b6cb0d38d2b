import { subjectNameOf } from '../../code/paths/classify.js';
import { hasWord } from '../../code/words.js';
import { addedLines, removedLines } from '../../helpers/hunks.js';
import { lazy } from '../../helpers/lazy.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { Outline } from './outline.js';

const WORD = /[A-Za-z_][\w-]{2,80}/g;
const KEYWORD =
  /^(?:const|let|var|function|return|import|from|export|default|async|await|true|false|null|nil|none|undefined|self|this|def|end|func|else|new|class|public|private|static|void|pub|mut|use|not|and|the|for|string|int|err|error)$/i;

/** Code that lost this many lines more than it gained has probably lost behaviour, and its tests may follow. */
const SHRUNK_BY = 3;

/**
 * Tells whether what a file's removed tests covered may have gone with them. When in doubt it has: removing a feature
 * with its tests is ordinary.
 */
export function subjectMayBeGone(files: ClassifiedFile[], codeLinesOf: (file: ClassifiedFile) => CodeLines) {
  const product = files.filter(({ kind }) => kind === 'source' || kind === 'migration' || kind === 'config');
  const vanished = lazy(() => {
    const sides = [...product, ...files.filter(({ kind }) => kind === 'manifest')].map(codeLinesOf);
    const kept = wordsOf(sides.flatMap((side) => side.added));
    return new Set([...wordsOf(sides.flatMap((side) => side.removed))].filter((word) => !kept.has(word)));
  });
  const shrunk = lazy(() =>
    product.some((file) => {
      const { added, removed } = codeLinesOf(file);
      return file.status === 'deleted' || !file.hunks || removed.length - added.length >= SHRUNK_BY;
    }),
  );
  return (test: ClassifiedFile) =>
    shrunk() || [...wordsOf(removedLines(test).map((line) => line.text))].some((word) => vanished().has(word));
}

/** Whether lines added to other tests name the deleted file's subject, or call what its assertions called. */
export function isTestedElsewhere(
  deleted: ClassifiedFile,
  { assertions }: Outline,
  testFiles: ClassifiedFile[],
): boolean {
  const calls = assertions.flatMap(({ name }) => name.match(/(?<![\w.])(?!expect|assert|len\b)\w{3,}(?=\()/g) ?? []);
  const words = [subjectNameOf(deleted.path), ...new Set(calls)].map((word) => word.toLowerCase());
  return testFiles.some((file) => {
    const added =
      file.additions > 0 ? [file.path, ...addedLines(file).map(({ text }) => text)].join('\n').toLowerCase() : '';
    return words.some((word) => (word.length > 3 ? added.includes(word) : hasWord(added, word)));
  });
}

export interface CodeLines {
  added: string[];
  removed: string[];
}

/** A file's changed lines, without removed ones from `testsFrom` on, where Rust keeps its inline tests. */
export function changedLines(file: ClassifiedFile, testsFrom = Number.POSITIVE_INFINITY): CodeLines {
  return {
    added: addedLines(file).map((line) => line.text),
    removed: removedLines(file).flatMap((line) => (line.number < testsFrom && line.text.trim() ? line.text : [])),
  };
}

function wordsOf(lines: string[]): Set<string> {
  return new Set(lines.flatMap((line) => line.match(WORD) ?? []).filter((word) => !KEYWORD.test(word)));
}
