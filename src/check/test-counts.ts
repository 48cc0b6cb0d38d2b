import { addedLines } from '../helpers/hunks.js';
import { counted } from '../helpers/text.js';
import type { Problem } from '../model/check.js';
import { isApproximate, wrongCount } from './counts.js';
import { TESTS } from './kinds.js';
import type { Review } from './review.js';
import { type Claim, findClaims } from './stance.js';
import { countRows, LOOP } from './test-rows.js';
import { ADD, anyOf, isGeneral, NUMBER, pattern, readNumber, SUPPLY, wordList } from './words.js';

const NOUN = anyOf('tests, specs, test case*, testcase*, test scenario*, test method*, test function*');
/** Up to four words such as "new unit and integration". */
const MODIFIERS = `(?:(?!${anyOf('of, to, for, in, and, with, the, files, lines')})[\\w/\`-]+(?:(?<!s)(?:,| and))? ){0,4}?`;
const SUITE = anyOf('test*, specs, suite, coverage');
const COUNTS = [
  `(${NUMBER})x? (${MODIFIERS})(?:${NOUN}|test(?= (?:for|that|to|was|is)\\b|[.,;)]|$))(?! files?| suites?)`,
  // "Cases" are tests only in a sentence about tests.
  `(?<!for |the )(${NUMBER})(?:(?<=${SUITE}.*)|(?=.*${SUITE})) ((?:new |more )?)${anyOf('cases, scenarios, examples, ones')}`,
  `${NOUN}(?: added| written)?(?::| \\(| [-—–]) ?\\+?(${NUMBER})()(?=[.,)]|$| added| new| of them)`,
  `${anyOf('suite, test count')}(?: grows| grew| goes up| went up)? by (${NUMBER})()(?=[.,)]|$)`,
].map(pattern);
const ARE_NEW = new RegExp(
  `${ADD}|${SUPPLY}|${anyOf('new, more, additional, extra, fresh, with, by, plus, accompan*, now cover*')}|\\+ ?\\d`,
  'i',
);
const BEFORE_ADD = new RegExp(`^.*(?=${ADD})`, 'i');
const SAID_TO_BE_NEW = /\bnew(?:ly)?\b|^ (?:that |which )?(?:I |we )?(?:added|wrote)\b/i;
const ADDED = new RegExp(`^ (?:were|was|have been|has been) ${ADD}`, 'i');
/** The count is of tests that were there, or of a run. */
const ARE_OLD = wordList(
  'existing, full, whole, entire, pass*, ran, run, runs, fail*, flaky, skip*, remov*, delet*, in total, all, mov*, updat*, renam*',
);

/** "Adds 12 new tests", where the change adds another number. That it adds none is NO_TESTS_ADDED. */
export function checkTestCounts({ analysis: { evidence }, sentences }: Review): Problem[] {
  const claims = COUNTS.flatMap((count) => findClaims(sentences, count)).filter(isOfNewTests);
  const actual = evidence.tests.added.length;
  const fewest = actual - (evidence.tests.gone ?? 0);
  const files = claims.length > 0 ? evidence.files.filter((file) => TESTS.mayHold?.(file)) : [];
  const lines = files.flatMap(addedLines);
  if (lines.length === 0) return [];
  const rows = files.reduce((sum, file) => sum + countRows(file, evidence), 0);
  const hasLoop = lines.some(({ text }) => LOOP.test(text));
  return claims.flatMap((claim) => {
    const { match, before, after } = claim;
    // A loop inside one test makes no more tests, though it may try many cases.
    const isKnown = actual > 0 && rows < Infinity && !(hasLoop && rows === 0 && /cases|scenarios/i.test(match[0]));
    const claimed = readNumber(match[1] ?? '');
    // "Two regression tests" or "two tests for the parser" may be some of them.
    const isWhole =
      claims.length === 1 && /^(?:new |more )?$/i.test(match[2] ?? '') && isGeneral(after) && !before.includes('`');
    // Each of NUnit's cases counts as a test here, though its author may count the methods.
    const isExact = isWhole && !lines.some(({ text }) => text.includes('[TestCase'));
    const isWrong = isKnown ? claimed > actual + rows || (claimed < fewest && isExact) : claimed > lines.length;
    const truth = isKnown
      ? counted(actual, 'test') + (rows > 0 ? `, with ${counted(rows, 'row')} of cases` : '')
      : `only ${counted(lines.length, 'line')} of tests`;
    return isWrong ? wrongCount(claim, `adds ${truth}`) : [];
  });
}

function isOfNewTests(claim: Claim): boolean {
  const { before, match, after } = claim;
  const lead = before.replace(/.*(?:;|\band\b(?= \w+(?:s|ed) ))/, '').replace(BEFORE_ADD, '');
  const tail = after
    .split(' ', 4)
    .join(' ')
    .replace(/(?:[,;]| (?:and|for|that|which|to|by|with)\b).*/, '');
  const isNew =
    ADDED.test(tail) ||
    [match[0], after].some((words) =>
      SAID_TO_BE_NEW.test(
        words
          .split(' ', 5)
          .join(' ')
          .replace(/[,;].*/, ''),
      ),
    ) ||
    (ARE_NEW.test(lead + match[0] + tail) &&
      !ARE_OLD.test(lead + (lead.search(BEFORE_ADD) < 0 ? match[0] + tail : '')));
  return isNew && !isApproximate(claim, /(?:an? \w+|number) of $|another $|\+ ?$/i);
}
