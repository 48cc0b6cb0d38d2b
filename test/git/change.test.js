import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { analyzeRepository } from '../../src/index.js';
import { createRepository, openRepository, temporaryFolder } from '../support/repository.js';
import { githubToken } from '../support/tokens.js';

const long = Array.from({ length: 30 }, (_, index) => `line ${index}\n`).join('');
const paths = (facts) => facts.files.map((file) => file.path);
const secrets = (facts) => facts.warnings.filter((finding) => finding.code === 'SECRET_ADDED');

function branched() {
  const repository = createRepository({ 'a.txt': 'a\n' });
  repository.git('switch', '--quiet', '--create', 'feature');
  repository.commit({ 'mine.txt': 'mine\n' });
  repository.git('switch', '--quiet', 'main');
  repository.commit({ 'theirs.txt': 'theirs\n' });
  repository.git('switch', '--quiet', 'feature');
  return repository;
}

describe('sources', () => {
  it.each([[[]], [['--object-format=sha256']]])('read the first commit, staged and committed (%j)', async (options) => {
    const repository = createRepository(undefined, options);
    repository.stage({ 'a.txt': 'a\n' });
    const staged = await analyzeRepository({ kind: 'staged' }, { cwd: repository.root });
    repository.commit({});
    const committed = await analyzeRepository({ kind: 'commit', rev: 'HEAD' }, { cwd: repository.root });
    expect(staged.facts.totals).toEqual({ files: 1, additions: 1, deletions: 0 });
    expect(committed.facts.files).toEqual(staged.facts.files);
    expect(committed.source).toMatchObject({ base: null, fingerprint: staged.source.fingerprint });
  });

  it('read ranges and the branch as git diff does', async () => {
    const repository = branched();
    expect(paths(await repository.facts({ kind: 'range', range: 'main..feature' }))).toEqual([
      'mine.txt',
      'theirs.txt',
    ]);
    expect(paths(await repository.facts({ kind: 'range', range: 'main...' }))).toEqual(['mine.txt']);
    expect(paths(await repository.facts({ kind: 'branch' }))).toEqual(['mine.txt']);
  });

  it('take the work tree with untracked files, and leave the index alone', async () => {
    const repository = createRepository({ 'a.txt': 'a\n', 'same.txt': 's\n', '.gitignore': 'ignored\n' });
    repository.write({ 'a.txt': 'b\n', 'same.txt': 's\n', 'new/b.txt': '1\n2\n', ignored: 'x' });
    const index = readFileSync(repository.path('.git/index'));
    const read = () => analyzeRepository({ kind: 'worktree' }, { cwd: repository.path('new') });
    const first = await read();
    expect(first.facts.files).toMatchObject([{ path: 'a.txt' }, { path: 'new/b.txt', status: 'added', additions: 2 }]);
    expect(readFileSync(repository.path('.git/index'))).toEqual(index);
    repository.write({ 'a.txt': 'c\n' });
    expect((await read()).source.fingerprint).not.toBe(first.source.fingerprint);
  });

  it('list an unmerged file', async () => {
    const repository = branched();
    repository.commit({ 'theirs.txt': 'mine\n' });
    repository.run('git', ['merge', 'main']);
    expect((await repository.facts()).files).toMatchObject([{ path: 'theirs.txt', status: 'unmerged' }]);
  });

  it('sort paths by code point', async () => {
    const repository = createRepository();
    repository.stage({ '😀': '', ｚ: '', a: '', B: '' });
    expect(paths(await repository.facts())).toEqual(['B', 'a', 'ｚ', '😀']);
  });

  it('name the cause when they cannot be read', async () => {
    const repository = branched();
    await expect(repository.facts({ kind: 'commit', rev: '--output=x' })).rejects.toMatchObject({
      code: 'UNKNOWN_REVISION',
    });
    await expect(repository.facts({ kind: 'branch', base: 'nope' })).rejects.toMatchObject({ code: 'UNKNOWN_BASE' });
    await expect(openRepository(temporaryFolder()).facts()).rejects.toMatchObject({ code: 'NOT_A_REPOSITORY' });
    const shallow = openRepository(temporaryFolder());
    shallow.git('clone', '--quiet', '--depth=1', '--no-single-branch', `file://${repository.root}`, '.');
    await expect(shallow.facts({ kind: 'commit', rev: 'HEAD' })).rejects.toThrow(/--deepen/);
    await expect(shallow.facts({ kind: 'branch', base: 'main' })).rejects.toThrow(/--unshallow/);
  });
});

