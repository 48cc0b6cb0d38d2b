import { expect, test } from 'vitest';
import { describeVerification } from '../../../src/report/draft/verification.js';
import { draftIn, draftOf, stagedChange } from '../../support/drafts.js';
import { createHistory, editsTo, repeat } from '../../support/history.js';
import { analysisInMemory } from '../../support/memory.js';
import { createRepository } from '../../support/repository.js';
import { githubToken } from '../../support/tokens.js';

const TOKEN = githubToken();
const manifest = (dependencies) => JSON.stringify({ name: 'shop', dependencies }, null, 2);
const spec = (paths) => JSON.stringify({ openapi: '3.0.0', info: { title: 'Shop', version: '1' }, paths });
const operation = { get: { responses: { 200: { description: 'OK' } } } };
const visibleLines = (draft) => draft.split('\n').filter((line) => line !== '' && !line.startsWith('<!--'));

test('a typo takes a few lines', async () => {
  expect(visibleLines(await draftOf({ 'README.md': 'Teh shop\n' }, { 'README.md': 'The shop\n' }))).toEqual([
    expect.stringMatching(/^# \w/),
    '## Why',
    '[TODO: why this change is needed]',
    '## What changed',
    expect.stringContaining('`README.md`'),
    '1 file, +1 −1',
    '## Verification',
    '- Verified from the diff: only documentation changed.',
    '- Not verified: how it renders.',
  ]);
});

test('200 files take one screen', async () => {
  const filesOf = (text) =>
    Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`packages/p${n % 20}/f${n}.css`, `${text}${n} {}\n`]));
  const draft = await draftOf(filesOf('a'), filesOf('b'));
  expect(visibleLines(draft).length).toBeLessThan(24);
  expect(draft).toContain('\n\n200 files, +200 −200');
});

