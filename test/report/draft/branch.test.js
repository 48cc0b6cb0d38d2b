import { describe, expect, test } from 'vitest';
import { draftIn } from '../../support/drafts.js';
import { createRepository } from '../../support/repository.js';

const lines = (name, count) => Array.from({ length: count }, (_, n) => `${name}(${n});\n`).join('');
const SHOP = lines('sell', 8);
const ARCHIVE = SHOP + lines('archive', 12);
const REASON = 'Deleted items could not be restored.';
const FIRST = [`Archive items\n\n${REASON}`, { 'shop.js': ARCHIVE }];
const BASE = { 'shop.js': SHOP, 'mail.js': lines('send', 8), 'tax.py': 'def rate():\n    """Old."""\n    return 1\n' };

/** Each commit is its message and its files. A function gets the repository instead. */
async function draftOfBranch(...commits) {
  const repository = createRepository(BASE);
  repository.git('branch', 'base');
  for (const each of commits) typeof each === 'function' ? each(repository) : repository.commit(each[1], each[0]);
  const text = await draftIn(repository, 'summary', { kind: 'range', range: 'base...HEAD' });
  const section = (name) => new RegExp(`## ${name}\\n\\n(.*?)\\n\\n## `, 's').exec(text)[1];
  return { text, title: text.split('\n')[0].slice(2), why: section('Why'), changes: section('What changed') };
}

describe('a later commit', () => {
  const reworded = { 'shop.js': ARCHIVE.replace('archive(3)', 'archive(33)') };

  test.each([
    ['rewrites the lines of the branch', reworded],
    ['adds a line among them', { 'shop.js': ARCHIVE.replace('archive(3)', 'guard();\narchive(3)') }],
    ['removes some of them', { 'shop.js': ARCHIVE.replace('archive(3);\n', '') }],
    ['only adds tests', { 'shop.test.js': lines('check', 90) }],
    ['only edits the changelog', { 'CHANGELOG.md': '- Archiving\n' }],
    ['only edits a docstring', { 'tax.py': BASE['tax.py'].replace('Old', 'New') }],
  ])('is not told where it %s', async (_, files) => {
    const { title, why, text } = await draftOfBranch(FIRST, ['Fix zebras\n\nZebras matter, since Ann says so.', files]);
    expect({ title, why }).toEqual({ title: 'Archive items', why: REASON });
    expect(text).not.toMatch(/zebra/i);
  });

  test.each([
    ['edits lines of the base', 'Fix zebras', { 'shop.js': ARCHIVE.replace('sell(1)', 'sell(11)') }],
    ['adds much among its own', 'Fix zebras', { 'shop.js': ARCHIVE.replace('archive(3);\n', lines('mind', 20)) }],
    ['calls itself a feature', 'feat: mind zebras', reworded],
    ['tells of new behaviour', 'Mind zebras', reworded],
    ['edits the docs', 'Fix zebras', { 'guide.md': 'Stripes.\n' }],
  ])('is told once where it %s', async (_, subject, files) => {
    const { changes } = await draftOfBranch(FIRST, [subject, files]);
    expect(changes.match(/zebras/gi)).toHaveLength(1);
  });

  test.each(['Satisfy StyleCI', 'Bump ky from 1.0.0 to 1.1.0'])('is not told where it is "%s"', async (subject) => {
    const { text } = await draftOfBranch(FIRST, [subject, { 'mail.js': lines('send', 9) }]);
    expect(text).not.toContain(subject);
  });

  test('that only refactors has no part in the title', async () => {
    const { title } = await draftOfBranch(
      ['feat: archive items', FIRST[1]],
      ['refactor: name the mails', { 'mail.js': lines('post', 8) }],
    );
    expect(title).toBe('feat: archive items');
  });

  test('keeps a list of dates with the words that lead to it', async () => {
    const { changes } = await draftOfBranch(['Archive items\n\nRuns on:\n- April 10\n- May 1', FIRST[1]]);
    expect(changes).toContain('- Runs on: April 10; May 1');
  });

  test('gives its reason where no other commit has one', async () => {
    const { why } = await draftOfBranch(['Archive items', FIRST[1]], [`Fix zebras\n\n${REASON}`, reworded]);
    expect(why).toBe(`*Fix zebras.* ${REASON}`);
  });

  test('is still a follow-up after a merge from the base', async () => {
    function mergeBase(repository) {
      repository.git('switch', '--quiet', 'base');
      repository.commit({ 'shop.js': `open();\n${SHOP}` }, 'Open the shop');
      repository.git('switch', '--quiet', '-');
      repository.git('merge', '--quiet', '--no-edit', 'base');
    }
    const { text } = await draftOfBranch(FIRST, mergeBase, [
      'Fix zebras',
      { 'shop.js': `open();\n${reworded['shop.js']}` },
    ]);
    expect(text).not.toMatch(/zebra|Open the shop/);
  });

  test('is told where the commits are too large to read', async () => {
    const { text } = await draftOfBranch(
      FIRST,
      ['Load samples', { 'a.csv': `${'1,'.repeat(500)}\n`.repeat(9000) }],
      ['Fix zebras', { 'a.csv': null, ...reworded }],
    );
    expect(text).toContain('- Fix zebras\n');
  });
});

