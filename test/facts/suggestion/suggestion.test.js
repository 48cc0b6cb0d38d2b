import { describe, expect, test } from 'vitest';
import { withRepositoryAnalysis } from '../../../src/engine/repository.js';
import { createHistory, editsTo, repeat } from '../../support/history.js';
import { createRepository, factsOf } from '../../support/repository.js';

const CONVENTIONAL = repeat(
  6,
  { subject: 'fix(cart): round totals', paths: ['src/cart.js'] },
  { subject: 'feat(search): add a filter', paths: ['src/search.js'] },
  { subject: 'chore(ci): tune the cache', paths: ['.github/workflows/ci.yml'] },
);
const commitlint = (rules) => ({
  '.commitlintrc.json': JSON.stringify({ extends: ['@commitlint/config-conventional'], rules }),
});

function suggest(repository, files) {
  repository.stage(files);
  return withRepositoryAnalysis({ kind: 'staged' }, { cwd: repository.root }, ({ evidence }) => ({
    ...evidence.commitMessage.suggestion,
    convention: evidence.commitMessage.convention,
  }));
}

describe('from the log', () => {
  test.each([
    ['src/cart.js', { type: 'fix', scope: 'cart', subject: 'fix(cart): set revision to 9999' }],
    ['.github/workflows/ci.yml', { type: 'chore', scope: 'ci', confident: true }],
    ['README.md', { type: 'docs', scope: null, subject: 'docs: update README.md', confident: true }],
    ['test/a.test.js', { type: 'test', subject: 'test: add a.test.js' }],
  ])('names a change to %s as this project would', async (path, expected) => {
    expect(await suggest(createHistory(CONVENTIONAL), editsTo(path))).toMatchObject(expected);
  });

  test('tells a feature from a fix in the same file', async () => {
    const log = repeat(6, ...['fix', 'feat'].map((type) => ({ subject: `${type}: work`, paths: ['src/cart.js'] })));
    const total = 'export function total(items) {\n  return items.length;\n}\n';
    const typeOf = async (files) => {
      const repository = createHistory(log);
      repository.commit({ 'src/cart.js': total }, 'Start the cart');
      return (await suggest(repository, files)).type;
    };
    const options = repeat(8, (round) => `export function option${round}(cart) {\n  return cart.rate${round};\n}\n`);
    const feature = { 'src/cart.js': total + options.join(''), 'docs/cart.md': 'Supports a new option.\n'.repeat(9) };
    expect(await typeOf(feature)).toBe('feat');
    expect(await typeOf({ 'src/cart.js': total.replace('  return', '  if (!items) return 0;\n  return') })).toBe('fix');
  });

  test('calls no comment a fix, and guesses no gain in speed', async () => {
    const typeOf = async (types, from, to) => {
      const log = repeat(5, ...types.map((type) => ({ subject: `${type}: work`, paths: ['src/cart.js'] })));
      const repository = createHistory(log);
      const text = '// Teh sum.\nexport function total(items) {\n  return items.length;\n}\n';
      repository.commit({ 'src/cart.js': text }, 'Start the cart');
      return (await suggest(repository, { 'src/cart.js': text.replace(from, to) })).type;
    };
    expect(await typeOf(['fix', 'fix'], 'Teh', 'The')).not.toMatch(/fix|feat|perf/);
    expect(await typeOf(['fix', 'fix'], 'length', 'size')).toBe('fix');
    expect(await typeOf(['docs', 'docs'], 'length', 'size')).not.toBe('docs');
    expect(await typeOf(['fix', 'perf', 'refactor', 'perf'], 'length', 'size')).not.toBe('perf');
  });

  test('calls no change to tests alone a fix', async () => {
    const repository = createHistory(repeat(12, { subject: 'fix: work', paths: ['test/a.test.js'] }));
    expect((await suggest(repository, editsTo('test/a.test.js'))).type).toBe('test');
  });

  test('takes no scope of which the change has no word', async () => {
    const repository = createHistory(repeat(12, { subject: 'fix(zebra): work', paths: ['src/cart.js'] }));
    expect((await suggest(repository, editsTo('src/cart.js'))).scope).toBeNull();
    expect((await suggest(repository, { 'src/cart.js': 'feedZebras();\n' })).scope).toBe('zebra');
  });

  test("does not put one file's change into the scope of another", async () => {
    const repository = createHistory(repeat(12, { subject: 'fix(cart): work', paths: ['src/cart.js', 'src/tax.js'] }));
    const files = {
      ...editsTo('src/cart.js'),
      'src/tax.js': 'export function addTax(sum) {\n  return sum * 1.2;\n}\n',
    };
    expect(await suggest(repository, files)).toMatchObject({ scope: null, subject: 'fix!: remove revision' });
  });

  test('does not repeat the type as the scope', async () => {
    const repository = createHistory(repeat(12, { subject: 'docs(docs): work', paths: ['docs/a.md'] }));
    expect(await suggest(repository, editsTo('docs/a.md'))).toMatchObject({ type: 'docs', scope: null });
  });

  test('tells an agent the convention', async () => {
    expect((await suggest(createHistory(CONVENTIONAL), editsTo('a.md'))).convention).toEqual([
      'Conventional Commits: type(scope): subject',
      'Types: chore, feat, fix',
      'Scopes: ci, search, cart',
      'The subject starts in lower case; has no full stop',
    ]);
  });

  test.each([
    ['Round the totals', 'Set revision to 9999'],
    ['round the totals.', 'set revision to 9999.'],
    ['cart: round the totals', 'cart: set revision to 9999'],
  ])('follows "%s", whatever the bots write', async (subject, expected) => {
    const bot = { subject: 'chore(deps): bump a from 1 to 2', paths: ['go.sum'] };
    const repository = createHistory(repeat(6, { subject, paths: ['src/cart.js'] }, bot, bot));
    expect(await suggest(repository, editsTo('src/cart.js'))).toMatchObject({ type: null, subject: expected });
  });
});