it("gives the same report whatever the user's settings and folder", async () => {
  const repository = createRepository({ 'sub/old.txt': long, 'z.txt': long, '.gitattributes': '*.txt diff=upper\n' });
  repository.stage({ 'sub/old.txt': null, 'sub/new.txt': `${long}x\n`, 'z.txt': `é\n\n${long}`, order: 'z.txt\n' });
  repository.git('update-index', '--add', '--cacheinfo', `160000,${repository.git('rev-parse', 'HEAD')},module`);
  const expected = repository.cli(['--json']).stdout;
  expect(JSON.parse(expected).facts.totals).toEqual({ files: 4, additions: 5, deletions: 0 });
  const settings = {
    'diff.noprefix': 'true',
    'diff.mnemonicPrefix': 'true',
    'diff.external': 'false',
    'diff.relative': 'true',
    'diff.renames': 'false',
    'diff.renameLimit': '1',
    'diff.orderFile': 'order',
    'diff.algorithm': 'patience',
    'diff.submodule': 'log',
    'diff.ignoreSubmodules': 'all',
    'diff.context': '0',
    'diff.suppressBlankEmpty': 'true',
    'diff.upper.textconv': 'wc',
    'color.ui': 'always',
    'core.bigFileThreshold': '1',
    'log.showSignature': 'true',
  };
  for (const [key, value] of Object.entries(settings)) repository.git('config', key, value);
  expect(
    repository.cli(['--json'], { cwd: repository.path('sub'), env: { GIT_DIFF_OPTS: '-u0', LC_ALL: 'tr_TR' } }).stdout,
  ).toBe(expected);
});

describe('what the diff does not show', () => {
  it.each(['staged', 'worktree'])('is scanned in UTF-16 and -diff files (%s)', async (kind) => {
    const repository = createRepository({ '.gitattributes': '*.dat -diff\n', 'old.dat': `${githubToken('old')}\n` });
    repository.stage({
      'old.dat': `${githubToken('old')}\nmore\n`,
      'new.dat': `a\n${githubToken()}\n`,
      'wide.ps1': Buffer.from(`\ufeff$t = "${githubToken('two')}"\r\n`, 'utf16le'),
    });
    expect(secrets(await repository.facts({ kind }))).toMatchObject([
      { path: 'new.dat', line: 2 },
      { path: 'wide.ps1', line: 1 },
    ]);
  });

  it('is judged line by line in UTF-16, as it would be in UTF-8', async () => {
    const team = [{ paths: ['*.js'], pattern: 'eval', message: 'No eval' }];
    const [before, after] = [
      {
        'locales/en.json': '{\n"cart": {\n"emptyNote": "Empty",\n"title": "Cart"\n}\n}\n',
        'a.js': 'export const old = 1;',
      },
      { 'locales/en.json': '{\n"cart": {\n"title": "Cart"\n}\n}\n', 'a.js': '// One\nexport const now = eval(1);' },
    ];
    const found = async (encode) => {
      const encoded = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [path, encode(text)]));
      const user = "import { old } from './a.js';\nt('cart.emptyNote', t('cart.title'), old);\n";
      const repository = createRepository({
        ...encoded(before),
        'b.js': user,
        '.change-facts.json': JSON.stringify({ team }),
      });
      repository.stage(encoded(after));
      const { warnings } = await repository.facts();
      return warnings
        .filter(({ code }) => code !== 'TESTS_NOT_CHANGED')
        .map(({ code, path, line }) => `${code} ${path}:${line}`);
    };
    const wide = await found((text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
    expect(wide).toEqual(await found((text) => text));
    expect(wide.join()).toMatch(/(?=.*TEAM_RULE a.js:2)(?=.*STALE_REFERENCE a.js)(?=.*STALE_REFERENCE locales)/);
  });

  it('is read from the index, not the work file', async () => {
    const repository = createRepository({ 'a.txt': '' });
    repository.stage({ 'a.txt': githubToken() });
    repository.write({ 'a.txt': 'clean\n' });
    expect(secrets(await repository.facts())).toHaveLength(1);
  });
});

describe('missing objects', () => {
  it('name the commit, and the commits after it are still scanned', async () => {
    const repository = createRepository({ 'a.txt': 'a\n' });
    repository.commit({ 'b.txt': 'b\n' });
    const broken = repository.commit({ 'lost.txt': 'lost\n' });
    const blob = repository.git('rev-parse', 'HEAD:lost.txt');
    repository.commit({ 'lost.txt': null });
    repository.commit({ 'c.txt': githubToken() });
    rmSync(repository.path(`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`));
    const facts = await repository.facts({ kind: 'range', range: 'HEAD~4..HEAD' });
    expect(secrets(facts)).toHaveLength(1);
    expect(facts.skipped.map(({ reason }) => reason).join()).toContain(
      `commit ${broken.slice(0, 7)} could not be read`,
    );
  });

  it('are not fetched in a partial clone', async () => {
    const origin = createRepository({ 'a.txt': 'a\n' });
    origin.commit({ 'a.txt': 'b\n' });
    origin.git('config', 'uploadpack.allowFilter', 'true');
    const clone = openRepository(temporaryFolder());
    clone.git('clone', '--quiet', '--filter=blob:none', `file://${origin.root}`, '.');
    const before = clone.git('count-objects', '-v');
    await expect(clone.facts({ kind: 'commit', rev: 'HEAD' })).rejects.toMatchObject({ code: 'GIT_FAILED' });
    expect(clone.git('count-objects', '-v')).toBe(before);
  });
});
