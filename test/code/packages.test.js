import { expect, test } from 'vitest';
import { entriesOf, packageOf, readPackages } from '../../src/code/packages.js';
import { codebaseOf } from '../support/memory.js';

const codebase = codebaseOf({
  'package.json': '{ "name": "root", "private": true, "scripts": { "test": "vitest" } }',
  'node_modules/a/package.json': '{ "name": "installed" }',
  'ui/package.json': JSON.stringify({
    name: 'ui',
    exports: { '.': { types: './dist/index.d.ts', import: './dist/index.mjs' }, './icons/*': './dist/icons/*.js' },
  }),
  'ui/src/index.ts': '',
  'ui/src/inner.ts': '',
  'ui/src/icons/star.tsx': '',
  'broken/package.json': '{',
  'lib/pyproject.toml': '[project]\r\nname = "My.Lib"\r\nclassifiers = []\r\n',
  'lib/src/my_lib/__init__.py': '',
  'api/pyproject.toml': '[project]\nname = "api"\n',
  'crate/Cargo.toml': '[package]\nname = "c"\ndescription = "x"\npublish = false\n',
  'crate/src/lib.rs': '',
  'go/go.mod': 'module example.com/g\n',
});

test.each([
  ['docs/a.md', { folder: '.', name: 'root', published: false, scripts: { test: 'vitest' } }, []],
  ['ui/src/inner.ts', { ecosystem: 'npm', published: true }, ['ui/src/index.ts', 'ui/src/icons/star.tsx']],
  ['broken/a.js', { folder: 'broken', unreadable: true }, []],
  ['lib/tests/a.py', { name: 'my-lib', published: true }, ['lib/src/my_lib/__init__.py']],
  ['api/a.py', { ecosystem: 'python', published: false }, []],
  ['crate/src/a.rs', { ecosystem: 'cargo', published: false }, ['crate/src/lib.rs']],
  ['go/a.go', { name: 'example.com/g', published: true }, []],
])('the package of %s', async (path, expected, entries) => {
  const found = await packageOf(path, codebase);
  expect(found).toMatchObject(expected);
  expect(await entriesOf(found, codebase)).toEqual(entries);
});

test('packages are found by ecosystem, and installed ones are left out', async () => {
  expect((await packageOf('lib/a.js', codebase, 'npm')).name).toBe('root');
  expect((await readPackages('package.json', codebase)).map(({ folder }) => folder)).toEqual(['broken', '.', 'ui']);
});
