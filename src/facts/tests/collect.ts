import { posix } from 'node:path';
import { type CodeLine, lexLines, numberLines, parseLines } from '../../code/code-lines.js';
import type { Codebase } from '../../code/codebase.js';
import { isFixture } from '../../code/paths/roles.js';
import type { Source } from '../../code/source.js';
import { addedLines } from '../../helpers/hunks.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { TestEvidence } from '../../model/tests.js';
import type { PatchContext, RepositoryContext } from '../collector.js';
import { compareTests, type TestFile } from './compare.js';
import { frameworksOf } from './frameworks.js';
import { type Outline, outlineTests } from './outline.js';

/** Past this many, files are judged by their hunks alone, as in a saved patch. */
const MOST_FILES_READ = 1000;
const MOST_NEIGHBOURS = 10;

export function editsTests({ kind, path, additions, deletions }: ClassifiedFile): boolean {
  const holdsTests = kind === 'test' || (kind === 'source' && path.endsWith('.rs'));
  return holdsTests && additions + deletions > 0 && frameworksOf(path) !== undefined && !isFixture(path);
}

/** Reads both sides whole, as a hunk does not show that it lies inside a comment, a string or an `if`. */
export async function collect(context: RepositoryContext): Promise<TestEvidence> {
  if (context.concerned.length > MOST_FILES_READ) return collectFromHunks(context);
  const { before, after } = context.code;
  const sides = await Promise.all(
    context.concerned.filter(editsTests).map(async (file) => {
      const [old, now] = await Promise.all([before.open(file.oldPath ?? file.path), after.open(file.path)]);
      return now || file.status === 'deleted' ? { file, old, now } : [];
    }),
  );
  const outlineAll = (needsParser: (file: ClassifiedFile) => boolean) =>
    Promise.all(
      sides.flat().map(async ({ file, old, now }): Promise<TestFile> => {
        const linesOf = (source?: Source) =>
          !source ? [] : needsParser(file) ? parseLines(source) : lexSource(source);
        const testFile = outlineFile(file, await linesOf(old), await linesOf(now));
        const isFirstSkip = testFile.before.tests.length === 0 && testFile.after.skipped.length > 0;
        return isFirstSkip ? { ...testFile, neighbours: await outlineNeighbours(file.path, before) } : testFile;
      }),
    );
  // The lexer is many times faster. The parser has the last word wherever there may be something to report.
  const first = compareTests(await outlineAll(mayAddSwitch), context.files);
  const suspects = new Set(first.weakened.map(({ path }) => path));
  if (suspects.size === 0) return first;
  return compareTests(await outlineAll((file) => suspects.has(file.path) || mayAddSwitch(file)), context.files);
}

export function collectFromHunks({ concerned, files, skip }: PatchContext): TestEvidence {
  const testFiles = concerned.filter(editsTests).map((file) => {
    if (!file.hunks) skip('too many changed lines', file.path);
    const without = (other: string) =>
      lexLines(file.path, file.hunks?.flat().filter(({ kind }) => kind !== other) ?? []);
    return outlineFile(file, without('+'), without('-'));
  });
  return compareTests(testFiles, files);
}

function mayAddSwitch(file: ClassifiedFile): boolean {
  const { focus, skip } = frameworksOf(file.path) ?? {};
  return addedLines(file).some(({ text }) => text.length < 500 && (focus?.test(text) || skip?.test(text)));
}

function lexSource({ path, text }: Source): CodeLine[] {
  return lexLines(path, numberLines(text));
}

function outlineFile(file: ClassifiedFile, oldLines: CodeLine[], newLines: CodeLine[]): TestFile {
  return { file, before: outlineTests(file.path, oldLines), after: outlineTests(file.path, newLines) };
}

async function outlineNeighbours(path: string, code: Codebase): Promise<Outline[]> {
  const paths = (await code.files())
    .inFolder(posix.dirname(path))
    .filter((other) => frameworksOf(other) === frameworksOf(path));
  const sources = await Promise.all(paths.slice(0, MOST_NEIGHBOURS).map(code.open));
  return sources.flatMap((source) => (source ? outlineTests(path, lexSource(source)) : []));
}
