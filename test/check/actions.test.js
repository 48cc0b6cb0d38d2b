import { expect, test } from 'vitest';
import { checkText } from '../../src/check/index.js';
import { draftIn, problemsIn } from '../support/drafts.js';
import { analysisInMemory } from '../support/memory.js';
import { createRepository } from '../support/repository.js';

const client = (value) => `export function hc() {\n  return ${value};\n}\n\n\n\n\nexport function close() {}\n`;
const suite = (...names) =>
  names.map((name) => `test('${name} works', () => {\n  expect(hc()).toBe(1);\n});\n`).join('');
const manifest = (dependencies) =>
  JSON.stringify({ name: 'p', version: '1.0.0', main: 'src/client.js', dependencies }, null, 2);
const PROJECT = {
  'README.md': 'A client\n',
  'package.json': manifest({ axios: '1.0.0' }),
  'src/client.js': client(1),
  'src/server.js': 'listen();\n',
  'src/client.test.js': suite('a'),
};
const SMALL = { 'src/client.js': client(2), 'src/client.test.js': suite('a', 'b', 'c') };
const LARGE = {
  'src/client.js': 'export function close() {}\n',
  'migrations/2.sql': 'ALTER TABLE users ADD COLUMN age int;\n',
  'package.json': manifest({ axios: '1.0.0', zod: '3.0.0' }),
  'README.md': 'A small client\n',
};

async function expectAll(change, codes, texts) {
  const analysis = await analysisInMemory(PROJECT, change);
  const found = {};
  for (const text of texts) {
    const errors = (await checkText(text, analysis)).problems.filter(({ level }) => level === 'error');
    found[text] = [...new Set(errors.map(({ code }) => code))].join(' ');
  }
  expect(found).toEqual(Object.fromEntries(texts.map((text) => [text, codes])));
}

const ONLY_LARGE = [
  'Updates `README.md`.',
  'Fix a typo in README.md',
  'The README was updated.',
  'Removes `hc`.',
  '`hc` is gone.',
  'Adds a database migration.',
  'Adds a new dependency on `zod`.',
  'Adds a database migration and a new dependency on `zod`.',
  'Pulls in the `zod` package.',
  'Switches to the `zod` package.',
  'Added zod as a new dependency.',
  'Fixed the formatting of `README.md`.',
  'The changes to `README.md` are small.',
  'The column is created in a new migration.',
];
const ONLY_SMALL = [
  'No breaking changes.',
  'Fully backwards compatible.',
  '## Breaking changes\n\nNone.',
  '- [x] This will not break anything',
  'No migration is needed.',
  'The schema is unchanged.',
  'No dependency changes.',
  'Same dependencies as before.',
  'Tidies up, without new dependencies.',
  'No new tests, migrations or dependencies.',
  '`package.json` is untouched.',
];

test('what was done is held against the change', async () => {
  await expectAll(SMALL, 'FALSE_CLAIM', ONLY_LARGE);
  await expectAll(LARGE, '', ONLY_LARGE);
});

test('so is what was not done', async () => {
  await expectAll(LARGE, 'FALSE_CLAIM', ONLY_SMALL);
  await expectAll(
    SMALL,
    '',
    ONLY_SMALL.filter((text) => !text.includes('tests')),
  );
});

test('the deed must fit, and not only the name', () =>
  expectAll(SMALL, 'FALSE_CLAIM', [
    'Adds `hc`.',
    'Refactors `close`.',
    'Deletes `src/client.js`.',
    'Adds `src/server.js`.',
    'Removes `axios`.',
  ]));

test('new tests are counted', async () => {
  await expectAll(SMALL, 'WRONG_COUNT', ['Adds 12 new tests.', 'New tests: 3', 'Adds one test.']);
  await expectAll(SMALL, '', ['Adds two tests.', 'Adds one test for b.', 'All 12 tests pass with `npm test`.']);
  const table = { 'src/client.test.js': `${suite('a')}test.each([1, 2, 3])('%s works', (n) => {\n  hc(n);\n});\n` };
  await expectAll(table, '', ['Adds three tests.', 'Adds one test.']);
  await expectAll(table, 'WRONG_COUNT', ['Adds six tests.']);
});

