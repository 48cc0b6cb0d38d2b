import { expect, test } from 'vitest';
import { findingsOf } from '../../support/repository.js';
import { checkUsers } from './stale.js';

const PRICE = { 'price.ts': 'export function total() {}\nfunction hidden() {}\nexport const MAX_SIZE = 1;\n' };

test.each([
  [
    'an import of what a module does not export',
    {
      ...PRICE,
      'index.ts': "export * from './price';",
      'open.js': 'Object.assign(exports, load());',
      'typed.js': 'export const a = 1;',
      'typed.d.ts': 'export type Shape = 1;',
      'old.ts': "import { broken } from './price';",
    },
    {
      'a.ts': "import {\n  total,\n  totl, // missing\n  hidden, // missing\n} from './price';",
      'b.ts':
        "import main from './price'; // missing\nimport { total } from '.';\nexport { other } from '.'; // missing",
      'c.js': "const { gone } = require('./price'); // missing\nconst { any } = require('./open');",
      'd.ts':
        "import type { Shape } from './typed.js';\nimport Worker from './price?worker';\nimport { a } from 'library';",
      'e.ts': "// @ts-expect-error\nimport { no } from './price';\nconst a = `\nimport { none } from './price'`;",
      'old.ts': "import { broken, total } from './price';",
    },
  ],
  [
    'the same in Python',
    { 'shop/__init__.py': 'from .price import *\n', 'shop/price.py': 'def total():\n    pass\nif a:\n    RATE = 1\n' },
    {
      'a.py':
        'from shop.price import total, RATE\nfrom shop.price import totl  # missing\nfrom shop import price, total, _version\n',
      'b.py': 'try:\n    from shop.price import fast\nexcept ImportError:\n    fast = None\n',
      'c.py': 'from shop import nothing  # missing\n',
    },
  ],
  [
    'a name that a package lacks is told once',
    { 'shop/__init__.py': 'A = 1\n' },
    { 'c.py': 'from shop import nothing  # missing\n' },
  ],
  [
    'an import that the change adds of an export that it removes is one finding',
    PRICE,
    { 'price.ts': 'export const MAX_SIZE = 1;\n', 'a.ts': "import { total } from './price'; // stale" },
  ],
  [
    'a removed import whose name is still used',
    {
      'a.ts':
        "import { join, URL } from 'x';\nimport type { Shape } from 'y';\nexport const a: Shape = join(new URL(b));",
      'b.ts': "import { join } from 'x';\nexport const a = join();",
      'c.py': 'import os\nimport json\nos.getcwd()\ndef f(json):\n    return json\n',
    },
    {
      'a.ts': 'export const a: Shape = // missing\n  join(new URL(b)); // missing',
      'b.ts': 'const { join } = tools;\nexport const a = join();',
      'c.py': 'os.getcwd()  # missing\ndef f(json):\n    return json\n',
    },
  ],
  [
    'a new use of a standard module that nothing imports',
    { 'a.py': 'def f(a):\n    return a\n' },
    { 'a.py': 'def f(a, time):\n    json.dumps(a)  # missing\n    _n(a)\n    return time.hour + injected.size\n' },
  ],
  [
    'a new use of what other files export or import',
    {
      ...PRICE,
      'other.ts': "import path from 'node:path';\nimport { Button } from 'ui';",
      'a.tsx': 'export const a = 1;\n',
      'shop.py': 'import json\ndef total():\n    pass\n',
    },
    {
      'a.tsx':
        'export const a = 1;\ntotal(); // missing\npath.join(a); // missing\nuse(MAX_SIZE); // missing\n<Button />; // missing\nunheardOf(); a.hidden();',
      'd.ts': 'export const d = `${f(\n  path.sep, // missing\n)}`;',
      'b.ts': 'export function b(total, { path }) {\n  total(path.length); // MAX_SIZE(\n}',
      'c.py': 'def f(a):\n    return total(a)  # missing\nprint(json.dumps(1))  # missing\n',
    },
  ],
  [
    'names that need no import',
    {
      ...PRICE,
      'setup.ts': "import $ from 'jquery';\nimport dayjs from 'dayjs';\nwindow.dayjs = dayjs;",
      'global.d.ts': 'declare const MAX_SIZE: number;',
      'old.ts': 'export const a = total();',
      'older.ts': 'export const a = total();',
      'shop.py': 'def count():\n    pass\n',
    },
    {
      'a.ts': 'export const a = dayjs(MAX_SIZE, total());',
      'old.ts': 'export const a = total();\ntotal();',
      'script.js': 'hidden();',
      'b.py': 'from library import *\ncount()\n',
    },
  ],
  ['a project that imports automatically', { ...PRICE, 'nuxt.config.ts': '' }, { 'a.ts': 'export const a = total();' }],
])('%s', async (_, before, after) => {
  const { found, marked } = await checkUsers(before, after);
  expect(found).toEqual(marked);
});

test('says what is missing from where, in a real repository', async () => {
  const findings = await findingsOf('MISSING_REFERENCE', PRICE, {
    'a.ts': "import { totl } from './price';\ntotal();\n",
  });
  expect(findings.map(({ line, message }) => `${line} ${message}`)).toEqual([
    '1 `totl` is not exported by price.ts',
    '2 `total` is used but not imported',
  ]);
});
