import { expect, test } from 'vitest';
import { readStory } from '../../../src/report/draft/story.js';
import { draftIn } from '../../support/drafts.js';
import { createRepository } from '../../support/repository.js';
import { githubToken } from '../../support/tokens.js';

function storyOf(...oldestFirst) {
  const commits = oldestFirst.map((message, index) => ({ id: String(index).repeat(9), message })).reverse();
  const repository = { commits: async () => commits, commitDiffs: async () => undefined };
  return readStory({ report: { source: { kind: 'range' } }, repository, evidence: { files: [] } });
}

test('the commits give the title, the outline, the reason and the issues', async () => {
  expect(
    await storyOf(
      'test: cover archiving',
      'feat: archive items\r\n\r\nDeleted items could\r\nnot be restored. Closes #412.\r\n\r\nSigned-off-by: A <a@b.c>',
      ...['wip', 'fixup! feat: archive items', 'shop: address review comments', 'Update index.ts', 'chore: fix lint'],
      ...['feat: purge nightly\n\nFixes #9', 'Revert "feat: purge nightly"'],
      'fix: hide archived items\n\nThe list still had them, since it reads all rows.\n\nPartially fixes acme/shop#7',
    ),
  ).toMatchObject({
    title: 'feat: archive items',
    outline: [
      'Tests: cover archiving',
      'Archive items',
      'Fix: hide archived items. The list still had them, since it reads all rows.',
    ],
    why: 'Deleted items could not be restored.',
    issues: ['Closes #412', 'See acme/shop#7'],
  });
});

test('a later fix or a preparation does not give the title', async () => {
  expect((await storyOf('Archive items', 'fix: hide archived items')).title).toBe('Archive items');
  expect((await storyOf('Prepare the store', 'Archive items')).title).toBe('Archive items');
});

test.each([
  [['Initial work on archiving', 'Archive items'], 'Archive items'],
  [['Add a store', 'Archive items\n\nCloses #4'], 'Archive items'],
  [['Archive items (closes #4)'], 'Archive items'],
  [['Check the owner before\narchiving an item'], 'Check the owner before archiving an item'],
  [['tests: use the store', 'testing: cover the rest'], 'tests: use the store'],
  [['[WIP] feat: archive items', 'fix: hide them'], 'feat: archive items'],
  [['Archive items', '[WIP] feat: purge them'], 'Archive items'],
  [['Fix typos', '`teh` -> `the`'], 'Fix typos'],
  [['docs: explain --force', 'nit: reword the help'], 'docs: explain --force'],
])('the title of %j is "%s"', async (messages, title) => {
  expect((await storyOf(...messages)).title).toBe(title);
});

test.each([
  [['Archive items', 'Apply black formatting', 'fix: mypy errors in store', 'Polish "Archive items"'], []],
  [
    ['shop: archive items', 'shop: add an eslint config', 'shop: purge items', 'v1.2.0'],
    ['Archive items', 'Add an eslint config', 'Purge items'],
  ],
  [
    ['feat(shop): archive items', 'feat(cart): support force', 'docs: add states'],
    ['Archive items', 'Support force (cart)', 'Docs: add states'],
  ],
])('the outline of %j', async (messages, outline) => {
  expect((await storyOf(...messages)).outline).toEqual(outline);
});

test.each([
  [['Read rows in batches to avoid a crash'], 'Read rows in batches to avoid a crash.'],
  [['Update store.js\n\nOld rows were read twice.', 'Sort rows'], 'Old rows were read twice.'],
  [['Sort rows\n\nThe order changed. This was the error:\n\n    boom'], 'The order changed.'],
  [['Sort rows\n\nSort rows\n\nThey came at random.\n\nBefore:\n\n    2 1\n\nNow it is 1 2.'], 'They came at random.'],
  [['Sort rows\n\n- they came at random'], 'they came at random'],
  [['Sort rows\n\nSee gh-12', 'Explain sorting\n\nAdd more details and links'], ''],
])('the reason of %j', async (messages, why) => {
  expect((await storyOf(...messages)).why).toBe(why);
});

