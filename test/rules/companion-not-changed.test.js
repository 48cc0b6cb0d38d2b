import { describe, expect, test } from 'vitest';
import { createHistory, editsTo, repeat, stagedFindings } from '../support/history.js';
import { factsInMemory } from '../support/memory.js';

const CODE = 'COMPANION_NOT_CHANGED';
const PAIR = ['api/schema.graphql', 'src/generated/client.ts'];
const findingsAfter = (commits, files, start) => stagedFindings(createHistory(commits, start), CODE, files);

describe('fires', () => {
  test('for a schema without its client', async () => {
    expect(await findingsAfter(repeat(6, PAIR), editsTo(PAIR[0]))).toMatchObject([
      {
        level: 'warning',
        path: PAIR[0],
        paths: [PAIR[1]],
        message: 'src/generated/client.ts did not change, though it did in 6 of the last 6 commits to this file',
      },
    ]);
  });

  test('for a page without its mirror', async () => {
    const findings = await findingsAfter(repeat(6, ['docs/a.md', 'site/a.md']), editsTo('docs/a.md'));
    expect(findings).toMatchObject([{ paths: ['site/a.md'] }]);
  });

  test('for a package without a changeset, whichever of its files changed', async () => {
    const commits = repeat(10, (round) => [`packages/ui/src/${round}.js`, `.changeset/${round}.md`]);
    const repository = createHistory(commits);
    expect(await stagedFindings(repository, CODE, editsTo('packages/ui/src/3.js'))).toMatchObject([
      { message: expect.stringMatching(/^no \.changeset\/\*\.md was added, .* to packages\/ui\/src\/$/) },
    ]);
    expect(await stagedFindings(repository, CODE, editsTo('.changeset/new.md'))).toEqual([]);
  });

  test('for a new migration without the schema', async () => {
    const commits = repeat(6, (round) => [`db/migrate/2024010100000${round}_a.rb`, 'db/schema.rb']);
    const findings = await findingsAfter(commits, editsTo('db/migrate/20250101000000_b.rb'));
    expect(findings).toMatchObject([{ paths: ['db/schema.rb'] }]);
  });

  test('once where several files lead to one companion', async () => {
    const commits = repeat(6, ['a.proto', 'api.json'], ['b.proto', 'api.json']);
    expect(await findingsAfter(commits, editsTo('a.proto', 'b.proto'))).toHaveLength(1);
  });
});

describe('is silent', () => {
  const withSubject = (subject, paths) => repeat(8, { subject, paths });

  test.each([
    ['when both changed', repeat(6, PAIR), editsTo(...PAIR)],
    ['after only four commits', repeat(4, PAIR), editsTo(PAIR[0])],
    ['where they often change apart', repeat(6, PAIR, PAIR, [PAIR[0]]), editsTo(PAIR[0])],
    ['when only the generated file changed', repeat(6, PAIR), editsTo(PAIR[1])],
    ['when the file is deleted', repeat(6, PAIR), { [PAIR[0]]: null }],
    ['about tests', repeat(6, ['src/a.js', 'test/a.js']), editsTo('src/a.js')],
    ['about code when its docs are corrected', repeat(6, ['src/a.js', 'docs/a.md']), editsTo('docs/a.md')],
    [
      'about a similar file that only wide commits join',
      repeat(12, (round) => ['src/a.js', 'src/b.js', ...repeat(6, (other) => `lib/${round}/${other}.js`)]),
      editsTo('src/a.js'),
    ],
    ['about what only releases join', withSubject('Release 1.2.3', ['a.js', 'b.js']), editsTo('a.js')],
    [
      'about what only sweeps join',
      repeat(
        6,
        repeat(20, (round) => `src/${round}.js`),
      ),
      editsTo('src/0.js'),
    ],
  ])('%s', async (_, commits, files) => {
    expect(await findingsAfter(commits, files)).toEqual([]);
  });

  test('for a comment', async () => {
    const repository = createHistory(repeat(6, ['src/a.js', 'src/b.js']));
    const files = { 'src/a.js': `// Why.\n${repository.read('src/a.js')}` };
    expect(await stagedFindings(repository, CODE, files)).toEqual([]);
  });

  test('about a companion that is gone', async () => {
    const repository = createHistory(repeat(6, PAIR));
    repository.commit({ [PAIR[1]]: null });
    expect(await stagedFindings(repository, CODE, editsTo(PAIR[0]))).toEqual([]);
  });

  test('about a companion that the config ignores', async () => {
    const start = { '.change-facts.json': '{ "ignore": ["generated/"] }' };
    expect(await findingsAfter(repeat(6, PAIR), editsTo(...PAIR), start)).toEqual([]);
  });

  test('when an earlier commit of the branch changed the companion', async () => {
    const repository = createHistory(repeat(6, PAIR));
    repository.git('switch', '--quiet', '--create', 'feature');
    repository.commit(editsTo(PAIR[1]));
    expect(await stagedFindings(repository, CODE, editsTo(PAIR[0]))).toEqual([]);
  });
});

