import type { WeakenedTest } from '../model/tests.js';
import { counted, shortList } from '../model/text.js';
import type { Rule } from './rule.js';

const HELP: Record<WeakenedTest['how'], string> = {
  focused: 'The other tests no longer run. Remove the focus.',
  skipped: 'It no longer guards anything. Mend it, or skip it only where it cannot run.',
  'tests removed': 'The code under test is still there. Restore or replace them, or tell your reviewer why.',
  'assertions removed': 'The test now passes on less. Restore or replace them, or tell your reviewer why.',
};

export const testWeakened: Rule = {
  summary: 'A test was focused or skipped, or removed while its subject stays',
  check: ({ weakenedTests }) =>
    weakenedTests.map(({ path, how, places }) => {
      const names = places.map(({ name }) => name);
      const noun = how === 'assertions removed' ? 'assertion' : 'test';
      const what = places.some(({ isGroup }) => isGroup) ? 'tests' : counted(places.length, noun);
      return {
        level: 'warning',
        path,
        line: places[0]?.line,
        message: `${what} ${how.replace(/^\w+ /, '')}: ${shortList(
          names.map((name) => `\`${name}\``),
          2,
        )}`,
        help: HELP[how],
        identity: [how, ...names].join('\n'),
      };
    }),
};
