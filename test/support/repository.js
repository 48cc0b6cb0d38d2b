import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { analyzeRepository } from '../../src/index.js';

export const PROJECT = join(import.meta.dirname, '..', '..');
export const LAUNCHER = join(PROJECT, 'bin', 'change-facts.cjs');

/** An empty folder that is removed when the test ends. */
export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'change-facts-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** A real repository on `main`, with `files` as its first commit if any are given. */
export function createRepository(files, initOptions = []) {
  const repository = openRepository(temporaryFolder());
  repository.git('init', '--quiet', '--initial-branch=main', ...initOptions);
  if (files) repository.commit(files, 'Start');
  return repository;
}

export function openRepository(root) {
  const repository = {
    root,
    path: (name) => join(root, name),
    read: (name) => readFileSync(join(root, name), 'utf8'),

    /** Runs any program there and gives { status, stdout, stderr }. */
    run(program, args, { env, ...options } = {}) {
      const { status, stdout, stderr } = spawnSync(program, args, {
        cwd: root,
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
        env: { ...process.env, ...env },
        ...options,
      });
      return { status, stdout, stderr };
    },

    /** Git's output without its last newline; throws if git fails. */
    git(...args) {
      const { status, stdout, stderr } = repository.run('git', args);
      if (status !== 0) throw new Error(`git ${args.join(' ')}: ${stderr}`);
      return stdout.replace(/\n$/, '');
    },

    /** The built command. */
    cli: (args, options) => repository.run(process.execPath, [LAUNCHER, ...args], options),

    /** Writes { path: content }; null deletes. */
    write(files) {
      for (const [name, content] of Object.entries(files)) {
        const path = join(root, name);
        mkdirSync(dirname(path), { recursive: true });
        if (content === null) rmSync(path);
        else writeFileSync(path, content);
      }
    },

    stage(files) {
      repository.write(files);
      repository.git('add', '--all', '--force');
    },

    /** Gives the new commit's id. */
    commit(files, message = 'Change') {
      repository.stage(files);
      repository.git('commit', '--quiet', '--allow-empty', '--message', message);
      return repository.git('rev-parse', 'HEAD');
    },

    /** A new bare remote. */
    addRemote(name = 'origin') {
      const remote = createRepository(undefined, ['--bare']);
      repository.git('remote', 'add', name, remote.root);
      return remote;
    },

    /** The engine's facts, in this process. */
    facts: async (source = { kind: 'staged' }) => (await analyzeRepository(source, { cwd: root })).facts,
  };
  return repository;
}

/** The facts of staging `after` on top of a commit of `before`. */
export function factsOf(before, after) {
  const repository = createRepository(before);
  repository.stage(after);
  return repository.facts();
}

/** One rule's findings for that change. */
export async function findingsOf(code, before, after) {
  return (await factsOf(before, after)).warnings.filter((finding) => finding.code === code);
}
