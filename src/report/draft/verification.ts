import type { Analysis } from '../../model/analysis.js';
import type { Skipped } from '../../model/change.js';
import { PLACEHOLDERS } from '../../model/draft.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { groupBy } from '../../model/groups.js';
import { capped, codeList, MARKDOWN } from '../style.js';

/** What the diff shows and what it cannot. Every line stays true after the author has said what they ran. */
export function describeVerification(analysis: Analysis): string[] {
  const { flags, skipped } = analysis.report.facts;
  const unexamined = capped(describeSkipped(skipped), 2, 'things that could not be examined');
  if (flags.docsOnly) {
    return ['Verified from the diff: only documentation changed.', 'Not verified: how it renders.', ...unexamined];
  }
  return [
    `Verified from the diff: ${describeTests(analysis)}.`,
    'Not verified by the diff: whether it builds and passes its tests.',
    ...unexamined,
    `Run by the author: ${PLACEHOLDERS.run}`,
  ];
}

function describeTests({ report, evidence }: Analysis): string {
  const tests = evidence.files.filter((file) => file.changesTests);
  const isData = ({ path }: ClassifiedFile) => Number(/fixture|snapshot|testdata/i.test(path));
  const paths = tests.sort((a, b) => isData(a) - isData(b) || b.additions - a.additions).map((file) => file.path);
  if (tests.length > 0) return `tests changed in ${codeList(MARKDOWN, paths, 2)}`;
  return report.facts.flags.codeTouched
    ? 'code changed, and no test was added or edited'
    : 'no test was added or edited';
}

export function describeSkipped(skipped: Skipped[]): string[] {
  return [...groupBy(skipped, ({ check }) => check)].map(([check, entries]) => {
    const paths = entries.flatMap(({ path }) => path ?? []);
    const where = paths.length > 0 ? ` in ${codeList(MARKDOWN, paths, 2)}` : '';
    const [{ reason }] = entries;
    const why = entries.every((entry) => entry.reason === reason) ? ` (${MARKDOWN.prose(reason)})` : '';
    return `Not examined: ${check}${where}${why}.`;
  });
}
