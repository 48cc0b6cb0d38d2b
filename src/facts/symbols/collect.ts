import { counted } from '../../helpers/text.js';
import type { ChangedFile } from '../../model/change.js';
import { messageOf } from '../../model/errors.js';
import type { SymbolEvidence } from '../../model/symbols.js';
import type { RepositoryContext } from '../collector.js';
import { summarize } from './changes.js';
import { compareFile, type FileComparison, readSides } from './compare-file.js';

const MOST_FILES = 1000;
const MOST_CHARACTERS = 20_000_000;
const FILES_PER_READ = 20;

export function collect(context: RepositoryContext): Promise<SymbolEvidence> {
  return compareFiles(context.concerned, context);
}

export async function compareFiles(
  wanted: ChangedFile[],
  { files: changed, repository, skip }: Pick<RepositoryContext, 'files' | 'repository' | 'skip'>,
): Promise<SymbolEvidence> {
  if (wanted.length > 0 && changed.length > MOST_FILES) {
    skip('more than 1,000 files changed');
    return summarize([]);
  }
  // A diff that was too large to keep shows, without a read, that the file is too large to parse.
  for (const { hunks, path } of wanted) if (!hunks) skip('its change is too large to parse', path);
  const files = wanted.filter(({ hunks }) => hunks);
  // That only types changed excuses a missing test, and takes a walk of both whole trees to find out.
  const erasesTypes = !changed.some((file) => file.changesTests);
  const comparisons: FileComparison[] = [];
  const unparsed: string[] = [];
  let done = 0;
  let characters = 0;
  while (done < files.length && characters < MOST_CHARACTERS) {
    const batch = files.slice(done, done + FILES_PER_READ);
    const reads = await Promise.allSettled(batch.map((file) => readSides(file, repository)));
    for (const [index, file] of batch.entries()) {
      const read = reads[index];
      try {
        if (read?.status !== 'fulfilled') throw read?.reason;
        characters += read.value[0].length + read.value[1].length;
        const comparison = await compareFile(file, read.value, erasesTypes);
        if (comparison.doubtfulLine)
          skip(`line ${comparison.doubtfulLine} could not be parsed; the rest was read`, file.path);
        if (comparison.doubtfulLine || comparison.gainsError) unparsed.push(file.path);
        comparisons.push(comparison);
      } catch (error) {
        unparsed.push(file.path);
        skip(messageOf(error), file.path);
      }
    }
    done += batch.length;
  }
  if (done < files.length) skip(`${counted(files.length - done, 'file')} past the limit of 20 MB`);
  const typesOnly = comparisons.flatMap((each) => (each.typesOnly ? each.file.path : []));
  return { ...summarize(comparisons), unparsed, typesOnly };
}
