import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pairByName } from '../../src/git/history/renames.js';
import { openHistory } from '../../src/git/history.js';
import { openGit } from '../../src/git/run.js';
import { createHistory, editsTo, repeat } from '../support/history.js';
import { createRepository, openRepository, temporaryFolder } from '../support/repository.js';

const CACHE = '.git/change-facts/history.cache';

async function read(repository, rev = 'HEAD', calls = []) {
  const git = openGit(repository.root);
  const watch = (method) => (args, options) => calls.push(args[0]) && git[method](args, options);
  try {
    const watched = { ...git, text: watch('text'), stream: watch('stream') };
    return await openHistory(watched, repository.git('rev-parse', rev), repository.path('.git')).read(String);
  } finally {
    git.close();
  }
}

function readCold(repository, rev) {
  rmSync(repository.path(CACHE), { force: true });
  return read(repository, rev);
}

function cloneOf(origin, ...options) {
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const clone = openRepository(temporaryFolder());
  clone.git('clone', '--quiet', ...options, `file://${origin.root}`, '.');
  return clone;
}

const someHistory = () =>
  createHistory(repeat(6, (round) => ({ subject: `Step ${round}`, paths: ['a.js', `${round}.md`] })));

describe('reading', () => {
  test('gives the ancestors of the base, newest first', async () => {
    const repository = createRepository({ 'a.js': '1\n', 'b.txt': '1\n' });
    repository.commit({ 'a.js': '2\n', 'b.txt': null, 'ü "x"\n.md': 'x\n' }, 'Zwölf\n\nBody');
    repository.commit({ 'later.js': '1\n' });
    expect(await read(repository, 'HEAD~')).toEqual([
      { subject: 'Zwölf', added: ['ü "x"\n.md'], edited: ['a.js'], deleted: ['b.txt'] },
      { subject: 'Start', added: [], edited: [], deleted: [] },
    ]);
  });

  test('follows renames, with or without edits, and keeps apart a new file under the old name', async () => {
    const repository = createRepository({ 'a.js': '1\n' });
    repository.commit({ 'a.js': '2\n' });
    repository.commit({ 'a.js': null, 'lib/b.js': '2\n' });
    repository.commit({ 'lib/b.js': null, 'lib/b.ts': '3\n' });
    repository.commit({ 'a.js': '4\n' });
    const paths = (await read(repository)).map(({ added, edited }) => [...added, ...edited]);
    expect(paths).toEqual([['a.js'], ['lib/b.ts'], [], ['lib/b.ts'], []]);
  });

  test('takes only the renames from a bulk commit', async () => {
    const repository = createRepository({ 'a.js': '1\n' });
    repository.commit({ 'a.js': '2\n' });
    repository.commit({ ...editsTo(...repeat(60, (round) => `${round}.txt`)), 'a.js': null, 'b.js': '2\n' });
    expect(await read(repository)).toMatchObject([{ added: [] }, { edited: ['b.js'] }, {}]);
  });

  test('stops at 500 commits, with or without the cache', async () => {
    const repository = createHistory(repeat(505, (round) => ({ subject: `Step ${round}`, paths: ['a.js'] })));
    await read(repository, 'HEAD~');
    const warm = await read(repository);
    expect(warm).toHaveLength(500);
    expect(warm).toEqual(await readCold(repository));
  });

  test("is the same under the user's settings, replacements and grafts", async () => {
    const repository = someHistory();
    const plain = await read(repository);
    repository.write({ '.git/order': '*.md\n', '.git/info/grafts': `${repository.git('rev-parse', 'HEAD~')}\n` });
    const settings = [
      'log.showSignature=true',
      'i18n.logOutputEncoding=UTF-16',
      'diff.orderFile=.git/order',
      'color.ui=always',
    ];
    for (const setting of settings) repository.git('config', ...setting.split('='));
    repository.git('replace', 'HEAD', 'HEAD~');
    expect(await readCold(repository)).toEqual(plain);
  });

  test('needs no blobs, and is empty without trees', async () => {
    const origin = someHistory();
    expect(await read(cloneOf(origin, '--filter=blob:none'))).toEqual(await read(origin));
    expect(await read(cloneOf(origin, '--filter=tree:0'))).toEqual([]);
  });

  test('works with SHA-256 ids', async () => {
    const repository = createRepository({ 'a.js': '1\n' }, ['--object-format=sha256']);
    repository.commit({ 'a.js': '2\n' });
    expect((await read(repository))[0].edited).toEqual(['a.js']);
  });

  test('pairs each file at most once', () => {
    const paths = (top) => fc.uniqueArray(fc.stringMatching(new RegExp(`^[${top}]/[ab]\\.[cd]$`)));
    fc.assert(
      fc.property(paths('wx'), paths('yz'), (deleted, added) => {
        const paired = pairByName(deleted, added).flat();
        expect(new Set(paired).size).toBe(paired.length);
      }),
    );
  });
});

