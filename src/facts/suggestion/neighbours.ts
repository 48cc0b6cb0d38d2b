import { endingOf, folderOf } from '../../helpers/paths.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { FILE_KINDS, type FileKind } from '../../model/files.js';
import { changesOnlyVersions, isAboutVersions } from '../history/index.js';
import type { Example } from './convention.js';

export interface Neighbour {
  example: Example;
  /** How alike its files are to those of the change, from 0 to 1. */
  likeness: number;
  /** How much its author's choice counts. */
  weight: number;
  /** How many examples came after it. */
  age: number;
}

/** A project names its changes to docs alike, so a few will do, and such a commit should cost next to nothing. */
const ENOUGH_FOR_DOCS = 20;

// Tuned with bench/history.mjs.
/** How close another path is: the same file, in the same folder, of the same sort in the same top folder, of its kind. */
const CLOSENESS = [1, 0.65, 0.5, 0.35];
/** The lower a power, the less that difference counts. */
const [KINDS_POWER, SIZE_POWER] = [0.5, 0.25];
/** A vote falls steeply with likeness, so that a few close commits outweigh many distant ones. */
export const STEEPNESS = 4;
/** What is left of likeness where only one commit adds files, and of a vote where only one is about versions. */
const [UNLIKE_IN_ADDING, UNLIKE_IN_VERSIONS] = [0.85, 0.2];
/** A commit with this many after it has half a vote. */
export const HALF_AGE = 50;

const bitOf = (kind: FileKind) => 1 << FILE_KINDS.indexOf(kind);
const countBits = (bits: number): number => (bits === 0 ? 0 : 1 + countBits(bits & (bits - 1)));

/** The latest earlier commits that are like the change, by paths, folders, kinds of file and size. */
export function findNeighbours(
  files: ClassifiedFile[],
  examples: Example[],
  kindOf: (path: string) => FileKind,
): Neighbour[] {
  const compare = comparePathsWith(files, kindOf);
  const kinds = files.reduce((bits, file) => bits | bitOf(file.kind), 0);
  const adds = files.some((file) => file.status === 'added');
  const versions = changesOnlyVersions(files.filter((file) => file.kind !== 'lockfile'));
  const extensions = new Set(files.map((file) => endingOf(file.path)));
  const hasExtension = (path: string) => extensions.has(endingOf(path));

  const most = kinds === bitOf('docs') ? ENOUGH_FOR_DOCS : examples.length;
  const neighbours: Neighbour[] = [];
  for (let age = 0; age < examples.length && neighbours.length < most; age++) {
    const example = examples[age] as Example;
    const { added, edited, deleted } = example.commit;
    const paths = edited.concat(added, deleted);
    // Classifying paths is the slow part, so plainly different commits are passed over first.
    if (paths.length > 5 * files.length + 3 || !paths.some(hasExtension)) continue;
    let closeness = 0;
    let theirKinds = 0;
    for (const path of paths) {
      const known = compare(path);
      closeness += known.closeness;
      theirKinds |= known.bit;
    }
    if (closeness === 0) continue;
    const sameKinds = countBits(kinds & theirKinds) / countBits(kinds | theirKinds);
    const sameSize = Math.min(paths.length, files.length) / Math.max(paths.length, files.length);
    const likeness =
      (closeness / paths.length) *
      sameKinds ** KINDS_POWER *
      sameSize ** SIZE_POWER *
      (adds === added.length > 0 ? 1 : UNLIKE_IN_ADDING);
    const intent = versions === isAboutVersions(example.commit) ? 1 : UNLIKE_IN_VERSIONS;
    neighbours.push({ example, likeness, age, weight: (likeness ** STEEPNESS * intent) / (1 + age / HALF_AGE) });
  }
  return neighbours;
}

function comparePathsWith(files: ClassifiedFile[], kindOf: (path: string) => FileKind) {
  const groupsOf = (path: string, kind: FileKind) => [
    `/${path}`,
    `${kind} ${folderOf(path)}*`,
    `${kind} ${path.slice(0, path.indexOf('/') + 1)}**${endingOf(path)}`,
    kind,
  ];
  const mine = new Set(files.flatMap((file) => groupsOf(file.oldPath ?? file.path, file.kind)));
  const known = new Map<string, { closeness: number; bit: number }>();
  return (path: string) => {
    let result = known.get(path);
    if (!result) {
      const kind = kindOf(path);
      const nearest = mine.has(kind) ? groupsOf(path, kind).findIndex((group) => mine.has(group)) : -1;
      result = { closeness: CLOSENESS[nearest] ?? 0, bit: bitOf(kind) };
      known.set(path, result);
    }
    return result;
  };
}
