import { expect, test } from 'vitest';
import { packages } from '../../src/facts/references/kinds/package.js';
import { analysisInMemory } from '../support/memory.js';
import { findingsOf } from '../support/repository.js';

const CODE = 'DEPENDENCY_UNDECLARED';
const manifest = (names, fields = {}, path = 'package.json') => ({
  [path]: JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, '1'])), ...fields }, null, 2),
});
const NPM = manifest(['react', '@types/estree']);
const PIP = { 'requirements.txt': 'PyYAML\nflask\npython-dotenv\nbeautifulsoup4\n# psutil\n', 'app/util.py': '' };
const ZOD = "import { z } from 'zod';\n";
const added = (name, from = 'package.json') => `\`${name}\` is used, but ${from} does not declare it`;
const removed = (name) => `\`${name}\` was removed, but is still used in 1 place`;

test('names the new import, and the uses that a removed dependency leaves', async () => {
  const before = { ...manifest(['execa']), 'a.js': "\nconst run = require('execa');\n" };
  expect(await findingsOf(CODE, before, { ...manifest([]), 'b.ts': ZOD })).toMatchObject([
    { level: 'warning', path: 'b.ts', line: 1, message: added('zod') },
    { level: 'warning', path: 'package.json', message: removed('execa'), related: [{ path: 'a.js', line: 2 }] },
  ]);
});

test.each([
  ['a scoped subpath', NPM, { 'a.js': "export * from '@acme/ui/button';" }, added('@acme/ui')],
  ['a dynamic import', NPM, { 'a.js': "await import('zod');" }, added('zod')],
  ['a type that nothing supplies', NPM, { 'a.ts': "import type { Z } from 'zod';" }, added('zod')],
  [
    'what only a sibling declares',
    { ...manifest(['zod'], {}, 'a/package.json'), 'a/a.js': ZOD, ...manifest([], {}, 'b/package.json') },
    { 'b/b.js': ZOD },
    added('zod', 'b/package.json'),
  ],
  [
    'a new script',
    NPM,
    manifest(['react', '@types/estree'], { scripts: { b: 'A=1 tsc -p . && make' } }),
    added('typescript'),
  ],
  [
    'a script that stays',
    manifest(['rimraf'], { scripts: { c: 'rimraf dist' } }),
    manifest([], { scripts: { c: 'rimraf dist' } }),
    removed('rimraf'),
  ],
  ['a Python import', PIP, { 'app/a.py': 'import os, psutil\n' }, added('psutil', 'requirements.txt')],
  [
    'a module of another name',
    { ...PIP, 'a.py': 'import yaml\n' },
    { 'requirements.txt': 'flask\n' },
    removed('pyyaml'),
  ],
  [
    'a pyproject',
    {
      'pyproject.toml': '[project]\nname = "a"\ndependencies = ["pillow", "six"]\n',
      'a.py': 'from PIL import Image\n',
    },
    { 'pyproject.toml': '[project]\nname = "a"\ndependencies = ["six"]\n' },
    removed('pillow'),
  ],
  [
    'declared, built in or relative',
    NPM,
    { 'a.js': "import 'react/jsx'; import 'fs/promises'; import 'node:test'; import 'virtual:x';" },
  ],
  ['declared above', { ...manifest(['zod']), ...manifest([], {}, 'b/package.json') }, { 'b/b.js': ZOD }],
  ['a peer', manifest([], { peerDependencies: { zod: '*' } }), { 'a.js': ZOD }],
  ['a member of the workspace', { ...NPM, ...manifest([], { name: 'zod' }, 'z/package.json') }, { 'a.js': ZOD }],
  ['types alone', NPM, { 'a.ts': "import type { Node } from 'estree';" }],
  [
    'an alias of TypeScript',
    { ...NPM, 'tsconfig.json': '{"compilerOptions":{"paths":{"zod":["./gen/z"]}}}' },
    { 'a.ts': ZOD },
  ],
  ['an alias of a bundler', { ...NPM, 'vite.config.js': "export default { alias: { zod: './z' } };" }, { 'a.js': ZOD }],
  ['a folder of the project', { ...NPM, 'src/ui/b.js': '' }, { 'src/a.js': "import 'ui/b';" }],
  ['an optional import', NPM, { 'a.js': "try { require('zod'); } catch {}\nimport('pg').catch(() => {});" }],
  ['a comment or string', NPM, { 'a.js': `// ${ZOD}const code = \`${ZOD}\`;` }],
  ['a fixture or sample', NPM, { 'test/fixtures/a.js': ZOD, 'examples/a.js': ZOD }],
  ['no manifest', {}, { 'a.js': ZOD, 'a.py': 'import psutil\n' }],
  ['what was undeclared before', { ...NPM, 'old.js': ZOD }, { 'a.js': ZOD }],
  [
    'a dependency that moves to the root',
    { ...manifest([]), ...manifest(['zod'], {}, 'b/package.json'), 'b/b.js': ZOD },
    { ...manifest(['zod']), ...manifest([], {}, 'b/package.json') },
  ],
  ['a dependency that goes with its uses', { ...manifest(['zod']), 'a.js': ZOD }, { ...manifest([]), 'a.js': '' }],
  [
    'a tool that npx fetches',
    manifest(['rimraf'], { scripts: { c: 'npx rimraf a' } }),
    manifest([], { scripts: { c: 'npx rimraf a' } }),
  ],
  [
    'Python modules by any name',
    PIP,
    { 'a.py': 'import yaml, dotenv, bs4, werkzeug, tomllib, util\nfrom app import util\n' },
  ],
  [
    'optional Python imports',
    PIP,
    { 'a.py': 'try:\n    import ujson\nexcept ImportError:\n    pass\nif TYPE_CHECKING:\n    import numpy\n' },
  ],
  [
    'a distribution that comes with its import',
    PIP,
    { 'requirements.txt': `${PIP['requirements.txt']}odd-name\n`, 'a.py': 'import other\n' },
  ],
])('%s', async (_, before, after, message) => {
  const { warnings } = (await analysisInMemory(before, after)).report.facts;
  expect(warnings.filter(({ code }) => code === CODE).map((each) => each.message)).toEqual(message ? [message] : []);
});

test('a bump, or an edit to an import that stays, needs no look at the tree', async () => {
  const before = { ...manifest(['zod']), 'a.ts': ZOD };
  const after = {
    'package.json': before['package.json'].replace('1', '2'),
    'a.ts': `${ZOD.replace('z ', 'y ')}import 'fs';`,
  };
  expect((await analysisInMemory(before, after)).evidence.files.map(packages.concerns)).toEqual([false, false]);
});

test('takes `@assets` for an alias that it cannot see', async () => {
  expect(await findingsOf(CODE, NPM, { 'a.js': "import logo from '@assets/shop/logo.svg';" })).toEqual([]);
});
