import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { lazy } from '../helpers/lazy.js';
import { compareText } from '../helpers/text.js';
import type { Change, LineScanner, Skipped } from '../model/change.js';
import { messageOf } from '../model/errors.js';
import { hashOf } from '../package/hash.js';
import { type Progress, scanCommits, scanMessages } from './commit-scan.js';
import { type OnHunk, readCommitDiff, readDiff } from './diff.js';
import { LARGEST_TEXT } from './diff-options.js';
import type { Location } from './locate.js';
import { describeObjects } from './objects.js';
import { readOwnDiff } from './own-diff.js';
import type { Section } from './patch/header.js';
import { createHunkKeeper } from './patch/keep-hunks.js';
import type { Plan } from './plan.js';
import { type Contents, Publications } from './publications.js';
import { openRepository } from './repository.js';
import { emptyTree } from './revisions.js';
import { readWorkFile } from './trees.js';
import { readUtf16Hunks } from './utf16.js';
import { withUntrackedListed } from './worktree.js';

export interface ReadOptions {
  scan: LineScanner;
  configuredBase?: string | undefined;
  onProgress?: Progress | undefined;
}

export async function readChange(location: Location, plan: Plan, options: ReadOptions): Promise<Required<Change>> {
  const { git, blobs } = location;
  const from = plan.base ?? (await emptyTree(git));
  const publications = new Publications(options.scan);
  const keep = createHunkKeeper();
  const skipped: Skipped[] = [...(plan.skipped ?? [])];

  const netDiff = readNetDiff(location, plan, from, (file, hunk) => {
    keep(file, hunk);
    if (!plan.commits) publications.scan(file, hunk);
  }).catch((error: unknown) => {
    // What the commits of a push hold must still stop it.
    if (plan.kind !== 'push') throw error;
    skipped.push({ check: 'push', reason: `its net change could not be read (${messageOf(error)})` });
    return [];
  });
  // Every change asks for this file. Asking now has git start and load the index while it is still comparing.
  blobs(`${plan.head ?? ':0'}:.gitattributes`, 0).catch(() => {});
  const [files, unread] = await Promise.all([netDiff, scanCommits(git, plan, publications, options.onProgress)]);
  files.sort((a, b) => compareText(a.path, b.path));
  const uncommitted = await scanUncommitted(location, plan, files, publications);
  const unscanned = await publications.examineContents(contentsOf(location, plan.worktree ? uncommitted : []));
  const unreadMessages = await scanMessages(blobs, plan, options.scan);
  const repository = openRepository({ location, plan, from, files, configuredBase: options.configuredBase });
  for (const file of files) {
    if (publications.hiddenMarkers.has(file.path)) file.addsMarkers = true;
    if (file.binary && publications.utf16.has(file.path))
      file.hunks = await readUtf16Hunks(file, repository).catch(() => undefined);
  }
  const fingerprint = lazy(() => hashOf(files.map(describeContent).join('\0')).slice(0, 16));
  return {
    source: {
      kind: plan.kind,
      base: plan.base,
      head: plan.head,
      get fingerprint() {
        return fingerprint();
      },
    },
    files,
    publications: publications.all,
    skipped: skipped.concat(unread, unscanned, unreadMessages),
    repository,
  };
}

/** Gives the files that no examined commit accounts for. After a branch's commits, the work tree is one step more. */
async function scanUncommitted(location: Location, plan: Plan, netFiles: Section[], into: Publications) {
  if (plan.commits && !plan.worktree) return [];
  const files = plan.commits ? await readWorkDiff(location, 'HEAD', (file, hunk) => into.scan(file, hunk)) : netFiles;
  into.addRest(files);
  return files;
}

function readWorkDiff(location: Location, from: string, onHunk: OnHunk) {
  return withUntrackedListed(location, (copy) => readDiff(location.git, { args: [from], ...copy }, onHunk));
}

function readNetDiff(location: Location, plan: Plan, from: string, onHunk: OnHunk) {
  const { git } = location;
  if (plan.worktree) return readWorkDiff(location, from, onHunk);
  const against = (base: string) => ({ args: plan.head ? [base, plan.head] : ['--cached', base] });
  if (plan.kind === 'push' && plan.base && plan.head && !plan.otherBases?.length)
    return readCommitDiff(git, plan.base, plan.head, onHunk);
  if (!plan.otherBases?.length) return readDiff(git, against(from), onHunk);
  return readOwnDiff(git, against(from), plan.otherBases.map(against), onHunk);
}

/** A work file has an id, but no object. */
function contentsOf({ git, blobs, root }: Location, workFiles: Section[]): Contents {
  const paths = new Map(workFiles.map((file) => [file.oid, file.path]));
  return {
    async sizes(oids) {
      const sizes: Map<string, { size: number }> = await describeObjects(git, oids);
      for (const oid of oids) {
        const path = paths.get(oid);
        if (path) sizes.set(oid, lstatSync(join(root, path)));
      }
      return sizes;
    },
    async read(oid) {
      const path = paths.get(oid);
      return path ? readWorkFile(root, path, LARGEST_TEXT) : blobs(oid, LARGEST_TEXT);
    },
  };
}

function describeContent({ status, oldPath, path, mode, oldOid, oid }: Section): string {
  return [status, oldPath, path, mode, oldOid, oid].join('\0');
}
