import { describe, expect, it } from 'vitest';
import { createRepository, findingsOf } from '../support/repository.js';
import { githubToken } from '../support/tokens.js';

const CONFIG = '.change-facts.json';
const weakenings = (facts) => facts.warnings.filter(({ code }) => code === 'CHECK_WEAKENED');

describe('CHECK_WEAKENED for our own config', () => {
  it('cannot be ignored, switched off, allowed or rebased away by the change itself', async () => {
    const repository = createRepository({ 'a.txt': 'a\n' });
    repository.git('switch', '--quiet', '--create', 'feature');
    const settings = { ignore: ['*'], base: 'HEAD', rules: { CHECK_WEAKENED: 'off' } };
    repository.commit({ [CONFIG]: JSON.stringify(settings) });
    const warnings = weakenings(await repository.facts({ kind: 'branch' }));
    expect(warnings.map(({ level, message }) => `${level} ${message}`)).toEqual([
      'warning change-facts: CHECK_WEAKENED goes from warning to off',
      'warning change-facts now compares a branch with HEAD',
      'warning change-facts now ignores *, even for secrets',
    ]);

    const allow = warnings.map(({ id }) => ({ id, why: 'mine' }));
    repository.commit({ [CONFIG]: `${JSON.stringify({ ...settings, allow })} // change-facts:allow\n` });
    const again = weakenings(await repository.facts({ kind: 'branch' }));
    expect(again.filter(({ level }) => level === 'warning')).toEqual(warnings);
    expect(again.map(({ message }) => message)).toContain(`Allows finding ${allow[0].id}: mine`);

    repository.commit({ [CONFIG]: '{ "base": "feature" }' });
    expect((await repository.facts({ kind: 'branch' })).skipped).toMatchObject([{ check: 'branch' }]);
  });

  it('has the level that the config gave it before, also in package.json', async () => {
    const manifest = (settings) => JSON.stringify({ name: 'a', 'change-facts': settings }, null, 2);
    const rules = { CHECK_WEAKENED: 'error' };
    const before = { 'package.json': manifest({ rules, strict: true }) };
    expect(
      await findingsOf('CHECK_WEAKENED', before, { 'package.json': manifest({ rules, strict: false }) }),
    ).toMatchObject([{ level: 'error', path: 'package.json', line: 7 }]);
    expect(await findingsOf('CHECK_WEAKENED', before, { [CONFIG]: '{}' })).toHaveLength(2);
  });

  it('notes a new allow comment, also one whose secret a later commit removed, but none that moved', async () => {
    const line = (seed) => `use("${githubToken(seed)}"); // change-facts:allow made up\n`;
    const repository = createRepository({ 'moved.js': `${line('moved')}a();\nb();\n` });
    repository.commit({ 'new.js': line('new'), 'gone.js': line('gone'), 'moved.js': `a();\nb();\n  ${line('moved')}` });
    repository.commit({ 'gone.js': null, 'README.md': 'Write `change-facts:allow` there.\n' });
    const facts = await repository.facts({ kind: 'range', range: 'HEAD~2..HEAD' });
    expect(facts.warnings.filter(({ level }) => level === 'error')).toEqual([]);
    expect(weakenings(facts)).toMatchObject([
      {
        level: 'note',
        path: 'gone.js',
        message: expect.stringContaining('GitHub token, which a later commit removes'),
      },
      { level: 'note', path: 'new.js', line: 1, message: 'Allows the findings on this line: made up' },
    ]);
  });
});

it('CHECK_WEAKENED warns of a loosened workflow and compiler, also with CRLF and a BOM', async () => {
  const files = (command, strict) => ({
    '.github/workflows/ci.yml': `jobs:\r\n  a:\r\n    steps:\r\n      - run: ${command}\r\n`,
    'tsconfig.json': `\ufeff{\r\n  // Ours\r\n  "compilerOptions": { "strict": ${strict} },\r\n}\r\n`,
  });
  expect(await findingsOf('CHECK_WEAKENED', files('npm test', true), files('npm test || true', false))).toMatchObject([
    { level: 'warning', path: '.github/workflows/ci.yml', line: 4 },
    { level: 'warning', path: 'tsconfig.json', line: 3 },
  ]);
});
