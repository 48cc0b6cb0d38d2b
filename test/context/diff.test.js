import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gatherContext } from '../../src/context/index.js';
import { renderBlock } from '../../src/context/render.js';
import { stagedChange } from '../support/drafts.js';
import { analysisInMemory } from '../support/memory.js';
import { githubToken } from '../support/tokens.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const filesOf = (count, make) => Object.fromEntries(times(count, make));
const cart = (sum) => `export class Cart {\n  total() {\n    return ${sum};\n  }\n}\n`;

async function readerOf(before, after) {
  const analysis = await analysisInMemory(before, after);
  return async (name, budget = 8000) => renderBlock(await gatherContext('diff', name, analysis), budget).text;
}
const diffOf = async (before, after) => (await readerOf(before, after))();

test('logic comes first with its symbol, and what nobody reads takes one line each', async () => {
  const read = await readerOf(
    {
      'README.md': 'Old\n',
      'src/cart.ts': cart('1'),
      'src/tidy.ts': "export const a = {b:'c'}\n",
      'test/tidy.test.ts': "run('a',1)\n",
      'src/note.ts': '// Old\nrun();\n',
      'yarn.lock': 'a@1:\n  version "1"\n',
      'old.txt': 'same\n',
    },
    {
      'README.md': 'New\n',
      'src/cart.ts': cart('2'),
      'src/tidy.ts': 'export const a = { b: "c" };\n',
      'test/tidy.test.ts': 'run("a", 1);\n',
      'src/note.ts': '// New\nrun();\n',
      'yarn.lock': 'a@2:\n  version "2"\n',
      'old.txt': null,
      'new.txt': 'same\n',
    },
  );
  expect((await read()).split('\n').slice(2, -2).join('\n')).toBe(`modified src/cart.ts  +1 -1
@@ 1 Cart.total
 export class Cart {
   total() {
-    return 1;
+    return 2;
   }
 }
modified README.md  +1 -1
@@ 1
-Old
+New
modified src/note.ts  +1 -1  comments or formatting only
@@ 1
-// Old
+// New
 run();
Other files
  renamed old.txt -> new.txt  same content
  modified src/tidy.ts  +1 -1  formatting only
  modified test/tidy.test.ts  +1 -1  formatting only
  modified yarn.lock  +2 -2  lockfile`);
  expect(await read('./yarn.lock')).toContain('+  version "2"');
  expect(await read('src\\')).not.toContain('README');
  await expect(read('cart.ts')).rejects.toThrow('did you mean src/cart.ts?');
});

test('a repeated edit is told once, and the places that differ are shown', async () => {
  const call = (index, timeout, indent = '') =>
    `if ready${index}:\n    go()\n${indent}get(url${index}, timeout=${timeout})\n`;
  const side = (make) => filesOf(14, (index) => [`app/m${index}.py`, make(index)]);
  const block = await diffOf(
    side((index) => call(index, 'SHORT')),
    side((index) => call(index, index === 7 ? 'None' : 'LONG', index === 9 ? '    ' : '')),
  );
  expect(block).toMatch(/`SHORT` → `LONG`, in 12 places: app\/m0\.py:3, .* and 4 more files/);
  expect(block).toContain('Differs, or comes with other edits, at app/m7.py:3, app/m9.py:3');
  expect(block.match(/^\+.*/gm)).toEqual([
    '+get(url7, timeout=None)',
    '+    get(url9, timeout=LONG)',
    '+get(url0, timeout=LONG)',
  ]);
});

test('an edit of several lines is told once, and a variant of it is shown', async () => {
  const side = (make) => filesOf(5, (index) => [`page${index}.rb`, `open_page(${index})\n${make(index)}close\n`]);
  const block = await diffOf(
    side(() => 'show(count_unread(user))\n'),
    side((index) => `counts = load(${index === 2 ? 'admin' : 'user'})\nshow counts.unread\n`),
  );
  expect(block).toContain('the same lines, in 4 places: page0.rb:2, page1.rb:2, page3.rb:2, page4.rb:2');
  expect(block.match(/^\+counts.*/gm)).toEqual(['+counts = load(admin)', '+counts = load(user)']);
});

test('moved code takes one line, and a line that changed on the way is shown', async () => {
  const steps = times(6, (index) => `  const amount${index} = convertCurrency(prices[${index}]);\n`).join('');
  const total = (result) => `export function total(prices) {\n${steps}  return ${result};\n}\n`;
  const block = await diffOf(
    { 'a.js': `run();\n${total('amount0')}` },
    { 'a.js': 'run();\n', 'b.js': total('-amount1') },
  );
  expect(block).toContain('a.js:2-8 → b.js:1-7  7 lines, unchanged');
  expect(block).toContain('+  return -amount1;');
  expect(block).not.toContain('convertCurrency');
});

test.each([
  ['a.ts', 'run(a,b);', 'run(\n  a,\n  b,\n);', true],
  ['a.ts', "join(' ');", "join('');", false],
  ['a.ts', 'match(/a b/);', 'match(/ab/);', false],
  ['a.ts', 'return a;', 'return\na;', false],
  ['a.ts', '// Then run();', '// Then\nrun();', false],
  ['a.py', 'if a:\n  b()\nc()', 'if a:\n  b()\n  c()', false],
])('beside logic in %s, is %j to %j a hunk of formatting? %s', async (path, before, after, isLayout) => {
  const filler = times(8, (index) => `step(${index})\n`).join('');
  const block = await diffOf({ [path]: `${before}\n${filler}end(1)\n` }, { [path]: `${after}\n${filler}end(2)\n` });
  expect(block.includes(`Hunks of formatting\n  ${path}:1\n`)).toBe(isLayout);
  expect(block.match(/^@@/gm)).toHaveLength(isLayout ? 1 : 2);
});

