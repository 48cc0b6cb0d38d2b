import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createRepository, LAUNCHER, PROJECT } from '../support/repository.js';
import { githubToken } from '../support/tokens.js';

const TOKEN = githubToken();
const leak = (token = TOKEN) => ({ 'notes.txt': `token = "${token}"\n` });

/** A repository whose `main` is on `origin`, with the gate as its only hook. */
function gated(files = {}) {
  const repository = createRepository({ 'README.md': 'one\n', ...files });
  const remote = repository.addRemote();
  repository.git('push', '--quiet', '--set-upstream', 'origin', 'main');
  const hook = `#!/bin/sh\nexec "${process.execPath}" "${LAUNCHER}" hook pre-push "$@"\n`;
  writeFileSync(repository.path('.git/hooks/pre-push'), hook, { mode: 0o755 });
  return { ...repository, remote, push: (...args) => repository.run('git', ['push', '--quiet', ...args]) };
}

/** `feature` is pushed, and then someone else's token reaches `main`. */
function withLeakOnMain() {
  const repository = gated();
  repository.git('switch', '--quiet', '--create', 'feature');
  repository.commit({ 'mine.md': 'mine\n' });
  repository.push('--set-upstream', 'origin', 'feature');
  repository.git('switch', '--quiet', 'main');
  repository.commit({ ...leak(), 'README.md': 'theirs\n', 'src/a.js': 'export const a = 1;\n' });
  repository.push('--no-verify');
  repository.git('switch', '--quiet', 'feature');
  return repository;
}

