import { posix } from 'node:path';
import { isPackageManifest } from '../../code/packages/formats.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { groupBy } from '../../model/groups.js';
import { compareText } from '../../model/text.js';

/** A package or folder, with its changed files. The folder is empty for the top of the repository. */
export interface Area {
  folder: string;
  files: ClassifiedFile[];
  /** Other areas lie within its folder. */
  isRest?: boolean;
}

/** Groups files by package, weightiest first, splitting or merging so as to come near `most` groups. */
export function groupByArea(files: ClassifiedFile[], treePaths: string[], most: number): Area[] {
  const packages = new Set(treePaths.filter(isPackageManifest).map(posix.dirname));
  let areas = areasBy(files, (path) => packageOf(path, packages) ?? folderAt(path, 1));
  if (areas.length > most) {
    const kept = Math.floor(most * 0.7);
    const minor = areas.slice(kept).flatMap((area) => area.files);
    areas = [...areas.slice(0, kept), ...areasBy(minor, (path) => folderAt(path, 1))];
  }
  return withRestsLast(splitDominant(areas, files.length, most).sort(byWeight));
}

/** What is left of a folder comes after the areas that were split off it. */
function withRestsLast(areas: Area[]): Area[] {
  const lastWithin = new Map<string, number>();
  for (const [index, { folder, files }] of areas.entries()) {
    const parts = folder.split('/');
    // A single file is named by its own path, so it counts as within its folder.
    const depths = files.length === 1 ? parts.length : parts.length - 1;
    for (let depth = 1; depth <= depths; depth++) lastWithin.set(parts.slice(0, depth).join('/'), index);
  }
  return areas
    .map((area, index) => {
      const last = area.files.length > 1 && area.folder ? lastWithin.get(area.folder) : undefined;
      return { area: { ...area, isRest: last !== undefined }, place: Math.max(index, (last ?? -1) + 0.5) };
    })
    .sort((a, b) => a.place - b.place)
    .map(({ area }) => area);
}

/** The outermost one, so that a package's fixtures and templates stay with it. */
function packageOf(path: string, packages: Set<string>): string | undefined {
  for (let end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1)) {
    if (packages.has(path.slice(0, end))) return path.slice(0, end);
  }
  return undefined;
}

function splitDominant(areas: Area[], total: number, most: number): Area[] {
  const dominant = areas.find((area) => area.files.length > Math.max(3, total / 2));
  if (!dominant) return areas;
  const depth = dominant.folder === '' ? 1 : dominant.folder.split('/').length + 1;
  const parts = areasBy(dominant.files, (path) => folderAt(path, depth));
  if (parts.length === 1 || areas.length - 1 + parts.length > most) return areas;
  return splitDominant([...areas.filter((area) => area !== dominant), ...parts], total, most);
}

function areasBy(files: ClassifiedFile[], keyOf: (path: string) => string): Area[] {
  return [...groupBy(files, (file) => keyOf(file.path)).values()]
    .map((group) => ({ folder: commonFolder(group), files: group }))
    .sort(byWeight);
}

function folderAt(path: string, depth: number): string {
  return path.split('/').slice(0, -1).slice(0, depth).join('/');
}

function commonFolder(files: ClassifiedFile[]): string {
  let folder = folderAt(files[0]?.path ?? '', Number.POSITIVE_INFINITY);
  for (const { path } of files) {
    while (folder !== '' && !path.startsWith(`${folder}/`)) folder = folderAt(folder, Number.POSITIVE_INFINITY);
  }
  return folder;
}

function byWeight(a: Area, b: Area): number {
  return weightOf(b) - weightOf(a) || compareText(a.folder, b.folder);
}

function weightOf({ files }: Area): number {
  return files.reduce(
    (sum, file) => sum + (file.additions + file.deletions + 1) * (file.kind === 'source' ? 10 : 1),
    0,
  );
}
