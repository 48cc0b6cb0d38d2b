import { expect, test } from 'vitest';
import { factsInMemory } from '../support/memory.js';
import { findingsOf } from '../support/repository.js';

const TEXTS = {
  ts: 'export function f(a: number) {\n  if (a) {\n    run(a, "b");\n  }\n  return {\n    a: 1,\n    b: 2,\n  };\n}\n',
  tsx: 'export const A = () => (\n  <div>\n    <p>Hello</p>\n  </div>\n);\n',
  py: 'def f(a):\n    if a == 1:\n        return run(a, "b")\n    return 2\n',
  go: 'package a\n\nfunc f() {\n\trun(\n\t\t1,\n\t)\n}\n',
  java: 'class A {\n  void f() {\n    int a = 1;\n    run(a);\n  }\n}\n',
  rb: 'class A\n  def f\n    run\n  end\nend\n',
  sh: 'if [ -n "$1" ]; then\n  run\nfi\n',
  json: '{\n  "a": 1,\n  "b": 2\n}\n',
  yml: 'a:\n  b: 1\n  c: 2\n',
  xml: '\ufeff<project>\r\n  <name>a</name>\r\n</project>\r\n',
  toml: '[a]\nb = "c"\n',
};

async function find(before, after) {
  const { warnings } = await factsInMemory(before, after);
  return warnings.filter(({ code }) => code === 'SYNTAX_ERROR').map(({ line, message }) => `${line} ${message}`);
}

function afterEdit(path, from, to) {
  const text = TEXTS[path.split('.').at(-1)];
  expect(text).toContain(from);
  return find({ [path]: text }, { [path]: text.replace(from, to) });
}

test.each([
  ['a.ts', '"b");\n  }', '"b");', /^2 .*`\{` is never closed/],
  ['a.test.ts', '"b")', '"b"', /^3 .*`\(` is never closed/],
  ['a.ts', '"b")', '"b"))', /^3 .*`\)` closes nothing/],
  ['a.ts', 'a: 1,', 'a: 1', /^6 .*`,` seems to be missing/],
  ['a.ts', '"b"', '"b', /^3 .*`"` seems to be missing/],
  ['a.ts', 'run(a, "b");', 'const b = ;', /^3 .*cut short/],
  ['a.tsx', '<p>Hello</p>', '<p>Hello', /tags are not paired/],
  ['a.py', '1:', '1', /^2 .*`:` seems to be missing/],
  ['a.py', '==', '=', /^2 .*`=` for `==`/],
  ['a.py', 'f(a)', 'f(a', /^1 .*never closed/],
  ['a.py', '    return 2', '      return 2', /^4 .*indented wrongly/],
  ['a.py', '        return', '    return', /^3 .*indented wrongly/],
  ['test_a.py', '        return run(a, "b")\n', '        # return\n', /^4 .*indented wrongly/],
  ['a.py', 'def', '```python\ndef', /^1 .*a Markdown fence/],
  ['a.ts', '  if', '<<<<<<< SEARCH\n=======\n>>>>>>> REPLACE\n  if', /^2 .*`<<<<<<< SEARCH`/],
  ['A.java', '1;', '1', /^3 .*`;` seems to be missing/],
  ['a.go', ')\n}', ')', /^3 .*never closed/],
  ['a.rb', '  end\n', '', /`end` seems to be missing/],
  ['a.sh', 'fi\n', '', /`fi` seems to be missing/],
  ['a.json', '1,', '1', /^3 is not valid JSON/],
  ['a.json', '2', '2,', /trailing comma/],
  ['package.json', '1,', '1, // Why', /^2 .*a comment/],
  ['tsconfig.json', '1,', '1', /not valid JSON/],
  ['a.yml', '  c', ' c', /^3 is not valid YAML/],
  ['a.yml', '  c', '  b', /duplicated/],
  ['pom.xml', '</name>', '', /^2 .*`<name>` is never closed/],
  ['pom.xml', '</name>\r\n</project>', '', /tags are never closed/],
  ['a.toml', '"c"', '"c', /^2 is not valid TOML/],
])('fires on %s with %j as %j', async (path, from, to, message) => {
  expect(await afterEdit(path, from, to)).toEqual([expect.stringMatching(message)]);
});

