import { isMajorBump } from '../code/packages/major.js';
import { groupBy } from '../helpers/groups.js';
import { shortList } from '../helpers/text.js';
import type { DependencyChange, SupplyChange } from '../model/dependencies.js';
import type { Problem, Rule } from './rule.js';
import { describeDependencyChange } from './wording/dependencies.js';

const HELP = {
  script: 'Its code will run on every machine that installs it. Read the script before you push.',
  origin: 'Every install will take code from there. Check that you meant this and trust the source.',
  hash: 'A published version should never change. Restore the entry and install again; if the hash still differs, find out why.',
};

export const dependencyRisk: Rule = {
  summary: 'A dependency gained an install script, changed its source or hash, or took a major bump',
  check: ({ dependencies }) => [
    ...[...groupBy(dependencies.supply, ({ kind, path }) => `${kind} ${path}`).values()].map(toWarning),
    ...noteMajorBumps(dependencies.changes.filter((change) => change.direct && !change.kind && isMajorBump(change))),
  ],
};

function toWarning(changes: [SupplyChange, ...SupplyChange[]]): Problem {
  const [{ kind, path }] = changes;
  return {
    level: 'warning',
    message: describeSupply(changes),
    help: HELP[kind],
    path,
    identity: changes.map(({ name, version, origin }) => `${kind} ${name} ${origin ?? version}`).join('\n'),
  };
}

function describeSupply(changes: [SupplyChange, ...SupplyChange[]]): string {
  const [{ kind }] = changes;
  const one = changes.length === 1;
  const names = shortList(changes.map(({ name, version }) => (kind === 'origin' ? name : `${name} ${version}`)));
  if (kind === 'hash') return `${names} kept ${one ? 'its version but has' : 'their versions but have'} another hash`;
  const added = changes.every((change) => change.added);
  const subject = added ? `New ${one ? 'dependency' : 'dependencies'} ${names}` : `${names} now`;
  if (kind === 'script') return `${subject} ${one ? 'runs an install script' : 'run install scripts'}`;
  const origins = shortList([...new Set(changes.map(({ origin = '' }) => describeOrigin(origin)))], 2);
  return `${subject} ${one ? 'comes' : 'come'} from ${origins}`;
}

function describeOrigin(origin: string): string {
  return origin.replace(/^git (.*)/, 'git ($1)').replace(/^archive /, 'an archive at ');
}

function noteMajorBumps(bumps: DependencyChange[]): Problem[] {
  const distinct = [...groupBy(bumps, ({ name }) => name).values()].map(([first]) => first);
  const [first] = distinct;
  if (!first) return [];
  const list =
    distinct.length > 2
      ? shortList(distinct.map(({ name }) => name))
      : distinct.map(describeDependencyChange).join(', ');
  return [
    {
      level: 'note',
      message: `${list} (major)`,
      help: 'A major version may break its users. Read the release notes.',
      path: first.path,
      identity: distinct.map(({ name, to }) => `${name} ${to}`).join('\n'),
    },
  ];
}
