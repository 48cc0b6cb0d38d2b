import { expect, test } from 'vitest';
import { readEntry } from '../../../src/report/draft/release-entries.js';
import { draftIn } from '../../support/drafts.js';
import { createRepository } from '../../support/repository.js';
import { githubToken } from '../../support/tokens.js';

const TOKEN = githubToken();
const entryOf = (message) => readEntry({ id: 'abcdef0123', message });

test('groups commits by type, after the breaking changes that no message mentioned', async () => {
  const repository = createRepository({ 'index.js': 'export function open() {}\nexport const LIMIT = 1;\n' });
  repository.commit({ 'a.md': 'a\n' }, 'docs: explain limits (#1)');
  repository.commit({ 'index.js': 'export const LIMIT = 1;\n' }, 'fix(core): tidy up (#2)');
  repository.commit({ 'b.txt': 'b\n' }, 'feat: read settings (#3)\n\nBREAKING CHANGE: the old\nfile is ignored');
  const notes = await draftIn(repository, 'release', { kind: 'range', range: 'HEAD~3..HEAD' });
  expect(notes.split('\n').filter(Boolean).slice(0, -1)).toEqual([
    '## Breaking changes',
    '- `open` was removed (`index.js`)',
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
  ['Address review', 'Other changes'],
])('%s goes under %s', (message, section) => {
  expect(entryOf(message).section).toBe(section);
});

test('a marked subject is breaking', () => {
  expect(entryOf('feat!: drop Node 18').breaking).toEqual(['drop Node 18 (abcdef0)']);
});

test('a subject stays text, and loses its secret', () => {
  expect(entryOf('fix: thank @ann, close acme/a#7 <b>*now*').line).toBe(
    'thank `@ann`, close acme/a`#7` \\<b\\>\\*now\\* (abcdef0)',
  );
  expect(entryOf(`fix: ${'word '.repeat(56)}${TOKEN}`).line).not.toContain(TOKEN.slice(4, 12));
});
