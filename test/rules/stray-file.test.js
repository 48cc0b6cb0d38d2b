import { expect, test } from 'vitest';
import { collectFacts } from '../../src/index.js';
import { factsInMemory } from '../support/memory.js';
import { createRepository } from '../support/repository.js';

const strays = ({ warnings }) => warnings.filter(({ code }) => code === 'STRAY_FILE');
const filesOf = (paths) => Object.fromEntries(paths.map((path) => [path, `${path}\n`]));
const adding = async (path, ...tracked) => strays(await factsInMemory(filesOf(tracked), filesOf([path])));

test.each([
  [
    'backup',
    ['a.ts.orig', 'a.PY.BAK', 'src/.a.ts.swp', 'test/a.js.orig', 'a.ts~', '#a.py#', 'a_BACKUP_42.ts', 'a.ts-e'],
  ],
  ['spare copy', ['src/cart copy.ts', 'Cart - Copy (2).cs']],
  ['file manager', ['.DS_Store', 'test/fixtures/.DS_Store', 'img/Thumbs.db']],
  ['installed', ['node_modules/a/index.js', 'api/.venv/pyvenv.cfg']],
  ['cache', ['tests/__pycache__/a.pyc', '.coverage', 'web/.next/trace', 'App/obj/Debug/a.txt']],
  ['a run left', ['yarn-error.log', 'nohup.out', 'prisma/dev.db']],
  ['compiled', ['src/Main.class', 'shop-1.0.gem', 'app/export.zip']],
  ['scratch', ['t.py', 'tmp2.json', 'out.txt', 'test_output.txt', '0001-Mend-it.patch']],
  ['mistyped', ['admin@web1', 'root@10.0.0.5', 'git status', 'tatus', '=2.0', ':wq', '--force', 'nul', '1', '~/a.txt']],
])('knows a %s', async (words, paths) => {
  for (const path of paths)
    expect(await adding(path), path).toMatchObject([{ message: expect.stringContaining(words) }]);
});

test.each([
  ['logo@2x.png'],
  ['x.svg'],
  ['patches/left-pad@1.3.0.patch'],
  ['deploy/worker@.service'],
  ['docs/git tips.md'],
  ['img/photo (1).jpg'],
  ['src/log.ts'],
  ['src/temp.ts'],
  ['public/press-kit.zip'],
  ['maps/b.zip', 'maps/a.zip'],
  ['src/venv.py'],
  ['test/fixtures/node_modules/a/index.js'],
  ['tests/data/access.log'],
  ['vendor/a/Cargo.toml.orig'],
  ['tmp/cache/.keep'],
  ['node_modules/b/index.js', 'node_modules/a/index.js'],
  ['runs/2.log', 'runs/1.log'],
])('is silent on %s', async (...paths) => {
  expect(await adding(...paths)).toEqual([]);
});

test('gives one finding for a sort, with a command that takes out just those', async () => {
  const repository = createRepository({ 'a.js': '' });
  repository.stage(filesOf(['node_modules/a/a.js', 'node_modules/a/b.js', '*', 'b.js']));
  const findings = strays(await repository.facts());
  expect(findings.map(({ message }) => message)).toEqual([
    'looks like the work of a mistyped command',
    'node_modules/ (2 files) looks like installed packages',
  ]);
  expect(strays(collectFacts(`${repository.git('diff', '--cached')}\n`))).toEqual(findings);
  for (const { help } of findings) repository.run('sh', ['-c', help.slice(help.indexOf('git rm'))]);
  expect(repository.git('ls-files')).toBe('a.js\nb.js');
});

test('its command does not fail on a file that git does not track yet', async () => {
  const repository = createRepository({ 'a.js': 'a\n' });
  repository.write({ 'a.js.bak': 'a\n' });
  const [{ help }] = strays(await repository.facts({ kind: 'worktree' }));
  expect(repository.run('sh', ['-c', help.slice(help.indexOf('git rm'))]).status).toBe(0);
});

test('knows a compiled program, and a repository that is no submodule', async () => {
  const repository = createRepository({ 'a.js': 'a\n' });
  repository.stage({ server: '\0ELF' });
  repository.git('update-index', '--chmod=+x', 'server');
  repository.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},inner`);
  const found = async () => strays(await repository.facts()).map(({ path }) => path);
  expect(await found()).toEqual(['inner', 'server']);
  repository.write({ '.gitmodules': '[submodule "inner"]\n\tpath = inner\n' });
  repository.git('add', '.gitmodules');
  expect(await found()).toEqual(['server']);
});
