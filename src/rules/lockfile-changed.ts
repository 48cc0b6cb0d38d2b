import { posix } from 'node:path';
import { isMajorBump } from '../code/packages/major.js';
import { folderOf } from '../helpers/paths.js';
import { shortList } from '../helpers/text.js';
import type { DependencyChange } from '../model/dependencies.js';
import type { ClassifiedFile } from '../model/evidence.js';
import type { Rule } from './rule.js';
import { describeDependencyChange } from './wording/dependencies.js';

const MOST_NAMED = 2;
const LONGEST_NAMES = 80;

export const lockfileChanged: Rule = {
  summary: 'A lockfile changed; says what moved',
  check({ files, dependencies }) {
    const lockfiles = files.filter(({ kind }) => kind === 'lockfile');
    const paths = lockfiles.map(({ path }) => path);
    if (paths.length === 0) return [];
    // Lockfiles are read for published packages, so an archive is known from the manifest.
    const archivesBeside = (lockfile: string) =>
      dependencies.changes.filter(({ path, to }) => /\.tgz$/.test(to ?? '') && folderOf(path) === folderOf(lockfile));
    const moves = new Map(
      dependencies.lockfiles.map(({ path, moves }) => [path, moves.length > 0 ? moves : archivesBeside(path)]),
    );
    return [
      {
        level: 'note',
        message: describeLockfiles(lockfiles, moves),
        help: 'Check that these are the dependencies that you meant to change.',
        ...(paths.length === 1 && { path: paths[0] }),
        paths,
        identity: paths.join('\n'),
      },
    ];
  },
};

function describeLockfiles(lockfiles: ClassifiedFile[], moves: Map<string, DependencyChange[]>): string {
  const isCompared = ({ path, status }: ClassifiedFile) =>
    moves.has(path) && status !== 'added' && status !== 'deleted';
  const compared = lockfiles.filter(isCompared);
  const others = lockfiles
    .filter((file) => !isCompared(file))
    .map(
      ({ path, status }) =>
        `${posix.basename(path)} ${status === 'added' || status === 'deleted' ? status : 'changed'}`,
    );
  const parts = [
    compared.length > 0 ? describeMoves(compared.flatMap(({ path }) => moves.get(path) ?? [])) : '',
    shortList([...new Set(others)], MOST_NAMED),
  ];
  return `${lockfiles.length === 1 ? 'lockfile' : 'lockfiles'}: ${parts.filter(Boolean).join('; ')}`;
}

function describeMoves(moves: DependencyChange[]): string {
  if (moves.length === 0) return 'changed, with the same published versions';
  const direct = moves.filter((move) => move.direct);
  const leading = direct.length > 0 ? direct : moves;
  // DEPENDENCY_RISK names the major bumps, in the same line.
  const named = leading.filter((move) => !(move.direct && isMajorBump(move)));
  const names = leading.length > MOST_NAMED ? '' : named.map(describeDependencyChange).join(', ');
  if (names === '' || names.length > LONGEST_NAMES) return countMoves(moves);
  const rest = countMoves(moves.filter((move) => !named.includes(move)));
  return rest ? `${names}; also ${rest}` : names;
}

function countMoves(moves: DependencyChange[]): string {
  const added = moves.filter(({ from }) => from === null).length;
  const removed = moves.filter(({ to }) => to === null).length;
  return Object.entries({ added, removed, changed: moves.length - added - removed })
    .filter(([, count]) => count > 0)
    .map(([verb, count]) => `${count} ${verb}`)
    .join(', ');
}