describe('the push gate', () => {
  it('says nothing about an ordinary push, a deletion or a push of nothing', () => {
    const repository = gated();
    repository.commit({ 'README.md': 'two\n' });
    for (const args of [[], [], ['origin', 'main:other'], ['origin', ':other']]) {
      expect(repository.push(...args)).toEqual({ status: 0, stdout: '', stderr: '' });
    }
  });

  it("names a project's own copy as npx runs it", () => {
    const repository = gated();
    repository.commit(leak());
    repository.write({ 'node_modules/.bin/change-facts': '' });
    expect(repository.push().stderr).toContain('If it is intended: npx --no -- change-facts allow');
  });

  it('blocks a token that a later commit removed, and shows it nowhere', () => {
    const repository = gated({ '.change-facts.json': '{ "draft": true }' });
    const commit = repository.commit(leak());
    repository.commit({ 'notes.txt': 'gone\n' });
    const { status, stdout, stderr } = repository.push();
    expect(status).toBe(1);
    expect(stderr).toContain(`git rebase -i ${commit.slice(0, 7)}^`);
    expect(stderr).toMatch(/Push blocked by 1 error\. If it is intended: change-facts allow [\da-f]{8} --why/);
    expect(repository.remote.git('rev-list', '--count', 'main')).toBe('1');
    const formats = ['text', 'json', 'github', 'sarif'].map((format) =>
      repository.cli(['--branch', '--format', format]),
    );
    expect(JSON.stringify([stdout, stderr, formats])).not.toContain(TOKEN.slice(4, 16));
    expect(repository.run('grep', ['-r', TOKEN.slice(4, 16), '.git/change-facts']).stdout).toBe('');
  });

  it('gives the id that CI gives, and an allowance survives a squash but covers no other secret', () => {
    const repository = gated();
    repository.commit(leak());
    const id = /allow (\w+)/.exec(repository.push().stderr)[1];
    const inCi = repository.cli(['--branch', '--fail-on', 'error', '--json']);
    expect(inCi.status).toBe(1);
    expect(JSON.parse(inCi.stdout).facts.warnings[0].id).toBe(id);

    expect(repository.cli(['allow', id, '--why', 'revoked']).status).toBe(0);
    repository.git('reset', '--soft', 'origin/main');
    repository.commit({ 'notes.txt': `moved down\n${leak()['notes.txt']}` });
    expect(repository.push().status).toBe(0);
    repository.commit(leak(githubToken('another')));
    expect(repository.push().status).toBe(1);
  });

  it.each([
    ['merge', ['merge', '--quiet', '--no-edit', 'main']],
    ['rebase', ['rebase', '--quiet', 'main']],
  ])("does not blame other people's work after a %s", (_, command) => {
    const repository = withLeakOnMain();
    repository.git(...command);
    repository.commit({ 'mine.md': 'more\n' });
    expect(repository.push('--force')).toMatchObject({ status: 0, stderr: '' });
  });

  it("blocks what a merge's resolution added", () => {
    const repository = withLeakOnMain();
    repository.commit({ 'README.md': 'mine\n' });
    repository.run('git', ['merge', 'main']);
    const merge = repository.commit({ 'README.md': `${repository.read('README.md')}${githubToken('evil')}\n` });
    const { status, stderr } = repository.push();
    expect(status).toBe(1);
    expect(stderr).toContain(merge.slice(0, 7));
    expect(stderr).toContain('CONFLICT_MARKER');
    expect(stderr).not.toContain('notes.txt');
  });

  it('checks every ref once: branches not checked out, annotated tags, and names with spaces', () => {
    const repository = gated();
    repository.git('switch', '--quiet', '--create', 'side');
    repository.commit(leak());
    repository.git('tag', '--annotate', '--message', 'One', 'v1');
    repository.git('switch', '--quiet', 'main');
    repository.commit({ 'README.md': 'two\n' });
    expect(repository.push('origin', 'v1', 'main', 'side').stderr.match(/SECRET_ADDED/g)).toHaveLength(1);
    expect(repository.push('origin', 'v1').status).toBe(1);
    expect(repository.push('origin', 'side@{0 seconds ago}:refs/heads/x').status).toBe(1);
  });

  it('still judges the other refs, and every secret, when the deadline cuts one in the middle of a parse', () => {
    const repository = gated({
      'price.js': 'export const total = 1;\n',
      'cart.js': "import { total } from './price.js';\n",
    });
    repository.git('switch', '--quiet', '--create', 'a-slow');
    repository.commit({
      ...leak(),
      'slow.js': `export function neverParsed() {\n${'  if (a) { b([1, 2]); }\n'.repeat(400)}}\n`,
    });
    repository.git('switch', '--quiet', '--create', 'b-next', 'main');
    repository.commit({ 'key.txt': githubToken('two'), 'price.js': 'export const sum = 1;\n' });
    const env = { NODE_OPTIONS: `--require "${join(PROJECT, 'test', 'support', 'stuck-parse.cjs')}"` };
    const { status, stderr } = repository.run('git', ['push', '--quiet', 'origin', 'a-slow', 'b-next'], { env });
    const [slow, next] = stderr.split('change-facts  b-next');
    expect(slow).toMatch(/notes.txt:1.*SECRET_ADDED.*not finished within the hook's 20 s/s);
    expect(next).toMatch(/key.txt:1.*SECRET_ADDED.*STALE_REFERENCE.*Push blocked by 2 errors/s);
    expect(next).not.toMatch(/skipped|SYNTAX_ERROR/);
    expect(status).toBe(1);
  });

  it('passes a tag of a blob with a visible line', () => {
    const repository = gated();
    repository.git('tag', 'blob', 'HEAD:README.md');
    expect(repository.push('origin', 'blob')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('not checked'),
    });
  });

  it('knows a remote by its URL', () => {
    const repository = withLeakOnMain();
    repository.git('rebase', '--quiet', 'main');
    expect(repository.push(repository.remote.root, 'HEAD:refs/heads/by-url')).toMatchObject({ status: 0, stderr: '' });
  });

  it('scans what a remote that was never fetched may lack, until a fetch tells that it has it', () => {
    const repository = withLeakOnMain();
    repository.git('rebase', '--quiet', 'main');
    const fork = repository.addRemote('fork');
    const blocked = repository.push('fork', 'feature');
    expect(blocked).toMatchObject({ status: 1, stderr: expect.stringContaining('run: git fetch --prune fork') });
    fork.git('fetch', '--quiet', repository.remote.root, 'main:main');
    repository.git('fetch', '--quiet', '--prune', 'fork');
    expect(repository.push('fork', 'feature')).toMatchObject({ status: 0, stderr: '' });
  });

  it('says when the config or uncommitted config let a token pass', () => {
    const repository = gated();
    repository.commit(leak());
    repository.write({ '.change-facts.json': '{ "ignore": ["*"], "rules": { "CHECK_WEAKENED": "off" } }' });
    const uncommitted = 'uncommitted config lets this push pass (SECRET_ADDED in notes.txt)';
    expect(repository.push('--dry-run')).toMatchObject({ status: 0, stderr: expect.stringContaining(uncommitted) });
    repository.commit({});
    const { stderr } = repository.push();
    expect(stderr).toMatch(/now ignores \*.*CHECK_WEAKENED/);
    expect(stderr).not.toContain('uncommitted');
  });

  it('blocks a token in the message of a tag on a published commit, with advice that works', () => {
    const repository = gated();
    repository.git('tag', '--annotate', '--message', `Deploy with ${TOKEN}`, 'v1');
    const { status, stderr } = repository.push('origin', 'v1');
    expect(status).toBe(1);
    expect(stderr).toContain('in the message of tag v1');
    repository.run('sh', ['-c', `${/then: (.*)/.exec(stderr)[1]} --message Clean`]);
    expect(repository.push('origin', 'v1')).toMatchObject({ status: 0, stderr: '' });
  });

  it('copes with a remote commit that it has never seen', () => {
    const repository = gated();
    const unseen = repository.remote.git('commit-tree', '-m', 'Theirs', '-p', 'main', 'main^{tree}');
    repository.remote.git('update-ref', 'refs/heads/main', unseen);
    repository.commit(leak());
    expect(repository.push('--force').stderr).toContain('SECRET_ADDED');
  });

  it.each([
    ['{ "failOn": "never" }', leak(), 0],
    ['{ "failOn": "warning" }', { 'a.test.js': "it.only('a', () => {});\n" }, 1],
    ['{}', { 'a.test.js': "it.only('a', () => {});\n" }, 0],
    ['{ "failOn": "warning", "stirct": true }', { 'a.test.js': "it.only('a', () => {});\n" }, 1],
  ])('follows the config %s', (config, files, status) => {
    const repository = gated({ '.change-facts.json': config });
    repository.commit(files);
    expect(repository.push()).toMatchObject({ status, stderr: expect.stringMatching(/error|warning/) });
  });

  it.each([
    [false, 0],
    [true, 1],
  ])('says that it could not check a push (strict: %s)', (strict, status) => {
    const repository = gated({ '.change-facts.json': JSON.stringify({ strict }) });
    const head = repository.commit({ 'lost.txt': 'lost\n' });
    const blob = repository.git('rev-parse', 'HEAD:lost.txt');
    repository.write({ 'lost.txt': null });
    rmSync(repository.path(`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`));
    const input = `refs/heads/main ${head} refs/heads/main ${'0'.repeat(40)}\n`;
    expect(repository.cli(['hook', 'pre-push', 'origin', 'url'], { input })).toMatchObject({
      status,
      stderr: expect.stringContaining('not checked'),
    });
  });

  it("takes the refs from pre-commit's variables, and advises a command that is not on PATH", () => {
    const repository = gated();
    const env = {
      PRE_COMMIT_FROM_REF: repository.git('rev-parse', 'HEAD'),
      PRE_COMMIT_TO_REF: repository.commit(leak()),
    };
    const { status, stderr } = repository.cli(['hook', 'pre-push'], { env });
    expect(status).toBe(1);
    const advice = /intended: (.*)"…"/.exec(stderr)[1];
    expect(repository.run('sh', ['-c', `${advice} revoked`])).toMatchObject({ status: 0, stderr: '' });
  });
});
