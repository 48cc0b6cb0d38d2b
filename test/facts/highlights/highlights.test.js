import { describe, expect, test } from 'vitest';
import { collectFacts } from '../../../src/index.js';
import { analysisInMemory } from '../../support/memory.js';
import { factsOf } from '../../support/repository.js';
import { accountOf, edit, lines, times } from './account.js';

const APP = { 'package.json': '{ "name": "shop", "private": true }' };
const total = lines('export function total(items) {', '  const sum = add(items);', '  return sum + 1;', '}');
const callers = (call) => times(4, (n) => lines(`function step${n}(url) {`, `  return ${call};`, '}', ''));
const changesOf = async (before, after) => (await accountOf({ ...APP, ...before }, after)).changes;

describe('edits', () => {
  test.each([
    [
      'a repeated name',
      edit('a.js', callers('get(url, { wait: 5 })'), 'wait', 'timeoutMs'),
      ['`wait` → `timeoutMs`, in 4 places in `a.js`'],
    ],
    [
      'a repeated value, with the name that it is given to',
      edit(
        'a.py',
        times(3, (n) => `def f${n}(u):\n    return get(u${n}, timeout=5)\n\n`),
        '=5',
        '=TIMEOUT',
      ),
      ['`timeout=5` → `timeout=TIMEOUT`, in 3 places in `a.py`'],
    ],
    [
      'a repeated call, with its brackets closed',
      edit('a.js', callers('Object.create(null)'), 'Object.create(null)', 'blank()'),
      ['`Object.create(null)` → `blank()`, in 4 places in `a.js`'],
    ],
    [
      'a repeated value, spaced as it is written',
      edit(
        'a.sh',
        times(3, (n) => `run${n} mysql:9.5\n`),
        '9.5',
        '9.6',
      ),
      ['`mysql:9.5` → `mysql:9.6`, in 3 places in `a.sh`'],
    ],
    ['a very small one', edit('a.js', total, '+ 1', '- 1'), ['`total`: `return sum + 1;` → `return sum - 1;`']],
    [
      'a new guard',
      edit('a.js', total, '  const', '  if (!items) return 0;\n  const'),
      ['Adds `if (!items) return 0;` to `total`'],
    ],
    ['a constant', edit('a.py', 'MAX_RETRIES = 3\n', '3', '5'), ['`a.py`: `MAX_RETRIES` `3` → `5`']],
    ['a comment', edit('a.js', total, 'export', '// Sum.\nexport'), ['Changes only comments or formatting in `a.js`']],
    ['a typo in the docs', edit('README.md', 'teh\n', 'teh', 'the'), ['`README.md`: `teh` → `the`']],
  ])('%s', async (_, sides, expected) => {
    expect(await changesOf(...sides)).toEqual(expected);
  });

  test('a signature is not quoted again with the line below it', async () => {
    const sides = [
      ['', '1'],
      [', tax = 0', 'tax'],
    ].map(([more, sum]) => ({ 'a.js': `function total(items${more}) {\n  return ${sum};\n}\n` }));
    expect(await changesOf(...sides)).toEqual([
      '`total`: `return 1;` → `return tax;`',
      '`total`: `total(items)` → `total(items, tax = 0)`',
    ]);
  });

  test('a rename takes in its callers', async () => {
    const before = {
      'users.py': 'def get_user(email):\n    return query(email)\n',
      'a.py': times(3, (n) => `u${n} = get_user(${n})\n`),
    };
    const after = Object.fromEntries(
      Object.entries(before).map(([path, text]) => [path, text.replaceAll('get_', 'find_')]),
    );
    expect(await changesOf({ ...before, 'manage.py': '' }, after)).toEqual([
      'Renames `get_user` to `find_user`, with its 3 uses',
    ]);
  });

  test('moved code is a move, and its comments are not new', async () => {
    const rows = `<!-- Each row shows one order of the customer. -->\n${times(5, (n) => `<td class="column-${n}">{{ order.field_${n} }}</td>\n`)}`;
    const before = { 'list.html': `<table>\n${rows}</table>\n`, 'row.html': '<tr>\n</tr>\n' };
    const after = { 'list.html': '<table>\n</table>\n', 'row.html': `<tr>\n${rows}</tr>\n` };
    expect(await changesOf(before, after)).toEqual(['Moves code from `list.html` to `row.html`']);
  });

  test('a larger edit is told by the names that it brings in, and by its comment', async () => {
    const body = times(40, (n) => `  const part${n} = roundHalfEven(items[${n}]);\n`);
    const after = total.replace('  const sum = add(items);\n', `  // Banks round halves to the even cent.\n${body}`);
    expect(await changesOf({ 'a.js': total }, { 'a.js': after })).toEqual([
      '`total` now uses `roundHalfEven`; a new comment there says "Banks round halves to the even cent"',
    ]);
  });

  test('a name that two files have comes with its path', async () => {
    expect(await changesOf({}, { 'a/price.js': total, 'b/cart.js': total.replace('add', 'join') })).toEqual([
      'Adds `total` (`a/price.js`), `total` (`b/cart.js`)',
    ]);
  });
});

