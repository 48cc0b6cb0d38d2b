import { expect, test } from 'vitest';
import { parseFile } from '../../../src/code/syntax/parse.js';
import { describeBreach } from '../../../src/rules/wording/breach.js';
import { evidenceOf } from './compare.js';

const BODY = '{ const sum = items.reduce((all, item) => all + item.price, 0); return round(sum * rate); }';
const brief = ({ changes }) => changes.map(({ change, name }) => `${change} ${name}`);

test.each([
  ['a body', 'export function a() { return 1 }', 'export function a() { return 2 }', ['modified a']],
  ['a method, not its class', 'class A { b() { 1 } c() {} }', 'class A { b() { 2 } c() {} }', ['modified A.b']],
  ['a field of a class', 'class A { b = 1; c() {} }', 'class A { b = 2; c() {} }', ['modified A']],
  ['a new method', 'class A {}', 'class A { b() {} }', ['added A.b']],
  ['only exported constants', 'export const a = 1; const b = 1', 'export const a = 2; const b = 2', ['modified a']],
  ['a rename', `function a() ${BODY}`, `function b() ${BODY}`, ['renamed b']],
  ['a rename with an edit', `function a() ${BODY}`, `function b(rate) ${BODY}`, ['renamed b']],
  ['a renamed class once', `class A { m() ${BODY} }`, `class B { m() ${BODY} }`, ['renamed B']],
  ['unrelated functions', 'function a() { return 1 }', 'function b() { go() }', ['removed a', 'added b']],
  [
    'a reformatted neighbour',
    'function a() { 1 }\nfunction b() { "x" }',
    "function a() { 2 }\nfunction b() {\n'x';\n}",
    ['modified a'],
  ],
  [
    'a distant export list',
    'function a() {}\n\nb()\n\nexport {}\n',
    'function a() {}\n\nb()\n\nexport { a }\n',
    ['modified a'],
  ],
  [
    'a distant overload',
    'function a(): void\n\nfunction a(b?) {}\n',
    'function a(): void\n\nfunction a(b): void\n\nfunction a(b?) {}\n',
    ['modified a'],
  ],
])('finds %s', async (_, before, after, expected) => {
  expect(brief(await evidenceOf({ 'a.ts': [before, after] }))).toEqual(expected);
});

test('gives signatures only when they changed', async () => {
  const { changes } = await evidenceOf({
    'a.ts': [
      'export function a(b) {}\n\nexport function c() { 1 }',
      'export function a(b, d) {}\n\nexport function c() { 2 }',
    ],
  });
  const common = { path: 'a.ts', kind: 'function', change: 'modified', exported: true };
  expect(changes).toEqual([
    { ...common, name: 'a', before: 'export function a(b)', after: 'export function a(b, d)' },
    { ...common, name: 'c' },
  ]);
});

test('reads JSX text with a bare ampersand', async () => {
  const page = (text) => `export const Page = () => <p>\n  ${text}\n</p>;\n`;
  expect(brief(await evidenceOf({ 'a.tsx': [page('Notes | Tags'), page('Notes & Tags')] }))).toEqual(['modified Page']);
  expect((await parseFile('a.tsx', page('Notes & Tags'))).doubtful).toBe('');
});

test('follows a symbol to another file', async () => {
  const total = `export function total() ${BODY}`;
  const { changes, breaking } = await evidenceOf({ 'a.ts': [`${total}\nrun()`, 'run()'], 'b.ts': ['', total] });
  expect(changes).toMatchObject([{ path: 'b.ts', oldPath: 'a.ts', name: 'total', change: 'moved' }]);
  expect(breaking).toMatchObject([{ breach: { type: 'moved', to: 'b.ts' } }]);
});

test.each([
  ['a.ts', 'export function a(b) {}', 'export function a(b, c) {}', 'now requires `c`'],
  ['a.ts', 'export function a(b, c) {}', 'export function a(b) {}', 'no longer takes `c`'],
  ['a.ts', 'export function a(b?) {}', 'export function a(b) {}', 'now requires `b`'],
  ['a.ts', 'export function a() {}', 'function a() {}', 'is no longer exported'],
  ['a.ts', 'export function a() {}', 'export const b = (exports) => go(exports)', 'was removed'],
  [
    'a.ts',
    'export interface A { b: 1; c: 1 }',
    'export interface A { b: 1; d: 1 }',
    'no longer has `c` and now requires `d`',
  ],
  ['a.ts', 'export function a(b) {}', 'export function a(b, c?, d = 1, ...e) {}', undefined],
  ['a.ts', 'export function a(b) {}', 'export function a(renamed) {}', undefined],
  ['a.ts', 'export function a() {}', "export { a } from './b'", undefined],
  ['a.ts', 'export function a() {}', 'function b() {}\nexport { b as a }', undefined],
  ['a.ts', 'export default function a() {}', 'export default function b() {}', undefined],
  ['a.ts', 'function a(b) {}', 'function a(b, c) {}', undefined],
  ['a.js', 'export function a(b) {}', 'export function a(b, c) { if (c) go() }', undefined],
  ['a.py', 'def a(b): pass', 'def a(b, *, c): pass', 'now requires `c`'],
  ['a.py', 'def a(b=1): pass', 'def a(c=1): pass', 'no longer takes `b`'],
  ['a.py', 'def a(b): pass', 'def a(b, c=1): pass', undefined],
  ['a.go', 'package a\nfunc A() int {}\n', 'package a\nfunc A() (int, error) {}\n', 'now returns 2 values'],
  ['a.rs', 'pub fn a(b: u8) {}', 'pub fn a(b: u8, c: u8) {}', 'now requires `c`'],
  [
    'A.java',
    'public class A { public void b() {} }',
    'public class A { public void b() {} public void b(int c) {} }',
    undefined,
  ],
  ['a.rb', 'def a(b); end', 'def a(b, c:); end', 'now requires `c`'],
  ['a.rb', 'def a(b); end', 'def a(b, c: 1, &d); end', undefined],
])('%s: %j to %j breaks users: %s', async (path, before, after, reason) => {
  const { breaking } = await evidenceOf({ [path]: [before, after] });
  expect(breaking.map((each) => describeBreach(each.breach))).toEqual(reason ? [reason] : []);
});
