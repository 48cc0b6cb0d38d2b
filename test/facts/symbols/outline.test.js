import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outlineOf } from '../../../src/code/syntax/outline.js';
import { parseFile } from '../../../src/code/syntax/parse.js';
import { fullSignatureOf } from '../../../src/code/syntax/signature.js';
import { UnreadableError } from '../../../src/model/errors.js';

/** `+` marks what is exported. */
async function outline(path, text) {
  const { definitions } = outlineOf(await parseFile(path, text));
  return definitions.map((each) => `${each.exported ? '+' : '-'}${each.kind} ${each.name}: ${fullSignatureOf(each)}`);
}

test.each([
  [
    'a.ts',
    `export async function load(\n  id: string, // which\n  force = false,\n): Promise<void> {}
const local = (a: number) => a; export { local as shown };
export const LIMIT: number = 5, { x } = y;
@Injectable() export class Cart extends Base { @Log() total(): number {} private hide = () => 1; size = 1 }
export interface Options {\n  a: string\n  b?: number\n}
type Id = string | number; export enum Color { Red }
export namespace Tools { export function cut() {} function hidden() {} }
export default () => 1`,
    [
      '+function load: export async function load(id: string, force = false): Promise<void>',
      '+function local: const local = (a: number)',
      '+constant LIMIT: LIMIT: number',
      '+constant x: { x }',
      '+class Cart: export class Cart extends Base',
      '+method Cart.total: total(): number',
      '-method Cart.hide: private hide = ()',
      '+interface Options: export interface Options { a: string; b?: number }',
      '-type Id: type Id = string | number',
      '+enum Color: export enum Color { Red }',
      '+function Tools.cut: export function cut()',
      '-function Tools.hidden: function hidden()',
      '+function default: export default ()',
    ],
  ],
  [
    'a.cjs',
    'function a() { return <b/> }\nfunction b() {}\nmodule.exports = { a, c(x) {}, d: (y) => y };\nexports.e = function (z) {};',
    [
      '+function a: function a()',
      '-function b: function b()',
      '+function c: c(x)',
      '+function d: d: (y)',
      '+function e: exports.e = function (z)',
    ],
  ],
  [
    'a.vue',
    '<template><p/></template>\n<script setup lang="ts" generic="T extends A<B>">\nfunction go(a: T) {}\n</script>',
    ['-function go: function go(a: T)'],
  ],
  [
    'a.svelte',
    '<!--\n<script>function no() {}</script>\n-->\n<script module>\nexport function go() {}\n</script>',
    ['+function go: export function go()'],
  ],
  [
    'a.py',
    'LIMIT = 5\n@cache\ndef load(a, b=1) -> int:\n    # why\n    return 1\nclass Cart(Base):\n    size = 1\n    def _hide(self): pass\nif x:\n    def maybe(): pass\n',
    [
      '+constant LIMIT: LIMIT',
      '+function load: def load(a, b=1) -> int',
      '+class Cart: class Cart(Base)',
      '-method Cart._hide: def _hide(self)',
      '+function maybe: def maybe()',
    ],
  ],
  [
    'a.go',
    'package a\nconst (\n\tA = 1\n\tb = 2\n)\ntype Cart[T any] struct {\n\tX int\n\tY int\n}\nfunc (c *Cart[T]) Total(a, b int) error { return nil }\ntype R interface{ Read() }\nfunc load() {}\n',
    [
      '+constant A: const A',
      '-constant b: const b',
      '+type Cart: type Cart[T any] struct { X int; Y int }',
      '+method Cart.Total: func (c *Cart[T]) Total(a, b int) error',
      '+interface R: type R interface{ Read() }',
      '+method R.Read: Read()',
      '-function load: func load()',
    ],
  ],
  [
    'a.rs',
    'pub struct Cart;\nimpl<T> Cart<T> { pub fn total(&self) -> u8 { 1 } fn hide() {} }\npub(crate) fn inner() {}\npub mod m { pub fn f() {} }\n#[cfg(test)]\nmod tests { fn t() {} }',
    [
      '+type Cart: pub struct Cart',
      '+method Cart.total: pub fn total(&self) -> u8',
      '-method Cart.hide: fn hide()',
      '-function inner: pub(crate) fn inner()',
      '+function m.f: pub fn f()',
    ],
  ],
  [
    'A.java',
    'public class A { public static final int X = 1; int y; @Override public int total(int a) { return 1; } private void hide() {} }',
    [
      '+class A: public class A',
      '+constant A.X: public static final int X',
      '+method A.total: public int total(int a)',
      '-method A.hide: private void hide()',
    ],
  ],
  [
    'A.cs',
    'namespace N { public class A { public const int X = 1; [Pure] public int Total(int a) => 1; void Hide() {} } }',
    [
      '+class A: public class A',
      '+constant A.X: public const int X',
      '+method A.Total: public int Total(int a)',
      '-method A.Hide: void Hide()',
    ],
  ],
  [
    'a.cpp',
    '#define MAX 1\nstatic int *hide(int a) { }\nnamespace n { class A { int k(); public: void m(); }; void B::run() {} }\ntypedef struct { int a; } S;',
    [
      '+constant MAX: #define MAX',
      '-function hide: static int *hide(int a)',
      '+class A: class A',
      '-method A.k: int k()',
      '+method A.m: void m()',
      '+method B.run: void B::run()',
      '+type S: typedef struct { int a } S',
    ],
  ],
  [
    'a.rb',
    'module Shop\n  class Cart < Base\n    MAX = 1\n    def total(a, b: 1)\n      a\n    end\n    private\n    def hide; end\n    def self.build; end\n  end\nend\n',
    [
      '+class Shop: module Shop',
      '+class Shop.Cart: class Cart < Base',
      '+constant Shop.Cart.MAX: MAX',
      '+method Shop.Cart.total: def total(a, b: 1)',
      '-method Shop.Cart.hide: def hide',
      '+method Shop.Cart.build: def self.build',
    ],
  ],
  [
    'a.php',
    '<?php function load($a) {} class Cart { const MAX = 1; private function hide() {} }',
    [
      '+function load: function load($a)',
      '+class Cart: class Cart',
      '+constant Cart.MAX: const MAX',
      '-method Cart.hide: private function hide()',
    ],
  ],
  [
    'a.sh',
    'readonly MAX=1\nload() { echo; }\nfunction _hide { :; }\n',
    ['+constant MAX: readonly MAX', '+function load: load()', '-function _hide: function _hide'],
  ],
])('outlines %s', async (path, text, expected) => {
  expect(await outline(path, text)).toEqual(expected);
});

