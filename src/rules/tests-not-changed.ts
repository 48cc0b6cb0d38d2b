import { findRealEdits, isBulk, isTestable, needsTest } from '../facts/history/index.js';
import { counted } from '../helpers/text.js';
import type { TestExpectation, TestHabit } from '../model/history.js';
import type { Rule } from './rule.js';

const WAY_OUT = 'Add or update a test, or tell your reviewer why none is needed.';

/** The count in the message must convince the author: at least three in five, of at least five commits. */
const FEWEST_COMMITS = 5;
const LEAST_SHARE = 0.6;
/** As log-odds: a chance of 63% that the authors would have changed a test. */
const LEAST_ODDS = 0.55;
/** Where well-tested code goes untested in more than 5% of commits, the odds must be better by six times the excess. */
const USUAL_EXCEPTIONS = 0.05;
const EXCEPTION_WEIGHT = 6;

export const testsNotChanged: Rule = {
  summary: 'Source changed and no test was added or edited',
  check({ files, symbols, history: { tests } }, isAllowed) {
    if (tests.kind === 'earlier-on-branch' || files.some((file) => file.changesTests)) return [];
    const sources = findRealEdits(files.filter(isTestable), symbols.cosmetic);
    if (sources.length === 0) return [];

    const paths = sources.map((file) => file.path);
    const shared = { paths, identity: paths.join('\0'), help: `A mistake here may go unnoticed. ${WAY_OUT}` };
    // The id holds the file that the message quotes, and history may since have made that another one.
    if ([undefined, ...paths].some((path) => isAllowed({ ...shared, path, level: 'warning', message: '' }))) return [];
    const habit = tests.kind === 'usual' && findBrokenHabit(tests);
    if (habit) return [{ ...shared, level: 'warning', path: habit.path, ...describeHabit(habit) }];
    if (tests.kind === 'unknown' && (isBulk(sources) || sources.some((file) => needsTest(file, symbols)))) {
      return [
        { ...shared, level: 'warning', message: `${counted(paths.length, 'source file')} changed, but no test did` },
      ];
    }
    return [{ ...shared, level: 'note', message: 'no tests changed' }];
  },
};

function findBrokenHabit({ odds, exceptions, habits }: TestExpectation): TestHabit | undefined {
  if (odds < LEAST_ODDS + EXCEPTION_WEIGHT * Math.max(0, exceptions - USUAL_EXCEPTIONS)) return undefined;
  return habits.find(
    ({ inline, hits, commits }) => inline || (commits >= FEWEST_COMMITS && hits >= LEAST_SHARE * commits),
  );
}

function describeHabit({ hits, commits, folder, test, inline }: TestHabit): { message: string; help?: string } {
  if (inline) return { message: 'no test changed, though this file has tests of its own' };
  const message =
    folder === undefined
      ? `no test changed, though tests did in ${hits} of this file's last ${commits} commits`
      : `no test changed, though tests did in ${hits} of the last ${commits} commits to such code${folder && ` in ${folder}`}`;
  return test ? { message, help: `Most often that was ${test}. ${WAY_OUT}` } : { message };
}