describe('the cache', () => {
  test('spares git for the same base, and asks about one commit for the next', async () => {
    const repository = someHistory();
    await read(repository, 'HEAD~');
    const calls = [];
    await read(repository, 'HEAD', calls);
    await read(repository, 'HEAD', calls);
    expect(calls).toEqual(['diff-tree']);
  });

  test('changes no result, whichever base came before', async () => {
    const repository = someHistory();
    repository.git('switch', '--quiet', '--create', 'side', 'HEAD~3');
    repository.commit(editsTo('side.js'));
    repository.git('switch', '--quiet', '--create', 'both', 'main');
    repository.git('merge', '--quiet', '--no-edit', 'side');
    repository.commit(editsTo('a.js'));
    const revs = ['main', 'side', 'both~', 'both', 'main~2'];
    for (const rev of revs) {
      const cold = await readCold(repository, rev);
      for (const earlier of revs) {
        await read(repository, earlier);
        expect(await read(repository, rev)).toEqual(cold);
      }
    }
  });

  test('notices that a shallow clone was deepened', async () => {
    const origin = someHistory();
    const clone = cloneOf(origin, '--depth=2');
    expect(await read(clone)).toMatchObject([{ edited: ['a.js'] }, { added: [], edited: [] }]);
    clone.git('fetch', '--quiet', '--unshallow');
    expect(await read(clone)).toEqual(await read(origin));
  });

  test.each([
    ['emptied', () => ''],
    ['cut short', (text) => text.slice(0, -20)],
    ['altered', (text) => text.replace('a.js', 'b.js')],
    ['of another version', (text) => `9${text}`],
  ])('is rebuilt when %s', async (_, damage) => {
    const repository = someHistory();
    const sound = await read(repository);
    const text = readFileSync(repository.path(CACHE), 'utf8');
    writeFileSync(repository.path(CACHE), damage(text));
    expect(await read(repository)).toEqual(sound);
    expect(repository.read(CACHE)).toBe(text);
  });

  test('is done without where it cannot be written', async () => {
    const repository = someHistory();
    repository.write({ '.git/change-facts': 'not a folder' });
    expect(await read(repository)).toHaveLength(7);
    expect(statSync(repository.path('.git/change-facts')).isFile()).toBe(true);
  });

  test('serves runs on different bases at once', async () => {
    const repository = someHistory();
    const results = await Promise.all(['HEAD', 'HEAD~', 'HEAD~2'].map((rev) => read(repository, rev)));
    expect(results.map((commits) => commits.length)).toEqual([7, 6, 5]);
    expect(readdirSync(repository.path('.git/change-facts'))).toEqual(['history.cache']);
  });

  test('is not made until history is asked for', () => {
    const repository = someHistory();
    openHistory(openGit(repository.root), repository.git('rev-parse', 'HEAD'), repository.path('.git'));
    expect(existsSync(repository.path(CACHE))).toBe(false);
  });
});