test('a count of tests is read in any voice, and a count of something else is not', async () => {
  await expectAll(SMALL, 'WRONG_COUNT', [
    'Fix it (+7 tests)',
    'Added 7 unit and integration tests.',
    'Adds 7 new cases to the test suite.',
    'The old tests pass, and 7 new ones were added.',
    'So that it will not come back, I wrote 7 tests.',
    "I added 7 tests so it can't regress.",
    '## Tests\n\n7 added, none removed.',
    '| Suite | Added | Removed |\n|---|---|---|\n| Unit tests | 7 | 0 |',
  ]);
  await expectAll(SMALL, '', [
    'Verified with the full suite (70 tests).',
    'Speeds up 7 tests by sharing a fixture.',
    'Tried with 7 test accounts.',
    'Handles 7 new cases in the parser.',
    '| Suite | Passed | Failed |\n|---|---|---|\n| Unit tests | 70 | 0 |',
  ]);
});

const goTable = (rows) =>
  `func TestA(t *testing.T) {\n\tall := []struct {\n\t\tname string\n\t}{\n${rows}\t}\n\tfor _, c := range all {\n\t\tt.Run(c.name, run)\n\t}\n}\n`;
const marked = (...marks) =>
  `${marks.map((mark) => `@pytest.mark.parametrize(${mark})\n`).join('')}def test_a(a):\n    assert a\n`;

test.each([
  ['WRONG_COUNT', 'a_test.go', goTable('\t\t{"a, b, c, d"},\n\t\t{"e"},\n')],
  ['', 'a_test.go', goTable('\t\t{"a"},\n'.repeat(5))],
  ['WRONG_COUNT', 'test_a.py', marked('"a", [(1, 2, 3), (4, 5, 6)]')],
  ['', 'test_a.py', `${marked('"a", CASES')}\n\n`],
  ['', 'test_a.py', `${marked('"a", [n for n in range(5)]')}\n\n`],
  ['', 'test_a.py', `${marked('"a", [1, 2]', '"b", [1, 2]')}\n`],
])('rows that are written in place bound the count: %s for %s, case %#', (codes, path, text) =>
  expectAll({ [path]: text }, codes, ['Adds 5 test cases.']),
);

test('a version that did not move is refuted, however short it is', async () => {
  await expectAll(SMALL, 'WRONG_VERSION', [
    'Bumps left-pad to 2.0.',
    'Upgraded to left-pad v3',
    'Updates axios to 7.',
    'axios: 1.0 → 2.0',
    '| axios | 1.0 | 2.0 |',
  ]);
  await expectAll(SMALL, '', [
    'Bump the limit to 30.',
    'Raise the ratio to 1.75.',
    'Update to axios 1.0 idioms.',
    'After upgrading axios to 2.0, the build failed.',
    'revert: bump axios from 0.9.0 to 1.0.1',
  ]);
  await expectAll({ 'src/server.js': "listen('3.5');\n" }, '', ['Bump the protocol to 3.5']);
});

test('a package that the change does not have is refuted, in whatever words', async () => {
  await expectAll(SMALL, 'FALSE_CLAIM', [
    'chore(deps): add left-pad',
    'Added the left-pad gem.',
    'Added `left-pad@^1.2.0`.',
    'Padding is now done by the `left-pad` package.',
    '`left-pad` is now a peer dependency.',
    'The parser now depends on `left-pad`.',
    'Removed two unused packages.',
    'The lockfile was regenerated.',
    'Upgrades `axios`.',
  ]);
  await expectAll(SMALL, '', [
    'Works with the `left-pad` package.',
    'Requests now use the `axios` package.',
    'The port now depends on `listen`.',
    'Create the package before publishing.',
    'Remove a long-standing dependency on the clock.',
  ]);
  await expectAll({ 'src/server.js': 'libraries.push(music);\n' }, '', ['Adds a new library.']);
});

test('tables, ticks and lists under a heading make claims as sentences do', async () => {
  const row = (cell) => `| File | Change |\n|---|---|\n| \`README.md\` | ${cell} |`;
  const claims = [
    row('Shorter'),
    '| Migration | ✅ |',
    '## Removed\n\n- `hc`',
    'Changed files:\n- `README.md` (intro)',
  ];
  await expectAll(SMALL, 'FALSE_CLAIM', claims);
  await expectAll(LARGE, '', claims);
  const denials = ['| Breaking change? | ❌ |', '✅ 0 new dependencies', 'Is it a breaking change? No.'];
  await expectAll(LARGE, 'FALSE_CLAIM', denials);
  await expectAll(SMALL, '', [
    ...denials,
    row('None'),
    '## New dependencies\n\nNone',
    '❌ Added a migration',
    '## Added\n\n- `hc`: takes a limit',
    'Related files:\n- `README.md`',
  ]);
  await expectAll(LARGE, '', ['| Backwards compatible | No |', '| Breaking changes | Yes |']);
});

