import { expect, test } from 'vitest';
import { accountOf, edit, lines, times } from './account.js';

const APP = { 'package.json': '{ "name": "shop", "private": true }' };
const inFunction = (...body) => lines('function run(order) {', ...body.map((line) => `  ${line}`), '}');
const account = ([before, after]) => accountOf({ ...APP, ...before }, after);

test.each([
  [
    'a name in a list of imports is no edit',
    edit('a.py', lines('from shop import (', '    cart,', '    stock,', ')'), '    stock,\n', ''),
    /stock/,
  ],
  [
    'the block around new imports is no edit',
    edit('a.py', 'x = 1\n', 'x', 'if TYPE_CHECKING:\n    from shop import Cart\nx'),
    /Adds/,
  ],
  [
    'a line that changed places is not new',
    [{ 'a.js': inFunction('lock(order);', 'pay(order);') }, { 'a.js': inFunction('pay(order);', 'lock(order);') }],
    /Adds|Removes/,
  ],
  [
    'a call that was wrapped anew has lost nothing',
    edit(
      'a.py',
      times(3, (n) => `def make${n}(size: int, strict: bool = False, depth: int = 1):\n    return ${n}\n\n`),
      'False, depth: int = 1',
      'True,\n          depth: int = 1',
    ),
    /Removes/,
  ],
  [
    'what undoes a migration is not what the change adds',
    [{}, Object.fromEntries([1, 2, 3].map((n) => [`migrations/${n}_a/down.sql`, 'ALTER TABLE a DROP COLUMN b;\n']))],
    /Adds `ALTER/,
  ],
  [
    'a test with a new title covers nothing new',
    edit('a.test.js', lines("it('sums up', () => {", '  expect(sum(1)).toBe(1);', '});'), 'sums up', 'adds the prices'),
    /now cover/,
  ],
  [
    'a corrected message is not new',
    edit('a.js', inFunction("notify(order, 'Your order has been shiped to you');"), 'shiped', 'shipped'),
    /New message/,
  ],
  [
    'a link that was changed is still there',
    edit(
      'a.html',
      times(6, (n) => `<a href="https://example.com/guide${n}">?</a>\n<p>\n`),
      'example.com/',
      `docs.example.com/${'long/'.repeat(20)}`,
    ),
    /no longer/,
  ],
  [
    'a function that moved into another is not gone',
    [
      { 'a.js': `const isOpen = (order) => order.open;\n${inFunction('return isOpen(order);')}` },
      { 'a.js': inFunction('const isOpen = order.isOpen ?? Boolean;', 'return isOpen(order);') },
    ],
    /Removes/,
  ],
  [
    'an action that lost one of its two versions stays',
    edit(
      '.github/workflows/a.yml',
      `jobs:\n  a:\n    steps:\n${times(2, (n) => `      - uses: acme/setup@v${n}\n`)}`,
      'v0',
      'v1',
    ),
    /Removes/,
  ],
  [
    'a flag that was read by hand is not new',
    edit('cli.js', "const quiet = argv.includes('--quiet');\n", '\n', "\ncli.option('--quiet [level]');\n"),
    /Adds flag/,
  ],
  [
    'a line in the imports of Go is no edit',
    edit('a.go', 'package a\n\nimport (\n\t"os"\n)\n', '"os"', '"os"\n\t"io"'),
    /"io"/,
  ],
  ['a benchmark serves nobody', [{}, { 'benchmarks/a.js': "app.get('/a', answer);\n" }], /GET/],
  [
    'a row of a table is no title',
    [{}, { 'a.test.js': "it.each([0, '', null])('sends %j', (body) => {});\n" }],
    /null\]/,
  ],
  ['an emptied list stays', edit('a.json', '{ "skip": ["a"] }', '"a"', ''), /removes `skip`/],
  ['a key without a value is set to nothing', edit('a.yml', 'on:\n  push:\n', 'push:', 'push:\n  fork:'), /null/],
  ['a respelled heading stays', edit('a.md', '# A\n\n## HTTPProxy\n', 'HTTPP', 'HTTP P'), /Drops|Documents/],
  [
    'the dependencies of a deleted manifest may stand in another',
    [{ 'requirements.txt': 'flask==3.0\n' }, { 'requirements.txt': null }],
    /Removes/,
  ],
])('%s', async (_, sides, falsehood) => {
  const { changes } = await account(sides);
  expect(changes).not.toEqual([]);
  expect(changes.join('\n')).not.toMatch(falsehood);
});

test('a route that a resource now declares is not gone', async () => {
  const route = "Route::post('lists/{list}/songs', 'add');";
  const { breaking } = await account(
    edit('routes/api.php', `<?php\n${route}\n`, route, "Route::apiResource('lists.songs', 'a');"),
  );
  expect(breaking).toEqual([]);
});

test.each([
  [
    'a count takes in the lines that changed in other ways too',
    [
      { 'a.js': `${times(3, (n) => `send${n}(wait);\n\n`)}stop(wait);\n` },
      { 'a.js': `${times(3, (n) => `send${n}(delay);\n\n`)}if (ready && open) {\n  halt(1, delay);\n}\n` },
    ],
    '`wait` → `delay`, in 4 places in `a.js`',
  ],
  [
    'a rename in several classes is told once, and their uses are not counted',
    edit(
      'a.py',
      ['A', 'B']
        .map((name) => `class ${name}:\n    def get_size(self):\n        return len(self.${name})\n\n`)
        .join(''),
      'get_size',
      '_size',
    ).map((side) => ({ ...side, 'manage.py': '' })),
    'Renames `get_size` to `A._size`, `B._size`',
  ],
  [
    'a returned string is no import',
    edit('a.py', 'def kind():\n    return "old"\n', 'old', 'new'),
    '`kind`: `return "old"` → `return "new"`',
  ],
  [
    'a power is no bold text',
    [{}, { 'a.py': 'def area(x):\n    """Return the sum of x**n and y**n here."""\n' }],
    'Adds `area(x)`: "Return the sum of x**n and y**n here"',
  ],
  [
    'a name with hyphens is quoted whole',
    edit(
      'a.html',
      times(3, (n) => `<p id="p${n}" class="gap-5">\n`),
      'gap-5',
      'gap-3',
    ),
    '`gap-5` → `gap-3`, in 3 places in `a.html`',
  ],
  [
    'two statements do not run together',
    edit('a.py', 'def run():\n    start()\n', 'start()', 'start()\n    lock()\n    wait()'),
    'Adds `lock() ⏎ wait()` to `run` (`a.py`)',
  ],
  [
    'nor do two sentences of a comment',
    edit('a.js', inFunction('pay(order);'), '  pay', '  // The bank may answer twice\n  // It does so at night\n  pay'),
    'Comment in `a.js`: "The bank may answer twice"',
  ],
  [
    'a route says that its prefix is not known',
    edit('a.py', 'pages = Blueprint("pages", __name__)\n', '\n', '\n@pages.post("/undo")\ndef undo():\n    pass\n'),
    'Adds `POST …/undo`',
  ],
  [
    'a dependency of one package among several names it',
    edit('web/package.json', '{ "dependencies": {\n} }\n', '{\n', '{\n"ky": "1.0.0"\n'),
    'Adds dependency `ky` 1.0.0 to `web/package.json`',
  ],
])('%s', async (_, sides, line) => {
  expect((await account(sides)).changes).toContain(line);
});

test.each([
  ['Change retries from 3 to 5 in run', edit('a.js', inFunction('send({ retries: 3 });'), '3', '5')],
  ['Check order.isPaid in run', edit('a.js', inFunction('pay();'), 'pay();', 'if (order.isPaid) return;\n  pay();')],
  ['Note that proxies are not supported yet', edit('a.md', '# A\n', '\n', '\n\nProxies are not supported yet.\n')],
  [
    'Replace got with ky',
    edit('package.json', '{ "private": true, "dependencies": {\n"got": "1.0.0"\n} }\n', 'got', 'ky'),
  ],
  [
    'Replace &Option< with Option<& in run',
    edit('a.rs', 'fn run() {\n    let a: &Option<u8> = b;\n}\n', '&Option<', 'Option<&'),
  ],
  ['Update the translations in de/shop.json', edit('locales/de/shop.json', '{ "a": "Korb" }', 'Korb', 'Wagen')],
])('suggests "%s"', async (subject, sides) => {
  expect((await account(sides)).subject).toBe(subject);
});

test.each([
  [
    'a reworded text',
    '{ "a": "Archive the item" }',
    '{ "a": "Put the item away" }',
    ['Changed message: "Put the item away"'],
  ],
  ['a text under another key', '{ "a": "Archive the item" }', '{ "b": "Archive the item" }', []],
])('%s is no new message', async (_, before, after, expected) => {
  const { changes } = await account([{ 'locales/en.json': before }, { 'locales/en.json': after }]);
  expect(changes.filter((line) => line.includes('message'))).toEqual(expected);
});

test('the rest of a template string is no message', async () => {
  const call = ['show(`$', '{order.id}"Orders cannot be paid twice"$', '{order.sum}`);'].join('');
  const { highlights } = await account(edit('a.js', inFunction('pay(order);'), '  pay', `  ${call}\n  pay`));
  expect(highlights.map(({ topic }) => topic)).not.toContain('message');
});

test('a reworded comment on old code does not give the subject', async () => {
  const steps = (call) => Array.from({ length: 30 }, (_, n) => `const part${n} = ${call}(order.items[${n}], ${n});`);
  const before = inFunction('// Old words', 'lock(order);', 'pay(order);');
  const after = inFunction(
    '// Prevent two payments at the same time',
    'lock(order);',
    'pay(order);',
    ...steps('weigh'),
  );
  const fresh = inFunction('pay(order);');
  expect((await account([{ 'a.js': before }, { 'a.js': after }])).subject).not.toMatch(/Prevent/);
  expect((await account([{ 'a.js': fresh }, { 'a.js': after }])).subject).toMatch(/Prevent two payments/);
});

test.each([
  ["it.each([0, ''])('skips archived items', () => {});"],
  ["it.each([\n  ['a', 'b'],\n  ['c', 'd'],\n])('skips archived items', () => {});"],
])('the title of a table of tests comes after its rows: %s', async (text) => {
  const { changes } = await account([{ 'a.test.js': '' }, { 'a.test.js': `${text}\n` }]);
  expect(changes).toContain('Tests now cover: "skips archived items"');
});

const withTest = ([before, after], title) => [
  before,
  { ...after, 'test_a.py': `def test_${title}():\n    assert run()\n` },
];
const WORKFLOW =
  'jobs:\n  scan:\n    steps:\n      - name: Publish the packages to the registry of the company\n        if: a\n      - run: one\n';
const OVERLOAD = '@overload\ndef load(path, *, raw: Literal[True]) -> bytes:\n    ...\n\n';

test.each([
  [
    'a statement that starts with one letter stays apart',
    edit('a.py', 'def run():\n    start()\n', 'start()', 'start()\n    h = lock()\n    a = wait()'),
    /lock\(\) ⏎ a =/,
    /lock\(\) a =/,
  ],
  [
    'a signature that gained an attribute is not added',
    edit(
      'A.cs',
      'class A\n{\n    public bool IsBlank(string text)\n    {\n        return true;\n    }\n}\n',
      '(string',
      '([NotNullWhen(false)] string?',
    ),
    /IsBlank/,
    /Adds/,
  ],
  [
    'a quote leaves out no line in its middle',
    edit('a.js', inFunction('pay();'), 'pay();', `pay();\n  lock();\n  check('${'a1'.repeat(20)}');\n  open();`),
    /run/,
    /lock\(\); open/,
  ],
  [
    'two unrelated openings are no edit',
    edit(
      'a.js',
      inFunction('if (order.big) {', '  split();', '}'),
      'if (order.big) {\n    split();',
      'for (const a of b) {\n    weigh();',
    ),
    /weigh/,
    /→/,
  ],
  [
    'a new overload replaces no signature',
    edit('a.py', 'def load(path, raw):\n    return path\n', 'def', `${OVERLOAD}def`),
    /load/,
    /→|signature/,
  ],
  [
    'to define a name is not to use it',
    edit(
      'a.test.js',
      'start();\n',
      '\n',
      `\nfunction makeOrder() {\n${times(9, (n) => `  fillCart(${n}, ${n}, ${n}, ${n});\n`)}}\n`,
    ),
    /fillCart/,
    /makeOrder/,
  ],
  [
    'the end of a hyphenated name is no name',
    edit('a.css', `a {\n${times(9, (n) => `  margin: ${n}px v-bind(gap);\n`)}}\n`, / {2}margin.*\n/g, ''),
    /a\.css/,
    /`bind`/,
  ],
  [
    'a new member of an enum is added',
    edit(
      'a.rs',
      `enum Device {\n${times(30, (n) => `    Model${n} = ${n}0,\n`)}    Phone = 1,\n}\n`,
      '1,',
      '1,\n    #[old]\n    SmartWatch = 2,',
    ),
    /Add SmartWatch to Device/,
    /Use/,
  ],
  [
    'a count says so where other files hold more',
    [
      { 'a.js': `import { wait } from 'b';\n\n${times(3, (n) => `send${n}(wait);\n\n`)}` },
      { 'a.js': `import { delay } from 'b';\n\n${times(3, (n) => `send${n}(delay);\n\n`)}` },
    ],
    /at least 3 places/,
    /in 3 places/,
  ],
  [
    'a reworded heading stays, however much its section grows',
    edit(
      'a.md',
      '# A\n\n## Debugging the config file on Linux\n\nOld.\n',
      'on Linux\n\nOld.\n',
      `in Linux\n\nOld.\n${times(10, (n) => `\nStep ${n}.\n`)}`,
    ),
    /Retitles/,
    /Drops|Documents/,
  ],
  [
    'a message in the place of another is not new',
    edit(
      'a.js',
      inFunction("ask('Use ESLint instead of Oxlint?');"),
      'Use ESLint instead of Oxlint',
      'Which linter to use',
    ),
    /Changed message/,
    /New message|Add the/,
  ],
  [
    'a message keeps the value that ends its sentence',
    edit('a.js', inFunction('pay();'), 'pay();', "pay();\n  warn('The fields are invalid for %s', order);"),
    /invalid for %s"/,
    /invalid for"/,
  ],
  [
    'a new message is not the subject of new logic',
    edit(
      'a.js',
      inFunction('pay();'),
      'pay();',
      `${times(9, (n) => `checkLimit(order, ${n});\n  `)}warn('The limit was reached');\n  pay();`,
    ),
    /Use checkLimit/,
    /Add the message/,
  ],
  [
    'a comment is not cut where its new lines end',
    edit(
      'a.js',
      inFunction('// The bank may anser twice and some other', '// banks never answer.', 'pay();'),
      'anser',
      'answer',
    ),
    /other banks never answer"/,
    /other"/,
  ],
  [
    'one word does not say what a test covers',
    [{}, { 'a.test.js': "it('json()', () => {});\n" }],
    /a\.test\.js/,
    /cover/,
  ],
  [
    'the name of a case is no instruction',
    withTest(edit('a.js', inFunction('pay();'), 'pay', 'charge'), 'truncate_invalid_max'),
    /Replace pay/,
    /Truncate invalid/,
  ],
  [
    'a name that lost one use is not removed',
    edit('a.js', inFunction('const id = ids[order] || order;'), ' || order', ''),
    /Update run/,
    /Remove order/,
  ],
  [
    'an attribute is not known by the end of its name',
    edit('a.html', '<b th:text="@{add}">Add</b>\n', '@', '#'),
    /a\.html/,
    /Update text/,
  ],
  ['a key is given as it stands', edit('.github/workflows/a.yml', WORKFLOW, 'one', 'two'), /steps\.run/, /scan\.run/],
  [
    'a common key does not stand alone',
    edit('.github/workflows/a.yml', WORKFLOW, 'if: a', 'if: github.event.repository.fork'),
    /a\.yml/,
    /Set if/,
  ],
  [
    "one package's version is not the repository's",
    edit('web/package.json', '{ "name": "web",\n"version": "1.0.0" }\n', '1.0.0', '1.1.0'),
    /1\.1\.0 in `web\/package\.json`/,
    /version to/,
  ],
  [
    'a default export that was wrapped is still there',
    [
      { 'a.jsx': 'export default function Layout() {\n  return <a />;\n}\n' },
      { 'a.jsx': 'export default wrap(function Layout() {\n  return <a />;\n});\n' },
    ],
    /a\.jsx/,
    /Remove|Add/,
  ],
  [
    'a subscript in a comment is no link',
    edit('a.js', inFunction('pay();'), 'pay();', "// The price in item['a']['b'] is not a number\n  pay();"),
    /item\['a'\]\['b'\]/,
    /item'a'/,
  ],
  [
    'code that was commented out is no remark',
    edit('a.js', inFunction('pay();'), 'pay();', '// limit = 17, // Not supported by the bank yet\n  pay();'),
    /only comments/,
    /Not supported/,
  ],
  [
    'the members of a union are named',
    edit('a.ts', "export type Kind =\n  | 'one'\n", '\n  |', `\n${times(40, (n) => `  | 'kind-${n}'\n`)}  |`),
    /now has `kind-0`/,
    /Edits/,
  ],
  [
    'two versions of one runtime come with their files',
    [
      { '.nvmrc': '20\n', 'web/.nvmrc': '18\n' },
      { '.nvmrc': '22\n', 'web/.nvmrc': '20\n' },
    ],
    /18 → 20 .*in `web\/.nvmrc`/,
    /→ 20$/m,
  ],
  [
    'what an updated action is given is told too',
    [
      {
        '.github/workflows/a.yml': 'jobs:\n  a:\n    steps:\n      - uses: x/y@v1\n        with:\n          days: 3\n',
      },
      {
        '.github/workflows/a.yml': 'jobs:\n  a:\n    steps:\n      - uses: x/y@v2\n        with:\n          days: 9\n',
      },
    ],
    /days` `3` → `9`/,
    /uses`/,
  ],
  [
    'sections are not counted as keys',
    [{ 'a.yml': `z: 1\n${times(7, (n) => `part${n}:\n  a: 1\n  b: 2\n`)}` }, { 'a.yml': 'z: 1\n' }],
    /; and more/,
    /3 more/,
  ],
  [
    'a line whose new form is not quoted has not gone',
    edit('a.py', 'class Settings:\n    SECRET_KEY: str = make(32)\n', ' = make(32)', ''),
    /Settings/,
    /Remove/,
  ],
  [
    'a comment is not the subject where code changed too',
    edit(
      'a.go',
      'package a\n\nfunc init() {\n\ta()\n\tb()\n}\n',
      '\ta()\n\tb()',
      '\t// The index on feeds is now redundant\n\tb()\n\ta()',
    ),
    /Update/,
    /Note/,
  ],
  [
    'a message whose value comes another way is not new',
    edit(
      'a.php',
      '<?php\nfail("The media path $path is not readable");\n',
      '"The media path $path is not readable"',
      "\n  sprintf(\n    'The media path %s is not readable',\n    $path\n  )\n",
    ),
    /a\.php/,
    /New message/,
  ],
  [
    'a call in the place of another was not updated',
    edit('a.js', inFunction('response.sendNotFound(order);'), 'sendNotFound', `send${'Server'.repeat(8)}Error`),
    /Use send\w+ in run/,
    /Update \S*send/,
  ],
  [
    'a name with spaces is told apart from the keys around it',
    edit(
      '.github/workflows/a.yml',
      'jobs:\n  a:\n    steps:\n      - name: Run the tests\n        shell: sh\n',
      ': sh',
      ': bash',
    ),
    /steps\."Run the tests"\.shell/,
    /tests\.shell/,
  ],
  [
    'a new page is about its title',
    [{}, { 'docs/a.md': '# Guests\n\n## Session promotion\n\nA session gets its promotion at login.\n' }],
    /Document Guests/,
    /Document Session/,
  ],
  [
    'a translation comes with its key',
    edit('locales/de.json', '{\n  "save": "Sichern",\n  "open": "Auf"\n}\n', 'Sichern', 'Speichern'),
    /`locales\/de.json`: `save`/,
    /open/,
  ],
  [
    'a name that is only still accepted is not one to set',
    edit('a.js', inFunction('const id = 1;'), '1', 'process.env.SHOP_ID || process.env.STORE_ID'),
    /variable `SHOP_ID`$/m,
    /variables/,
  ],
  [
    'the limit of a change is not its subject',
    [
      { 'a.js': inFunction('pay();') },
      {
        'a.js': inFunction('charge();'),
        'a.test.js': "it('does not charge a guest', () => {});\nit('sends a receipt', () => {});\n",
      },
    ],
    /^Sends a receipt/,
    /^Do not/,
  ],
  [
    'files that were renamed in place have not moved',
    [
      { 'db/a.old.txt': 'a\n', 'db/b.old.txt': 'b\n' },
      { 'db/a.old.txt': null, 'db/b.old.txt': null, 'db/a.txt': 'a\n', 'db/b.txt': 'b\n' },
    ],
    /Renames `a.old.txt` to `a.txt`, `b.old.txt` to `b.txt`/,
    /Moves/,
  ],
  [
    'a member that went to a base class is not removed',
    [
      { 'a.js': 'class Base {\n}\nclass Cart extends Base {\n  total() { return 1; }\n}\n' },
      { 'a.js': 'class Base {\n  total() { return this.sum(); }\n}\nclass Cart extends Base {\n}\n' },
    ],
    /Base.total/,
    /Removes/,
  ],
  [
    'a name in a mirrored folder is told once',
    [{}, Object.fromEntries(['src', 'deno'].map((folder) => [`${folder}/a.js`, 'export function sign() {}\n']))],
    /Adds `sign\(\)`/,
    /deno/,
  ],
  [
    'an underscore in a code span is no link',
    [{}, { 'a.js': '// Rejects a `name` that holds neither `_` nor `-`.\nexport function check() {}\n' }],
    /a `name` that holds neither `_` nor `-`/,
    /`name that/,
  ],
  [
    'a comment that only got a capital is not new',
    edit('a.js', `// counts all the items of an order\n${inFunction('pay();')}`, 'counts', 'Counts'),
    /only comments/,
    /Note|Comment in/,
  ],
  [
    'a deprecation is told',
    edit('a.js', inFunction('pay();'), 'function', '/** @deprecated Use the new checkout instead. */\nfunction'),
    /@deprecated Use the new checkout/,
    /^Tidy/,
  ],
  [
    'the image of a workspace is nothing to deploy',
    edit('.devcontainer/Dockerfile', 'FROM node:20\n', '20', '22'),
    /`node` 20 → 22/,
    /Image/,
  ],
  [
    'blank lines do not lead',
    [
      { '.prettierignore': 'a\nb\n', 'a.md': '# A\n' },
      { '.prettierignore': 'a\n\n\n\nb\n', 'a.md': '# A\n\n## Guests\n' },
    ],
    /^Document Guests/,
    /Edits/,
  ],
  [
    'a test that is expected to fail covers nothing',
    [{}, { 'test_a.py': '@slow\n@XFAIL\ndef test_pays_twice():\n    pay()\n\ndef test_pays_once():\n    pay()\n' }],
    /pays once/,
    /pays twice/,
  ],
  [
    'a key under a new parent was not removed',
    [{ 'a.yml': 'nav:\n  faq: faq.md\n' }, { 'a.yml': 'nav:\n  guides:\n    faq: faq.md\n    tax: tax.md\n' }],
    /adds `nav.guides`/,
    /remove/i,
  ],
  [
    'a list of authors does not lead',
    [
      { '.mailmap': 'Ann <a@example.com>\n', 'a.js': `// Old\n${inFunction('pay();')}` },
      { '.mailmap': 'Ann <a@example.com>\nBob <b@example.com>\n', 'a.js': `// New\n${inFunction('pay();')}` },
    ],
    /^Tidy a.js/,
    /Bob/,
  ],
  [
    'a switch is no password',
    edit('a.js', inFunction('return {', '  canResetPassword: true,', '};'), 'true', 'hasMail()'),
    /`canResetPassword: true,` →/,
    /Edits/,
  ],
  [
    'half an import is no edit',
    [...'01'].map((side) =>
      Object.fromEntries(
        [...'abc'].map((name) => [`${name}.py`, `from shop import ${side === '1' ? 'schedule as ' : ''}clock\n`]),
      ),
    ),
    /`from shop import schedule as clock`/,
    /`schedule as`/,
  ],
  ['an empty file holds no translations', [{}, { 'locales/is.json': '{}\n' }], /is\.json/, /translations/],
])('%s', async (_, sides, truth, falsehood) => {
  const { subject, changes, deploy } = await account(sides);
  const text = [subject, ...changes, ...deploy].join('\n');
  expect(text).toMatch(truth);
  expect(text).not.toMatch(falsehood);
});

