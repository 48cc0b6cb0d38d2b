import { isMajorBump } from '../../code/packages/major.js';
import { isExample } from '../../code/paths/roles.js';
import { groupBy } from '../../helpers/groups.js';
import type { DependencyChange } from '../../model/dependencies.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { DetailedHighlight } from '../../model/highlights.js';
import type { Reading } from './reading.js';

/** Where no direct dependency explains them, this many of a lockfile's packages are told. */
const FEW_INDIRECT = 3;
const WORKSPACE = /(?:^|\/)\.(?:devcontainer|gitpod)\b/;

/** A move that many manifests share is one highlight. */
export function fromDependencies(
  changes: DependencyChange[],
  files: ClassifiedFile[],
  readings: Reading[],
): DetailedHighlight[] {
  const pipelines = new Set(files.flatMap(({ kind, path }) => (kind === 'ci' ? path : [])));
  // What a deleted manifest listed may stand in another, as when `setup.py` gives way to `pyproject.toml`.
  const untold = new Set(
    files.flatMap(({ path, status }) =>
      status === 'deleted' || (status === 'added' && pipelines.has(path)) ? path : [],
    ),
  );
  const sides = new Set(changes.map(({ name, from, to }) => `${name} ${from} ${to}`));
  const moves = [
    ...groupBy(changes, ({ name, from, to, direct }) =>
      `${name} ${from} ${to} ${direct}`.replace(/[=^~]/g, ''),
    ).values(),
  ];
  const packages = moves.filter(([{ kind }]) => kind !== 'image' && kind !== 'runtime');
  const tellsIndirect = packages.length <= FEW_INDIRECT && packages.every(([{ direct }]) => !direct);
  return moves.map((group) => {
    const change = group.find(({ path }) => !pipelines.has(path)) ?? group[0];
    const { name, from, to, path, direct, kind } = change;
    const changedManifest = sides.has(`${name} ${to} ${from}`);
    // A workflow may use an action at several versions, and losing one of them removes nothing.
    const reading = (from === null || to === null) && readings.find(({ file }) => file.path === path);
    const staysInUse =
      reading && pipelines.has(path) && reading[to === null ? 'after' : 'before'].text.includes(`${name}@`);
    return {
      // What only CI, a workspace or an example runs on is nothing to deploy.
      topic:
        (kind === 'image' || kind === 'runtime') && !pipelines.has(path) && !WORKSPACE.test(path) && !isExample(path)
          ? kind
          : 'dependency',
      action:
        changedManifest && (from === null || to === null)
          ? 'moved'
          : from === null
            ? 'added'
            : to === null
              ? 'removed'
              : 'changed',
      subject: name,
      breaking: false,
      before: from ?? undefined,
      after: to ?? undefined,
      path,
      paths: group.map((each) => each.path),
      major: isMajorBump(change),
      indirect: !direct,
      minor: (changedManifest && to === null) || (!direct && !tellsIndirect) || untold.has(path) || Boolean(staysInUse),
    };
  });
}
