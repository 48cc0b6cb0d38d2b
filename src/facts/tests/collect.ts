import { messageOf } from '../../model/errors.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { WeakenedTest } from '../../model/tests.js';
import type { PatchContext, RepositoryContext } from '../collector.js';
import { findWeakened, type TestFile } from './compare.js';
import { FRAMEWORKS, type Frameworks } from './frameworks.js';
import { type NumberedLine, outlineTests } from './outline.js';

/** Past this many, files are judged by their hunks alone, as in a saved patch. */
const MOST_FILES_READ = 1000;

/** Reads both sides whole, as a hunk does not show that it lies inside a comment, a string or an `if`. */
export async function collect(context: RepositoryContext): Promise<WeakenedTest[]> {
  const { before, after } = context.repository;
  if (context.concerned.length > MOST_FILES_READ) return collectFromHunks(context);
  const testFiles = await Promise.all(
    context.concerned.map(async (file) => {
      try {
        const texts = await Promise.all([before.read(file.oldPath ?? file.path), after.read(file.path)]);
        const [oldLines = [], newLines = []] = texts.map((text) =>
          text?.split('\n').map((line, index) => ({ text: line, number: index + 1 })),
        );
        return [outlineFile(file, oldLines, newLines)];
      } catch (error) {
        context.skip(messageOf(error), file.path);
        return [];
      }
    }),
  );
  return findWeakened(testFiles.flat(), context.files);
}

export function collectFromHunks({ concerned, files, skip }: PatchContext): WeakenedTest[] {
  const testFiles = concerned.map((file) => {
    if (!file.hunks) skip('too many changed lines', file.path);
    const lines = file.hunks?.flat() ?? [];
    return outlineFile(
      file,
      lines.filter(({ kind }) => kind !== '+'),
      lines.filter(({ kind }) => kind !== '-'),
    );
  });
  return findWeakened(testFiles, files);
}

function outlineFile(file: ClassifiedFile, oldLines: NumberedLine[], newLines: NumberedLine[]): TestFile {
  const frameworks = FRAMEWORKS.find(({ files }) => files.test(file.path)) as Frameworks;
  return { file, before: outlineTests(oldLines, frameworks), after: outlineTests(newLines, frameworks) };
}
