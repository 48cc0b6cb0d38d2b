import { describe, expect, it } from 'vitest';
import { factsOf, findingsOf } from '../support/repository.js';

const config = (rule) => ({ '.change-facts.json': JSON.stringify({ team: [{ message: 'Mind this', ...rule }] }) });
const PLATFORM = { paths: ['lib/**/*.dart'], pattern: 'Platform\\.is', checklist: 'docs/platforms.md', level: 'error' };
const SCHEMA = { paths: ['schema/'], requires: ['CHANGELOG.md'] };

describe('TEAM_RULE', () => {
  it('fires once on the added lines that match, and points to the checklist', async () => {
    const after = { 'lib/a.dart': 'a\nPlatform.isIOS\n', 'lib/b.dart': 'Platform.isAndroid\n' };
    expect(await findingsOf('TEAM_RULE', config(PLATFORM), after)).toMatchObject([
      {
        level: 'error',
        message: 'Mind this',
        path: 'lib/a.dart',
        line: 2,
        related: [{ path: 'lib/b.dart' }],
        help: 'Go through docs/platforms.md.',
      },
    ]);
  });

  it('is silent on other paths and on old lines', async () => {
    const before = { ...config(PLATFORM), 'lib/a.dart': 'Platform.isIOS\n' };
    expect(
      await findingsOf('TEAM_RULE', before, { 'lib/a.dart': 'Platform.isIOS\nb\n', 'tool/b.dart': 'Platform.isIOS\n' }),
    ).toEqual([]);
  });

  it('fires unless the required path changed too', async () => {
    expect(await findingsOf('TEAM_RULE', config(SCHEMA), { 'schema/a': 'a' })).toMatchObject([{ level: 'warning' }]);
    expect(await findingsOf('TEAM_RULE', config(SCHEMA), { 'schema/a': 'a', 'CHANGELOG.md': 'a' })).toEqual([]);
  });

  it('gives up on patterns that backtrack without end, says so, and still runs the one after them', async () => {
    const slow = [1, 2, 3, 4, 5].map((number) => ({ paths: ['*'], message: 'No', pattern: `(a+)+${number}` }));
    const team = [...slow, { paths: ['*'], message: 'Found', pattern: 'aaa' }];
    const { warnings, skipped } = await factsOf(
      { '.change-facts.json': JSON.stringify({ team }) },
      {
        'a.txt': `${'a'.repeat(60)}!\n`,
      },
    );
    expect(warnings).toMatchObject([{ code: 'TEAM_RULE', message: expect.stringContaining('Found') }]);
    expect(skipped).toEqual(
      slow.map(({ pattern }) => ({ check: 'team', reason: expect.stringContaining(`${pattern} is too slow`) })),
    );
  });
});
