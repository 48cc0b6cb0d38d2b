import { describe, expect, test } from 'vitest';
import { accountOf, edit, lines, times } from './account.js';

const APP = { 'package.json': '{ "name": "shop", "private": true }' };
const inFunction = (name, ...body) => lines(`function ${name}(order) {`, ...body.map((line) => `  ${line}`), '}');
const account = ([before, after]) => accountOf({ ...APP, ...before }, after);
const changesOf = async (sides) => (await account(sides)).changes;

describe('an edit to code', () => {
  const bare = { 'a.js': inFunction('checkOut', 'lock(order);', 'pay(order);') };
  const guarded = { 'a.js': inFunction('checkOut', 'if (order.isOpen) {', '  lock(order);', '  pay(order);', '}') };

  test('that only wraps it shows the wrapper', async () => {
    expect(await account([bare, guarded])).toMatchObject({
      subject: 'Check order.isOpen in checkOut',
      changes: ['`checkOut`: puts code inside `if (order.isOpen) { … }`'],
    });
    expect(await changesOf([guarded, bare])).toEqual(['`checkOut`: takes code out of `if (order.isOpen) { … }`']);
  });

  test('that also adds to the wrapped code is no mere wrapping', async () => {
    const more = { 'a.js': guarded['a.js'].replace('  pay(order);', '  pay(order);\n    ship(order);') };
    expect((await changesOf([bare, more])).join()).toMatch(/ship/);
  });

  test('in two places is told once', async () => {
    const text = inFunction('checkOut', 'pay(order, 1);') + inFunction('refund', 'pay(order, 1);');
    expect(await changesOf(edit('a.js', text, '1', 'fee'))).toEqual([
      expect.stringMatching(/^`\w+`, `\w+`: `pay\(order, 1\);` → `pay\(order, fee\);`$/),
    ]);
  });

  test('in two long lines is quoted line by line', async () => {
    const sum = times(30, (n) => `${n} + `);
    const text = inFunction('checkOut', `const net = old + ${sum}0;`, `return ${sum}last;`);
    const changes = await changesOf([{ 'a.js': text }, { 'a.js': text.replace('old', 'now').replace('last', 'end') }]);
    expect(changes.join('\n')).toMatch(/net = now \+/);
    expect(changes.join('\n')).toMatch(/29 \+ end/);
  });

  test('in a long chain is quoted where its lines changed', async () => {
    const chain = [
      'setUp()',
      ...['json', 'form', 'file'].map((name) => `.limit('${name}-of-any-request-from-a-guest', 10)`),
    ];
    const changes = await changesOf(
      [chain, chain.map((line) => line.replace('10', '25')).with(3, chain[3].replace('10', '50'))].map((body) => ({
        'a.js': inFunction('start', ...body),
      })),
    );
    expect(changes.join('\n')).toMatch(/10.*→.*25/);
    expect(changes.join('\n')).toMatch(/10.*→.*50/);
  });

  test('names no nested field as one of the type', async () => {
    const fields = ['keepAlive: {', ...times(20, (n) => `  pingMs${n}: number;\n`).split('\n'), '};'];
    const sides = [[], fields].map((more) => ({
      'a.ts': lines('interface Options {', '  id: string;', ...more.map((line) => `  ${line}`), '}'),
    }));
    expect(await changesOf(sides)).toEqual(['`Options` now has `keepAlive`']);
  });

  test('beside translations is no translation', async () => {
    expect((await changesOf(edit('locale/plural.js', inFunction('formOf', 'return 1;'), '1', '2'))).join()).toMatch(
      /formOf/,
    );
  });

  test('of imports alone is quoted', async () => {
    const sides = edit('a.py', lines('from flask import Markup', '', 'x = Markup()'), 'flask', 'markupsafe');
    expect(await changesOf(sides)).toEqual(['`a.py`: `from flask import Markup` → `from markupsafe import Markup`']);
  });

  test('in a constructor does not repeat the name of the class', async () => {
    const text = lines('class Cart {', '  Cart() {', '    fill(1);', '  }', '}');
    expect(await changesOf(edit('Cart.java', text, '1', '2'))).toEqual([
      "`Cart`'s constructor: `fill(1);` → `fill(2);`",
    ]);
  });

  test('is not quoted beside the new method that it is, where another class has the same', async () => {
    const method = lines('    def label(self):', '        return self.name');
    const text = (extra) => `class A:\n${method}\n\nclass B:\n    size = 1\n${extra}`;
    expect(await changesOf([{ 'a.py': text('') }, { 'a.py': text(`\n${method}`) }])).toEqual(['Adds `B.label`']);
  });
});