test('reads past syntax that the grammar does not know', async () => {
  expect(
    await outline('a.ts', "export type * from './types';\nimport defer * as b from 'b';\nexport function a() {}\n"),
  ).toContain('+function a: export function a()');
});

test.each([
  ['a.ts', 'export function a( {\n'],
  ['a.ts', 'export function a() {\n  if (b) {\n    c();\n}\nexport function d() {}\n'],
  ['a.py', 'def a(:\n    pass\n'],
  ['a.go', 'package a\nfunc A() {\n'],
  ['a.js', `const a = '${'a'.repeat(1_000_000)}'`],
])('refuses a broken or huge %s', async (path, text) => {
  await expect(parseFile(path, text)).rejects.toThrow(UnreadableError);
});

test('any text is outlined or refused', async () => {
  const token = fc.constantFrom(
    ...'export class def func a B ( ) { } = : , ; " ` \n é 😀 import from * .'.split(' '),
    ' ',
  );
  const path = fc.constantFrom('a.ts', 'a.py', 'a.go', 'a.vue', 'a.rb');
  await fc.assert(
    fc.asyncProperty(path, fc.array(token, { maxLength: 20 }), async (name, tokens) => {
      const result = await outline(name, tokens.join(' ')).catch((error) => error);
      expect(Array.isArray(result) || result instanceof UnreadableError).toBe(true);
    }),
    { numRuns: 300 },
  );
});
