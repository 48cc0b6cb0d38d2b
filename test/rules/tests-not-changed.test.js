import { describe, expect, test } from 'vitest';
import { collectFacts } from '../../src/index.js';
import { DEFAULT_CONFIG } from '../../src/model/config.js';
import { renderHookReport } from '../../src/report/findings.js';
import { findingId } from '../../src/rules/rule.js';
import { createHistory, editsTo, repeat, stagedFindings } from '../support/history.js';
import { factsInMemory } from '../support/memory.js';
import { createRepository, findingsOf } from '../support/repository.js';

const CODE = 'TESTS_NOT_CHANGED';
const LOGIC = repeat(
  12,
  (round) => `export function f${round}(x) {\n  if (x > ${round}) return 1;\n  return 0;\n}\n`,
).join('');

describe('with too little history', () => {
  const before = { 'src/a.js': 'export const a = 1;\n', 'test/a.test.js': 'check(1);\n' };
  const source = { 'src/a.js': 'export const a = 2;\n' };

  test.each([
    ['one line of source', source, ['warning']],
    ['source and a deleted test', { ...source, 'test/a.test.js': null }, ['warning']],
    ['deleted source', { 'src/a.js': null }, ['note']],
    ['source and a test', { ...source, 'test/a.test.js': 'check(2);\n' }, []],
    ['a comment', { 'src/a.js': '// One.\nexport const a = 1;\n' }, []],
    ['a move', { 'src/a.js': null, 'src/b.js': before['src/a.js'] }, []],
    ['styles and markup', { 'src/a.css': 'a { top: 0 }\n', 'src/a.html': '<p>Hello</p>\n' }, []],
    ['a comment in a language without a parser', { 'src/a.lua': '-- Nothing yet.\n' }, []],
    ['helpers of tests', { 'pkg/testhelpers/a.go': 'package a\n', 'playwright/a.ts': 'a();\n' }, []],
    ['docs', { 'README.md': 'Hello\n' }, []],
  ])('%s', async (_, after, levels) => {
    expect((await findingsOf(CODE, before, after)).map(({ level }) => level)).toEqual(levels);
  });

  test.each([
    ['note', 'a.py', '__version__ = "1.2.3"', '__version__ = "1.3.0"'],
    ['note', 'a.py', 'VERSION = (1, 2, 3)', 'VERSION = (1, 3, 0)'],
    ['note', 'a.go', 'const Version = "v1.2.3"', 'const Version = "v1.3.0-rc.1"'],
    ['note', 'a.js', 'fail(`No such user ${id}`);', 'fail(`There is no user ${id}`);'],
    ['note', 'a.py', 'a()', 'a()\nlogger.debug("a: %s", b)'],
    ['note', 'app/views/a.html.erb', '<p><%= a %></p>', '<b><%= b %></b>'],
    ['note', 'config/puma.rb', 'workers 1', 'workers 2'],
    ['warning', 'config/load.go', 'var a = 1', 'var a = 2'],
    ['note', 'a.js', 'a();\nb();', 'a();'],
    [
      'note',
      'a.ts',
      'function f(a) { return g(a); }',
      'import type { B } from "b";\nfunction f<T>(a: T): B { return g(a as B)!; }',
    ],
    ['note', 'a.ts', 'export interface A { b: 1 }', 'export interface A { b: 1; c?: 2 }'],
    [
      'note',
      'a.py',
      'def f(a, b=1):\n    return a',
      'from typing import Any\n\ndef f(a: Any, b: int = 1) -> Any:\n    return a',
    ],
    ['warning', 'a.js', 'const rate = "1.25";', 'const rate = "1.5";'],
    ['warning', 'a.js', 'setRole("admin");', 'setRole("guest");'],
    ['warning', 'a.js', 'query("SELECT a FROM b");', 'query("SELECT c FROM b");'],
    ['warning', 'a.ts', 'const a: A = { b: 1 };', 'const a: B = { b: 2 };'],
    ['warning', 'a.ts', 'const a = s.split(" ");', 'const a = s.split("");'],
    ['warning', 'a.py', 'class A(Model):\n    b: int', 'class A(Model):\n    b: str'],
  ])('gives a %s in %s from %j to %j', async (level, path, old, now) => {
    const { warnings } = await factsInMemory({ [path]: `${old}\n` }, { [path]: `${now}\n` });
    expect(warnings.filter(({ code }) => code === CODE)).toMatchObject([{ level }]);
  });

  test('a hook does not print the note', async () => {
    const facts = await factsInMemory(before, { 'src/a.js': null });
    expect(facts.warnings).toMatchObject([{ code: CODE, level: 'note' }]);
    expect(renderHookReport(facts, false)).toBe('');
  });

  test('a saved patch warns', () => {
    const repository = createRepository(before);
    repository.stage(source);
    const { warnings, skipped } = collectFacts(`${repository.git('diff', '--cached')}\n`);
    expect(warnings).toMatchObject([{ code: CODE, level: 'warning', paths: ['src/a.js'] }]);
    expect(skipped.map(({ check }) => check)).not.toContain('history');
  });
});

