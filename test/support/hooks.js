import { chmodSync, cpSync, lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { PROJECT } from './repository.js';

/** A change that draws an error from the commit hook and blocks a push. */
export const RISKY = { '.env': 'MODE=production\nDATABASE_PASSWORD=hunter2\n' };
export const FINDING = 'SENSITIVE_PATH_NAMES';

export function install(repository, args = [], options = {}) {
  const result = repository.cli(['install', ...args], options);
  expect(result, result.stdout + result.stderr).toMatchObject({ status: 0 });
  return result;
}

export function writeScript(repository, name, text) {
  repository.write({ [name]: text });
  chmodSync(repository.path(name), 0o755);
}

/** A hook that appends its name, arguments and stdin to `.git/calls`. */
export const RECORDING_HOOK = '#!/bin/sh\n{ echo "${0##*/} $1"; cat; } >>"$(git rev-parse --git-common-dir)/calls"\n';

/** Commits a risky change, sees it warned of and blocked once each, and takes it back. Needs a remote. */
export function expectHooksToWork(repository, options) {
  repository.write(RISKY);
  repository.git('add', '--force', '.env');
  const commit = repository.run('git', ['commit', '--message', 'Risky'], options);
  expect(commit.status, commit.stderr).toBe(0);
  expect(commit.stderr.split(FINDING), commit.stderr).toHaveLength(2);
  const push = repository.run('git', ['push', 'origin', 'HEAD'], options);
  expect(push.stderr.split('Push blocked'), push.stderr).toHaveLength(2);
  expect(push.status).toBe(1);
  repository.git('reset', '--quiet', 'HEAD^');
  repository.write({ '.env': null });
}

/** Every file of the work tree, the hooks and git's settings, with its mode and bytes. */
export function snapshot(root) {
  const isWatched = (name) => !/^\.git\//.test(name) || /^\.git\/(hooks|config|info|change-facts-)/.test(name);
  const describe = (path, stats = lstatSync(path)) => {
    if (stats.isSymbolicLink()) return `link to ${readlinkSync(path)}`;
    return stats.isFile() ? `${stats.mode} ${readFileSync(path, 'latin1')}` : 'folder';
  };
  const names = readdirSync(root, { recursive: true }).filter(isWatched);
  return Object.fromEntries(names.map((name) => [name, describe(join(root, name))]));
}

/** Copies the built package, and gives its launcher. */
export function copyPackage(folder) {
  for (const part of ['bin', 'dist', 'hooks', 'package.json']) {
    cpSync(join(PROJECT, part), join(folder, part), { recursive: true });
  }
  return join(folder, 'bin', 'change-facts.cjs');
}