describe("the author's words", () => {
  test.each([
    [
      'a doc comment',
      [{}, { 'a.js': `/**\n * Adds up the cart, tax included. Rounds.\n * @param items\n */\n${total}` }],
      ['Adds `total(items)`: "Adds up the cart, tax included"'],
    ],
    [
      'a comment in a template',
      edit('a.erb', '<p>\n', '\n', '\n<%# Titles come from the subscription %>\n'),
      ['Comment in `a.erb`: "Titles come from the subscription"', 'Edits `a.erb`'],
    ],
    [
      'a docstring',
      [{}, { 'a.py': 'def total(items):\n    """Add up the whole cart."""\n    return 1\n' }],
      ['Adds `total(items)`: "Add up the whole cart"'],
    ],
    [
      'a changelog entry',
      edit(
        'CHANGELOG.md',
        '# Next\n\n- Old entry stays here\n',
        '\n\n',
        '\n\n- Accept `PUT` for\n  uploads. ([#12](https://example.com/12))\n',
      ),
      ['Changelog: "Accept `PUT` for uploads"'],
    ],
    [
      'a changeset',
      [{}, { '.changeset/red-cats.md': "---\n'shop': minor\n---\n\nCarts keep their items after login\n" }],
      ['Changelog: "Carts keep their items after login"'],
    ],
    [
      'a heading, and none in a block of code',
      edit(
        'docs/a.md',
        '# Guide\n',
        '\n',
        '\n\n## Proxies\n\nSet the proxy before the first request.\n\n```sh\n# not this\n```\n',
      ),
      ['Documents "Proxies": "Set the proxy before the first request"'],
    ],
    [
      'a reworded heading',
      edit('a.rst', 'Set up\n======\n', 'Set up', 'Install'),
      ['Retitles "Set up" as "Install" in `a.rst`'],
    ],
    [
      'a message, and no list of classes',
      [
        {},
        { 'a.js': "function pay() {\n  style('flex items center');\n  throw new Error('The card has expired.');\n}\n" },
      ],
      ['Adds `pay()`', 'New message: "The card has expired"'],
    ],
    [
      'an English text, and not its translation',
      [
        { 'locales/en.json': '{}', 'locales/de.json': '{}' },
        { 'locales/en.json': '{ "a": "Archive item" }', 'locales/de.json': '{ "a": "Ablegen" }' },
      ],
      ['New message: "Archive item"'],
    ],
  ])('%s', async (_, sides, expected) => {
    expect(await changesOf(...sides)).toEqual(expected);
  });
});

test.each([
  ['a.test.js', "it('should skip archived items', () => {});\n", 'should skip archived items'],
  ['test_a.py', 'def test_skip_archived_items():\n    pass\n', 'skip archived items'],
  ['a_test.go', 'package a\n\nfunc TestSkipArchivedItems(t *testing.T) {}\n', 'skip archived items'],
])('the title of a new test in %s states the behaviour', async (path, text, title) => {
  const { changes, subject } = await accountOf({ 'a.js': total }, { 'a.js': total.replace('+', '-'), [path]: text });
  expect([changes[0], subject]).toEqual([`Tests now cover: "${title}"`, 'Skip archived items']);
});

