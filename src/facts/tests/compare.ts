import type { ClassifiedFile } from '../../model/evidence.js';
import { addedLines } from '../../model/hunks.js';
import type { WeakenedTest } from '../../model/tests.js';
import { type Outline, type Place, shownName } from './outline.js';
import { changedLines, subjectMayBeGone } from './subjects.js';

export interface TestFile {
  file: ClassifiedFile;
  before: Outline;
  after: Outline;
}

type Part = 'tests' | 'assertions' | 'focused' | 'skipped';

/** Several tests that become one table are not fewer tests. */
const TABLE_DRIVEN =
  /\.(?:each|for)\b|\bfor(?:Each)?\b|parametri[sz]e|Parameterized|\[(?:Theory|TestCase|InlineData)|dataProvider|rstest|test_case/i;

/** Counts are taken over the whole change, so that a test that moved to another file is no loss. */
export function findWeakened(testFiles: TestFile[], allFiles: ClassifiedFile[]): WeakenedTest[] {
  const growth = (part: Part) =>
    testFiles.reduce((sum, { before, after }) => sum + after[part].length - before[part].length, 0);
  const inlineTestsFrom = new Map(testFiles.map(({ file, before }) => [file, before.tests[0]?.line]));
  const mayBeGone = subjectMayBeGone(allFiles, (file) => changedLines(file, inlineTestsFrom.get(file)));
  const found: WeakenedTest[] = [];
  const report = (file: ClassifiedFile, how: WeakenedTest['how'], places: WeakenedTest['places']) => {
    const shown = places.map((place) => ({ ...place, name: shownName(place.name) }));
    if (shown.length > 0) found.push({ path: file.path, how, places: shown });
  };

  for (const part of ['focused', 'skipped'] as const) {
    const arrivals = differences(testFiles, part, 'after');
    for (const { file, before, after } of testFiles) {
      if (after[part].length > before[part].length) report(file, part, arrivals.get(file) ?? []);
    }
  }

  const [fewerTests, fewerAssertions] = [growth('tests') < 0, growth('assertions') < 0];
  const lostTests = differences(testFiles, 'tests', 'before');
  const lostAssertions = differences(fewerAssertions ? testFiles : [], 'assertions', 'before');
  for (const testFile of testFiles) {
    const { file, before, after } = testFile;
    if (after.tests.length < before.tests.length) {
      const disabled = findDisabled(testFile, lostTests.get(file) ?? []);
      report(file, 'skipped', disabled);
      const merged = before.assertions.length > 0 && !fewerAssertions;
      const onlyDisabled = after.tests.length + disabled.length >= before.tests.length;
      if (onlyDisabled || !fewerTests || becameTable(testFile) || merged || mayBeGone(file)) continue;
      const stillThere = new Set(disabled.flatMap(formerNames));
      // A test that was already skipped guarded nothing.
      const lost = (lostTests.get(file) ?? [])
        .filter(without(before.skipped))
        .filter(({ name }) => !stillThere.has(name.toLowerCase()));
      report(
        file,
        'tests removed',
        lost.map((test) => whereItWas(file, test)),
      );
    } else if (file.status !== 'deleted') {
      const dropped = unreplaced(testFile, lostAssertions.get(file) ?? []);
      if (dropped.length > 0 && !mayBeGone(file))
        report(
          file,
          'assertions removed',
          dropped.map((one) => whereItWas(file, one)),
        );
    }
  }
  return found;
}

/** Tests that are still there, but lost their attribute or gained a prefix, so that the runner passes over them. */
function findDisabled({ before, after }: TestFile, lost: Place[]): Place[] {
  const names = new Set(lost.map(({ name }) => name.toLowerCase()));
  const wasTest = (idle: Place) => formerNames(idle).some((name) => names.has(name));
  return after.findIdle().filter(without(before.findIdle())).filter(wasTest);
}

/** What an idle function may have been called as a test, in lower case. */
function formerNames({ name }: Place): string[] {
  const lower = name.toLowerCase();
  // JUnit 3 and PHPUnit run a function for its name alone.
  return lower.startsWith('test') ? [] : [lower, lower.replace(/^.*?(?=test)/, '')];
}

/** The loop over a new table's rows may be left over from one of the tests that it replaces. */
function becameTable({ file, before, after }: TestFile): boolean {
  const hasNewTest = after.tests.some(without(before.tests));
  const lines = hasNewTest ? (file.hunks ?? []).flat().filter(({ kind }) => kind !== '-') : addedLines(file);
  return lines.some((line) => TABLE_DRIVEN.test(line.text));
}

/** For each file, what one side has and the other side lacks: first by that file, then anywhere in the change. */
function differences(testFiles: TestFile[], part: Part, side: 'before' | 'after'): Map<ClassifiedFile, Place[]> {
  const other = side === 'before' ? 'after' : 'before';
  const elsewhere = without(testFiles.flatMap((each) => each[other][part].filter(without(each[side][part]))));
  return new Map(
    testFiles.map((each) => [each.file, each[side][part].filter(without(each[other][part])).filter(elsewhere)]),
  );
}

/** A filter that lets each of `places` cancel one of its name. */
function without(places: Place[]): (place: Place) => boolean {
  const counts = new Map<string, number>();
  for (const { name } of places) counts.set(name, (counts.get(name) ?? 0) + 1);
  return ({ name }) => {
    const count = counts.get(name) ?? 0;
    counts.set(name, count - 1);
    return count <= 0;
  };
}

/** Code that was added in the same hunk may check the same thing another way. */
function unreplaced({ file, before, after }: TestFile, assertions: Place[]): Place[] {
  const plainRemovals = (file.hunks ?? []).filter(
    (hunk) => !hunk.some(({ kind, number }) => kind === '+' && after.code.has(number)),
  );
  const removed = new Set(plainRemovals.flat().flatMap(({ kind, number }) => (kind === '-' ? number : [])));
  const testsFrom = file.kind === 'test' ? 0 : (before.tests[0]?.line ?? Number.POSITIVE_INFINITY);
  return assertions.filter(({ line }) => removed.has(line) && line >= testsFrom);
}

function whereItWas({ hunks = [], status }: ClassifiedFile, { line, name }: Place): WeakenedTest['places'][number] {
  const hunk =
    status === 'deleted'
      ? []
      : (hunks.find((lines) => lines.some((each) => each.kind === '-' && each.number === line)) ?? []);
  const at = hunk.findIndex((each) => each.kind === '-' && each.number === line);
  const isLeft = ({ kind }: { kind: string }) => kind !== '-';
  return { line: (hunk.slice(at).find(isLeft) ?? hunk.findLast(isLeft))?.number, name };
}
