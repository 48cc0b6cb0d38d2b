import { groupBy } from '../../helpers/groups.js';
import { folderOf, nameOf } from '../../helpers/paths.js';
import { counted } from '../../helpers/text.js';
import { plainLine } from '../text.js';
import type { Entry, Place } from './entry.js';

const HEADING = 'Left out; ask with `context diff PATH[:LINE]`';
const DEEPEST = 12;
/** Longer lines would be cut. */
const NAMES_PER_LINE = 12;

/** Accounts for every hunk of these entries, as exactly as `room` allows: by hunk, by file, or by folder. */
export function listLeftOut(entries: Entry[], room: number): string[] {
  const minor = entries.flatMap((entry) => (entry.isMinor ? entry.places : [])).length;
  const places = entries.flatMap((entry) => (entry.isMinor ? [] : entry.places));
  const files = [...groupBy(places, ({ path }) => path).values()];
  const forms = [
    () => files.map((hunks) => `${hunks[0].path}:${hunks.map(({ line }) => line).join(',')}`),
    () => files.map((hunks) => describeFile(hunks[0].path, hunks)),
    () => byName(files),
    ...Array.from({ length: DEEPEST + 1 }, (_, step) => () => byFolder(files, DEEPEST - step)),
  ];
  const tail = minor > 0 ? [`${counted(minor, 'file')} without logic`] : [];
  let lines: string[] = [];
  for (const form of forms) {
    lines = [HEADING, ...[...form(), ...tail].map((line) => `  ${line}`)];
    if (sizeOf(lines) > room) continue;
    const plain = lines.map(plainLine);
    if (sizeOf(plain) <= room && !plain.some((line) => line.endsWith('…'))) return plain;
  }
  return [`Left out: ${counted(places.length, 'hunk')}; ask with \`context diff PATH\``];
}

export function sizeOf(lines: string[]): number {
  return lines.reduce((sum, line) => sum + line.length + 1, 0);
}

function describeFile(name: string, hunks: [Place, ...Place[]]): string {
  return `${name}:${hunks[0].line}${hunks.length > 1 ? ` (${counted(hunks.length, 'hunk')})` : ''}`;
}

function byName(files: [Place, ...Place[]][]): string[] {
  return [...groupBy(files, ([{ path }]) => folderOf(path))].flatMap(([folder, group]) => {
    const names = group.map((hunks) => nameOf(hunks[0].path) + (hunks.length > 1 ? ` (${hunks.length})` : ''));
    const lead = folder ? `${folder.replace(/\/$/, '')}/` : './';
    return names.flatMap((_, at) =>
      at % NAMES_PER_LINE === 0 ? `${lead}  ${names.slice(at, at + NAMES_PER_LINE).join(', ')}` : [],
    );
  });
}

function byFolder(files: [Place, ...Place[]][], depth: number): string[] {
  const folderAt = (path: string) => path.split('/').slice(0, -1).slice(0, depth).join('/') || '.';
  return [...groupBy(files, ([{ path }]) => folderAt(path))].map(([folder, group]) =>
    group.length === 1
      ? describeFile(group[0][0].path, group[0])
      : `${folder}/  ${counted(group.length, 'file')}, ${counted(group.flat().length, 'hunk')}`,
  );
}
