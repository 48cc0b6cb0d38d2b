import { expect, test } from 'vitest';
import { draftIn, draftOf, stagedChange } from '../../support/drafts.js';
import { githubToken } from '../../support/tokens.js';

const TOKEN = githubToken();
const price = (parameters) => `export function formatPrice(${parameters}) {\n  return String(amount);\n}\n`;
const manifest = (dependencies) => JSON.stringify({ name: 'shop', dependencies }, null, 2);
const spec = (paths) => JSON.stringify({ openapi: '3.0.0', info: { title: 'Shop', version: '1' }, paths });
const operation = { get: { responses: { 200: { description: 'OK' } } } };
const visibleLines = (draft) => draft.split('\n').filter((line) => line !== '' && !line.startsWith('<!--'));

test('a typo takes a few lines', async () => {
  expect(visibleLines(await draftOf({ 'README.md': 'Teh shop\n' }, { 'README.md': 'The shop\n' }))).toEqual([
    '## Why',
    '[TODO: why this change is needed]',
    '## What changed',
    '- Edits `README.md`',
    '1 file, +1 −1',
    '## Verification',
    '- Verified from the diff: only documentation changed.',
    '- Not verified: how it renders.',
  ]);
});

test('200 files take one screen, grouped by package, and every one is counted', async () => {
  const packages = Array.from({ length: 20 }, (_, index) => `packages/p${index}`);
  const sources = packages.flatMap((folder) => Array.from({ length: 10 }, (_, index) => `${folder}/src/f${index}.css`));
  const filesOf = (paths, text) => Object.fromEntries(paths.map((path) => [path, text]));
  const manifests = packages.map((folder) => `${folder}/package.json`);
  const draft = await draftOf(
    { ...filesOf(manifests, '{}'), ...filesOf(sources, 'a {}\n') },
    filesOf(sources, 'b {}\n'),
  );
  expect(visibleLines(draft).length).toBeLessThan(24);
  expect(draft).toContain('- Edits 10 files in `packages/p0/src/`');
  expect(draft).toContain('- Edits 130 files elsewhere in `packages/`\n\n200 files, +200 −200');
});

test('breaking changes come first: the API, migrations, and signatures before and after', async () => {
  const draft = await draftOf(
    { 'src/price.ts': price('amount: number'), 'openapi.json': spec({ '/carts': operation, '/users': operation }) },
    {
      'src/price.ts': price('amount: number, currency: string'),
      'openapi.json': spec({ '/carts': operation, '/orders': operation }),
      'migrations/002_age.sql': 'ALTER TABLE users DROP COLUMN age;\nALTER TABLE users ADD COLUMN born date;\n',
    },
  );
  const [breaking, rest] = draft.split('## Why');
  expect(breaking).toMatch(/^## Breaking changes\n\n- `GET \/users`: .*\n- Migration drops column users\.age/);
  expect(breaking).toMatch(/formatPrice\(amount: number\)` → `.*formatPrice\(amount: number, currency: string\)/);
  expect(rest).toContain('`GET /orders`');
  expect(rest).toContain('adds column users.born');
  expect(rest).not.toContain('users.age');
  expect(rest).not.toContain('Edits `src/price.ts`');
});

test('an export that no outsider can import leads the changes, and is not called breaking', async () => {
  const store = (parameters) => ({ 'internal/store/a.go': `package store\n\nfunc Rename(${parameters}) {}\n` });
  const draft = await draftOf(store('name string'), store('user int, name string'));
  expect(draft).not.toContain('Breaking');
  expect(draft).toContain('## What changed\n\n- `Rename` now requires `user`');
});

test('exports that went from one file share a line', async () => {
  const kept = 'export const KEPT = 1;\n';
  const draft = await draftOf({ 'a.js': `${kept}export function open() {}\nexport class Door {}\n` }, { 'a.js': kept });
  expect(draft).toMatch(/- `(open`, `Door|Door`, `open)` were removed \(`a\.js`\)/);
});

test('the edits to one operation share a line', async () => {
  const answering = (...codes) => {
    const responses = Object.fromEntries(codes.map((code) => [code, { description: 'OK' }]));
    return { 'openapi.json': spec({ '/carts': { get: { responses } } }) };
  };
  expect(await draftOf(answering(200, 201, 202), answering(200))).toMatch(/^- `GET \/carts`: 201 .*; 202 .*$/m);
});

test('gives versions from and to, the major ones first, and those of workflow actions', async () => {
  const workflow = (pin) => `jobs:\n  a:\n    steps:\n      - uses: actions/checkout@${pin}\n`;
  const draft = await draftOf(
    {
      'package.json': manifest({ axios: '1.6.0', chalk: '5.0.0', express: '4.21.2' }),
      '.github/workflows/ci.yml': workflow(`${'a'.repeat(40)} # v4.1.0`),
    },
    {
      'package.json': manifest({ axios: '1.7.0', express: '5.1.0' }),
      '.github/workflows/ci.yml': workflow(`${'b'.repeat(40)} # v4.2.0`),
    },
  );
  expect(visibleLines(draft).slice(3, 7)).toEqual([
    '- `express` 4.21.2 → 5.1.0 (major)',
    '- Removes dependency `chalk`',
    '- `axios` 1.6.0 → 1.7.0',
    '- `actions/checkout` v4.1.0 → v4.2.0',
  ]);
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
