import { groupBy } from '../../helpers/groups.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { changesOnlyVersions } from '../history/index.js';
import type { Convention } from './convention.js';
import { type Neighbour, STEEPNESS } from './neighbours.js';

/** A scope that is also the name of the code's file or folder counts this many times. */
const NAMED_IN_PATH = 6;
/** So does, this many times, one that came with the same type. */
const SAME_TYPE = 2;
/** The vote for a scope that only the paths suggest, and for having none. */
const FAINT_VOTE = 0.01;
/** An optional scope needs this share of the votes. */
const LEAST_SHARE = 0.4;

/** These name work on versions, which no path or line does. */
const OF_VERSIONS = /^(?:deps?|deps-dev|dependenc\w+|release)$/i;
const STEM = 5;

/** Only a scope that the project has used or lists, unless it requires one and offers none. */
export function chooseScope(
  files: ClassifiedFile[],
  type: string | null,
  { demands, examples, prefix }: Convention,
  neighbours: Neighbour[],
  leadPath?: string,
): string | null {
  if (prefix === 'none' || demands?.scope === 'forbidden') return null;
  const isRequired = demands?.scope === 'required' || prefix === 'area';
  const allowed = demands?.scopes && new Set(demands.scopes);
  const names = namesInPaths(files);

  // The subject tells of one file, and must not put that into the part of another.
  const own = leadPath === undefined ? undefined : namesIn(leadPath);
  const others = new Set(files.flatMap(({ path }) => namesIn(path)).filter((name) => own?.includes(name) === false));

  const votes = new Map<string, number>();
  const add = (scope: string, weight: number) => {
    if (scope === '' ? isRequired : allowed && !allowed.has(scope)) return;
    if (others.has(scope.toLowerCase()) && !names.has(scope.toLowerCase())) return;
    votes.set(scope, (votes.get(scope) ?? 0) + weight * (names.has(scope.toLowerCase()) ? NAMED_IN_PATH : 1));
  };
  for (const { example, likeness, weight } of neighbours) {
    add(example.scope, weight * likeness ** STEEPNESS * (example.type === type ? SAME_TYPE : 1));
  }
  const known = allowed ?? new Set(examples.map(({ scope }) => scope));
  for (const scope of known) if (scope !== type && names.has(scope.toLowerCase())) add(scope, FAINT_VOTE);
  add('', FAINT_VOTE);

  const ranked = [...votes].sort((a, b) => b[1] - a[1]);
  const [best = '', weight = 0] = ranked.find(([scope]) => isGrounded(scope, files)) ?? [];
  const total = [...votes.values()].reduce((sum, vote) => sum + vote, 0);
  if (demands?.scope === 'required') return best || ranked[0]?.[0] || (allowed ? null : ([...names].at(-1) ?? null));
  if (isRequired) return best || (ranked.length > 0 || allowed ? null : ([...names].at(-1) ?? null));
  return best !== '' && best !== type && weight > LEAST_SHARE * total ? best : null;
}

/** The change itself has a word of it. Else it is only what others lately did in these files. */
function isGrounded(scope: string, files: ClassifiedFile[]): boolean {
  const stems = (scope.toLowerCase().match(/[a-z\d]{2,}/g) ?? []).map((word) => word.slice(0, STEM));
  const has = (text: string) => stems.some((stem) => text.toLowerCase().includes(stem));
  return (
    stems.length === 0 ||
    (OF_VERSIONS.test(scope) &&
      (changesOnlyVersions(files) || files.some(({ kind }) => /manifest|lockfile/.test(kind)))) ||
    files.some(
      ({ path, kind, hunks = [] }) =>
        has(`${kind} ${path}`) || hunks.flat().some((line) => line.kind !== ' ' && has(line.text)),
    )
  );
}

/** The folders and the file name that most of the change's main files share, outermost first. */
function namesInPaths(files: ClassifiedFile[]): Set<string> {
  const sources = files.filter((file) => file.kind === 'source');
  const main = sources.length > 0 ? sources : files;
  const groups = groupBy(
    main.flatMap(({ path }) => namesIn(path)),
    (name) => name,
  );
  return new Set([...groups].filter(([, { length }]) => length > main.length / 2).map(([name]) => name));
}

function namesIn(path: string): string[] {
  const parts = path.toLowerCase().split('/');
  return [...new Set(parts.flatMap((part) => /^\.?([\w-]+)/.exec(part)?.[1] ?? []))];
}
