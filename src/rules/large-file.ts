import { groupBy } from '../helpers/groups.js';
import { shortId } from '../helpers/text.js';
import type { Publication } from '../model/change.js';
import type { Problem, Rule } from './rule.js';
import { rewriteCommand } from './secrets/history.js';

const MEGABYTE = 2 ** 20;
const WARNING_FROM = 5 * MEGABYTE;
const ERROR_FROM = 100 * MEGABYTE;

export const largeFile: Rule = {
  summary: 'A file of 5 MB or more enters history',
  check({ publications }) {
    const large = groupBy(publications.filter(becameLarge), ({ path }) => path);
    if (large.size === 0) return [];
    const lastStatus = new Map(publications.map(({ path, status }) => [path, status]));
    return [...large].map(([path, versions]) =>
      describe(versions.find(({ size = 0 }) => size >= ERROR_FROM) ?? versions[0], lastStatus.get(path) === 'deleted'),
    );
  },
};

/** A project that already keeps a large file has made its choice; hosts refuse a huge one every time. */
function becameLarge({ size = 0, oldSize = 0 }: Publication): boolean {
  return size >= ERROR_FROM || (size >= WARNING_FROM && oldSize < WARNING_FROM);
}

function describe(version: Publication, removedLater: boolean): Problem {
  const { path, size = 0, status, commit } = version;
  const level = size >= ERROR_FROM ? 'error' : 'warning';
  const megabytes = `${(size / MEGABYTE).toFixed(level === 'error' ? 0 : 1)} MB`;
  const consequence = removedLater
    ? 'A later commit removes it, but history keeps it.'
    : level === 'error'
      ? 'GitHub and other hosts refuse files this large.'
      : 'Every clone will carry it for good.';
  const rebase = commit ? `: ${rewriteCommand(version)}` : '.';
  return {
    level,
    path,
    commit,
    message: `${status === 'added' ? `${megabytes} file added` : `Grew to ${megabytes}`}${commit ? ` in ${shortId(commit)}` : ''}`,
    help: `${consequence} Take it out of the commit, or track it with Git LFS${rebase}`,
    identity: level,
  };
}