test.each([
  ['a.ts', 'run(a, "b");', 'const b = a |> run(%);'],
  ['a.ts', '"b"', '"b ) }"'],
  ['a.ts', 'export', 'interface A {\n  (a: 1): B\n\n  <E>(a: E): B<E>\n}\nexport'],
  ['a.py', 'return 2', 'lazy import json'],
  ['pom.xml', '>a<', '>a &amp; b<!-- & --><'],
  ['pom.xml', '>a<', '><%= name %><'],
  ['fragment.xml', '</name>', ''],
  ['test/fixtures/a.ts', '"b")', '"b"'],
  ['tests/data/a.json', '1,', '1'],
  ['invalid.json', '1,', '1'],
  ['tsconfig.base.json', '2', '2, // Why'],
  ['.vscode/extensions.json', '2', '2,'],
  ['a.json', '1,', '1, // Why'],
  ['a.json', '2', '$PORT'],
  ['chart/a.yml', '  c: 2', '  {{- if .Values.c }}\n  c: 2\n  {{- end }}'],
  ['a.yml', '2', '!Ref other'],
])('is silent on %s with %j as %j', async (path, from, to) => {
  expect(await afterEdit(path, from, to)).toEqual([]);
});

test('does not blame a change for a file that was broken before', async () => {
  const [before, after] = [1, 2].map((value) => ({ 'a.json': `{ "a": ${value}`, 'a.ts': `run(${value};\n` }));
  expect(await find(before, after)).toEqual([]);
});

test('reads a new data file from git, whatever its line ends', async () => {
  const after = {
    'a.json': '{\r\n"a": }\r\n',
    'b.json': '\ufeff{}\r\n',
    'merged.json': `{\n${'<'.repeat(7)} HEAD\n=======\n${'>'.repeat(7)} other\n}\n`,
    'empty.json': '',
    'rows.json': '{"a":1}\n{"a":2}\n',
  };
  expect(await findingsOf('SYNTAX_ERROR', { a: '' }, after)).toMatchObject([
    { level: 'warning', path: 'a.json', line: 2 },
  ]);
});

test.each([
  ['FROM a\nRUN one\n  && two\n', [/^3 .*no Dockerfile instruction/]],
  ['FROM a build\nRUN <<END\none\nEND\n', [/^1 .*`AS` seems to be missing/]],
  ['FROM --platform=$P a as b\r\nrun one \\\r\n# why\r\n\r\n  && two\r\n', []],
  ['FROM a\nRUN <<END\none\nEND\n', []],
])('a Dockerfile of %j', async (text, expected) => {
  expect(await find({}, { Dockerfile: text })).toEqual(expected.map((each) => expect.stringMatching(each)));
});

test('a manifest that is emptied is no JSON, but a new empty file may be filled later', async () => {
  expect(await find({ 'package.json': '{}\n' }, { 'package.json': '', 'locales/de.json': '' })).toEqual([
    '1 is not valid JSON: it is now empty',
  ]);
});

test.each([
  ['a docstring as the only body', 'def g():\n    """Gives:\n  nothing\n    """\n'],
  ['a statement over several lines', 'a = (1 +\n        2)\nb = 1 + \\\n   2\nc = {\n  "a":\n  1}\n'],
  ['a comment at any depth', 'if a:  # why:\n  # so\n        # and so\n  b = "#"\n'],
  ['an edit block in a prompt', 'PROMPT = """\n<<<<<<< SEARCH\n=======\n>>>>>>> REPLACE\n"""\n'],
])('is silent in Python on %s', async (_, added) => {
  expect(await find({ 'a.py': TEXTS.py }, { 'a.py': TEXTS.py + added })).toEqual([]);
});

test('a file that was saved inside its fence gives one finding, though its exports have users', async () => {
  const before = { 'a.ts': TEXTS.ts, 'b.ts': "import { f } from './a';\nf(1);\n" };
  const { warnings } = await factsInMemory(before, { 'a.ts': `\`\`\`ts\n${TEXTS.ts}\`\`\`\n` });
  expect(warnings.map(({ code }) => code).filter((code) => code !== 'TESTS_NOT_CHANGED')).toEqual(['SYNTAX_ERROR']);
});

test("is silent on Ruby's anonymous block on a line of its own", async () => {
  const after = 'def f(&)\n  run(\n    a: 1,\n    &\n  )\n  value\nend\n';
  const { warnings } = await factsInMemory({ 'a.rb': after.replace('    &\n', '') }, { 'a.rb': after });
  expect(warnings.map(({ code }) => code)).not.toContain('SYNTAX_ERROR');
});
