import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findLoosenings } from '../../src/config/loosenings.js';
import { salvageConfig } from '../../src/config/validate.js';

const salvage = (settings) => salvageConfig(JSON.stringify(settings), 'config');
const compare = (before, after) => findLoosenings(salvage(before).config, salvage(after).config);
const GATE = { paths: ['src/', 'lib/'], pattern: 'eval', message: 'No eval', level: 'error' };

describe('a config is loosened', () => {
  it.each([
    [{}, { failOn: 'never' }, 'failOn'],
    [{ failOn: 'warning' }, {}, 'failOn'],
    [{ strict: true }, {}, 'strict'],
    [{}, { rules: { SECRET_ADDED: 'warning' } }, 'SECRET_ADDED'],
    [{ rules: { API_BREAKING: 'error' } }, {}, 'API_BREAKING'],
    [{ team: [GATE] }, { team: [GATE], rules: { TEAM_RULE: 'warning' } }, 'TEAM_RULE'],
    [{ ignore: ['a/'] }, { ignore: ['a/', '*'] }, '*'],
    [{ ignore: ['a/*', '!a/b'] }, { ignore: ['a/*'] }, 'a/b'],
    [{}, { kinds: { generated: ['src/'] } }, 'src/'],
    [{ kinds: { migration: ['sql/'] } }, {}, 'sql/'],
    [{}, { base: 'HEAD' }, 'base'],
    [{ team: [GATE] }, {}, 'No eval'],
    [{ team: [GATE] }, { team: [{ ...GATE, level: 'note' }] }, 'No eval'],
    [{ team: [GATE] }, { team: [{ ...GATE, paths: ['src/'] }] }, 'No eval'],
    [{ team: [GATE] }, { team: [{ ...GATE, pattern: 'never' }] }, 'No eval'],
    [{ team: [GATE] }, { team: [{ ...GATE, requires: ['*'] }] }, 'No eval'],
  ])('from %j to %j', (before, after, subject) => {
    expect(compare(before, after)).toMatchObject([{ subject }]);
  });

  it.each([
    [{}, { failOn: 'warning', strict: true, draft: true, team: [GATE] }],
    [{}, { rules: { API_BREAKING: 'warning', LOCKFILE_CHANGED: 'note', TEST_WEAKENED: 'error' } }],
    [{ ignore: ['a/*', '!a/b'], rules: { LARGE_FILE: 'off' } }, {}],
    [{}, { kinds: { migration: ['sql/'] } }],
    [
      { team: [GATE] },
      { team: [{ ...GATE, message: 'Reworded', pattern: 'eval|exec', paths: [...GATE.paths, 'bin/'] }] },
    ],
  ])('not from %j to %j', (before, after) => {
    expect(compare(before, after)).toEqual([]);
  });
});

describe('a config with faults', () => {
  it('keeps its valid settings', () => {
    const { config, problem } = salvage({
      strict: true,
      failOn: 'sometimes',
      one: 1,
      two: 2,
      rules: { NO_SUCH_RULE: 'off', API_BREAKING: 'error' },
      ignore: [1, 'a/', '', 'b/'],
      team: [
        { paths: ['*'] },
        { ...GATE, owner: 'me' },
        { paths: ['*'], patern: 'x', message: 'Typo' },
        { ...GATE, pattern: '(' },
      ],
    });
    expect(config).toMatchObject({ strict: true, failOn: 'error', ignore: ['a/', 'b/'], team: [GATE] });
    expect(config.rules).toEqual({ API_BREAKING: 'error' });
    expect(problem).toContain('"failOn" must be');
    expect(salvageConfig('{ "draft": true\n "strict": true }', 'config').config.strict).toBe(true);
  });

  it('is read to an end whatever it holds', () => {
    const key = fc.constantFrom(
      'team',
      'rules',
      'allow',
      'kinds',
      'draft',
      'paths',
      'message',
      'id',
      '__proto__',
      'constructor',
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(null, 1, '', 'a'),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(key, tie('value'), { maxKeys: 3 }),
      ),
    }));
    fc.assert(
      fc.property(value, (settings) => salvage(salvage(settings).config).problem === undefined),
      { numRuns: 500 },
    );
  });
});