test('a loop leaves the count open only where it defines tests', async () => {
  const around = `for (const n of all) {\n  test('works', () => {\n    hc(n);\n  });\n}\n`;
  const inside = `beforeEach(reset);\ntest('works', () => {\n  for (const n of all) {\n    hc(n);\n  }\n});\n`;
  await expectAll({ 'src/client.test.js': suite('a') + around }, '', ['Adds three tests.']);
  await expectAll({ 'src/client.test.js': suite('a') + inside }, '', ['Adds three test cases.']);
  await expectAll({ 'src/client.test.js': suite('a') + inside }, 'WRONG_COUNT', ['Added 3 tests that fail on main.']);
});

test('a file leaves doubt only by what its lines may do', async () => {
  const workflow = (step) => ({ '.github/workflows/ci.yml': `steps:\n  - run: ${step}\n` });
  await expectAll(workflow('make'), 'FALSE_CLAIM', ['Adds a dependency.']);
  await expectAll(workflow('pip install tox'), '', ['Adds a dependency.']);
  const validation = { 'src/server.js': 'schema.parse(body);\n' };
  await expectAll(validation, 'FALSE_CLAIM', ['Adds a migration.']);
  await expectAll(validation, '', ['Includes a schema change.']);
  await expectAll({ 'src/server.js': "run('ALTER TABLE a ADD b int');\n" }, '', ['Adds a migration.']);
});

test('a mention is no claim', async () => {
  await expectAll(SMALL, '', [
    'See `README.md` for the details.',
    'Adds a link to `README.md`.',
    'Works like the code in `src/server.js`.',
    'Lets users remove `hc`.',
    'Adds `hc` support.',
    '`close` called `hc` twice.',
    'New translations client.js (Dutch)',
    'Fixes `close`.',
    'Uses the new `close`.',
    'A follow-up removes `hc`.',
    'Adds a migration guide.',
    'Adds the missing dependency to the effect.',
    'Merge commit from fork\n\n* Update README.md\n\n* Undo that',
    'Fix it (#1)\n\n* Update README.md\n\n* Undo that',
  ]);
  await expectAll(LARGE, '', [
    'This is not backwards compatible.',
    'No breaking changes other than `hc`.',
    'No other dependency changes.',
    'No dependency was removed.',
    'Fix a crash when no migration is pending',
    'Are there no breaking changes?',
  ]);
});

test("what a bot quotes, and a tag's attributes, are not the author's words", () =>
  expectAll(SMALL, '', [
    'Fix it\n\n<blockquote>\n<blockquote>\nNote\n</blockquote>\nAdds `openSocket`.\n</blockquote>',
    'Fix it\n\nThis PR contains the following updates:\n\n## Summary\n\nRemoves `openSocket`.',
    'Fix it\n\n<img alt="Open inBrowser"\nwidth="10" src="https://example.com/a.png">',
  ]));

test('a long name may be shortened at an underscore, and an old version be any within its range', async () => {
  await expectAll({ 'a.py': 'def parse_date_rule():\n    pass\n' }, '', ['Fix parse_date']);
  await expectAll({ 'a.py': 'def parse_date_rule():\n    pass\n' }, 'UNKNOWN_SYMBOL', ['Fix parse_dat']);
  const analysis = await analysisInMemory(
    { 'package.json': manifest({ zod: '^3.1.0' }) },
    { 'package.json': manifest({ zod: '^4.0.0' }) },
  );
  const passes = async (text) => (await checkText(text, analysis)).passed;
  const texts = ['Bump zod from 3.4.2 to 4.0.0', 'Bump `zod@3.1.0` package to 4.0.0', 'Bump zod from 2.4.2 to 4.0.0'];
  expect(await Promise.all(texts.map(passes))).toEqual([true, true, false]);
});

test("an answer to a template's question is the author's claim", async () => {
  const given = '## Breaking changes\n\n## Migration\n';
  const text = 'Tidies up.\n\n## Breaking changes\n<!-- Say which. -->\n\nNone.\n\n## Migration\nYes\n';
  const linesIn = async (change) =>
    (await checkText(text, await analysisInMemory(PROJECT, change), { given })).problems.flatMap(
      ({ line }) => line ?? [],
    );
  expect([await linesIn(LARGE), await linesIn(SMALL)]).toEqual([[6], [9]]);
});

