import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { delimiter } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createHistory, editsTo, repeat } from '../support/history.js';
import { install, writeScript } from '../support/hooks.js';
import { createRepository, LAUNCHER, openRepository, temporaryFolder } from '../support/repository.js';

const CACHE = '.git/change-facts/history.cache';

/** A staged change whose findings rest on the history, and so on its cache. */
function withHistory() {
  const repository = createHistory(repeat(20, ['schema.json', 'src/client.js'], ['README.md']));
  repository.stage({ ...editsTo('schema.json'), 'a.test.js': "it.only('adds', () => {});\n" });
  const expected = repository.cli(['--json']).stdout;
  expect(existsSync(repository.path(CACHE))).toBe(true);
  return { repository, expected };
}

/** A `git` that never finishes a diff, and records when one starts and when it is told to stop. */
function stallDiffs(repository) {
  const tools = openRepository(temporaryFolder());
  const real = repository.run('sh', ['-c', 'command -v git']).stdout.trim();
  const stall = `cd "${tools.root}"; trap 'kill $!; : >stopped; exit' TERM; sleep 100 & : >started; wait`;
  writeScript(tools, 'git', `#!/bin/sh\ncase " $* " in *" diff "*) ${stall};; esac\nexec "${real}" "$@"\n`);
  const until = (event) => vi.waitUntil(() => existsSync(tools.path(event)), { timeout: 60_000 });
  return { until, env: { PATH: tools.root + delimiter + process.env.PATH } };
}

describe('an interruption', () => {
  it.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('by %s leaves no process and no temporary file', async (signal, status) => {
    const repository = createRepository({ 'README.md': 'one\n' });
    const { until, env } = stallDiffs(repository);
    const TMPDIR = temporaryFolder();
    const options = { cwd: repository.root, env: { ...process.env, ...env, TMPDIR }, stdio: 'ignore' };
    const command = spawn(process.execPath, [LAUNCHER, '--worktree'], options);
    await until('started');
    expect(readdirSync(TMPDIR)).toHaveLength(1);
    command.kill(signal);
    expect((await once(command, 'exit'))[0]).toBe(status);
    expect(readdirSync(TMPDIR)).toEqual([]);
    await until('stopped');
  });

  it("by the commit hook's budget says what was not checked", () => {
    const repository = createRepository({ 'README.md': 'one\n' });
    const { status, stderr } = repository.cli(['hook', 'prepare-commit-msg'], { env: stallDiffs(repository).env });
    expect(status).toBe(0);
    expect(stderr).toMatch(/not checked: not finished within the hook's 5 s/);
  });
});

describe('the result is the same', () => {
  it.each([
    ['cut short', (text) => text.slice(0, text.length / 2)],
    ['altered', (text) => text.replaceAll('client', 'server')],
    ['empty', () => ''],
  ])('with a cache that is %s', (_, damage) => {
    const { repository, expected } = withHistory();
    repository.write({ [CACHE]: damage(repository.read(CACHE)) });
    expect(repository.cli(['--json'])).toEqual({ status: 0, stdout: expected, stderr: '' });
  });

  it('for several runs at once', async () => {
    const { repository, expected } = withHistory();
    rmSync(repository.path(CACHE));
    const run = () => promisify(execFile)(process.execPath, [LAUNCHER, '--json'], { cwd: repository.root });
    for (const { stdout } of await Promise.all([run(), run(), run(), run()])) expect(stdout).toBe(expected);
    expect(readdirSync(repository.path('.git/change-facts'))).toEqual(['history.cache']);
  });

  it('for the work tree where the git directory is read-only', () => {
    const { repository } = withHistory();
    repository.write({ 'new.txt': 'new\n', 'empty.txt': '' });
    const expected = repository.cli(['--worktree', '--json']).stdout;
    rmSync(repository.path('.git/change-facts'), { recursive: true });
    // Root obeys permissions only once it has given up the right to override them.
    const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : [];
    const run = (...command) => repository.run('env', [...asUser, ...command]);
    repository.run('chmod', ['-R', 'a-w', '.git']);
    onTestFinished(() => repository.run('chmod', ['-R', 'u+w', '.git']));
    expect(run('git', 'add', 'new.txt').stderr).toContain('Permission denied');
    expect(run(process.execPath, LAUNCHER, '--worktree', '--json')).toEqual({
      status: 0,
      stdout: expected,
      stderr: '',
    });
    expect(expected).toContain('new.txt');
  });

  // Permissions do not stop root, so a file stands where the folder belongs.
  it('where the git directory takes no file, and the hook reports the draft', () => {
    const { repository, expected } = withHistory();
    rmSync(repository.path('.git/change-facts'), { recursive: true });
    repository.write({ '.git/change-facts': '', '.change-facts.json': '{ "draft": true }' });
    expect(repository.cli(['--json'])).toEqual({ status: 0, stdout: expected, stderr: '' });
    const { status, stderr } = repository.cli(['hook', 'prepare-commit-msg']);
    expect(status).toBe(0);
    expect(stderr).toMatch(/TEST_WEAKENED.*no draft was written/s);
  });

  it('where no byte can be written, and the message stays whole', () => {
    const { repository, expected } = withHistory();
    rmSync(repository.path(CACHE));
    const full = (...args) =>
      repository.run('sh', ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, LAUNCHER, ...args]);
    expect(full('--json')).toEqual({ status: 0, stdout: expected, stderr: '' });
    const message = "\n# Lines starting with '#' will be ignored\n#\tmodified: a\n#\n";
    repository.write({ '.git/change-facts/MESSAGE': message });
    const { status, stderr } = full('hook', 'prepare-commit-msg', '.git/change-facts/MESSAGE');
    expect(status).toBe(0);
    expect(stderr).toContain('no comments were added');
    expect(repository.read('.git/change-facts/MESSAGE')).toBe(message);
    expect(readdirSync(repository.path('.git/change-facts'))).toEqual(['MESSAGE']);
  });
});

describe('a missing object', () => {
  it('fails the command, and not the commit', () => {
    const repository = createRepository({ 'README.md': 'one\n' });
    install(repository);
    const blob = repository.git('rev-parse', 'HEAD:README.md');
    repository.stage({ 'README.md': 'two\n' });
    rmSync(repository.path(`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`));
    const { status, stdout, stderr } = repository.cli(['--json']);
    expect({ status, stdout, code: JSON.parse(stderr).error.code }).toEqual({
      status: 2,
      stdout: '',
      code: 'GIT_FAILED',
    });
    expect(repository.run('git', ['commit', '--quiet', '--message', 'Two'])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('this commit was not checked'),
    });
  });

  it('is never fetched into a partial clone, where new work is still checked', () => {
    const origin = createRepository({ 'a.js': 'export const a = 1;\n' });
    origin.commit({ 'a.js': 'export const a = 2;\n' });
    origin.git('config', 'uploadpack.allowFilter', 'true');
    const clone = openRepository(temporaryFolder());
    clone.git('clone', '--quiet', '--filter=blob:none', `file://${origin.root}`, '.');
    const missing = () => clone.git('rev-list', '--objects', '--missing=print', 'HEAD').match(/^\?/gm);
    expect(missing()).toHaveLength(1);
    expect(clone.cli(['--commit', 'HEAD'])).toMatchObject({ status: 2, stderr: expect.stringContaining('GIT_FAILED') });
    clone.stage({ 'a.js': 'export const a = 3;\n' });
    expect(JSON.parse(clone.cli(['--json']).stdout).facts).toMatchObject({ symbols: [{ name: 'a' }], skipped: [] });
    expect(missing()).toHaveLength(1);
  });
});
