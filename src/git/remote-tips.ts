import { join } from 'node:path';
import { readTextFile } from '../package/decode.js';
import { writeIfPossible } from '../package/files.js';
import { hashOf } from '../package/hash.js';
import { isNullId } from './diff-options.js';
import type { Location } from './locate.js';
import { USUAL_DEFAULTS } from './revisions.js';
import type { Git } from './run.js';

/** As git names it to the hook. For a push to a URL, both are that URL. */
export interface Remote {
  name: string;
  url?: string | undefined;
}

export interface PushedRef {
  /** On the remote. */
  name: string;
  /** A full ref, or whatever the user typed. */
  localName: string;
  local: string;
  remote: string;
}

export interface RemoteTips {
  /** Commits that the remote has. */
  trusted: string[];
  /** Commits that were published once, but that this remote may lack. */
  doubted: string[];
}

/**
 * Tracking refs tell what the remote had when we last spoke to it. Where git's word on a pushed ref contradicts them
 * they are out of date: a branch was purged, or the name now stands for another server.
 */
export async function findRemoteTips(location: Location, remote: Remote, pushed: PushedRef[]): Promise<RemoteTips> {
  const { git } = location;
  const listing = await git.text(['for-each-ref', '--format=%(objectname) %(refname) %(symref)', 'refs/remotes/']);
  const refs = listing
    .split('\n')
    .slice(0, -1)
    .map((line) => {
      const [id = '', name = '', target] = line.split(' ');
      return { id, name, target };
    });
  const isTracked = refs.some(({ name }) => name.startsWith(`refs/remotes/${remote.name}/`));
  const name = isTracked ? remote.name : (await listRemotes(git)).find(({ url }) => url === remote.name)?.name;
  const prefix = `refs/remotes/${name ?? remote.name}/`;
  const tips = new Map(refs.flatMap((ref) => (ref.name.startsWith(prefix) && !ref.target ? [[ref.name, ref.id]] : [])));
  const server = await recogniseServer(location, remote);
  if (tips.size === 0) return { trusted: [], doubted: refs.map(({ id }) => id) };

  const trackingRefOf = (ref: PushedRef) => ref.name.replace(/^refs\/heads\//, () => prefix);
  const contradicted = pushed.filter((ref) => (tips.get(trackingRefOf(ref)) ?? ref.remote) !== ref.remote);
  if (contradicted.length === 0 && server !== 'other') return { trusted: [...tips.values()], doubted: [] };

  // A merged branch is often deleted on the server, which says nothing against the default branch.
  const defaultRef =
    refs.find((ref) => ref.name === `${prefix}HEAD`)?.target ||
    USUAL_DEFAULTS.map((branch) => prefix + branch).find((ref) => tips.has(ref));
  const isSameServer = server === 'same' || (server === 'unknown' && pushed.some((ref) => !isNullId(ref.remote)));
  const holds = isSameServer && contradicted.every((ref) => trackingRefOf(ref) !== defaultRef);
  const defaultTip = holds && tips.get(defaultRef ?? '');
  return { trusted: defaultTip ? [defaultTip] : [], doubted: [...tips.values()] };
}

/** Git does not record which URL its tracking refs came from, so each push notes a hash of it for the next. */
async function recogniseServer({ git, gitDirectory, commonDirectory }: Location, { name, url }: Remote) {
  if (!url || url === name) return 'unknown';
  const server = serverOf(url);
  const note = join(commonDirectory, 'change-facts', 'remotes', hashOf(name).slice(0, 16));
  const noted = readTextFile(note);
  if (noted === hashOf(server)) return 'same';

  // Lines end in "branch 'main' of URL" and "clone: from URL".
  const fetches = [join(gitDirectory, 'FETCH_HEAD'), join(commonDirectory, 'logs', 'refs', 'remotes', name, 'HEAD')];
  const wasFetched = fetches
    .flatMap((path) => [...(readTextFile(path) ?? '').matchAll(/(?:' of|\tclone: from) (.+)/g)])
    .some(([, source = '']) => serverOf(source) === server);
  if (noted && !wasFetched) {
    // One remote can push to several URLs.
    const current = (await listRemotes(git)).filter((remote) => remote.name === name);
    return current.some((remote) => hashOf(serverOf(remote.url)) === noted) ? 'unknown' : 'other';
  }
  writeIfPossible(note, hashOf(server));
  return wasFetched ? 'same' : 'unknown';
}

/** `git@host:a/b.git` and `https://host/a/b` are one place. */
function serverOf(url: string): string {
  return url.replace(/^(?:[\w+]+:\/\/)?(?:[^@/]*@)?|(?:\.git)?\/*$/g, '').replace(':', '/');
}

async function listRemotes(git: Git): Promise<{ name: string; url: string }[]> {
  const lines = (await git.text(['remote', '--verbose'])).matchAll(/^(\S+)\t(.*) \((?:fetch|push)\)/gm);
  return Array.from(lines, ([, name = '', url = '']) => ({ name, url }));
}