test('has a title, then what breaks, why, what changed and what to deploy, and says nothing twice', async () => {
  const draft = await draftOf(
    { 'openapi.json': spec({ '/carts': operation, '/users': operation }) },
    {
      'openapi.json': spec({ '/carts': operation, '/orders': { post: operation.get } }),
      'migrations/002_age.sql': 'ALTER TABLE users DROP COLUMN age;\nALTER TABLE users ADD COLUMN born date;\n',
    },
  );
  const [, breaking, , changes, ...rest] = draft.split(/^## /m);
  expect(breaking).toMatch(/^Breaking changes(?=.*`GET \/users`)(?=.*users\.age)/s);
  expect(changes).toMatch(/^What changed.*`POST \/orders`/s);
  expect(rest[0]).toMatch(/^To deploy.*users\.born/s);
  expect(changes + rest[0]).not.toMatch(/users\.age|GET \/users/);
});

test('an export that no outsider can import leads the changes, and is not called breaking', async () => {
  const store = (parameters) => ({ 'internal/store/a.go': `package store\n\nfunc Rename(${parameters}) {}\n` });
  const draft = await draftOf(store('name string'), store('user int, name string'));
  expect(draft).not.toContain('Breaking');
  expect(draft).toContain('## What changed\n\n- `Rename` now requires `user`');
});

test('a skipped test is no changed test, and a comment is no changed code', async () => {
  const verified = async (...sides) => describeVerification(await analysisInMemory(...sides))[0];
  const suite = (mark) => `class CartTest {\n${mark}  @Test\n  void a() {}\n\n${mark}  @Test\n  void b() {}\n}\n`;
  const path = 'src/test/java/CartTest.java';
  expect(await verified({ [path]: suite('') }, { [path]: suite('  @Disabled\n') })).toBe(
    `Verified from the diff: tests were only switched off or cut in \`${path}\`.`,
  );
  for (const name of ['a.js', 'a.test.js', 'a.c']) {
    expect(await verified({ [name]: '// Teh\nint(1);\n' }, { [name]: '// The\nint(1);\n' })).toBe(
      `Verified from the diff: only comments or formatting changed in \`${name}\`.`,
    );
  }
});

test.each([
  ['tests_e2e/helpers.py', 'a = 1\n', 'a = 2\n', 'tests changed in'],
  ['tests/test_a.py', 'a()\nb()\n', 'a()\n', 'files of the tests changed in'],
  ['tests/app/package.json', '{ "type": "module" }', '{ "type": "commonjs" }', 'files of the tests changed in'],
])('does not deny an edit to %s', async (path, before, after, said) => {
  const [line] = describeVerification(await analysisInMemory({ [path]: before }, { [path]: after }));
  expect(line).toBe(`Verified from the diff: ${said} \`${path}\`.`);
});

test('takes a specification for no test', async () => {
  const [line] = describeVerification(await analysisInMemory({ 'spec/a.json': '[1]' }, { 'spec/a.json': '[2]' }));
  expect(line).toContain('no test was added or edited');
});

test('keeps what is verified apart from what is not, and leaves the test run to the author', async () => {
  const draft = await draftOf(
    { 'a.js': 'one();\n', 'package.json': '{}' },
    { 'a.js': 'two();\n', 'a.test.js': 'test();\n', 'package.json': '{ "dependencies": ' },
  );
  expect(draft).toContain('- Verified from the diff: tests changed in `a.test.js`.\n- Not verified by the diff:');
  expect(draft).toContain('- Not examined: dependencies in `package.json`');
  expect(draft).toContain('- Run by the author: [TODO:');
});

test('points to the checklist of a team rule that matches, and names owners without notifying them', async () => {
  const rule = (paths, checklist) => ({ paths, message: 'Try each platform', level: 'note', checklist });
  const draft = await draftOf(
    {
      '.change-facts.json': JSON.stringify({ team: [rule(['lib/'], 'docs/platforms.md'), rule(['web/'], 'web.md')] }),
      CODEOWNERS: 'lib/ @acme/mobile\n',
    },
    { 'lib/main.dart': 'void main() {}\n' },
  );
  expect(draft).toContain('- Checklist for this change: `docs/platforms.md`\n- Owners: `@acme/mobile`');
  expect(draft).not.toContain('web.md');
});

test('holds no secret, wherever the change puts one', async () => {
  const repository = stagedChange(
    { 'a.js': 'export function login(token) {}\n', 'package.json': manifest({ a: '1.0.0' }) },
    {
      'a.js': `export function login(token = '${TOKEN}') {}\nexport const KEY = '${TOKEN}';\n`,
      'package.json': manifest({ a: `git+https://${TOKEN}@github.com/acme/a.git` }),
      [`${TOKEN}.txt`]: 'a\n',
      '.github/pull_request_template.md': `## Summary\n\nUse ${TOKEN}\n`,
    },
  );
  const summary = await draftIn(repository);
  expect(summary).toContain('SECRET_ADDED');
  expect(summary + (await draftIn(repository, 'commit'))).not.toContain(TOKEN.slice(4, 16));
});

test('a file name stays text', async () => {
  const draft = await draftOf({ 'a.md': 'a\n' }, { '`@all` <img src=x>\n# [a](b).md': 'b\n' });
  expect(draft).toContain('- Adds `` `@all` <img src=x> # [a](b).md ``');
});

test('a commit draft has a subject, an open reason, and no marker', async () => {
  const files = (version) => ({ 'package.json': manifest({ axios: version }) });
  expect(await draftOf(files('1.6.0'), files('1.7.0'), 'commit')).toMatch(
    /^.*axios.*\n\n\[TODO: why this change is needed\]\n\n- `axios` 1\.6\.0 → 1\.7\.0\n$/,
  );
});

test('a new allowance is put before the reviewer, without its secret', async () => {
  const allow = [{ id: '0123456789ab', why: 'revoked in May' }];
  const draft = await draftOf(
    { 'a.js': 'a();\n' },
    { 'a.js': `a('${TOKEN}'); // change-facts:allow made up\n`, '.change-facts.json': JSON.stringify({ allow }) },
  );
  expect(draft).toMatch(/^- `a\.js:1`: Allows the findings on this line: made up \(CHECK_WEAKENED\)$/m);
  expect(draft).toContain('Allows finding 0123456789ab: revoked in May (CHECK_WEAKENED)');
  expect(draft).not.toContain(TOKEN.slice(4, 16));
});

test('the totals name the files that no other line does', async () => {
  const sideOf = (value) => ({ 'src/cart.js': `function total() {\n  return ${value};\n}\n` });
  expect(await draftOf(sideOf(1), sideOf(2))).toContain('1 file, +1 −1, in `src/cart.js`\n');
  expect(await draftOf(sideOf(1), { ...sideOf(2), 'cart.test.js': 'total();\n' })).toContain(
    '2 files, +2 −1, including `src/cart.js`\n',
  );
});

test('says that a file became executable', async () => {
  const repository = createRepository({ 'run.sh': 'ls\n' });
  repository.git('update-index', '--chmod=+x', 'run.sh');
  expect(await draftIn(repository)).toMatch(/^# Make run.sh executable\n.*- Makes `run.sh` executable/s);
});

test('has no type in its title that is only a guess', async () => {
  const log = repeat(5, ...['fix', 'feat', 'refactor'].map((type) => ({ subject: `${type}: work`, paths: ['a.js'] })));
  const repository = createHistory(log);
  repository.stage(editsTo('a.js'));
  expect(await draftIn(repository, 'commit')).toMatch(/^(?:fix|feat|refactor): set revision/);
  expect(await draftIn(repository)).toMatch(/^# set revision/);
});