describe('from commitlint', () => {
  test('needs no log', async () => {
    const suggestion = await suggest(createRepository(commitlint()), editsTo('docs/a.md'));
    expect(suggestion).toMatchObject({ subject: 'docs: add a.md', confident: true });
  });

  test('keeps to its lists, against the log', async () => {
    const rules = { 'type-enum': [2, 'always', ['mend']], 'scope-enum': [2, 'always', ['src', 'web']] };
    const suggestion = await suggest(createHistory(CONVENTIONAL, commitlint(rules)), editsTo('src/cart.js'));
    expect(suggestion).toMatchObject({ type: 'mend', scope: 'src' });
  });

  test('shortens the subject to its limit', async () => {
    const repository = createRepository(commitlint({ 'header-max-length': [2, 'always', 30] }));
    expect((await suggest(repository, editsTo('docs/a-rather-long-name-indeed.md'))).subject).toBe('docs: add 1 file');
  });
});

describe('the subject', () => {
  const total = 'export function total(items) {\n  return items.length + 1;\n}\n';
  const tax = 'export function tax(sum) {\n  return sum / 5;\n}\n';
  const manifest = (version, express) => ({
    'package.json': JSON.stringify({ name: 'shop', version, main: 'src/cart.js', dependencies: { express } }, null, 2),
  });
  const spec = (...paths) => ({
    'openapi.json': JSON.stringify(
      { openapi: '3.0.0', paths: Object.fromEntries(paths.map((path) => [path, { get: {} }])) },
      null,
      2,
    ),
  });
  const before = { 'src/cart.js': total, 'notes.md': 'Notes\n', ...manifest('1.0.0', '4.0.0'), ...spec('/a', '/b') };

  test.each([
    ['Add tax', false, { 'src/cart.js': total + tax }],
    ['Replace 1 with 2 in total', false, { 'src/cart.js': total.replace('+ 1', '+ 2') }],
    ['Rename total to sum', true, { 'src/cart.js': total.replace('total', 'sum') }],
    ['Remove total', true, { 'src/cart.js': '\n' }],
    ['Tidy cart.js', false, { 'src/cart.js': `// Sums.\n${total}` }],
    ['Update express from 4.0.0 to 5.0.0', false, manifest('1.0.0', '5.0.0')],
    ['Set the version to 1.1.0', false, manifest('1.1.0', '4.0.0')],
    ['Drop column users.age', true, { 'migrations/002_age.sql': 'ALTER TABLE users DROP COLUMN age;\n' }],
    ['Remove GET /b', true, spec('/a')],
    ['Add GET /c', false, spec('/a', '/b', '/c')],
    ['Move notes.md to docs/', false, { 'notes.md': null, 'docs/notes.md': 'Notes\n' }],
    ['Add a.md and 3 others', false, editsTo('docs/a.md', 'docs/b.md', 'docs/c.md', 'docs/x/d.md')],
    ['Add 1 file', false, { 'two\nlines.md': 'x\n' }],
  ])('%s', async (subject, breaking, after) => {
    expect((await factsOf(before, after)).suggestion).toMatchObject({ subject, breaking, type: null });
  });

  test.each([
    ['src/cart.js', true],
    ['src/internal/cart.js', false],
  ])('marks a removed export of %s as breaking: %s', async (path, breaking) => {
    const { subject } = await suggest(createRepository({ ...commitlint(), [path]: total + tax }), { [path]: total });
    expect(subject).toMatch(breaking ? /^\w+!: remove tax$/ : /^\w+: remove tax$/);
  });

  test('is absent when nothing changed', async () => {
    expect((await factsOf(before, {})).suggestion).toBeNull();
  });
});
