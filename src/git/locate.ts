import { realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ChangeFactsError, messageOf } from '../model/errors.js';
import { readTextFile } from '../package/decode.js';
import { type BlobReader, openBlobs } from './objects.js';
import type { Git } from './run.js';

export interface Location {
  /** Git, run at the root. */
  git: Git;
  blobs: BlobReader;
  root: string;
  gitDirectory: string;
  commonDirectory: string;
  /** Null before the first commit. */
  head: string | null;
}

export async function locateRepository(git: Git, cwd: string): Promise<Location> {
  const questions = ['--is-inside-work-tree', '--absolute-git-dir', '--git-common-dir', '--show-cdup'];
  const output = await git
    .text(['rev-parse', ...questions, '--verify', '--quiet', 'HEAD'], { alsoOk: 1 })
    .catch(explain);
  const [inWorkTree, gitDirectory = '', common = '', ...rest] = output.split('\n');
  const here = realpathSync(cwd);
  const root = inWorkTree === 'true' ? (linkedRoot(gitDirectory) ?? resolve(here, rest[0] ?? '')) : gitDirectory;
  const head = rest.find((line) => /^[\da-f]{40,}$/.test(line)) ?? null;
  const atRoot = git.at(root);
  return { git: atRoot, blobs: openBlobs(atRoot), root, gitDirectory, commonDirectory: resolve(here, common), head };
}

/** A hook in a linked work tree has GIT_DIR set, and git then takes whatever folder it runs in for the top. */
function linkedRoot(gitDirectory: string): string | undefined {
  const link = process.env.GIT_DIR && readTextFile(join(gitDirectory, 'gitdir'));
  return link ? dirname(resolve(gitDirectory, link.trim())) : undefined;
}

function explain(error: unknown): never {
  if (!messageOf(error).includes('not a git repository')) throw error;
  throw new ChangeFactsError(
    'NOT_A_REPOSITORY',
    'this folder is not in a git repository; run it inside one, or pass a saved patch with --diff FILE',
  );
}
