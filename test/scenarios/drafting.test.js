import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { finished, stagedChange } from '../support/drafts.js';
import { install } from '../support/hooks.js';
import { createRepository, openRepository, PROJECT, temporaryFolder } from '../support/repository.js';

const SUMMARY = '.git/change-facts/SUMMARY.md';
const smallChange = () => stagedChange({ 'a.js': 'one();\n' }, { 'a.js': 'two();\n' });
const codesOf = ({ stdout }) => JSON.parse(stdout).problems.map(({ code }) => code);

describe('draft', () => {
  test('prints the same bytes before and after the commit, and needs no repository for a patch', () => {
    const repository = smallChange();
    const staged = repository.cli(['draft']);
    expect(staged).toMatchObject({ status: 0, stderr: '' });
    const patch = `${repository.git('diff', '--cached')}\n`;
    repository.commit({});
    expect(repository.cli(['draft', '--commit', 'HEAD']).stdout).toBe(staged.stdout);
    expect(repository.cli(['draft'])).toMatchObject({
      status: 0,
      stdout: '',
      stderr: expect.stringMatching(/--branch/),
    });
    expect(openRepository(temporaryFolder()).cli(['draft', '--stdin'], { input: patch }).stdout).toContain('`a.js`');
  });

  test.each(['summary', 'commit'])('replaces an untouched %s, and never typed text', (kind) => {
    const repository = smallChange();
    const draft = (...more) => repository.cli(['draft', '--as', kind, '--out', '.git/out/pr.md', ...more]);
    expect(draft()).toMatchObject({ status: 0, stdout: '' });
    const first = repository.read('.git/out/pr.md');
    repository.stage({ 'b.js': 'export function three() {}\n' });
    expect(draft().status).toBe(0);
    expect(repository.read('.git/out/pr.md')).not.toBe(first);

    const typed = `${repository.read('.git/out/pr.md')}My words.\n`;
    repository.write({ '.git/out/pr.md': typed });
    repository.stage({ 'c.js': 'four();\n' });
    expect(draft()).toMatchObject({ status: 2, stderr: expect.stringContaining('someone typed') });
    expect(repository.read('.git/out/pr.md')).toBe(typed);

    expect(draft('--refresh').status).toBe(0);
    const fresh = repository.cli(['draft', '--as', kind]).stdout;
    const withoutMarker = (text) =>
      text
        .replace(/<!-- change-facts.*/, '')
        .split('\n')
        .filter(Boolean)
        .sort();
    expect(withoutMarker(repository.read('.git/out/pr.md'))).toEqual(withoutMarker(`${fresh}My words.`));
  });

  test('swaps the file whole, through a symlink, with its mode and nothing left beside it', () => {
    const repository = smallChange();
    const folder = openRepository(temporaryFolder());
    folder.write({ 'real.md': '' });
    chmodSync(folder.path('real.md'), 0o600);
    symlinkSync('real.md', folder.path('link.md'));
    const before = statSync(folder.path('real.md'));
    repository.cli(['draft', '--out', folder.path('link.md')]);
    expect(folder.read('real.md')).toContain('## Why');
    expect(statSync(folder.path('real.md')).ino).not.toBe(before.ino);
    expect(statSync(folder.path('real.md')).mode).toBe(before.mode);
    expect(readdirSync(folder.root)).toEqual(['link.md', 'real.md']);
    expect(repository.cli(['draft', '--out', folder.root]).stderr).toContain('not a regular file');
  });
});

