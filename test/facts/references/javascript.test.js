import { expect, test } from 'vitest';
import { checkUsers } from './stale.js';

const json = JSON.stringify;
const SIGNATURES = `export interface Handlers {
${'  <A>(a: A): [A]\n\n  // More\n  <\n    A,\n    B extends A = A,\n  >(\n    a: A\n  ): Box<\n    B\n  >\n'.repeat(5)}}
`;

test.each([
  [
    'a type that became ambient',
    {
      'a.ts': 'export interface Token { id: string }\nexport const a: Token = make();',
      'b.ts': "import type { Token } from './a'; // stale",
    },
    { 'a.ts': 'export const a: Token = make();', 'types.d.ts': 'interface Token { id: string }' },
  ],
  [
    'a removed export, however it is imported',
    {
      'src/price.ts': 'export function total() {}\nexport const other = 1;',
      'src/named.ts': "import { total } from './price'; // stale",
      'src/aliased.ts': "import {\n  other,\n  total as sum, // stale\n} from './price.js';",
      'src/space.ts': "import * as p from './price';\np.other;\np.total(); // stale\nfunction f(p) { p.total() }",
      'src/required.cjs': "const { total } = require('./price'); // stale\nrequire('./price').total(); // stale",
      'src/dynamic.ts':
        "(await import('./price')).total(); // stale\nimport('./price').then(({ total }) => 1); // stale",
      'src/star.ts': "export * from './price';\nexport * as all from './price';",
      'src/deep/through.ts': "import { total, all } from '../star'; // stale\nall.total(); // stale",
      'src/barrel.ts': "export { total } from './price'; // stale",
      'src/View.vue': "<template/>\n<script setup>\nimport { total } from './price' // stale\n</script>",
      'test/price.test.ts': "import { total } from '../src/price'; // stale",
      'src/namesake.ts': "import { other } from './price';\nexport function total() {}\ntotal();",
      'src/elsewhere.ts': "import { total } from './namesake';\nimport { total as t } from 'price';",
      'src/prose.ts': "// import { total } from './price';\nconst a = `import { total } from './price'`;",
    },
    { 'src/price.ts': 'export const other = 1;' },
  ],
  [
    'a call that is wrong on purpose',
    {
      'src/price.ts': 'export function total(items) {}',
      'src/price.test.ts': [
        "import { total } from './price';",
        '// @ts-expect-error: without a currency',
        'expect(() => total([])).toThrow();',
        'total([]); // stale',
      ].join('\n'),
    },
    { 'src/price.ts': 'export function total(items, currency) {}' },
  ],
  [
    'a file whose generic call signatures have no semicolons',
    {
      'src/types.ts': `${SIGNATURES}export type Old = 1\n`,
      'src/a.ts': "import type { Old } from './types'; // stale",
    },
    { 'src/types.ts': SIGNATURES },
  ],
  [
    'aliases and workspace packages',
    {
      'tsconfig.base.json': `// shared\n${json({ compilerOptions: { baseUrl: '.', paths: { '@core/*': ['packages/core/src/*'] } } })}`,
      'packages/core/package.json': json({
        name: '@shop/core',
        version: '2.0.0',
        exports: { '.': { import: './dist/index.js' } },
        imports: { '#price': './src/price.ts' },
      }),
      'packages/core/src/index.ts': "export * from './price';",
      'packages/core/src/price.ts': 'export const total = 1;\nexport const other = 1;',
      'packages/core/src/own.ts': "import { total } from '#price'; // stale",
      'apps/web/tsconfig.json': json({ extends: '../../tsconfig.base.json' }),
      'apps/web/paths.ts': "import { total } from '@core/price'; // stale",
      'apps/web/base.ts': "import { total } from 'packages/core/src/price'; // stale",
      'apps/web/package.ts': "import { total } from '@shop/core'; // stale",
      'apps/old/package.json': json({ dependencies: { '@shop/core': '^1.0.0' } }),
      'apps/old/pinned.ts': "import { total } from '@shop/core';",
    },
    { 'packages/core/src/price.ts': 'export const other = 1;' },
  ],
  [
    'a name that a re-export keeps alive',
    { 'a.ts': 'export function one() {}\nexport function two() {}', 'use.ts': "import { one, two } from './a';" },
    {
      'a.ts': "export { one } from './b';\nexport * from './c';",
      'b.ts': 'export function one() {}',
      'c.ts': 'export function two() {}',
    },
  ],
  [
    'a barrel that dropped names',
    {
      'lib/a.ts': 'export const one = 1;',
      'lib/b.ts': 'export const two = 1;',
      'lib/index.ts': "export { one } from './a';\nexport * from './b';\nexport const three = 1;",
      'use.ts':
        "import { one } from './lib'; // stale\nimport { two } from './lib'; // stale\nimport { one as o } from './lib/a';",
    },
    { 'lib/index.ts': 'export const three = 1;' },
  ],
  [
    'default exports',
    {
      'gone.ts': 'export default function gone() {}',
      'renamed.ts': 'export default function a() {}',
      'use.ts': "import anything from './gone'; // stale\nimport a from './renamed';",
    },
    { 'gone.ts': 'export function gone() {}', 'renamed.ts': 'export default function b() {}' },
  ],
  [
    'CommonJS modules',
    {
      'a.js': 'function one() {}\nfunction two(a) {}\nmodule.exports = { one, two };',
      'open.js': 'exports.three = 1;',
      'use.js':
        "const a = require('./a');\na.one(); // stale\na.two(1); // stale\nconst { three } = require('./open');",
    },
    { 'a.js': 'function two(a, b) {}\nmodule.exports = { two };', 'open.js': 'Object.assign(exports, load());' },
  ],
  [
    'uses left in the same file',
    { 'a.ts': 'function one() {}\nfunction fetch() {}\nexport function two(a) {}' },
    {
      'a.ts':
        'export function two(a, b) {}\none(); // stale\ntwo(1); // stale\nfetch();\n[].map((one) => one);\nx.one({ one: 1 });',
    },
  ],
  [
    'a new required parameter',
    {
      'price.ts': 'export function format(a: number) {}\nexport default (a) => a',
      'barrel.ts': "export { format as show, default as Main } from './price';",
      'use.ts':
        "import { format } from './price';\nformat(1); // stale\nformat(1, 'EUR');\nformat(...all);\nlist.map(format);\n(format) => format(1);",
      'alias.ts': "import { show } from './barrel';\nshow(1); // stale",
      'main.ts': "import { Main } from './barrel';\nMain(1); // stale",
    },
    { 'price.ts': 'export function format(a: number, currency: string) {}\nexport default (a, b) => a' },
  ],
  [
    'compatible edits',
    {
      'a.ts': 'export function one(a) {}\nexport function two() { 1 }',
      'use.ts': "import { one, two } from './a';\none(1); two();",
    },
    { 'a.ts': 'export function one(a, b?, c = 1) {}\nexport function two() { 2 }' },
  ],
  [
    'fields of a type',
    {
      'user.ts': 'export interface User { name: string; age?: number }\nexport function save(user: User) {}',
      'typed.ts': [
        "import type { User } from './user';",
        "const a: User = { name: '' }; // stale",
        "const b: User = { name: '', email: '' };",
        'const c: User = { ...b };',
        "const d: User[] = [{ name: '' }]; // stale",
        "async function e(): Promise<User> { return { name: '' } } // stale",
        'const f = (user: User | null) => user?.age; // stale',
        'const g = ({ age }: User) => 1; // stale',
        "const h: Partial<User> = { name: '' }, i = { name: '' } as User;",
        'const j = (user: Other) => user.age;',
      ].join('\n'),
      'passed.ts':
        "import { save } from './user';\nsave({ name: '' }); // stale\nsave({ name: '', email: '' });\nsave(user);",
    },
    { 'user.ts': 'export interface User { name: string; email: string }\nexport function save(user: User) {}' },
  ],
  [
    'the props of a component',
    {
      'Button.tsx':
        'type Props = { label: string };\nexport default function Button(props: Props) {}\nexport const Icon = ({ a }: { a: 1 }) => 1',
      'Page.tsx':
        "import B, { Icon } from './Button';\n<B label='' />; // stale\n<B label='' size={1} />;\n<B {...all} />;\n<Icon a={1} />; // stale",
    },
    {
      'Button.tsx':
        'type Props = { label: string; size: number };\nexport default function Button(props: Props) {}\nexport const Icon = ({ b }: { b?: 1 }) => 1',
    },
  ],
  [
    'members of a class or enum',
    {
      'cart.ts':
        'export class Cart { total() {} add(a) {} }\nexport const shared = new Cart();\nexport enum Color { Red, Blue }\nexport class Sub extends Base { up() {} }',
      'use.ts': [
        "import { Cart, Color, Sub } from './cart';",
        'const cart = new Cart(); // stale',
        'cart.total(); // stale',
        'cart.add(1); // stale',
        'cart.add(1, 2); other.total(); new Sub().up();',
        'class Shop { constructor(private c: Cart) {} go() { this.c.total() } } // stale',
        'Color.Red; // stale',
      ].join('\n'),
      'single.ts': "import { shared } from './cart';\nshared.total(); // stale",
    },
    {
      'cart.ts':
        'export class Cart { constructor(id) {} add(a, b) {} }\nexport const shared = new Cart(1);\nexport enum Color { Blue }\nexport class Sub extends Base {}',
    },
  ],
  [
    'a class that became an alias of a computed type',
    {
      'cart.ts': 'export class Cart { total() {} }',
      'use.ts': "import type { Cart } from './cart';\nexport const a = (cart: Cart) => cart.total();",
    },
    { 'cart.ts': 'export type Cart = InstanceType<ReturnType<typeof define>>;' },
  ],
  [
    'a helper of the tests',
    {
      'test/help.ts': 'export function one() {}\nexport {}',
      'test/a.test.ts': "import { one } from './help'; // stale",
    },
    { 'test/help.ts': 'export {}' },
  ],
  [
    'modules that export each other in a circle',
    {
      'a.ts': "export * from './b';\nexport const one = 1;",
      'b.ts': "export * from './a';",
      'use.ts': "import { one } from './b'; // stale",
    },
    { 'a.ts': "export * from './b';" },
  ],
  [
    'members of a class that extends a known class of a library',
    {
      'bus.ts':
        "import { EventEmitter } from 'node:events';\nexport class Bus extends EventEmitter { flush() {} emit() {} }",
      'use.ts': "import { Bus } from './bus';\nconst bus = new Bus();\nbus.flush(); // stale\nbus.emit();",
    },
    { 'bus.ts': "import { EventEmitter } from 'node:events';\nexport class Bus extends EventEmitter {}" },
  ],
  [
    'a dynamic import with a handler',
    {
      'lib.ts': 'export const one = 1;\nexport const two = 2;',
      'gone.ts': 'export {};',
      'use.ts':
        "const { one } = await import('./lib').catch(fail); // stale\nconst all = await import('./lib').finally(done);\nall.one; // stale\nawait import('./gone').catch(fail); // stale",
    },
    { 'lib.ts': 'export const two = 2;', 'gone.ts': null },
  ],
  [
    'a package beside a deleted file of its name, under baseUrl',
    {
      'tsconfig.json': json({ compilerOptions: { baseUrl: '.' } }),
      'package.json': json({ devDependencies: { prettier: '3' } }),
      'esbuild.mjs': 'export default 1;',
      'prettier.js': 'export default 2;',
      'own.ts': 'export default 3;',
      'use.ts': "import x from 'esbuild';\nimport y from 'prettier';\nimport z from 'own'; // stale",
    },
    { 'esbuild.mjs': null, 'prettier.js': null, 'own.ts': null },
  ],
])('%s', async (_, before, after) => {
  const { found, marked } = await checkUsers(before, after);
  expect(found).toEqual(marked);
});
