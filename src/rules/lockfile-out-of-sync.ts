import type { LockfileMismatch } from '../model/dependencies.js';
import { groupBy } from '../model/groups.js';
import { shortList } from '../model/text.js';
import type { Problem, Rule } from './rule.js';

export const lockfileOutOfSync: Rule = {
  summary: 'A changed dependency is not satisfied by the tracked lockfile',
  check: ({ dependencies }) =>
    [...groupBy(dependencies.mismatches, ({ lockfile }) => lockfile).values()].map(toProblem),
};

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

function describeMismatch({ name, wanted, locked, lockfile }: LockfileMismatch): string {
  if (wanted === null) return `${name} was removed, but ${lockfile} still lists it`;
  const request = wanted === '*' ? name : `${name} ${wanted}`;
  return locked === null
    ? `${request} is missing from ${lockfile}`
    : `${request} is required, but ${lockfile} has ${locked}`;
}
