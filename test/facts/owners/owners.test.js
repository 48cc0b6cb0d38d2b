import fc from 'fast-check';
import picomatch from 'picomatch';
import { expect, test } from 'vitest';
import { assignOwners } from '../../../src/facts/owners/codeowners.js';
import { createRepository, factsOf } from '../../support/repository.js';

const ownersOf = (location, text, path) =>
  assignOwners([{ path, status: 'modified' }], location, text).map(({ owner }) => owner);

test.each([
  ['.github', '*.js', 'a/.b.js', 'a/b.JS'],
  ['.github', '/build/logs/', 'build/logs/a/b', 'x/build/logs/a'],
  ['.github', 'docs/*', 'docs/a.md', 'docs/x/a.md'],
  ['.github', 'apps/', 'x/apps/a', 'x/apps'],
  ['.github', '**/logs', 'a/b/logs/c', 'a/blogs/c'],
  ['.github', 'src/api', 'src/api/a.ts', 'x/src/api/a.ts'],
  ['.github', '/a/**', 'a/b/c', 'a'],
  ['.github', '/app/[id]/', 'app/[id]/page.ts', 'app/i/page.ts'],
  ['.github', 'my\\ file?', 'my file1', 'my file'],
  ['.gitlab', 'src/a.ts', 'x/src/a.ts', 'src/b.ts'],
  ['.gitlab', '/docs', 'docs', 'docs/a.md'],
  ['.gitlab', '/docs/**/*.md', 'docs/a.md', 'x/docs/a.md'],
  ['.gitlab', 'v[1-3].txt', 'v2.txt', 'v4.txt'],
  ['.gitlab', '\\#a', '#a', 'a'],
])('%s: %s matches %s but not %s', (folder, pattern, inside, outside) => {
  const owners = (path) => ownersOf(`${folder}/CODEOWNERS`, `${pattern} @a\n`, path);
  expect([owners(inside), owners(outside)]).toEqual([['@a'], []]);
});

test.each(['\n', '\r\n', '\r'])('lines may end in %j', (end) => {
  expect(ownersOf('CODEOWNERS', ['# Owners', '* @all', '*.js @js', ''].join(end), 'a.js')).toEqual(['@js']);
});

test('wildcards agree with picomatch', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^(?:[ab?]\*?){1,4}$/), fc.stringMatching(/^[ab]{1,6}$/), (pattern, name) => {
      expect(ownersOf('CODEOWNERS', `${pattern} @a`, name).length === 1).toBe(picomatch.isMatch(name, pattern));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('on GitHub the last match wins, even without owners', () => {
  const text = '* @all\n/src/ @org/team dev@example.com # and @not\n/src/free/\n!/src/a @b\n';
  expect(['a', 'src/a', 'src/free/a'].map((path) => ownersOf('CODEOWNERS', text, path))).toEqual([
    ['@all'],
    ['@org/team', 'dev@example.com'],
    [],
  ]);
});

test("each of GitLab's sections has a winner, default owners and exclusions", () => {
  const text =
    '* @all\n^[Docs Team][2] @writers\n!/draft/\n*.md\n[Ops]\n/ops/ @@maintainer\n[docs team]\n/ops/*.md @runbooks\n';
  expect(['a.md', 'draft/a.md', 'ops/a.md'].map((path) => ownersOf('CODEOWNERS', text, path))).toEqual([
    ['@all', '@writers'],
    ['@all'],
    ['@@maintainer', '@all', '@runbooks'],
  ]);
});

test('the first location decides, as it was before the change', async () => {
  const facts = await factsOf(
    { '.github/CODEOWNERS': '\ufeff* @a\r\n*.md @b\r\n', CODEOWNERS: '* @unused\n' },
    { '.github/CODEOWNERS': '* @me\n', 'x.md': 'x' },
  );
  expect(facts.owners).toEqual([
    { owner: '@a', paths: ['.github/CODEOWNERS'] },
    { owner: '@b', paths: ['x.md'] },
  ]);
});

test('a move concerns the owners of both places', async () => {
  const facts = await factsOf(
    { 'docs/CODEOWNERS': '/a/ @a\n/b/ @b\n', 'a/x.md': 'text\n' },
    { 'a/x.md': null, 'b/x.md': 'text\n' },
  );
  expect(facts.owners.map(({ owner }) => owner)).toEqual(['@a', '@b']);
});

test('a first CODEOWNERS counts, and without one there are no owners', async () => {
  const repository = createRepository();
  repository.stage({ 'a.md': 'a' });
  expect(await repository.facts()).toMatchObject({ owners: [], skipped: [] });
  repository.stage({ '.gitlab/CODEOWNERS': '*.md @a\n' });
  expect((await repository.facts()).owners).toEqual([{ owner: '@a', paths: ['a.md'] }]);
});
