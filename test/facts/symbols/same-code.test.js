import { expect, test } from 'vitest';
import { evidenceOf } from './compare.js';

const isCosmetic = async (path, before, after) => (await evidenceOf({ [path]: [before, after] })).cosmetic.length === 1;

test.each([
  [
    'a.ts',
    'export function a(b) { return "x" }',
    "/** Doc */\nexport function a(\n  b,\n) {\n  return 'x'; // why\n}\n",
  ],
  ['a.ts', 'const a = b => (b + 1)', 'const a = (b) => b + 1;'],
  ['a.ts', "const a = 'it\\'s'", 'const a = "it\'s"'],
  ['a.ts', 'type A = 1 | 2\ninterface B { a: 1, b: 2 }', 'type A =\n  | 1\n  | 2;\ninterface B {\n  a: 1;\n  b: 2;\n}'],
  ['a.ts', 'function a() {}', 'function a() {\n  // nothing\n}'],
  ['a.ts', '// one\n', '// two\n'],
  ['a.tsx', 'const a = <p>one two</p>', 'const a = (\n  <p>\n    {/* why */}\n    one\n    two\n  </p>\n)'],
  ['a.py', "def a(b):\n  return 'x'\n", 'def a(\n    b,\n):\n    """Doc."""\n    # why\n    return "x"\n'],
  ['a.py', 'from a import b, c\n', 'from a import (\n    b,\n    c,\n)\n'],
  [
    'a.go',
    'package a\nfunc A() { b(1, 2) }\n',
    'package a\n\n// A does it.\nfunc A() {\n\tb(\n\t\t1,\n\t\t2,\n\t)\n}\n',
  ],
  ['a.rs', 'fn a() { b(1) }', '/// Doc\nfn a() {\n    b(1,)\n}'],
  ['a.rb', "def a\n  'x'\nend\n", '# why\ndef a\n    "x"\nend\n'],
  ['A.java', 'class A { int b() { return 1; } }', 'class A {\n  /** Doc */\n  int b() {\n    return 1;\n  }\n}'],
  ['a.c', 'int a() { return 1; }', '/* why */\nint a()\n{\n\treturn 1;\n}\n'],
  ['a.sh', 'if a; then b; fi\n', '# why\nif a\nthen\n  b\nfi\n'],
  ['a.vue', '<p/>\n<script>\nconst a = 1\n</script>', '<p/>\n<script>\n// why\nconst a = 1;\n</script>'],
])('only layout changed in %s: %j', async (path, before, after) => {
  expect(await isCosmetic(path, before, after)).toBe(true);
});

test.each([
  ['a.ts', 'const a = "b c"', 'const a = "b  c"'],
  ['a.ts', 'const a = `b ${c}`', 'const a = `b  ${c}`'],
  ['a.ts', 'const a = "// b"', 'const a = "// c"'],
  ['a.ts', 'const a = (b + c) * d', 'const a = b + c * d'],
  ['a.ts', 'function a() { return b }', 'function a() { return\nb }'],
  ['a.ts', 'const a = [b,]', 'const a = [b,,]'],
  ['a.ts', 'const a = /b /', 'const a = /b/'],
  ['a.ts', 'const a = b()', 'const a = /* @__PURE__ */ b()'],
  ['a.ts', 'a()\n\nb()\n\nc()\n\n', 'b()\n\na()\n\nc()\n\n'],
  ['a.ts', 'a()\n\nb()\n\nc()\n\n', 'b()\n\n// why\na()\n\nc()\n\n'],
  ['a.ts', 'a()\n\nconst b = `\n\nc()\n\n// one\nd()\n\ne()`\n', 'a()\n\nconst b = `\n\nc()\n\n// two\nd()\n\ne()`\n'],
  ['a.tsx', 'const a = <p>one <b/></p>', 'const a = <p>one<b/></p>'],
  ['a.py', 'if a:\n    b()\n    c()\n', 'if a:\n    b()\nc()\n'],
  ['a.py', 'a = (b,)\n', 'a = (b)\n'],
  ['a.py', 'a = b[c,]\n', 'a = b[c]\n'],
  ['a.py', 'a = "{b}"\n', 'a = f"{b}"\n'],
  ['a.go', '//go:build linux\n\npackage a\n', '//go:build darwin\n\npackage a\n'],
  ['a.go', 'package a\nvar b = `c `\n', 'package a\nvar b = `c`\n'],
  ['a.rs', 'fn a() { b() }', 'fn a() { b(); }'],
  ['a.rb', "a = '#{b}'\n", 'a = "#{b}"\n'],
  ['a.rb', 'a = 1\n', '# frozen_string_literal: true\na = 1\n'],
  ['a.sh', '#!/bin/sh\na\n', '#!/bin/bash\na\n'],
  ['a.sh', 'a "$b"\n', 'a $b\n'],
  ['a.sh', 'a b\n', 'a\nb\n'],
  ['a.vue', '<p/>\n<script>\nconst a = 1\n</script>', '<b/>\n<script>\nconst a = 1\n</script>'],
])('the meaning changed in %s: %j to %j', async (path, before, after) => {
  expect(await isCosmetic(path, before, after)).toBe(false);
});
