import { addedLines } from '../helpers/hunks.js';
import { counted } from '../helpers/text.js';
import type { Problem } from '../model/check.js';
import type { ClassifiedFile, Evidence } from '../model/evidence.js';
import { APPROXIMATE } from './file-counts.js';
import { TESTS } from './kinds.js';
import type { Review } from './review.js';
import { type Claim, findClaims } from './stance.js';
import { ADD, anyOf, isGeneral, NUMBER, pattern, readNumber, SUPPLY, wordList } from './words.js';

const NOUN = anyOf('test, tests, specs, test cases, testcases');
const COUNTS = [
  pattern(
    `(${NUMBER}) ((?:(?!${anyOf('of, to, for, in, and, with, the, files, lines')})[\\w-]+ ){0,3}?)${NOUN}(?! files?| suites?)`,
  ),
  pattern(`${NOUN}(?: added| written)?(?:: | \\()(${NUMBER})()(?=[.,)]|$| added| new)`),
];
const ARE_NEW = new RegExp(
  `${ADD}|${SUPPLY}|${anyOf('new, more, additional, extra, fresh, with, by, plus, accompan*')}`,
  'i',
);
const ENDS_IN_ADD = new RegExp(`${ADD} $`, 'i');
/** The count is of tests that were there, or of a run. */
const ARE_OLD = wordList(
  'existing, pass*, ran, run, runs, fail*, flaky, skip*, remov*, delet*, in total, all, mov*, updat*, renam*',
);
/** One definition then stands for many tests. */
const TABLE =
  /\.(?:each|for)\b[(`<]|[pP]aramet(?:e?ri[sz]e)|@\w+Source\(|\[(?:\w+Data|TestCase\w*)\b|[dD]ataProvider|#\[(?:test_)?case|subTest\(|\.Run\(|\)->with\(/;
const LOOP = /^\s*for\b|\.(?:forEach|each\w*|map)\b/;

/** "Adds 12 new tests", where the change adds another number. That it adds none is NO_TESTS_ADDED. */
export function checkTestCounts({ analysis: { evidence }, sentences }: Review): Problem[] {
  const claims = COUNTS.flatMap((count) => findClaims(sentences, count)).filter(isOfNewTests);
  const actual = evidence.tests.added.length;
  const files = claims.length > 0 ? evidence.files.filter((file) => TESTS.mayHold?.(file)) : [];
  const lines = files.flatMap(addedLines);
  if (lines.length === 0) return [];
  const hasTable = lines.some(({ text }) => TABLE.test(text)) || files.some((file) => definesInLoop(file, evidence));
  const hasLoop = lines.some(({ text }) => LOOP.test(text));
  return claims.flatMap(({ match, after, line }): Problem[] => {
    // A loop inside one test makes no more tests, though it may try many cases.
    const isKnown = actual > 0 && !hasTable && !(hasLoop && /cases/i.test(match[0]));
    const claimed = readNumber(match[1] ?? '');
    // "Two regression tests" or "two tests for the parser" may be some of them.
    const isWhole = claims.length === 1 && /^(?:new |more )?$/i.test(match[2] ?? '') && isGeneral(after);
    const isWrong = isKnown ? claimed > actual || (claimed < actual && isWhole) : claimed > lines.length;
    const truth = isKnown ? counted(actual, 'test') : `only ${counted(lines.length, 'line')} of tests`;
    const message = `says "${match[0]}", but the change adds ${truth}`;
    return isWrong
      ? [{ code: 'WRONG_COUNT', level: 'error', message, help: 'Correct the number, or leave it out.', line }]
      : [];
  });
}

/** Whether a new test stands in the body of a loop. */
function definesInLoop(file: ClassifiedFile, { tests }: Evidence): boolean {
  const starts = new Set(tests.added.filter(({ path }) => path === file.path).map(({ line }) => line));
  let loopDepth = Infinity;
  return addedLines(file).some(({ text, number }) => {
    const depth = text.search(/\S/);
    if (depth >= 0 && depth <= loopDepth) loopDepth = LOOP.test(text) ? depth : Infinity;
    return starts.has(number) && depth >= loopDepth;
  });
}

function isOfNewTests({ before, match, after }: Claim): boolean {
  const clause = `${before.replace(/.*(?:[;(]|\band\b(?= \w+(?:s|ed) ))/, '')}${match[0]}${after
    .split(' ', 4)
    .join(' ')
    .replace(/[,;].*/, '')}`;
  const isNew =
    /\bnew\b/i.test(match[0]) || ENDS_IN_ADD.test(before) || (ARE_NEW.test(clause) && !ARE_OLD.test(clause));
  return isNew && !APPROXIMATE.test(before.replace(/(?:total|set|suite) of $|another $/i, ''));
}
