import { groupBy } from '../../helpers/groups.js';
import { counted } from '../../helpers/text.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { plainLine } from '../text.js';
import { fading } from '../topic.js';
import type { Entry } from './entry.js';
import { isMachineMade } from './weight.js';

const FEWEST_MOVED_TOGETHER = 4;

/** One line for each file, with the reason why that is enough. Files that moved with their folder share a line. */
export function summarize(files: [ClassifiedFile, string][]): Entry[] {
  const isMinor = (file: ClassifiedFile) => file.hunks !== undefined || file.binary || isMachineMade(file);
  const entryOf = (text: string, file: ClassifiedFile): Entry => ({
    heading: 'Other files',
    lines: [`  ${text}`],
    rank: 0,
    places: [{ path: file.path, line: 1 }],
    isMinor: isMinor(file),
  });
  const groups = groupBy(files, ([file, reason]) => {
    const move = isMinor(file) && folderMoveOf(file);
    return move ? `${move}\0${reason}` : file;
  });
  return (
    [...groups.values()]
      .flatMap((group) => {
        if (group.length < FEWEST_MOVED_TOGETHER)
          return group.map(([file, why]) => entryOf(describeFile(file, why), file));
        const [[file, reason]] = group;
        const entry = entryOf(
          plainLine(`renamed ${folderMoveOf(file)}  ${counted(group.length, 'file')}  ${reason}`),
          file,
        );
        return { ...entry, places: group.map(([{ path }]) => ({ path })) };
      })
      // After a dozen lines about files that nobody reads, any hunk tells more than another such line.
      .map((entry, index) => ({ ...entry, rank: fading(0.5, entry.isMinor ? index ** 2 : index * 2) }))
  );
}

export function describeFile({ path, oldPath, status, additions, deletions }: ClassifiedFile, note?: string): string {
  const counts = additions + deletions > 0 ? `  +${additions} -${deletions}` : '';
  return plainLine(`${status} ${oldPath ? `${oldPath} -> ` : ''}${path}${counts}${note ? `  ${note}` : ''}`);
}

/** `lib/a/b.ts` that became `src/a/b.ts` gives `lib/ -> src/`. */
function folderMoveOf({ path, oldPath, status }: ClassifiedFile): string | undefined {
  const [old, now] = [oldPath?.split('/') ?? [], path.split('/')];
  if (status !== 'renamed' || old.at(-1) !== now.at(-1)) return undefined;
  while (old.length > 0 && old.at(-1) === now.at(-1)) for (const parts of [old, now]) parts.pop();
  return [old, now].map((parts) => `${parts.join('/') || '.'}/`).join(' -> ');
}
