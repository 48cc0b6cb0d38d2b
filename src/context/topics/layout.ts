import { posix } from 'node:path';
import { isPackageManifest } from '../../code/packages/formats.js';
import { readPackage } from '../../code/packages.js';
import { classifyPath } from '../../code/paths/classify.js';
import { groupBy } from '../../helpers/groups.js';
import { endingOf, folderOf, nameOf } from '../../helpers/paths.js';
import { compareText, counted } from '../../helpers/text.js';
import type { FileFact } from '../../model/files.js';
import { excerpt } from '../text.js';
import { fading, type Item, type Request, unknownName } from '../topic.js';

const DEEPEST = 40;

const MOST_PACKAGES = 1000;

interface Survey {
  changes: Map<string, FileFact>;
  packages: Map<string, string>;
}

/** The folders with their sizes and packages. Files are listed only at the top, and where they changed. */
export async function gather({ name, report, repository, codebase, skip }: Request): Promise<Item[]> {
  const changes = new Map(report.facts.files.map((file) => [file.path, file]));
  if (!repository) skip('a saved patch shows only the folders that it changes');
  const all = [...new Set([...((await repository?.after.list()) ?? []), ...changes.keys()])].sort(compareText);
  const top = posix.join('.', (name ?? '.').replaceAll('\\', '/'), '/').replace(/^\.\/$/, '');
  const paths = all.filter((path) => path.startsWith(top));
  if (name !== undefined && top && paths.length === 0)
    throw unknownName('folder', name, foldersLike(posix.basename(top), all));
  const survey = { changes, packages: await labelPackages(paths, codebase) };
  return [
    {
      text: describeFolder(top || './', top, paths, survey),
      rank: 0,
      children: listFolder(top, paths, { depth: 0, rank: 0 }, survey),
    },
  ];
}

/** For each folder that holds a manifest, words such as "package vite". */
async function labelPackages(paths: string[], codebase: Request['codebase']) {
  const manifests = paths.filter(isPackageManifest);
  const read = await Promise.all(
    manifests.slice(0, MOST_PACKAGES).map((path) => codebase && readPackage(path, codebase)),
  );
  return new Map([
    ...manifests.toReversed().map((path) => [folderOf(path), `package (${nameOf(path)})`] as const),
    ...read.flatMap((each) =>
      each?.name ? [[folderOf(each.path), `package ${excerpt(each.name, 100)}`] as const] : [],
    ),
  ]);
}

/** Those with that very name, wherever they are, or else all. */
function foldersLike(name: string, paths: string[]): string[] {
  const folders = new Set(paths.map(posix.dirname));
  for (const folder of folders) folders.add(posix.dirname(folder));
  const namesakes = [...folders].filter((folder) => nameOf(folder) === name);
  return namesakes.length > 0 ? namesakes : [...folders];
}

function listFolder(
  folder: string,
  paths: string[],
  { depth, rank }: { depth: number; rank: number },
  survey: Survey,
): Item[] {
  const { changes, packages } = survey;
  const groups = groupBy(paths, (path) => path.slice(0, path.indexOf('/', folder.length) + 1));
  const own = groups.get('') ?? [];
  groups.delete('');
  const bySize = [...groups.values()].sort((a, b) => b.length - a.length);
  const places = new Map(bySize.map((group, index) => [group, index]));

  const folders = [...groups.values()].map((group) => {
    const inner = sharedFolder(group);
    const kind = classifyPath(`${inner}a.c`);
    const holdsCode = group.some((path) => classifyPath(path) === 'source');
    const isMinor = inner.startsWith('.') || kind === 'test' || kind === 'generated' || !holdsCode;
    // A folder counts for less than its parent, and the more so the more of its siblings are larger.
    const usual = fading(rank + (isMinor ? 2 : packages.has(inner) ? 0.75 : 1), places.get(group) ?? 0);
    const isChanged = group.some((path) => changes.has(path));
    return {
      text: describeFolder(inner.slice(folder.length), inner, group, survey),
      rank: isChanged ? Math.min(usual, 0.5 + depth / 4 + Number(isMinor)) : usual,
      isSummary: true,
      children:
        depth < DEEPEST && (isChanged || kind !== 'generated')
          ? listFolder(inner, group, { depth: depth + 1, rank: usual }, survey)
          : [],
    };
  });
  const changed = own.flatMap((path) => changes.get(path) ?? []);
  const unchanged = depth === 0 ? own.filter((path) => !changes.has(path)) : [];
  return [
    ...folders,
    ...changed.map((file, index) => ({
      text: describeChange(file),
      rank: fading(changes.size > 8 ? 3 : file.kind === 'source' ? 1 : 1.75, index),
    })),
    ...unchanged.map((path, index) => ({ text: nameOf(path), rank: fading(3, index) })),
  ];
}

/** The paths are sorted, so the first and the last differ most. A chain of lone folders takes one line. */
function sharedFolder(paths: string[]): string {
  const [first = '', last = ''] = [paths[0], paths.at(-1)];
  let shared = 0;
  while (shared < first.length && first[shared] === last[shared]) shared++;
  return first.slice(0, first.lastIndexOf('/', shared - 1) + 1);
}

function describeFolder(label: string, folder: string, paths: string[], { changes, packages }: Survey): string {
  const present = paths.filter((path) => changes.get(path)?.status !== 'deleted');
  const [commonest] = [...groupBy(present, endingOf)].sort(([, a], [, b]) => b.length - a.length);
  const extension = commonest?.[0] && commonest[1].length * 2 > present.length ? ` (${commonest[0]})` : '';
  const changed = paths.filter((path) => changes.has(path)).length;
  return [
    `${label}  ${counted(present.length, 'file')}${extension}`,
    packages.get(folder),
    changed > 0 && `[${changed} changed]`,
  ]
    .filter(Boolean)
    .join('  ');
}

function describeChange({ path, oldPath, status }: FileFact): string {
  return `${nameOf(path)}  [${status}${oldPath ? ` from ${oldPath}` : ''}]`;
}
