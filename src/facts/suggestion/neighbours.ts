import type { ClassifiedFile } from '../../model/evidence.js';
import { FILE_KINDS, type FileKind } from '../../model/files.js';
import { extensionOf, folderOf } from '../../model/paths.js';
import { readChangedLines } from '../history/edits.js';
import { changesOnlyVersions, isAboutVersions } from '../history/versions.js';
import type { Example } from './convention.js';

export interface Neighbour {
  example: Example;
  /** How alike its files are to those of the change, from 0 to 1. */
  likeness: number;
  /** How much its author's choice counts. */
  weight: number;
  sameKinds: number;
  sameIntent: boolean;
  sharedWords: number;
  hasMain: number;
}

const bitOf = (kind: FileKind) => 1 << FILE_KINDS.indexOf(kind);
const countBits = (bits: number): number => (bits === 0 ? 0 : 1 + countBits(bits & (bits - 1)));

/** Compares each earlier commit with the change, by paths, folders, kinds of file and size. */
export function findNeighbours(
  files: ClassifiedFile[],
  examples: Example[],
  kindOf: (path: string) => FileKind,
): Neighbour[] {
  const compare = comparePathsWith(files, kindOf);
  const kinds = files.reduce((bits, file) => bits | bitOf(file.kind), 0);
  const adds = files.some((file) => file.status === 'added');
  const versions = changesOnlyVersions(files.filter((file) => file.kind !== 'lockfile'));
  const wordsOf = (text: string) => text.toLowerCase().match(/[a-z][\w-]{3,}/g) ?? [];
  const own = files.filter((file) => file.kind !== 'lockfile');
  const { added, removed } = readChangedLines(own);
  const words = new Set(wordsOf([...added, ...removed].join(' ')));
  const sources = own.filter((file) => file.kind === 'source');
  const largest =
    (sources.length > 0 ? sources : own).toSorted((a, b) => b.additions + b.deletions - a.additions - a.deletions)[0]
      ?.path ?? '';

  return examples.map((example, age) => {
    const { added, edited, deleted } = example.commit;
    const paths = edited.concat(added, deleted);
    let closeness = 0;
    let theirKinds = 0;
    for (const path of paths) {
      const known = compare(path);
      closeness += known.closeness;
      theirKinds |= known.bit;
    }
    if (closeness === 0)
      return { example, likeness: 0, weight: 0, sameKinds: 0, sameIntent: false, sharedWords: 0, hasMain: 0 };
    const sameKinds = countBits(kinds & theirKinds) / countBits(kinds | theirKinds);
    const sameSize = Math.min(paths.length, files.length) / Math.max(paths.length, files.length);
    const likeness =
      (closeness / paths.length) * sameKinds ** 0.5 * sameSize ** 0.25 * (adds === added.length > 0 ? 1 : 0.85);
    const sameIntent = versions === isAboutVersions(example.commit);
    const sharedWords =
      [...new Set(wordsOf(example.commit.subject.slice(example.commit.subject.indexOf(':'))))].filter((word) =>
        words.has(word),
      ).length / Math.sqrt(words.size + 5);
    const hasMain = paths.includes(largest) ? 1 / paths.length : 0;
    return {
      example,
      likeness,
      sameKinds,
      sameIntent,
      sharedWords,
      hasMain,
      weight: (likeness ** 4 * (sameIntent ? 1 : 0.2)) / (1 + age / 50),
    };
  });
}

function comparePathsWith(files: ClassifiedFile[], kindOf: (path: string) => FileKind) {
  const groupsOf = (path: string, kind: FileKind) => [
    `/${path}`,
    `${kind} ${folderOf(path)}*`,
    `${kind} ${path.slice(0, path.indexOf('/') + 1)}**${extensionOf(path)}`,
    kind,
  ];
  const mine = new Set(files.flatMap((file) => groupsOf(file.oldPath ?? file.path, file.kind)));
  const known = new Map<string, { closeness: number; bit: number }>();
  return (path: string) => {
    let result = known.get(path);
    if (!result) {
      const kind = kindOf(path);
      const nearest = mine.has(kind) ? groupsOf(path, kind).findIndex((group) => mine.has(group)) : -1;
      result = { closeness: [1, 0.65, 0.5, 0.35][nearest] ?? 0, bit: bitOf(kind) };
      known.set(path, result);
    }
    return result;
  };
}
