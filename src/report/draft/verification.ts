import { isTestData } from '../../code/paths/classify.js';
import { isFixture } from '../../code/paths/roles.js';
import { findRealEdits } from '../../facts/history/index.js';
import { groupBy } from '../../helpers/groups.js';
import type { Analysis } from '../../model/analysis.js';
import type { Skipped } from '../../model/change.js';
import { PLACEHOLDERS } from '../../model/draft.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { capped, codeList, MARKDOWN, withoutCount } from '../style.js';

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

function describeTests({ evidence }: Analysis): string {
  const edits = findRealEdits(evidence.files, evidence.symbols.cosmetic);
  const isWeakened = ({ path, status, additions }: ClassifiedFile) => {
    const places = evidence.tests.weakened.flatMap((each) => (each.path === path ? each.places : []));
    const hasNewTest = evidence.tests.added.some((each) => each.path === path);
    // A marker such as `@Disabled` may need an import.
    return places.length > 0 && status === 'modified' && !hasNewTest && additions <= places.length + 1;
  };
  const weakened = edits.filter(isWeakened).map(({ path }) => path);
  const tests = edits
    .filter((file) => file.changesTests && !isWeakened(file))
    .sort((a, b) => Number(isFixture(a.path)) - Number(isFixture(b.path)) || b.additions - a.additions)
    .map(({ path }) => path);
  const said = [
    ...(tests.length > 0 ? [`tests changed in ${withoutCount(codeList(MARKDOWN, tests, 2))}`] : []),
    ...(weakened.length > 0 ? [`tests were only switched off or cut in ${codeList(MARKDOWN, weakened, 2)}`] : []),
  ];
  if (said.length > 0) return said.join('; ');
  // Those that only lost lines, and manifests or generated files among them.
  const aiding = edits.flatMap(({ path, kind }) =>
    kind === 'test' || (kind !== 'ci' && isTestData(path) && !/\bspecs?\//i.test(path)) ? path : [],
  );
  if (aiding.length > 0) return `files of the tests changed in ${codeList(MARKDOWN, aiding, 2)}`;
  if (edits.some(isCode)) return 'code changed, and no test was added or edited';
  const edited = evidence.files.filter((file) => file.status === 'modified' && file.additions + file.deletions > 0);
  const tidied = edited.flatMap((file) => (isCode(file) || file.changesTests ? file.path : []));
  if (tidied.length === 0) return 'no test was added or edited';
  return `only comments or formatting changed in ${codeList(MARKDOWN, tidied, 2)}`;
}

function isCode({ kind }: ClassifiedFile): boolean {
  return kind === 'source' || kind === 'migration';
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