describe('a setting', () => {
  const workflow = (name, ...script) => ({
    '.github/workflows/ci.yml': lines(
      'jobs:',
      '  build:',
      '    steps:',
      `      - name: ${name}`,
      '        run: |',
      ...script.map((line) => `          ${line}`),
    ),
  });
  const SCRIPT = ['corepack enable', 'yarn install'];

  test.each([
    [
      '`ci.yml`: adds `rm -f yarn` to `steps."Set up".run`; renames step `Prepare` to `Set up`',
      [workflow('Prepare', ...SCRIPT), workflow('Set up', 'rm -f yarn', ...SCRIPT)],
    ],
    [
      '`ci.yml`: changes `steps.Prepare.run`',
      [workflow('Prepare', ...SCRIPT), workflow('Prepare', ...SCRIPT.toReversed())],
    ],
    ['`a.yml`: renames `host` to `server`', edit('a.yml', 'mail:\n  host: mail.example.com\n', 'host', 'server')],
    ['`a.yml`: sets `quiet` to `true`; removes `debug`', edit('a.yml', 'debug: true\n', 'debug', 'quiet')],
    [
      '`a.yml`: `args` `…--size 9 --depth…` → `…--size 12 --depth…`',
      edit('a.yml', `args: ${'--all '.repeat(20)}--size 9 --depth 1\n`, '9', '12'),
    ],
  ])('%s', async (expected, sides) => {
    const sorted = (line) =>
      line
        .replace(/^.*?: /, '')
        .split('; ')
        .sort();
    const changes = await changesOf(sides);
    expect(changes.map(sorted)).toEqual([sorted(expected)]);
  });

  test('in a list of people is not renamed', async () => {
    const sides = edit('a.yml', 'users:\n  - name: ann\n    role: maintainer\n', 'ann', 'bob');
    expect((await changesOf(sides)).join()).not.toMatch(/renames/);
  });

  test('shows no line of an encoded block', async () => {
    const sides = ['a1B2', 'c3D4'].map((part) => ({
      'a.yml': `blob: |\n  ${'e5F6'.repeat(16)}\n  ${part.repeat(16)}\n`,
    }));
    expect(await changesOf(sides)).toEqual(['`a.yml`: changes `blob`']);
  });

  test('shows no part of a long value that holds a secret', async () => {
    const token = (end) => ['ghp', `${'a1B2c3D4e5'.repeat(3)}F6g7H${end}`].join('_');
    const sides = ['8', '9'].map((end) => ({ 'a.yml': `args: ${'--all '.repeat(20)}--as ${token(end)}\n` }));
    expect(await changesOf(sides)).toEqual(['`a.yml`: changes `args`']);
  });
});

test('a translation that only got a comma is not named', async () => {
  const sides = edit('locales/de.json', '{\n  "save": "Sichern"\n}\n', '"\n}', '",\n  "open": "Auf"\n}');
  expect(await changesOf(sides)).toEqual(['Edits the translations in `locales/de.json`: `open`']);
});

test('a correction to the changelog is quoted where nothing else changed', async () => {
  const changes = await changesOf(edit('CHANGELOG.md', '## 1.0 (9 January 2019)\n', '2019', '2020'));
  expect(changes.join()).toMatch(/2019.*→.*2020/);
});
