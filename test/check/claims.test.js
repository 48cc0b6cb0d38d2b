import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkText } from '../../src/check/index.js';
import { withRepositoryAnalysis } from '../../src/engine/repository.js';
import { problemsIn, stagedChange } from '../support/drafts.js';
import { githubToken } from '../support/tokens.js';

const manifest = (version) => `${JSON.stringify({ dependencies: { 'left-pad': version } }, null, 2)}\n`;
const cart = (value) => `export function cartTotal() {\n  return ${value};\n}\n`;

/** Three files, +3 −3, with code and no test. */
const shop = () =>
  stagedChange(
    { 'src/cart.js': cart(1), 'src/user-card.vue': '<p />\n', 'README.md': 'a\n', 'package.json': manifest('1.2.0') },
    { 'src/cart.js': cart(2), 'README.md': 'b\n', 'package.json': manifest('1.3.0') },
  );

async function expectAll(repository, codes, texts) {
  expect(await problemsIn(repository, texts)).toEqual(Object.fromEntries(texts.map((text) => [text, codes])));
}

test.each([
  ['UNKNOWN_FILE', ['Updates `src/basket.js`.', 'Typo in basket.js', 'Missing return in src/basket.js is fixed.']],
  ['UNKNOWN_SYMBOL', ['Adds `basketTotal`.', 'Made basketTotal async.', 'Calls `BasketStore.cartTotal()` once.']],
  ['WRONG_COUNT', ['5 files changed.', 'Small patch (2 files).', 'Adds two new files.', '+40 −3', 'Adds 9 lines.']],
  [
    'WRONG_VERSION',
    ['Bumps left-pad from 1.2.0 to 1.4.0.', '`left-pad` `1.1.0` -> `1.3.0`', 'Picks up left-pad 2.0.0.'],
  ],
  ['NO_TESTS_ADDED', ['Adds tests.', 'I wrote a couple of tests.', '- [x] Added tests', 'Fixes it, with a test.']],
  ['NOT_DOCS_ONLY', ['Docs only.', 'No code was touched.', 'Fix typo (documentation change only)']],
  ['TEST_RUN_UNSTATED', ['All tests pass.', 'Tested locally.']],
  ['PLACEHOLDER_OPEN', ['Fix it\n\n[TODO: why this change is needed]']],
])('reports %s', (code, texts) => expectAll(shop(), code, texts));

test('passes what is true', () =>
  expectAll(shop(), '', [
    'Edits `cartTotal()` in `src/cart.js:2`, as `UserCard` needs.',
    '3 files changed, 3 insertions(+), 3 deletions(-)',
    'Bumps left-pad from 1.2.0 to 1.3.0.',
    'bump `left-pad` requirement from `~= 1.2` to `~= 1.3`',
    'bump `left-pad@~1.2.0` to `~1.3.0`',
    'Updates `left_pad` in the npm_and_yarn group, and keeps to snake_case.',
    'All tests pass with `npm test`.',
    'Works on GitHub and macOS with Node.js.',
  ]));

test('takes no negation, plan, question or quotation for a claim', () =>
  expectAll(shop(), '', [
    'Adds no tests.',
    'Before, saving threw a `DataIntegrityViolationException`.',
    'Tests to follow.',
    'This is not docs only.',
    'No code changes are needed.',
    'A follow-up will add `basketTotal` in src/basket.js.',
    'Should this add tests?',
    '`basketTotal` might be a better name.',
    '- [ ] Added tests',
    '> Adds tests in src/basket.js',
    'Fix it\n\n```\n5 files changed\n```',
    'Fix it\n\n## Follow-up\n\n- Add tests',
    'Fix it\n\n# Adds tests in src/basket.js',
    'Reads up to 50 files at once.',
    'The limit is now 50 files per upload.',
    'Prevent an update to left-pad 2.0.0',
  ]));

test('a deleted file and its symbols still exist', () =>
  expectAll(stagedChange({ 'src/cart.js': cart(1), 'a.md': 'a\n' }, { 'src/cart.js': null }), '', [
    'Deletes `src/cart.js` and `cartTotal`.',
  ]));

test('tests that were added, and comments that were edited, are what they say', async () => {
  await expectAll(stagedChange({ 'a.js': cart(1) }, { 'a.test.js': 'test();\n' }), '', ['Adds tests.']);
  await expectAll(stagedChange({ 'a.js': cart(1) }, { 'a.js': `// Why.\n${cart(1)}` }), '', ['Docs only.']);
});

test('a line of C that starts with a star is no comment', async () => {
  const store = (value) => ({ 'a.c': `void f(int *p) {\n  *p = ${value};\n}\n` });
  await expectAll(stagedChange(store(1), store(2)), 'NOT_DOCS_ONLY', ['Docs only.']);
});

test('warns of a breaking change unless the text names it or calls itself breaking', async () => {
  const repository = stagedChange({ 'a.md': 'a\n' }, { 'migrations/2.sql': 'ALTER TABLE users DROP COLUMN age;\n' });
  await expectAll(repository, 'BREAKING_NOT_MENTIONED', ['Tidy the schema']);
  await expectAll(repository, '', ['Drop age from users', 'feat!: tidy the schema']);
});

test('a saved patch cannot refute a name, and says so', () => {
  const repository = shop();
  repository.write({ 'text.md': 'Adds `basketTotal`.\n' });
  const input = `${repository.git('diff', '--cached')}\n`;
  const { status, stdout } = repository.cli(['check', 'text.md', '--stdin', '--json'], { input });
  expect([status, JSON.parse(stdout).skipped[0].reason]).toEqual([0, expect.stringContaining('saved patch')]);
});

test('gives the line, offers the right path, and repeats no secret', () => {
  const token = githubToken();
  const input = `Fix it\r\n\r\nEdits \`lib/cart.js\`.\r\nAdds \`${token}\`.\r\n`;
  const { status, stdout } = shop().cli(['check', '-'], { input });
  expect(status).toBe(1);
  expect(stdout).toMatch(/stdin:3 .*lib\/cart\.js.*\n +Did you mean src\/cart\.js\?/);
  expect(stdout).not.toContain(token.slice(4, 16));
});

test('any text gives a verdict whose lines lie within it', () => {
  const pieces = ['adds ', 'no ', 'tests', '3 files', ' only', 'docs', '`', '\n', '# ', '- ', '(', '1.2', ' to ', '. '];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 20 }).map((parts) => parts.join(''));
  return withRepositoryAnalysis({ kind: 'staged' }, { cwd: shop().root }, (analysis) =>
    fc.assert(
      fc.asyncProperty(texts, async (text) => {
        const { problems } = await checkText(text, analysis);
        expect(problems.filter(({ line }) => line < 1 || line > text.split('\n').length)).toEqual([]);
      }),
    ),
  );
});