describe('a new file and the index of its siblings', () => {
  const NAMES = ['cart', 'users', 'orders', 'billing', 'search'];
  const tree = (pattern, index, entry) => ({
    ...Object.fromEntries(NAMES.map((name) => [pattern.replace('*', name), '\n'])),
    [index]: NAMES.map((name) => `${entry.replaceAll('*', name)}\n`).join(''),
  });
  const ROUTES = tree('routes/*.js', 'app.js', "use(require('./routes/*'));");
  const find = async (before, after) =>
    (await factsInMemory(before, after)).warnings.filter(({ code }) => code === 'COMPANION_NOT_CHANGED');

  test.each([
    ['src/icons/*.ts', 'src/icons/index.ts', "export * from './*.js';"],
    ['plugins/*/index.js', 'plugins/index.js', "import './*';"],
    ['src/rules/*.rs', 'src/rules/mod.rs', 'pub mod *;'],
    ['src/rules/*.ts', 'src/rules.ts', "export * from './rules/*';"],
    ['docs/guide/*.md', 'mkdocs.yml', '- guide/*.md'],
    ['docs/guide/*.rst', 'docs/guide/index.rst', '   *'],
    ['Core/Jobs/*.cs', 'Core/Core.csproj', '<Compile Include="Jobs\\*.cs" />'],
    ['src/*.js', 'package.json', '"./src/*.js"'],
  ])('%s in %s', async (pattern, index, entry) => {
    const [before, path] = [tree(pattern, index, entry), pattern.replace('*', 'refunds')];
    expect(await find(before, { [path]: '\n' })).toMatchObject([
      { level: 'warning', path, message: `is missing from ${index}, which lists at least 5 others` },
    ]);
    expect(await find(before, { [path]: '\n', [index]: before[index] + entry.replaceAll('*', 'refunds') })).toEqual([]);
  });

  test.each([
    ['app/models/*.py', 'app/models/__init__.py', 'from .* import model'],
    ['locales/*.json', 'i18n.js', "import * from './locales/*.json';"],
    ['src/parts/*.js', 'src/home.js', "import './parts/*';"],
    ['docs/*.md', 'README.md', '[*](docs/*.md)'],
  ])('%s in %s is a note', async (pattern, index, entry) => {
    const path = pattern.replace('*', 'refunds');
    expect(await find(tree(pattern, index, entry), { [path]: '\n' })).toMatchObject([
      { level: 'note', message: `${path} is missing from ${index}, which lists at least 5 others` },
    ]);
  });

  test.each([
    ['a sibling uses it', {}, { 'routes/cart.js': "require('./refunds');\n" }],
    ['an earlier commit came to use it', { 'routes/cart.js': "require('./refunds');\n" }, {}],
    ['the index leaves out others too', { 'routes/a.js': '\n', 'routes/b.js': '\n' }, {}],
    ['the names are only words', { 'app.js': `run(${NAMES.join(', ')});\n` }, {}],
    ['only a test lists them', { 'app.js': '\n', 'app.test.js': ROUTES['app.js'] }, {}],
  ])('is silent when %s', async (_, before, after) => {
    expect(await find({ ...ROUTES, ...before }, { 'routes/refunds.js': '\n', ...after })).toEqual([]);
  });

  test('does not count a namesake from another folder as listed', async () => {
    const before = { ...tree('src/utils/*.ts', 'api.yml', '- src/utils/*.ts'), 'src/utils/zip.ts': '\n' };
    before['api.yml'] += '- src/middleware/zip\n';
    expect(await find(before, { 'src/utils/refunds.ts': '\n' })).toEqual([]);
  });

  test('is found in git, without history', async () => {
    const findings = await stagedFindings(createHistory([], ROUTES), 'COMPANION_NOT_CHANGED', {
      'routes/refunds.js': '\n',
    });
    expect(findings).toMatchObject([{ level: 'warning', paths: ['app.js'] }]);
  });

  test.each([
    [['README.md', 'mkdocs.yml'], [{ level: 'warning', paths: ['mkdocs.yml'] }]],
    [['README.md'], [{ level: 'note', paths: ['README.md'] }]],
    [['versioned_sidebars/v1.yml'], []],
  ])('of %s, only the navigation gives a warning in git', async (indexes, expected) => {
    const before = Object.assign({}, ...indexes.map((index) => tree('docs/*.md', index, '- docs/*.md')));
    const added = { 'docs/refunds.md': '\n' };
    expect(await stagedFindings(createHistory([], before), CODE, added)).toMatchObject(expected);
  });
});
