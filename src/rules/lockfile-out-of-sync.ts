import { groupBy } from '../helpers/groups.js';
import { shortList } from '../helpers/text.js';
import type { LockfileMismatch, LostLockfile } from '../model/dependencies.js';
import type { Problem, Rule } from './rule.js';

export const lockfileOutOfSync: Rule = {
  summary: 'A changed dependency is not satisfied by the tracked lockfile',
  check: ({ dependencies }) => [
    ...[...groupBy(dependencies.mismatches, ({ lockfile }) => lockfile).values()].map(toProblem),
    ...dependencies.lostLockfiles.map(toLoss),
  ],
};

function toLoss({ manifest, lockfile, command }: LostLockfile): Problem {
  return {
    level: 'warning',
    message: `The only lockfile of ${manifest} was deleted`,
    help: `Nothing pins the versions now, and an install that needs the lockfile will fail. Restore it, or run \`${command}\` and commit the new one.`,
    path: lockfile,
    identity: 'deleted',
  };
}

function toProblem(mismatches: [LockfileMismatch, ...LockfileMismatch[]]): Problem {
  const first = mismatches.find(({ line }) => line) ?? mismatches[0];
  const { manifest, line, lockfile, command } = first;
  const names = [...new Set(mismatches.map(({ name }) => name))];
  const related = mismatches.flatMap((other) =>
    other.manifest !== manifest && other.line ? { path: other.manifest, line: other.line } : [],
  );
  return {
    level: 'warning',
    message: names.length === 1 ? describeMismatch(first) : `${lockfile} is out of date for ${shortList(names)}`,
    help: `An install from the lockfile will fail or differ from the manifest. Run \`${command}\` and commit ${lockfile}.`,
    path: manifest,
    ...(line && { line }),
    ...(related.length > 0 && { related }),
    identity: mismatches.map(({ name, wanted }) => `${name} ${wanted}`).join('\n'),
  };
}

function describeMismatch({ name, place, wanted, locked, lockfile }: LockfileMismatch): string {
  if (place === 'project') return `The project has ${name} ${wanted}, but ${lockfile} has ${locked}`;
  const where = place ? ` (${place})` : '';
  if (wanted === null) return `${name}${where} was removed, but ${lockfile} still lists it`;
  const request = (wanted === '*' ? name : `${name} ${wanted}`) + where;
  return locked === null
    ? `${request} is missing from ${lockfile}`
    : `${request} is required, but ${lockfile} has ${locked === '*' ? 'no range for it' : locked}`;
}
