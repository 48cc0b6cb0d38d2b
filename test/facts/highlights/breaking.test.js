import { expect, test } from 'vitest';
import { accountOf, lines } from './account.js';

const js = (name, parameters = 'x') => `export function ${name}(${parameters}) {\n  return x + '${name}';\n}\n`;
const npm = (more) => ({
  'package.json': JSON.stringify({ name: 'lib', version: '1.0.0', exports: './dist/index.js', ...more }),
});
const ENTRY = "export * from './a';\nexport { b } from './b';\n";
const LIBRARY = { ...npm(), 'src/index.ts': ENTRY, 'src/a.ts': js('a') + js('c'), 'src/b.ts': js('b') + js('helper') };
const PYTHON = {
  'pyproject.toml': '[project]\nname = "lib"\nversion = "1"\n',
  'lib/__init__.py': 'from ._config import *\n\n__all__ = ["Context", "Limits"]\nscope = locals()\n',
  'lib/_config.py': lines(
    '__all__ = ["Context", "Limits"]',
    'class Context: pass',
    'class Limits: pass',
    'def helper(): pass',
  ),
};
const go = (name, ...functions) => `package ${name}\n\n${functions.map((each) => `func ${each}() {}\n`).join('')}`;
const MODULE = { 'go.mod': 'module example.com/lib\n', 'store/a.go': go('store', 'Get', 'Put') };
const CLASS = 'export class Cart {\n  private cache = 1;\n  size = 2;\n}\n';
const route = (path) => `app.delete('${path}', remove);\n`;
const GET = '  [HttpGet]\n  public Cart Get() { return cart; }\n';
const controller = (base, body = '') => ({ 'CartController.cs': `class CartController : ${base}\n{\n${body}}\n` });
const sso = (condition) => `if (${condition}) {\n  connect(process.env.SSO_ID!);\n}\n`;

test.each([
  ['a name that `export *` passes on', LIBRARY, { 'src/a.ts': js('a') }, ['Removes `c` (`src/a.ts`)']],
  [
    'a dropped re-export',
    LIBRARY,
    { 'src/index.ts': "export * from './a';\n" },
    ['No longer exports `b` (`src/index.ts`)'],
  ],
  [
    'a dropped `export *`',
    LIBRARY,
    { 'src/index.ts': "export { b } from './b';\n" },
    ['No longer exports `a`, `c` (`src/index.ts`)'],
  ],
  [
    'a new required parameter',
    LIBRARY,
    { 'src/b.ts': js('b', 'x, y') + js('helper') },
    ['`b` now requires `y`: `b(x)` → `b(x, y)` (`src/b.ts`)'],
  ],
  [
    'a moved file that is imported by its path',
    { ...LIBRARY, ...npm({ exports: { './*': './dist/*.js' } }) },
    { 'src/b.ts': null, 'src/d.ts': LIBRARY['src/b.ts'] },
    ['Renames `b.ts` to `d.ts`'],
  ],
  [
    'a moved file that keeps its import path',
    { ...LIBRARY, ...npm({ exports: { './*': './dist/*.js' } }) },
    { 'src/b.ts': null, 'src/b.mts': LIBRARY['src/b.ts'] },
    [],
  ],
  [
    'a namespace that became an object',
    { ...LIBRARY, 'src/index.ts': "export * as A from './a';\n" },
    { 'src/index.ts': "import { a } from './a';\nexport const A = { a };\n", 'src/a.ts': js('a') },
    [],
  ],
  ['an export that the entry does not offer', LIBRARY, { 'src/b.ts': js('b') }, []],
  [
    'a move behind the entry',
    LIBRARY,
    { 'src/a.ts': js('a'), 'src/c.ts': js('c'), 'src/index.ts': `${ENTRY}export * from './c';\n` },
    [],
  ],
  ['a helper of a private application', { ...LIBRARY, ...npm({ private: true }) }, { 'src/a.ts': js('a') }, []],
  ['a private field', { ...LIBRARY, 'src/a.ts': CLASS }, { 'src/a.ts': CLASS.replace(/ {2}private.*\n/, '') }, []],
  [
    'a public field',
    { ...LIBRARY, 'src/a.ts': CLASS },
    { 'src/a.ts': CLASS.replace(/ {2}size.*\n/, '') },
    ['`Cart` no longer has `size` (`src/a.ts`)'],
  ],
  [
    'a Python class in `__all__`',
    PYTHON,
    Object.fromEntries(
      Object.entries(PYTHON).map(([path, text]) => [path, text.replace(/"Context", |class Context.*\n/g, '')]),
    ),
    ['Removes `Context` (`lib/_config.py`)'],
  ],
  ['a Python helper', PYTHON, { 'lib/_config.py': PYTHON['lib/_config.py'].replace(/def.*\n/, '') }, []],
  ['a Go library', MODULE, { 'store/a.go': go('store', 'Get') }, ['Removes `Put` (`store/a.go`)']],
  ['a Go program', { ...MODULE, 'main.go': go('main', 'main') }, { 'store/a.go': go('store', 'Get') }, []],
  ['a Rails application', { Gemfile: '', 'lib/a.rb': 'def a; end\ndef b; end\n' }, { 'lib/a.rb': 'def a; end\n' }, []],
  [
    'a removed route',
    { 'a.js': route('/a') + route('/items/:id') },
    { 'a.js': route('/a') },
    ['Removes `DELETE /items/:id`'],
  ],
  [
    'an export that is marked as internal',
    { ...LIBRARY, 'src/a.ts': `${js('a')}/**\n * @internal\n */\n${js('c')}` },
    { 'src/a.ts': js('a') },
    [],
  ],
  [
    'the route of a whole controller',
    controller('Controller', GET),
    controller('Controller'),
    ['Removes `GET …/` in `CartController.cs`'],
  ],
  ['a route that a new base may declare', controller('Controller', GET), controller('CrudController'), []],
  ['a required variable', { 'a.ts': '' }, { 'a.ts': sso('user') }, ['Requires the environment variable `SSO_ID`']],
  ['a variable that another one switches on', { 'a.ts': '' }, { 'a.ts': sso('process.env.SSO') }, []],
  [
    'a renamed route',
    { 'a.js': route('/items') },
    { 'a.js': route('/things') },
    ['Renames `DELETE /items` to `DELETE /things`'],
  ],
  [
    'a route that moved under a prefix',
    { 'a.js': route('/api/items/:id') },
    { 'a.js': '', 'b.js': route('/items/:key') },
    [],
  ],
])('%s', async (_, before, after, expected) => {
  const { breaking, highlights } = await accountOf(before, after);
  expect(breaking).toEqual(expected);
  expect(highlights[0].breaking).toBe(expected.length > 0);
});

test('the subject names what breaks, before what is new', async () => {
  expect(
    (await accountOf(LIBRARY, { 'src/a.ts': `${js('a')}export const raw = () => [1, 2].map(String);\n` })).subject,
  ).toBe('Remove c');
});