test('says which variables to set, and that a required one breaks', async () => {
  const before = 'import os\nhost = os.getenv("SMTP_HOST")\n';
  const after = `${before.replace('SMTP', 'MAIL')}\n\ndef store():\n    return os.environ["ARCHIVE_BUCKET"]\n`;
  const { breaking, deploy } = await accountOf({ 'a.py': before }, { 'a.py': after });
  expect(breaking).toEqual(['Requires the environment variable `ARCHIVE_BUCKET`']);
  expect(deploy).toEqual(['Set `ARCHIVE_BUCKET`', '`SMTP_HOST` is now `MAIL_HOST`']);
});

describe('settings', () => {
  const steps = lines('jobs:', '  test:', '    steps:', '      - name: Test', '        run: npm test');
  test.each([
    ['a.json', '{ "a": { "b": 1 } }', '1', '2', '`a.b` `1` → `2`'],
    ['a.yaml', 'hosts:\n  - a\n  - c\n', '- c', '- b\n  - c', 'adds `b` to `hosts`'],
    ['a.toml', '[log]\nlevel = "info"\nfile = "a"\n', 'file = "a"\n', '', 'removes `log.file`'],
    ['application.properties', 'a=1\n', '\n', '\nserver.port=81\n', 'sets `server.port` to `81`'],
    ['.env.example', 'PORT=80\n', '80', '81', '`PORT` `80` → `81`'],
    ['b.yaml', 'db:\n  password: abc\n', 'abc', 'xyz', 'changes `db.password`'],
    ['ci.yml', steps, '    steps:', '    steps:\n      - name: Lint\n        run: lint', 'adds step `Lint`'],
    ['c.yaml', 'hosts:\n  - a\n  - b\n', '- b', '- c', 'in `hosts`, `b` → `c`'],
    ['d.yaml', 'runs:\n  - node: 24\n  - node: 24\n', '24\n  -', '22\n  -', 'in `runs.node`, `24` → `22`'],
    ['e.yaml', 'on:\n  push:\n', 'push:', 'push:\n    branch: main', 'sets `on.push.branch` to `main`'],
  ])('%s', async (path, text, from, to, clause) => {
    expect(await changesOf(...edit(path, text, from, to))).toEqual([`\`${path}\`: ${clause}`]);
  });

  test('files of one name are told apart', async () => {
    const sides = [1, 2].map((port) => ({ 'api/app.yml': `port: ${port}\n`, 'web/app.yml': `port: ${port}\n` }));
    expect(await changesOf(...sides)).toEqual(['`api/app.yml`, `web/app.yml`: `port` `1` → `2`']);
  });

  test('a dependency is not told again as a setting', async () => {
    expect(
      await changesOf(...edit('package.json', '{\n  "dependencies": { "express": "4.0.0" }\n}\n', '4', '5')),
    ).toEqual(['`express` 4.0.0 → 5.0.0 (major)']);
  });
});

test.each([
  ['cli.py', 'parser = make()\n', "parser.add_argument(\n    '-n',\n    '--dry-run',\n)\n", 'Adds flag `--dry-run`'],
  ['cli.py', 'app = make()\n', '@app.command()\ndef sync_all():\n    pass\n', 'Adds command `sync-all`'],
  ['cli.js', 'program.name("a");\n', "program.option('-f, --force', 'x');\n", 'Adds flag `--force`'],
  ['cli.go', 'package main\n', 'var quiet = flag.Bool("quiet", false, "")\n', 'Adds flag `--quiet`'],
  [
    'cli.rs',
    'fn main() {}\n',
    'struct A {\n    #[arg(short, long)]\n    pub no_exec: bool,\n}\n',
    'Adds flag `--no-exec`',
  ],
  [
    'api.py',
    'app = make()\n',
    '@app.post("/items/{id}/archive")\ndef archive():\n    pass\n',
    'Adds `POST /items/{id}/archive`',
  ],
])('names what %s offers', async (path, text, more, expected) => {
  expect((await changesOf({ [path]: text }, { [path]: text + more }))[0]).toBe(expected);
});

