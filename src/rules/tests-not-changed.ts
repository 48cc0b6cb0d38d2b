import { findRealEdits, isTestable } from '../facts/history/index.js';
import type { TestHabit } from '../model/history.js';
import { counted } from '../model/text.js';
import type { Rule } from './rule.js';

const WAY_OUT = 'Add or update a test, or tell your reviewer why none is needed.';

export const testsNotChanged: Rule = {
  summary: 'Source changed and no test was added or edited',
  check({ files, symbols, history: { tests } }) {
    if (tests.kind === 'earlier-on-branch' || files.some((file) => file.changesTests)) return [];
    const sources = findRealEdits(files.filter(isTestable), symbols.cosmetic);
    if (sources.length === 0) return [];

    const paths = sources.map((file) => file.path);
    const shared = { paths, identity: paths.join('\0'), help: `A mistake here may go unnoticed. ${WAY_OUT}` };
    if (tests.kind === 'usual') {
      return [{ ...shared, level: 'warning', path: tests.habit.path, ...describeHabit(tests.habit) }];
    }
    if (tests.kind === 'unknown' && sources.some((file) => file.status !== 'deleted')) {
      return [
        { ...shared, level: 'warning', message: `${counted(paths.length, 'source file')} changed, but no test did` },
      ];
    }
    return [{ ...shared, level: 'note', message: 'no tests changed' }];
  },
};

function describeHabit({ hits, commits, folder, test, inline }: TestHabit): { message: string; help?: string } {
  if (inline) return { message: 'no test changed, though this file has tests of its own' };
  const message =
    folder === undefined
      ? `no test changed, though tests did in ${hits} of this file's last ${commits} commits`
      : `no test changed, though tests did in ${hits} of the last ${commits} commits to such code${folder && ` in ${folder}`}`;
  return test ? { message, help: `Most often that was ${test}. ${WAY_OUT}` } : { message };
}
