import { hasWord } from '../../code/words.js';
import { createTally } from '../../helpers/groups.js';
import { addedLines } from '../../helpers/hunks.js';
import { nameOf } from '../../helpers/paths.js';
import { truncate } from '../../helpers/text.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { NewTest, TestEvidence, WeakenedTest } from '../../model/tests.js';
import { redactSecrets } from '../secrets/index.js';
import { checksNothing, isExactOn, isTautology, vagueSubjectOf } from './assertions.js';
import type { Outline, Part, Place } from './outline.js';
import { changedLines, isTestedElsewhere, subjectMayBeGone } from './subjects.js';
import { isSwitchedOff } from './switched-off.js';

export interface TestFile {
  file: ClassifiedFile;
  before: Outline;
  after: Outline;
  /** The files beside it, where it had no tests of its own to show what is usual. */
  neighbours?: Outline[];
}

/** Several tests that become one table are not fewer tests. */
const TABLE_DRIVEN =
  /\.(?:each|for)\b|\bfor(?:Each)?\b|parametri[sz]e|Parameterized|\[(?:Theory|TestCase|InlineData)|dataProvider|rstest|test_case/i;

export function compareTests(testFiles: TestFile[], allFiles: ClassifiedFile[]): TestEvidence {
  const added = [...differences(testFiles, 'tests', 'after')].flatMap(([{ path }, tests]) =>
    tests.map(({ line, name }): NewTest => ({ path, line, title: redactSecrets(name) })),
  );
  const lostTests = differences(testFiles, 'tests', 'before');
  return { added, gone: [...lostTests.values()].flat().length, weakened: findWeakened(testFiles, allFiles, lostTests) };
}

/** Counts are taken over the whole change, so that a test that moved to another file is no loss. */
function findWeakened(
  testFiles: TestFile[],
  allFiles: ClassifiedFile[],
  lostTests: Map<ClassifiedFile, Place[]>,
): WeakenedTest[] {
  const growth = (part: Part) =>
    testFiles.reduce((sum, { before, after }) => sum + after[part].length - before[part].length, 0);
  const inlineTestsFrom = new Map(testFiles.map(({ file, before }) => [file, before.tests[0]?.line]));
  const mayBeGone = subjectMayBeGone(allFiles, (file) => changedLines(file, inlineTestsFrom.get(file)));
  const found: WeakenedTest[] = [];
  const report = (file: ClassifiedFile, how: WeakenedTest['how'], places: WeakenedTest['places']) => {
    const shown = places.map((place) => ({ ...place, name: truncate(redactSecrets(place.name), 60) }));
    if (shown.length > 0) found.push({ path: file.path, how, places: shown });
  };

  for (const file of allFiles.filter(isSwitchedOff))
    report(file, 'skipped', [{ line: undefined, name: nameOf(file.oldPath ?? file.path), isGroup: true }]);
  for (const part of ['focused', 'skipped', 'expected to fail', 'cut short', 'swallowed'] as const) {
    const arrivals = differences(testFiles, part, 'after');
    for (const testFile of testFiles) {
      const { file, before, after } = testFile;
      // A new test that is expected to fail records a known bug, and takes nothing away.
      const sparesNew = part === 'expected to fail' || (part === 'skipped' && isSkippingUsual(testFile));
      const counts = ({ name, isGroup }: Place) =>
        !sparesNew || (isGroup && before.tests.length > 0) || before.tests.some((test) => test.name === name);
      if (after[part].length > before[part].length) report(file, part, (arrivals.get(file) ?? []).filter(counts));
    }
  }
  const newAssertions = differences(testFiles, 'assertions', 'after');
  for (const testFile of testFiles) {
    const { vague, tautologies } = findEmptied(testFile, newAssertions.get(testFile.file) ?? []);
    report(testFile.file, 'made vague', vague);
    report(testFile.file, 'always true', tautologies);
  }

  const [fewerTests, fewerAssertions] = [growth('tests') < 0, growth('assertions') < 0];
  const lostAssertions = differences(fewerAssertions ? testFiles : [], 'assertions', 'before');
  for (const testFile of testFiles) {
    const { file, before, after } = testFile;
    if (after.tests.length < before.tests.length) {
      const disabled = findDisabled(testFile, lostTests.get(file) ?? []);
      report(file, 'skipped', disabled);
      const merged = before.assertions.length > 0 && !fewerAssertions;
      const onlyDisabled = after.tests.length + disabled.length >= before.tests.length;
      // New tests make up for a whole deleted file only if they are about the same thing.
      const isMadeUp =
        (!fewerTests || merged) &&
        (file.status !== 'deleted' ||
          isTestedElsewhere(
            file,
            before,
            testFiles.map((each) => each.file),
          ));
      if (onlyDisabled || isMadeUp || becameTable(testFile) || mayBeGone(file)) continue;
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
      const dropped = unreplaced(testFile, lostAssertions.get(file) ?? []).filter((one) => !isImplied(one, testFile));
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

/** Every test here is skipped, as where all need a network and run only on request. */
function isSkippingUsual({ before, neighbours = [before] }: TestFile): boolean {
  const withTests = neighbours.filter(({ tests }) => tests.length > 0);
  return withTests.length > 0 && withTests.every(({ tests, skipped }) => skipped.length >= tests.length);
}

/** New assertions that check next to nothing, judged by those that their hunk removes and adds. */
function findEmptied({ file, before, after }: TestFile, arrivals: Place[]) {
  const found = { vague: [] as Place[], tautologies: [] as Place[] };
  for (const hunk of arrivals.length > 0 ? (file.hunks ?? []) : []) {
    const among = (places: Place[], side: string) => {
      const numbers = new Set(hunk.flatMap(({ kind, number }) => (kind === side ? number : [])));
      return places.filter(({ line }) => numbers.has(line));
    };
    const [removed, added] = [among(before.assertions, '-'), among(after.assertions, '+')];
    for (const assertion of among(arrivals, '+')) {
      const subject = removed.length > 0 && vagueSubjectOf(assertion.name);
      const isStillChecked = (one: Place) => subject && one.name.includes(subject) && !vagueSubjectOf(one.name);
      if (isTautology(assertion.name, removed.length >= added.length)) found.tautologies.push(assertion);
      else if (subject && removed.some(({ name }) => isExactOn(name, subject)) && !added.some(isStillChecked))
        found.vague.push(assertion);
    }
  }
  return found;
}

/** `expect(user).toBeTruthy()` added nothing, if the same test goes on to assert something of `user.name`. */
function isImplied({ line, name }: Place, { before, after }: TestFile): boolean {
  const subject = vagueSubjectOf(name);
  const testAt = ({ tests }: Outline, at: number) => tests.findLast((test) => test.line <= at)?.name;
  const isAbout = (other: Place) =>
    subject && hasWord(other.name, subject) && testAt(after, other.line) === testAt(before, line);
  return isTautology(name, false) || after.assertions.some(isAbout);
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
  const isCancelled = createTally(places.map(({ name }) => name));
  return ({ name }) => !isCancelled(name);
}

/** Code that was added in the same hunk may check the same thing another way. */
function unreplaced({ file, before, after }: TestFile, assertions: Place[]): Place[] {
  const plainRemovals = (file.hunks ?? []).filter(
    (hunk) => !hunk.some(({ kind, number, text }) => kind === '+' && after.code.has(number) && !checksNothing(text)),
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