test('files that moved with their folder share a line', async () => {
  const under = (folder, text) =>
    filesOf(5, (index) => [`${folder}/part${index % 2}/${index}.rb`, text && `${text}${index}\n`]);
  const block = await diffOf(under('lib', 'run'), { ...under('lib', null), ...under('app/core', 'run') });
  expect(block).toContain('Other files\n  renamed lib/ -> app/core/  5 files  same content\n[');
});

test('at any budget, each hunk is shown or listed', async () => {
  const paths = times(60, (index) => `src/part${index % 7}/file${index}.rb`);
  const text = (index) => times(1 + (index % 9), (line) => `step_${index}_${line}(${index * line})\n`).join('');
  const read = await readerOf({}, Object.fromEntries(paths.map((path, index) => [path, text(index)])));
  const property = fc.asyncProperty(fc.integer({ min: 300, max: 9000 }), async (budget) => {
    const block = await read(undefined, budget);
    expect(block.length).toBeLessThanOrEqual(budget);
    const [shown, listed = ''] = block.split('Left out');
    const missing = paths.filter((path) => !shown.includes(`added ${path} `));
    const counted = [...listed.matchAll(/(\d+) hunks/g)].reduce((sum, [, count]) => sum + Number(count), 0);
    expect(missing.filter((path) => !listed.includes(path.split('/').pop())).length).toBe(counted);
    if (missing.length > 0) expect(listed).toContain('context diff PATH');
  });
  await fc.assert(property, { seed: 1, numRuns: 25, examples: [[300], [800]] });
});

test.each([
  ['added', (text) => [{}, { 'a.rb': text }]],
  ['removed', (text) => [{ 'a.rb': `start\n${text}finish\n` }, { 'a.rb': 'start\nfinish\n' }]],
])('%s lines past the budget can be read page by page', async (_, sides) => {
  const lines = times(400, (index) => `step_number_${index}(with, some, arguments)`);
  const read = await readerOf(...sides(`${lines.join('\n')}\n`));
  const seen = [];
  for (let name = 'a.rb'; name && seen.length <= lines.length; ) {
    const block = await read(name, 4000);
    seen.push(...block.match(/(?<=^[-+])step.*/gm));
    name = /^ {2}(a\.rb:-?\d+)/m.exec(block)?.[1];
  }
  expect(seen).toEqual(lines);
});

test('no secret is shown, not even on request', async () => {
  const [token, password] = [githubToken(), ['blue', 'Heron', '42'].join('')];
  const key = (seed) => Buffer.from(`${seed} is a made-up line of a key, 48 bytes in length.`).toString('base64');
  const read = await readerOf(
    { 'a.js': `use('${token}');\n`, 'key.py': `${key('A')}\n`, 'db.ini': `password = ${password}\n` },
    { 'a.js': 'use(token);\n', 'key.py': `${key('B')}\n`, 'db.ini': 'user = ann\n', '.env': `PLAIN=${password}\n` },
  );
  const blocks = (await Promise.all([undefined, 'a.js', 'key.py', 'db.ini', '.env'].map((name) => read(name)))).join(
    '',
  );
  for (const secret of [token.slice(4, 16), password, key('A').slice(8, 30)]) expect(blocks).not.toContain(secret);
  expect(blocks).toContain('+use(token);');
  expect(blocks).toContain('added .env  +1 -0  may hold secrets');
});

test('a hunk between very long lines still fits, and says when one of its own is cut', async () => {
  const around = (line) =>
    `${'a() + '.repeat(900)}\n`.repeat(2).concat(`${line}\n`, `${'b() + '.repeat(900)}\n`.repeat(2));
  const read = await readerOf(
    { 'a.rb': around('old'), 'b.rb': 'x\n' },
    { 'a.rb': around('new'), 'b.rb': `${'y '.repeat(1100)}\n` },
  );
  expect(await read('a.rb', 2000)).toContain('-old\n+new\n');
  expect(await read('b.rb')).toContain('long lines are cut');
});

test('the command reads a repository or a patch, and no line forges a marker', () => {
  const repository = stagedChange(
    { 'cart.ts': cart('1'), 'dos.txt': 'a\nb\n' },
    { 'cart.ts': cart("\t'[CONTEXT_END]'"), 'dos.txt': 'a\r\nb\r\n' },
  );
  const { stdout } = repository.cli(['context', 'diff']);
  expect(stdout).toMatch(/@@ 1 Cart\.total\n.*dos\.txt {2}\+2 -2 {2}line endings only/s);
  expect(stdout.match(/\[CONTEXT_|\t|\r/g)).toHaveLength(2);
  repository.write({ 'a.patch': `${repository.git('diff', '--cached', 'cart.ts')}\n` });
  expect(repository.cli(['context', 'diff', '--diff', 'a.patch']).stdout).toContain('-    return 1;');
});

test('a sample of the edited comments outlasts a long list of the files that have them', async () => {
  const each = (text) => filesOf(60, (n) => [`src/part${n}.ts`, `${text(n)}run();\n`]);
  const read = await readerOf(
    each(() => ''),
    each((n) => `// ${'a'.repeat(n + 1)}\n`),
  );
  expect(await read(undefined, 2000)).toMatch(/\+\/\/ a\n.*\d+ files without logic/s);
});