test('a rename that a commit tells is not told again, and the title is kept under a template that has one', async () => {
  const code = (name) => `function ${name}(items) {\n  return items.length + 1;\n}\n`;
  const repository = createRepository({ 'a.js': code('total'), 'pull_request_template.md': '# Description\n' });
  repository.commit({ 'a.js': code('count') }, 'Rename total');
  const draft = await draftIn(repository, 'summary', { kind: 'range', range: 'HEAD~1..HEAD' });
  expect(draft.match(/Rename.*/g)).toEqual(['Rename total']);
});

test('nor does a much smaller commit, though a small fix outranks its tests', async () => {
  const repository = createRepository({ 'a.md': 'a\n' });
  const titleOf = async (range) => (await draftIn(repository, 'summary', { kind: 'range', range })).split('\n')[0];
  repository.commit({ 'a.md': 'b\n', 'logo.png': '\0' }, 'Mend a link');
  repository.commit({ 'b.md': 'b\n'.repeat(80) }, 'Explain archiving');
  expect(await titleOf('HEAD~2..HEAD')).toBe('# Explain archiving');
  repository.commit({ 'a.md': 'c\n' }, 'fix: keep the order');
  repository.commit({ 'c.md': 'c\n'.repeat(80) }, 'test: cover the order');
  expect(await titleOf('HEAD~2..HEAD')).toBe('# fix: keep the order');
});

test('where the main commit gives no reason, those of the others stand in, but not a passing remark', async () => {
  const { why } = await storyOf(
    'chore: pin the base image\n\nThe latest tag broke the build on every machine.',
    'feat: archive items',
    'fix: hide archived items\n\nForgot these the first time.',
  );
  expect(why).toBe('*Pin the base image.* The latest tag broke the build on every machine.');
});

test('a list says what was done and not why, and pasted output says neither', async () => {
  expect(await storyOf('Archive items\n\n- Add a column\n- Hide them\n\n```\n$ make\n```')).toMatchObject({
    outline: ['Add a column', 'Hide them'],
    why: '',
  });
  expect(await storyOf('wip', 'oops')).toMatchObject({ title: undefined, outline: [], why: '' });
});

test('a message stays text, and loses its secret', async () => {
  const token = githubToken();
  const { title, why } = await storyOf(`Thank @ann <b>\n\n![a](b) asked @all to use ${token}`);
  expect(title).toBe('Thank `@ann` \\<b\\>');
  expect(why).toContain('!\\[a\\](b) asked `@all`');
  expect(why).not.toContain(token.slice(4, 16));
});

test('a stacked branch says so and tells its own story, and a pushed part of itself is no other branch', async () => {
  const repository = createRepository({ 'a.md': 'a\n' });
  repository.git('switch', '--quiet', '--create', 'search');
  repository.commit({ 'b.md': 'b\n' }, 'Add search\n\nNothing could be found.');
  repository.git('switch', '--quiet', '--create', 'filters');
  repository.commit({ 'c.md': 'c\n' }, 'Add filters\n\nThere were too many hits.\n\nCloses #3');
  repository.git('update-ref', 'refs/remotes/origin/filters', 'HEAD');
  repository.commit({ 'c.md': 'd\n' }, 'Sort the filters');
  const draft = await draftIn(repository, 'summary', { kind: 'branch' });
  expect(draft).toMatch(
    /^# Add filters\n\n## Why\n\nThere were too many hits.\n\nCloses #3.\n\n## What changed\n\n- Adds `b.md`, `c.md`\n- Also: Sort the filters\n\n/,
  );
  expect(draft).toContain('- Stacked on `search`: this includes its 1 commit\n');
  repository.git('branch', '--quiet', '--delete', '--force', 'search');
  expect(await draftIn(repository, 'summary', { kind: 'branch' })).not.toContain('Stacked');
});
