import { expect, it } from 'vitest';
import { factsInMemory } from '../support/memory.js';
import { createRepository } from '../support/repository.js';

const missing = async (repository, source) =>
  (await repository.facts(source)).warnings.filter(({ code }) => code === 'MISSING_REFERENCE');

it('names an import of no file, then the `git add` once the file is there, and is silent once it is staged', async () => {
  const repository = createRepository({ 'README.md': '# Shop\n' });
  repository.stage({ 'src/cart.ts': "\ufeffimport { money } from './my money';\r\n" });
  const [absent] = await missing(repository);
  expect(absent).toMatchObject({
    level: 'warning',
    path: 'src/cart.ts',
    line: 1,
    message: '`./my money` leads to no file',
  });

  repository.write({ 'src/my money.ts': 'export const money = 1;\n' });
  const [untracked] = await missing(repository);
  expect(untracked.help).toMatch(/git add ["']src\/my money\.ts["']$/);
  expect(untracked.id).toBe(absent.id);
  expect(await missing(repository, { kind: 'worktree' })).toEqual([]);

  repository.git('add', 'src/my money.ts');
  expect(await missing(repository)).toEqual([]);
});

it('is silent on the address of a folder, a method named import and the globals of a test runner', async () => {
  const repository = createRepository({
    'packages/a.txt': 'a\n',
    'a.test.ts': "import { expectTypeOf, vitest } from 'vitest';\n",
  });
  repository.stage({
    'a.ts':
      "new URL('./packages', import.meta.url);\nrunner.import('./entry.js');\nnew URL('./gone', import.meta.url);\n",
    'b.ts': "import './packages';\n",
    'b.test.ts': 'export const check = expectTypeOf(vitest.fn());\n',
  });
  expect((await missing(repository)).map(({ path, line }) => `${path}:${line}`)).toEqual(['a.ts:3', 'b.ts:1']);
});

it('is silent on a sample workflow, and on a request that is cut inside an expression', async () => {
  const repository = createRepository({ 'package.json': '{}', 'pages/api/v1/links.ts': '', 'next.config.js': '' });
  const steps = 'steps:\n  - run: npm run build\n';
  repository.stage({
    'docs/deploy.yml': steps,
    '.github/workflows/ci.yml': steps,
    'a.ts': ['{link?.path}', '{id}/gone'].map((rest) => `fetch(\`/api/v1/$${rest}\`);\n`).join(''),
  });
  const places = (await missing(repository)).map(({ path, line }) => `${path}:${line}`);
  expect(places).toEqual(['.github/workflows/ci.yml:2', 'a.ts:2']);
});

it('is silent on what a build makes, but not on its like', async () => {
  const repository = createRepository({ '.goreleaser.yml': 'builds:\n  - binary: shop-musl\n' });
  repository.stage({
    Dockerfile: 'FROM x\nCOPY shop-musl /bin/\nCOPY shop-arm /bin/\n',
    'src/a.js': "import './site.compiled.css';\nimport './site.css';\nimport '../dist-old/shop';\n",
  });
  expect((await missing(repository)).map(({ path, line }) => `${path}:${line}`)).toEqual([
    'Dockerfile:3',
    'src/a.js:2',
  ]);
});

it('names a key whose text was written but not staged', async () => {
  const repository = createRepository({ 'locales/en.json': '{"save": "Save"}\n' });
  repository.stage({ 'a.js': "t('saveDraft');\n" });
  repository.write({ 'locales/en.json': '{"save": "Save", "saveDraft": "Save draft"}\n' });
  expect(await missing(repository)).toMatchObject([{ help: expect.stringContaining('git add locales/en.json') }]);
});

it.each([
  ['_retry', {}, ['MISSING_REFERENCE']],
  ['_version', {}, []],
  ['old', { 'shop/__init__.py': 'sys.modules["shop.old"] = new\n' }, []],
  ['old', { 'shop/__init__.py': 'if "pytest" in sys.modules:\n    pass\n' }, ['MISSING_REFERENCE']],
  ['_speedups', { 'ext/speedups.c': 'int a;\n' }, []],
])('a Python import of %s, beside %j', async (name, others, codes) => {
  const before = { 'shop/__init__.py': 'from .cart import *\n', 'shop/cart.py': 'a = 1\n', ...others };
  const { warnings } = await factsInMemory(before, { 'shop/cart.py': `from .${name} import b\na = b\n` });
  expect(warnings.map(({ code }) => code).filter((code) => code.endsWith('REFERENCE'))).toEqual(codes);
});

it("Spring's empty English messages do not hide a key that is missing or went", async () => {
  const page = (key) => `<h2 th:text="#{${key}}">Hello</h2>\n`;
  const before = {
    'messages/messages.properties': 'welcome=Welcome\nowner=Owner\n',
    'messages/messages_en.properties': '# Falls back on the default\n',
    'templates/welcome.html': page('welcome'),
  };
  const codesOf = async (change) => (await factsInMemory(before, change)).warnings.map(({ code }) => code);
  expect(await codesOf({ 'templates/welcome.html': page('greeting') })).toContain('MISSING_REFERENCE');
  const chosen = '<b th:with="text=${isNew} ? #{greeting} : #{owner}">Hello</b>\n';
  expect(await codesOf({ 'templates/welcome.html': chosen })).toContain('MISSING_REFERENCE');
  expect(await codesOf({ 'templates/welcome.html': page('owner') })).not.toContain('MISSING_REFERENCE');
  expect(await codesOf({ 'messages/messages.properties': 'owner=Owner\n' })).toContain('STALE_REFERENCE');
});

it('a star import may supply a name of a Python package', async () => {
  const before = { 'shop/__init__.py': 'from vendor import *\n', 'shop/cart.py': 'a = 1\n' };
  const { warnings } = await factsInMemory(before, { 'shop/cart.py': 'from . import b\na = b\n' });
  expect(warnings.map(({ code }) => code)).not.toContain('MISSING_REFERENCE');
});