describe('an earlier commit', () => {
  test('is not told where nothing of it stands', async () => {
    const trial = ['Try zebras\n\nThey might be faster than horses.', { 'trial.js': lines('trial', 90) }];
    const { text } = await draftOfBranch(trial, FIRST, ['Abandon zebras', { 'trial.js': null }]);
    expect(text).toMatch(/^# Archive items\n/);
    expect(text).not.toMatch(/zebra|horses/);
  });

  test('keeps its title and reason where its lines were rewritten', async () => {
    const draft = await draftOfBranch(FIRST, ['Go another way', { 'shop.js': SHOP + lines('hide', 12) }]);
    expect(draft).toMatchObject({ title: 'Archive items', why: REASON });
  });

  test('does not name what was renamed since', async () => {
    const first = [`Add max_age\n\n${REASON}\n\nThe shop reads max_age once.`, { 'shop.js': `${ARCHIVE}max_age();\n` }];
    const renamed = await draftOfBranch(first, ['Shorten it', { 'shop.js': `${ARCHIVE}ttl();\n` }]);
    expect(renamed.why).toBe(REASON);
    expect(renamed.text).not.toContain('max_age');
    const kept = await draftOfBranch(first, ['Shorten it', { 'shop.js': `${ARCHIVE}max_age(1);\n` }]);
    expect(kept).toMatchObject({ title: 'Add max_age', why: expect.stringContaining('max_age once') });
  });
});

describe('the title', () => {
  const mail = (subject) => [subject, { 'mail.js': lines('post', 8) }];

  test.each([
    ['Archive items; Retry mail', [FIRST, mail('Retry mail')]],
    [
      'Archive items, and 2 other changes',
      [FIRST, mail('Retry mail'), ['Round prices', { 'a.js': lines('round', 9) }]],
    ],
    [
      'Archive items',
      [
        ['Refresh packages', { 'yarn.lock': lines('a', 900) }],
        [`${FIRST[0]}\n\nCloses #4`, FIRST[1]],
      ],
    ],
    [
      'Refresh packages',
      [
        ['Refresh packages', { 'yarn.lock': 'a\n' }],
        ['Mend packages', { 'a.js': 'a();\n' }],
      ],
    ],
    [
      'Fix selling a, and 3 other changes',
      [...'abcd'].map((name) => [`Fix selling ${name}`, { [`${name}.js`]: lines(name, 5) }]),
    ],
    [
      'Cover selling',
      [
        ['Cover selling', { 'shop.test.js': lines('check', 90) }],
        ['Drop the outside runner', { 'runner.yml': 'on: false\n' }],
      ],
    ],
    ['Archive items', [FIRST, mail('Mail the items')]],
    ['Archive items', [FIRST, ['Round prices', { 'a.js': 'round();\n' }]]],
    ['Archive items', [['Explain rates', { 'tax.py': BASE['tax.py'].replace('Old.', lines('text', 60)) }], FIRST]],
    ['Archive items', [['Explain rates', { 'guide.md': lines('text', 60) }], FIRST]],
    [
      'Cover selling',
      [
        ['Add Ann', { AUTHORS: 'Ann\n' }],
        ['Cover selling', { 'shop.test.js': 'check();\n' }],
      ],
    ],
  ])('is "%s" (%#)', async (title, commits) => {
    expect((await draftOfBranch(...commits)).title).toBe(title);
  });
});

test.each([
  ['Old rows were read twice\nNew rows were never read', 'Old rows were read twice. New rows were never read'],
  ['Old rows were read twice, and\nnew ones never', 'Old rows were read twice, and new ones never'],
  ['The ``a`` of ``b[0]`` broke acme/shop#7 too.', 'The `a` of `b[0]` broke `acme/shop#7` too.'],
  ['[The guide](https://a.example/b) asks for it.', 'The guide (`https://a.example/b`) asks for it.'],
  [
    `${REASON}\n\nAs requested by Ann in the chat.\n\nThese tests still fail:\n- test_a\n\nAdd a column to the table.`,
    REASON,
  ],
  ['It broke in two ways:\n- rows were lost\n- it hung', 'It broke in two ways:\n\n- rows were lost\n- it hung'],
  ['- Add a column\n- Keep rows, since audits need them', 'Keep rows, since audits need them'],
  [
    `${REASON}\n\nAdded a column. Adjusted the list. Adapted the tests. Improved the speed of the nightly export of rows.`,
    REASON,
  ],
  ['Handle the empty table\n\nShut up the linter again\n\nMore of the same thing', '[TODO: why this change is needed]'],
])('"Why" of the body %j', async (body, why) => {
  expect((await draftOfBranch([`Archive items\n\n${body}`, FIRST[1]])).why).toBe(why);
});

test('beside a reason, edits within the code are told only where they are all of the change', async () => {
  const edit = { 'tax.py': BASE['tax.py'].replace('return 1', 'return 2') };
  const message = `Raise the rate\n\n${REASON}`;
  expect((await draftOfBranch([message, edit])).changes).toContain('`return 2`');
  const { changes } = await draftOfBranch([
    message,
    { ...edit, 'shop.js': `${SHOP}// Sell the rest too\n${lines('sell', 40)}` },
  ]);
  expect(changes).toMatch(/^- Raise the rate\n\n2 files/);
});

test('a short sentence is a reason', async () => {
  expect((await draftOfBranch(['Archive items\n\nIt was too long.', FIRST[1]])).why).toBe('It was too long.');
});

test('the commit that sets this tool up gives no title', async () => {
  const { title } = await draftOfBranch(['Add change-facts', { '.change-facts.json': '{}\n' }], FIRST);
  expect(title).toBe('Archive items');
});

test('a bump that is left out of the outline is not cut from the highlights too', async () => {
  const manifest = (ky) => ({ 'package.json': JSON.stringify({ private: true, dependencies: { ky } }, null, 2) });
  const start = (repository) => {
    repository.commit(manifest('1.0.0'), 'Start');
    repository.git('branch', '--force', 'base');
  };
  const news = [...'abcdef'].map((name) => [
    `Serve ${name}-pages`,
    {
      [`${name}.js`]: `/** Serves the page of ${name}. */\nexport function ${name}() {}\n`,
      [`${name}.test.js`]: `it('serves ${name} well', () => {});\n`,
    },
  ]);
  const { changes } = await draftOfBranch(start, ...news, ['Bump ky to 1.1.0', manifest('1.1.0')]);
  expect(changes).toContain('`ky` 1.0.0 → 1.1.0');
});