describe('the hooks', () => {
  test('draft the staged change on commit and the branch on push, and say where', () => {
    const repository = createRepository({ 'a.md': 'a\n' });
    repository.addRemote();
    install(repository, ['--draft']);
    repository.commit({});
    repository.git('push', '--quiet', '--set-upstream', 'origin', 'main');
    repository.git('switch', '--quiet', '--create', 'topic');
    const commit = (name) => {
      repository.stage({ [name]: 'text\n' });
      return repository.run('git', ['commit', '--message', 'Write']).stderr;
    };
    commit('one.md');
    repository.git('push', '--quiet', 'origin', 'topic');
    expect(commit('two.md')).toBe(`draft    ${SUMMARY}\n`);
    expect(repository.read(SUMMARY)).not.toContain('one.md');
    expect(repository.run('git', ['push', '--quiet', 'origin', 'topic']).stderr).toBe(`draft    ${SUMMARY}\n`);
    expect(repository.read(SUMMARY)).toMatch(/one\.md.*two\.md/s);

    const typed = finished(repository.read(SUMMARY));
    repository.write({ [SUMMARY]: typed });
    expect(repository.cli(['check', SUMMARY, '--branch']).status).toBe(0);
    expect(commit('three.md')).toBe(`draft    ${SUMMARY} (refreshed; your text is kept)\n`);
    expect(repository.read(SUMMARY)).toMatch(/Said by the author.*three\.md/s);
    expect(repository.read(SUMMARY)).not.toContain('two.md');

    repository.git('switch', '--quiet', '--create', 'other', 'main');
    expect(commit('four.md')).toContain('your text for another branch is in .git/change-facts/branches/topic.');
    expect(repository.read(SUMMARY)).not.toContain('Said by');
    repository.git('switch', '--quiet', 'topic');
    commit('five.md');
    expect(repository.read(SUMMARY)).toMatch(/Said by the author.*five\.md/s);
    expect(repository.git('status', '--porcelain')).toBe('');
  });

  test('write nothing outside the repository, and let the commit through', () => {
    const outside = join(temporaryFolder(), 'draft.md');
    const repository = stagedChange({ '.change-facts.json': JSON.stringify({ draft: outside }) }, { 'a.md': 'a\n' });
    install(repository);
    expect(repository.run('git', ['commit', '--message', 'Write'])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('outside the repository'),
    });
    expect(existsSync(outside)).toBe(false);
  });
});

describe('check', () => {
  test('fails a draft that is open, cut or stale, and passes a finished one however it was saved', () => {
    const repository = smallChange();
    const draft = repository.cli(['draft']).stdout;
    const check = (input) => repository.cli(['check', '-', '--json'], { input });
    const done = finished(draft);
    expect(codesOf(check(draft))).toEqual(['PLACEHOLDER_OPEN', 'PLACEHOLDER_OPEN']);
    expect(codesOf(check(done.replace('## Verification', '')))).toEqual(['SECTION_MISSING']);
    expect(check(Buffer.from(`\uFEFF${done.replaceAll('\n', '\r\n')}`, 'utf16le')).status).toBe(0);
    repository.stage({ 'a.js': 'three();\n' });
    expect(codesOf(check(done))).toEqual(['DRAFT_STALE']);
  });

  test("takes a rule's code for no name of the repository", () => {
    const check = (input) => smallChange().cli(['check', '-', '--json'], { input });
    expect(codesOf(check('A token was added (SECRET_ADDED).\n'))).toEqual([]);
    expect(codesOf(check('A token was added (SECRET_TOKEN).\n'))).toEqual(['UNKNOWN_SYMBOL']);
  });

  test('exits 1 for an error, 0 for a warning and 2 where it cannot run', () => {
    const repository = smallChange();
    const check = (input) => repository.cli(['check', '-'], { input });
    expect(check('Fix\n\nAdds tests.\n')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^error +stdin:3 .* NO_TESTS_ADDED\n/),
    });
    expect(check('All tests pass.\n')).toMatchObject({ status: 0, stdout: expect.stringContaining('1 warning') });
    expect(check('')).toMatchObject({ status: 2, stderr: expect.stringContaining('empty') });
    expect(check('word '.repeat(300_000))).toMatchObject({ status: 2, stderr: expect.stringContaining('million') });
    expect(JSON.parse(repository.cli(['check', 'gone.md', '--json']).stderr).error.code).toBe('FILE_ERROR');
  });

  // The fixture is never written again: it stands for the drafts that users have stored.
  test('reads a draft of the first release, and one with fields of a later release', () => {
    const stored = readFileSync(join(PROJECT, 'test', 'fixtures', 'first-release-draft.md'), 'utf8');
    const repository = smallChange();
    const later = finished(stored).replace(' -->', '&unknown=1 -->');
    expect(codesOf(repository.cli(['check', '-', '--json'], { input: later }))).toEqual([]);
    repository.write({ '.git/old.md': stored });
    repository.stage({ 'b.js': 'three();\n' });
    expect(repository.cli(['draft', '--out', '.git/old.md']).stderr).toContain('written');
  });
});
