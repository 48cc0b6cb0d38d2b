import { counted, shortList } from '../helpers/text.js';
import type { WeakenedTest } from '../model/tests.js';
import type { Rule } from './rule.js';

const MEND = 'Restore it, or tell your reviewer why.';

const WORDING: Record<WeakenedTest['how'], [noun: string, what: string, help: string]> = {
  focused: ['test', 'focused', 'The other tests no longer run. Remove the focus.'],
  skipped: ['test', 'skipped', 'It no longer guards anything. Mend it, or skip it only where it cannot run.'],
  'tests removed': [
    'test',
    'removed',
    'The code under test is still there. Restore or replace them, or tell your reviewer why.',
  ],
  'assertions removed': [
    'assertion',
    'removed',
    'The test now passes on less. Restore or replace them, or tell your reviewer why.',
  ],
  'expected to fail': ['test', 'now expected to fail', `It passes while the code is wrong. ${MEND}`],
  'cut short': ['test', 'cut short by a return', 'What follows the return never runs. Remove it.'],
  swallowed: [
    'assertion',
    'caught and ignored',
    'A failure here no longer fails the test. Take it out of the handler.',
  ],
  'made vague': ['assertion', 'made vague', `It passes on almost any value, where it asked for one. ${MEND}`],
  'always true': ['assertion', 'always true', 'It passes whatever the code does. Assert on a result.'],
};

export const testWeakened: Rule = {
  summary: 'A test was focused, skipped or made to pass, or removed while its subject stays',
  check: ({ tests }) =>
    tests.weakened.map(({ path, how, places }) => {
      const names = places.map(({ name }) => name);
      const [noun, what, help] = WORDING[how];
      const which = places.some(({ isGroup }) => isGroup) ? 'tests' : counted(places.length, noun);
      return {
        level: 'warning',
        path,
        line: places[0]?.line,
        message: `${which} ${what}: ${shortList(
          names.map((name) => `\`${name}\``),
          2,
        )}`,
        help,
        identity: [how, ...names].join('\n'),
      };
    }),
};