test('names a contract that it cannot read, and lists it as skipped', async () => {
  const { changes, skipped } = await accountOf(
    ...edit('api.proto', 'message A {\n  int32 a = 1;\n}\n', 'int32', 'string'),
  );
  expect(changes).toEqual(['Edits the contract `api.proto`, which was not compared']);
  expect(skipped).toContainEqual(expect.objectContaining({ check: 'highlights', path: 'api.proto' }));
});

test('says what to deploy, with migrations in the order that they run', async () => {
  const { breaking, deploy } = await accountOf(
    { Dockerfile: 'FROM python:3.12\n' },
    {
      Dockerfile: 'FROM python:3.13\n',
      'migrations/001_a.sql': 'ALTER TABLE item ADD COLUMN archived int;\n',
      'migrations/002_b.sql': 'ALTER TABLE item DROP COLUMN deleted;\n',
    },
  );
  expect(breaking).toEqual(['Migration drops column item.deleted (`migrations/002_b.sql:1`)']);
  expect(deploy).toEqual([
    'Migration adds column item.archived',
    'Run migration `migrations/002_b.sql`',
    'Image `python` 3.12 → 3.13',
  ]);
});

test('quotes no secret, nor a part of one', async () => {
  const token = (end) => ['gh', 'p_', 'Zq8Lw3Xv7Rt2Kp9Mn4Bc6Hd1Fg5Js0Ya', end].join('');
  const sides = ['Ab12', 'Cd34'].map((end) => ({
    'a.js': `connect('${token(end)}');\n`,
    'a.yaml': `auth: ${token(end)}\n`,
    'a.ini': `password = hunter${end}\n`,
    'a.xml': `<password>hunter${end}</password>\n`,
    'a.sh': `mysql --password=hunter${end} -h db\n`,
    'compose.yml': `environment:\n  - DB_PASSWORD=hunter${end}\n`,
    'db.yml': `kind: Secret\ndata:\n  x: hunter${end}\n`,
    '.env': `PLAIN=${end}\n`,
    'b.py': `DB_PASSWORD = "sesame${end}"\n`,
  }));
  expect(JSON.stringify((await analysisInMemory(...sides)).evidence.highlights)).not.toMatch(/Ab12|Cd34/);
});

test('keeps every file and definition for checks, and shows programs only what is worth telling', async () => {
  const { evidence, report } = await analysisInMemory(...edit('a.js', total, '+ 1', '- 1'));
  expect(evidence.highlights.map(({ topic, subject }) => `${topic} ${subject}`)).toEqual([
    'edit total',
    'export total',
    'file a.js',
  ]);
  expect(report.facts.highlights).toEqual([
    {
      topic: 'edit',
      action: 'changed',
      subject: 'total',
      breaking: false,
      before: 'return sum + 1;',
      after: 'return sum - 1;',
      path: 'a.js',
      line: 3,
    },
  ]);
});

test('reads CRLF and a BOM like a clean file', async () => {
  const sides = [
    { 'a.js': total, 'a.json': '{\n  "a": 1\n}\n', 'a.md': '# A\n' },
    { 'a.js': total.replace('+ 1', '- 1'), 'a.json': '{\n  "a": 2\n}\n', 'a.md': '# A\n\n## B\n' },
  ];
  const saved = (files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, `\ufeff${text.replaceAll('\n', '\r\n')}`]));
  const { highlights } = await accountOf(...sides);
  expect(highlights).toHaveLength(3);
  expect((await factsOf(...sides.map(saved))).highlights).toEqual(highlights);
});

test('tells a saved patch by its lines', () => {
  const patch = lines(
    'diff --git a/a.py b/a.py',
    '--- a/a.py',
    '+++ b/a.py',
    '@@ -7 +7 @@',
    '-LIMIT = 1',
    '+LIMIT = 2',
  );
  expect(collectFacts(patch).highlights).toEqual([
    {
      topic: 'setting',
      action: 'changed',
      subject: 'LIMIT',
      breaking: false,
      before: '1',
      after: '2',
      path: 'a.py',
      line: 7,
    },
  ]);
});
