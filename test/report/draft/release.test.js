import { expect, test } from 'vitest';
import { readMessage, withoutReverted } from '../../../src/report/draft/messages.js';
import { describeEntries, entryOf as toEntry } from '../../../src/report/draft/release-entries.js';
import { draftIn } from '../../support/drafts.js';
import { createRepository } from '../../support/repository.js';
import { githubToken } from '../../support/tokens.js';

const TOKEN = githubToken();
const entryOf = (message) => toEntry(readMessage({ id: 'abcdef0123', message }));

test('groups commits by type, after the breaking changes that no message mentioned', async () => {
  const repository = createRepository({
    'package.json': '{ "name": "door", "version": "1.0.0", "main": "index.js" }',
    'index.js': 'export function open() {}\nexport const LIMIT = 1;\n',
  });
  repository.commit({ 'a.md': 'a\n' }, 'docs: explain limits (#1)');
  repository.commit({ 'index.js': 'export const LIMIT = 1;\n' }, 'fix(core): tidy up (#2)');
  repository.commit({ 'b.txt': 'b\n' }, 'feat: read settings (#3)\n\nBREAKING CHANGE: the old\nfile is ignored');
  const notes = await draftIn(repository, 'release', { kind: 'range', range: 'HEAD~3..HEAD' });
  expect(notes.split('\n').filter(Boolean).slice(0, -1)).toEqual([
    '## Breaking changes',
    expect.stringContaining('`open`'),
    '- the old file is ignored (#3)',
    ...['## Features', '- read settings (#3)'],
    ...['## Fixes', '- **core:** tidy up (#2)'],
    ...['## Documentation', '- explain limits (#1)'],
  ]);
  await expect(draftIn(repository, 'release')).rejects.toThrow('--range');
});

test.each([
  ['Add dark mode', 'Features'],
  ['Fixed the login', 'Fixes'],
  ['FEAT: shout', 'Features'],
  ['chore(deps): update vue', 'Dependencies'],
  ['ui: add a button', 'Features'],
  ['small fix', 'Fixes'],
  ['bump version', 'Maintenance'],
  ['✨ Dark mode', 'Features'],
  [':bug: Dark mode', 'Fixes'],
  ['⬆️ Vue 3', 'Dependencies'],
  ['🍱 fix: logo', 'Fixes'],
  ['Address review', 'Other changes'],
])('%s goes under %s', (message, section) => {
  expect(entryOf(message).section).toBe(section);
});

test('repeated subjects share a line, and a run of routine bumps is counted', () => {
  expect(describeEntries(['bug fix (#1)', 'bug fix (#2)'].map(entryOf))).toEqual(['bug fix (#1, #2)']);
  const bumps = [...'abcdef'].map((name) => `chore(deps): bump ${name} to 2`);
  expect(describeEntries([...bumps, 'chore(deps): replace a with b (#3)'].map(entryOf))).toEqual([
    '**deps:** replace a with b (#3)',
    '6 commits that update versions',
  ]);
});

test.each([
  [['feat: a', 'fix: b', 'Revert "feat: a"'], ['fix: b']],
  [['feat: a (#1)', 'revert: feat: a (#2)'], []],
  [['feat: a', 'Revert it\n\nThis reverts commit 0000000.'], []],
  [['feat: a', 'Revert "feat: a"', 'Reapply "feat: a"'], ['feat: a']],
  [['feat: a', 'Revert "feat: a"', 'Revert "Revert "feat: a""'], ['feat: a']],
  [
    ['Revert "feat: a"', 'feat: a'],
    ['Revert "feat: a"', 'feat: a'],
  ],
])('of %j, %j is left', (oldestFirst, left) => {
  const messages = oldestFirst.map((message, index) => readMessage({ id: String(index).repeat(9), message }));
  expect(
    withoutReverted(messages.reverse())
      .map(({ subject }) => subject)
      .reverse(),
  ).toEqual(left);
});

test('a marked subject is breaking', () => {
  expect(entryOf('feat!: drop Node 18').breaking).toEqual(['drop Node 18 (abcdef0)']);
});

test('a subject stays text, and loses its secret', () => {
  expect(entryOf('fix: thank @ann, close acme/a#7 <b>*now*').text).toBe(
    'thank `@ann`, close acme/a`#7` \\<b\\>\\*now\\*',
  );
  expect(entryOf(`fix: ${'word '.repeat(56)}${TOKEN}`).text).not.toContain(TOKEN.slice(4, 12));
});
