import { groupBy } from '../helpers/groups.js';
import { folderOf } from '../helpers/paths.js';
import { counted, truncate } from '../helpers/text.js';
import type { FileFact } from '../model/files.js';
import type { DetailedHighlight } from '../model/highlights.js';
import type { Facts, Report } from '../model/report.js';
import { joinLines, renderHeading } from './findings.js';
import { describeChange } from './highlights/index.js';
import { PLAIN } from './style.js';
import { inert, paintWith } from './terminal-text.js';

const MOST_ITEMS = 8;
const MOST_FILES = 12;

/** The facts as text, within a screen. What a reviewer cannot see at a glance comes before the file list. */
export function renderFacts({ facts, source }: Report, highlights: DetailedHighlight[], colour: boolean): string {
  const paint = paintWith(colour);
  if (facts.files.length === 0)
    return `change-facts  ${source.kind === 'staged' ? 'nothing is staged; try --branch or --worktree' : 'no changes'}\n`;
  const sections = Object.entries(sectionsOf(facts, highlights)).flatMap(([title, items]) => {
    const most = title === 'Files' ? MOST_FILES : MOST_ITEMS;
    const shown = items.length > most ? [...items.slice(0, most - 1), `… and ${items.length - most + 1} more`] : items;
    return items.length === 0 ? [] : ['', paint.bold(title), ...shown.map((item) => `  ${inert(truncate(item, 240))}`)];
  });
  return joinLines([renderHeading(facts.totals, paint), ...sections]);
}

function sectionsOf({ owners, suggestion, files }: Facts, highlights: DetailedHighlight[]) {
  // The files have a section of their own.
  const beyondFiles = highlights.filter(({ topic, gained }) => topic !== 'file' || gained);
  const { breaking, changes, deploy } = describeChange(beyondFiles, PLAIN, MOST_ITEMS - 1);
  return {
    Breaking: breaking,
    'What changed': changes,
    'To deploy': deploy,
    Owners: owners.map(({ owner, paths }) => `${owner}  ${counted(paths.length, 'file')}`),
    Files: files.length > MOST_FILES ? describeFolders(files) : describeFiles(files),
    'Suggested subject': suggestion ? [suggestion.subject] : [],
  };
}

function describeFiles(files: FileFact[]): string[] {
  return files.map(({ status, path, oldPath, binary, additions, deletions, kind }) => {
    const counts = binary ? 'binary' : `+${additions} −${deletions}`;
    return `${status.padEnd(8)} ${oldPath ? `${oldPath} → ` : ''}${path}  ${counts}  ${kind}`;
  });
}

/** Groups as deep as still fits, and never all in one group. The largest comes first. */
function describeFolders(files: FileFact[]): string[] {
  const folders = [...groupBy(files, ({ path }) => folderOf(path))];
  const groupsAt = (depth: number) => groupBy(folders, ([folder]) => folder.split(/(?<=\/)/, depth).join('') || './');
  const groups = [2, 3]
    .map(groupsAt)
    .reduce((chosen, deeper) => (chosen.size === 1 || deeper.size <= MOST_FILES ? deeper : chosen), groupsAt(1));
  return Array.from(groups, ([folder, parts]) => ({ folder, group: parts.flatMap(([, members]) => members) }))
    .sort((a, b) => b.group.length - a.group.length)
    .map(({ folder, group }) => {
      const sum = (key: 'additions' | 'deletions') => group.reduce((total, file) => total + file[key], 0);
      return `${folder}  ${counted(group.length, 'file')}  +${sum('additions')} −${sum('deletions')}`;
    });
}
