import { expect, test } from 'vitest';
import { checkText } from '../../src/check/index.js';
import { problemsIn } from '../support/drafts.js';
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
  await expectAll(table, '', ['Adds three tests.']);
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

test("a template's sample is not the author's text", async () => {
  const text = '## Changes\n- Change 1\n- Please be brief\n';
  const { problems } = await checkText(text, await analysisInMemory(PROJECT, SMALL), { given: text });
  expect(problems).toMatchObject([{ code: 'PLACEHOLDER_OPEN', line: 2 }]);
});

test("a subject is held against the repository's convention", async () => {
  const repository = createRepository({ 'a.txt': 'a\n' });
  repository.stage({ 'a.txt': 'b\n' });
  expect(await problemsIn(repository, ['Fix it'])).toEqual({ 'Fix it': '' });
  for (const text of 'cde') repository.commit({ 'a.txt': text }, `fix: say ${text}`);
  repository.git('commit', '--quiet', '--allow-empty', '--message', 'docs: say more');
  repository.commit({ 'a.txt': 'g' }, 'feat: say g');
  repository.stage({ 'a.txt': 'f\n' });
  const expected = { 'Fix it': 'CONVENTION_IGNORED', 'fix: it': '', 'Revert "fix: it"': '', '## Why\n\nIt broke.': '' };
  expect(await problemsIn(repository, Object.keys(expected))).toEqual(expected);

  repository.stage({ '.commitlintrc.json': '{ "extends": ["@commitlint/config-conventional"] }' });
  expect(await problemsIn(repository, ['bugfix: it'])).toEqual({ 'bugfix: it': 'CONVENTION_IGNORED' });
});

test('an unknown name is reported once, and does not hide a false claim on its line', async () => {
  const analysis = await analysisInMemory(PROJECT, SMALL);
  const { problems } = await checkText('Adds `openSocket()`. Adds `src/pool.js`. Updates `README.md`.', analysis);
  expect(problems.map(({ code }) => code)).toEqual(['UNKNOWN_SYMBOL', 'UNKNOWN_FILE', 'FALSE_CLAIM']);
});
