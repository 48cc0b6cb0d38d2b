import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openCodebase } from '../../src/code/codebase.js';
import { lex } from '../../src/code/lexer.js';
import { lineFinder } from '../../src/code/lines.js';
import { outlineOf, readMarkdown } from '../../src/code/markdown.js';
import { DEFAULT_CONFIG } from '../../src/model/config.js';
import { codebaseOf, treeOf } from '../support/memory.js';

const CASES = [
  ['a.ts', 's.replace(/`/g, "");\nHERE;', 'code'],
  ['a.ts', 's.replace(/\\/*$/, "");\nHERE;', 'code'],
  ['a.tsx', 'const p = <p>image/* only</p>;\nHERE;', 'code'],
  ['a.ts', 'const a: string = `x ${HERE} y`;', 'code'],
  ['a.ts', 'const a = `x ${b} HERE`;', 'string'],
  ['a.js', 'a / b; /* HERE */', 'comment'],
  ['a.vue', '<template><!-- x --><p/></template>\n<script>\nlet a = "HERE";\n</script>', 'string'],
  ['a.vue', '<template><!-- HERE --></template>\n<script>\nlet a = 1;\n</script>', 'comment'],
  ['a.py', 'def f():\n    """HERE"""\n', 'comment'],
  ['a.py', 'x = """\n# HERE\n"""\n', 'string'],
  ['a.py', 'x = f"a {HERE}"\n', 'code'],
  ['a.go', 'package a\nvar x = `// HERE`\n', 'string'],
  ['a.rs', "fn f<'a>(x: &'a str) { HERE; }", 'code'],
  ['a.rb', 'x = <<~SQL\n  # HERE\nSQL\n', 'string'],
  ['a.rb', 'x = "a #{HERE}"\n', 'code'],
  ['a.php', '<?php\n#[HERE]\nclass A {}', 'code'],
  ['a.c', 'void f() {\n  *p = HERE;\n}', 'code'],
  ['A.java', "class A { char c = '\"'; int HERE; }", 'code'],
  ['A.cs', 'class A { string s = @"a\\"; int HERE; }', 'code'],
  ['a.sh', 'echo $# HERE\n', 'code'],
  ['a.kt', 'val a = "b" // HERE', 'comment'],
  ['a.SQL', "select 'it''s' -- HERE", 'comment'],
  ['a.yml', 'a: b # HERE', 'comment'],
  ['a.blade.php', '{{-- HERE --}}', 'comment'],
];

describe.each(CASES)('%s: %j', (path, text, kind) => {
  it(`is ${kind}, with and without the parser`, async () => {
    const source = await codebaseOf({ [path]: text }).open(path);
    const at = text.indexOf('HERE');
    expect([(await source.regions()).kindAt(at), lex(path, text).kindAt(at)]).toEqual([kind, kind]);
  });
});

it('keeps the offsets and lines of any text', () => {
  const piece = fc.constantFrom(
    '"',
    "'",
    '`',
    '/',
    '*',
    '#',
    '\n',
    '\\',
    '${',
    '}',
    'a',
    ' ',
    '"""',
    '<!--',
    '<<A_',
    '```',
  );
  const paths = fc.constantFrom(...CASES.map(([path]) => path), 'a.md');
  fc.assert(
    fc.property(paths, fc.array(piece, { maxLength: 40 }), (path, pieces) => {
      const text = pieces.join('');
      const regions = path === 'a.md' ? readMarkdown(text).regions : lex(path, text);
      const lengths = (each) => each.split('\n').map((line) => line.length);
      expect(lengths(regions.without('comment', 'string'))).toEqual(lengths(text));
      expect(lineFinder(text)(text.length)).toBe(text.split('\n').length);
    }),
  );
});

it('reads the headings, code and comments of Markdown', () => {
  const text = '---\ntitle: x\n---\n# One\n\n```\n# not\n```\n\nTwo\n---\n`a` <!-- b\n\nc --> d\n';
  const { headings, regions } = readMarkdown(text);
  expect(headings).toEqual([
    { title: 'One', level: 1, line: 4 },
    { title: 'Two', level: 2, line: 10 },
  ]);
  expect(['not', 'a`', 'c -', 'd\n'].map((part) => regions.kindAt(text.indexOf(part)))).toEqual([
    'string',
    'string',
    'comment',
    'code',
  ]);
  expect(outlineOf(text).filter(({ fenced }) => fenced)).toHaveLength(3);
});

it('searches only the files that are our own, and parses a file once for all checks', async () => {
  const paths = ['src/a.js', 'old/a.js', 'gen/a.js', 'vendor/a.js', 'src/a.min.js'];
  const tree = treeOf(Object.fromEntries(paths.map((path) => [path, 'total();'])));
  const config = { ...DEFAULT_CONFIG, ignore: ['old/'], kinds: { generated: ['gen/'] } };
  const open = () => openCodebase(tree, () => {}, config);
  expect(await open().search(['total'], ['js'])).toEqual(['src/a.js']);
  expect(await open().parse('src/a.js')).toBe(await open().parse('src/a.js'));
});