describe('with history', () => {
  const habits = (files) => createHistory(repeat(8, ['src/cart.js', 'test/cart.test.js'], ['src/banner.js']), files);

  test('warns with the count and the usual test', async () => {
    expect(await stagedFindings(habits(), CODE, editsTo('src/cart.js', 'src/banner.js'))).toMatchObject([
      {
        level: 'warning',
        path: 'src/cart.js',
        message: "no test changed, though tests did in 8 of this file's last 8 commits",
        help: expect.stringContaining('test/cart.test.js'),
      },
    ]);
  });

  test('only notes code that never changes with tests, however much of it', async () => {
    expect(await stagedFindings(habits(), CODE, { 'src/banner.js': LOGIC })).toMatchObject([{ level: 'note' }]);
  });

  test('only notes a habit that its count would not show', async () => {
    const tested = ['src/cart.js', 'test/cart.test.js'];
    const sometimes = createHistory([...repeat(6, ['src/cart.js']), ...repeat(7, tested)]);
    expect(await stagedFindings(sometimes, CODE, { 'src/cart.js': LOGIC })).toMatchObject([{ level: 'note' }]);
    const seldom = createHistory([...repeat(8, ['ui/page.js']), ...repeat(4, tested)]);
    expect(await stagedFindings(seldom, CODE, { 'src/cart.js': LOGIC })).toMatchObject([{ level: 'note' }]);
  });

  test('judges a new file by its folder', async () => {
    const repository = createHistory(repeat(8, (round) => [`lib/${round}.js`, `test/${round}.js`], ['ui/page.js']));
    expect(await stagedFindings(repository, CODE, { 'ui/new.js': LOGIC })).toMatchObject([{ level: 'note' }]);
    expect(await stagedFindings(repository, CODE, { 'lib/new.js': LOGIC })).toMatchObject([
      { level: 'warning', message: expect.stringContaining('8 of the last 8 commits to such code in lib/') },
    ]);
  });

  test("does not hold a rarely changed folder to the rest of the project's habit", async () => {
    const repository = createHistory([['scripts/release.js'], ...repeat(12, ['src/cart.js', 'test/cart.test.js'])]);
    expect(await stagedFindings(repository, CODE, { 'scripts/release.js': LOGIC })).toMatchObject([{ level: 'note' }]);
  });

  test('remembers a habit through a rename', async () => {
    const repository = habits();
    repository.git('mv', 'src/cart.js', 'basket.js');
    repository.commit({});
    expect(await stagedFindings(repository, CODE, editsTo('basket.js'))).toMatchObject([
      { level: 'warning', message: expect.stringContaining('8 of') },
    ]);
  });

  test("reads history by the config's kinds of today", async () => {
    const repository = createHistory(repeat(12, ['src/cart.js', 'qa/cart.txt']));
    expect(await stagedFindings(repository, CODE, editsTo('src/cart.js'))).toMatchObject([{ level: 'note' }]);
    const config = { '.change-facts.json': '{ "kinds": { "test": ["qa/"] } }' };
    expect(await stagedFindings(repository, CODE, config)).toMatchObject([{ level: 'warning' }]);
  });

  test('learns nothing from commits after the base', async () => {
    const repository = createHistory([...repeat(12, ['src/a.js']), ...repeat(30, ['src/a.js', 'test/a.js'])]);
    const { warnings } = await repository.facts({ kind: 'commit', rev: 'HEAD~30' });
    expect(warnings).toMatchObject([{ code: CODE, level: 'note' }]);
  });
});

describe('on a branch', () => {
  test.each([
    ['a test file', { 'tests/a.rs': 'fn checks() {}\n' }, 0],
    ['an inline test', { 'src/b.rs': '#[test]\nfn checks() {}\n' }, 0],
    ['only source', { 'src/b.rs': 'fn b() {}\n' }, 1],
  ])('after a commit of %s', async (_, earlier, count) => {
    const repository = createRepository({ 'src/a.rs': 'fn a() { 1 }\n' });
    repository.git('switch', '--quiet', '--create', 'feature');
    repository.commit(earlier);
    expect(await stagedFindings(repository, CODE, { 'src/a.rs': 'fn a() { 2 }\n' })).toHaveLength(count);
  });
});

test('honours an allowance whichever of the changed files its id was made with', async () => {
  const [before, after] = [1, 2].map((n) => ({ 'src/a.js': `f(${n});\n`, 'src/b.js': `g(${n});\n` }));
  const codesWith = async (path) => {
    const allow = [{ id: findingId('TESTS_NOT_CHANGED', path, 'src/a.js\0src/b.js'), why: 'Covered elsewhere' }];
    return (await factsInMemory(before, after, { ...DEFAULT_CONFIG, allow })).warnings.map(({ code }) => code);
  };
  expect([await codesWith('src/b.js'), await codesWith('src/c.js')]).toEqual([[], ['TESTS_NOT_CHANGED']]);
});