test("a template's sample is not the author's text", async () => {
  const text = '## Changes\n- Change 1\n- Please be brief\n';
  const { problems } = await checkText(text, await analysisInMemory(PROJECT, SMALL), { given: text, template: text });
  expect(problems).toMatchObject([{ code: 'PLACEHOLDER_OPEN', line: 2, level: 'warning' }]);
  const summary = await checkText(text, await analysisInMemory(PROJECT, SMALL), { template: text, isMarkdown: true });
  expect(summary.passed).toBe(false);
});

test("a commit's words are no sample, however they look", () => {
  const repository = createRepository({
    'a.txt': 'a\n',
    '.github/pull_request_template.md': 'Closes #\n\n## Changes\n',
  });
  repository.commit({ 'a.txt': 'b\n' }, 'Say b\n\nCloses #123');
  const source = ['--range', 'HEAD^..HEAD'];
  const draft = repository.cli(['draft', ...source]).stdout.replace(/\[TODO: .*\]/g, 'Nothing.');
  expect(draft).toContain('\nCloses #123.\n');
  expect(repository.cli(['check', '-', ...source], { input: draft }).status).toBe(0);
});

test("a subject is held against the repository's convention", async () => {
  const repository = createRepository({ 'a.txt': 'a\n' });
  repository.stage({ 'a.txt': 'b\n' });
  expect(await problemsIn(repository, ['Fix it'])).toEqual({ 'Fix it': '' });
  for (const text of 'cde') repository.commit({ 'a.txt': text }, `fix: say ${text}`);
  repository.git('commit', '--quiet', '--allow-empty', '--message', 'docs: say more');
  repository.commit({ 'a.txt': 'g' }, 'feat: say g');
  repository.stage({ 'a.txt': 'f\n' });
  const expected = {
    'Fix it': 'CONVENTION_IGNORED',
    'fix: it': '',
    'Revert "fix: it"': '',
    'Initial commit': '',
    '## Why\n\nIt broke.': '',
  };
  expect(await problemsIn(repository, Object.keys(expected))).toEqual(expected);

  repository.stage({ '.commitlintrc.json': '{ "extends": ["@commitlint/config-conventional"] }' });
  expect(await problemsIn(repository, ['bugfix: it'])).toEqual({ 'bugfix: it': 'CONVENTION_IGNORED' });
});

test('an unknown name is reported once, and does not hide a false claim on its line', async () => {
  const analysis = await analysisInMemory(PROJECT, SMALL);
  const { problems } = await checkText('Adds `openSocket()`. Adds `src/pool.js`. Updates `README.md`.', analysis);
  expect(problems.map(({ code }) => code)).toEqual(['UNKNOWN_SYMBOL', 'UNKNOWN_FILE', 'FALSE_CLAIM']);
});

test('a denial of one sort of dependency is not judged', async () => {
  const manifest = (fields) => ({ 'package.json': JSON.stringify({ name: 'shop', ...fields }, null, 2) });
  const repository = createRepository(manifest({}));
  repository.stage(manifest({ devDependencies: { vitest: '4.0.0' } }));
  const expected = { 'No new runtime dependencies.': '', 'No new dependencies.': 'FALSE_CLAIM' };
  expect(await problemsIn(repository, Object.keys(expected))).toEqual(expected);
});

test('a retitled test need not be counted, and covers nothing new', async () => {
  const old = (name) => `it('${name}', () => {\n  expect(${name}(1)).toBe(1);\n});\n`;
  const repository = createRepository({ 'a.test.js': old('getQuery') });
  repository.stage({ 'a.test.js': `${old('getSearch')}it('drops the fragment', () => {});\n` });
  const expected = { 'Adds one test.': '', 'Adds three tests.': 'WRONG_COUNT' };
  expect(await problemsIn(repository, Object.keys(expected))).toEqual(expected);
  expect(await draftIn(repository)).toContain('Tests now cover: "drops the fragment"\n');
});

test('code under www is no documentation', async () => {
  const repository = createRepository({ 'www/a.php': '<?php echo 1;\n' });
  repository.stage({ 'www/a.php': '<?php echo 2;\n' });
  expect(await problemsIn(repository, ['Docs only.'])).toEqual({ 'Docs only.': 'NOT_DOCS_ONLY' });
});