test('an edited definition is named though nothing else can be said of it', async () => {
  const text = (step) => `${inFunction(`return ${times(40, (n) => `${n * step} + `)}0;`)}`;
  const { changes } = await account([{ 'a.js': text(1) }, { 'a.js': text(2), 'b.js': 'export function stop() {}\n' }]);
  expect(changes.join('\n')).toMatch(/Edits `run`/);
});

test('a package that moved only in the lockfile is told beside other edits, after them', async () => {
  const lock = (version) =>
    JSON.stringify({ lockfileVersion: 3, packages: { '': {}, 'node_modules/ky': { version } } }, null, 2);
  const { changes } = await account([
    { 'package-lock.json': lock('1.0.0'), 'a.yml': 'size: 1\n' },
    { 'package-lock.json': lock('1.1.0'), 'a.yml': 'size: 2\n' },
  ]);
  expect(changes).toEqual(['`a.yml`: `size` `1` → `2`', '`ky` 1.0.0 → 1.1.0 (indirect)']);
});

test('a test that follows a rename covers nothing new, and its uses are not left out of a count', async () => {
  const before = {
    'url.js': lines('export function getPath(url) {', '  return url.split("?")[0].toLowerCase();', '}'),
    'a.js': lines("import { getPath } from './url';", 'getPath(a);'),
    'url.test.js': lines(
      "it('getPath drops the query', () => {",
      "  const path = getPath('/?a');",
      '  expect(path).toBe(1);',
      '});',
    ),
  };
  const after = Object.entries(before).map(([path, text]) => [path, text.replaceAll('getPath', 'readPath')]);
  const text = (await account([before, Object.fromEntries(after)])).changes.join('\n');
  expect(text).toContain('Renames `getPath` to `readPath`');
  expect(text).not.toMatch(/Tests now cover|its 1 use/);
});
