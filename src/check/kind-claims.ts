import type { Analysis } from '../model/analysis.js';
import type { Problem } from '../model/check.js';
import { addedLines } from '../model/hunks.js';
import { counted } from '../model/text.js';
import { type Reading, readAction } from './actions.js';
import { DEPENDENCIES, KINDS, type Kind, TESTS } from './kinds.js';
import type { Review } from './review.js';
import { type Claim, findClaims } from './stance.js';
import { anyOf, NUMBER, pattern, readNumber, wordList } from './words.js';

/** What a test itself does, as in "a new test reproduces it". */
const TESTING = wordList(`cover*, check*, guard*, assert*, show*, confirm*, pin, pins, pinning, fail*, ensur*, prov*, exercis*,
  reproduc*, verif*, demonstrat*, lock*, captur*, catch*, validat*`);
/** Tests are also added without a verb: "with a test", "and tests", "now has tests". */
const WITH_TESTS = new RegExp(
  `(?:${anyOf('with, plus, now has, now have, accompanied by, now covered by')}|^fix\\w*(?: [\\w-]+){0,4} and) (?:${anyOf('a, an, its, their, some, unit, regression, integration, matching, corresponding')} )*$`,
  'i',
);
const WITH_OTHER_SENSE = wordList('conflict*, issue*, problem*, interfer*, help*, work*, compatib*, consistent, line, sync, run*, ran, deal*, align*, verif*, test*, check*, confirm*, mess*, clash*');
const APPROXIMATE = wordList('about, around, roughly, nearly, almost, over, some, least, up');
/** One definition then stands for many cases. */
const TABLE = /each\b|parametri[sz]e|\bfor\b.*(?:\bin\b|\bof\b|range)|Run\(|Source\(|InlineData|TestCase\(|provider|#\[case/i;

/** Claims about a kind of thing: "Adds a migration", "Updates the docs", "12 new tests". */
export function checkKinds({ analysis, sentences }: Review): Problem[] {
  // What the config ignores may hold anything.
  if (analysis.evidence.files.length < analysis.report.facts.files.length) return [];
  return KINDS.filter(({ mayHold }) => mayHold).flatMap((kind) =>
    findClaims(sentences, pattern(`(?<![./\`])${anyOf(kind.nouns)}(?![\`]|[./]\\w)`)).flatMap((claim): Problem[] => {
      const reading = readKind(claim, kind);
      if (!reading || (claim.before.match(/`/g)?.length ?? 0) % 2 === 1) return [];
      const said = `says "${`${claim.before.split(' ').slice(-4).join(' ')}${claim.match[0]}`.trim()}"`;
      const { line } = claim;
      if (isRefuted(reading, kind, analysis)) {
        const isAddedTest = kind === TESTS && reading.deed !== 'removed';
        const truth = isAddedTest ? 'no test was added or edited' : `no ${kind.label} was ${reading.deed.replace('supplied', 'added')}`;
        const help = 'Make that part of the change, or take the claim out.';
        return [{ code: isAddedTest ? 'NO_TESTS_ADDED' : 'FALSE_CLAIM', level: 'error', message: `${said}, but ${truth}`, help, line }];
      }
      const actual = kind === TESTS ? refuteTestCount(claim, reading, analysis) : undefined;
      if (actual === undefined) return [];
      const message = `${said}, but the change adds ${counted(actual, 'test')}`;
      return [{ code: 'WRONG_COUNT', level: 'error', message, help: 'Correct the number, or leave it out.', line }];
    }),
  );
}

function readKind(claim: Claim, kind: Kind): Reading | undefined {
  // "Updates the database" may be what the program does.
  if (/^the /i.test(claim.match[0])) return undefined;
  const reading = readAction(claim, (word) => kind === TESTS && TESTING.test(word));
  const isWith = kind === TESTS && WITH_TESTS.test(claim.before) && !WITH_OTHER_SENSE.test(claim.before);
  const isAdded = isWith && /^(?:[.,;)]|$| (?:for|and|to|too|that)\b)/.test(claim.after);
  if (isAdded) return { deed: 'added', modifiers: '', rest: claim.after };
  // "Fix the tests" is often done in the code, and a "dependency" between modules is removed there.
  return reading && ['added', 'supplied', 'changed', ...(reading.rest ? [] : ['removed'])].includes(reading.deed) ? reading : undefined;
}

function isRefuted({ deed, modifiers, rest }: Reading, kind: Kind, { evidence }: Analysis): boolean {
  const isAdded = deed === 'added' || deed === 'supplied';
  if (kind === DEPENDENCIES && (/circular|cyclic|hook|effect|missing|module|import/i.test(modifiers) || /^(?:to|in|of|between) /i.test(rest))) return false;
  const found = kind.found(evidence);
  if (found.some(({ action }) => !isAdded || action === 'added')) return false;
  const read = new Set(kind === DEPENDENCIES ? found.flatMap(({ path }) => path ?? []) : []);
  const unread = evidence.files.filter((file) => kind.mayHold?.(file) && !read.has(file.path));
  return !unread.some((file) => !isAdded || (file.kind !== 'lockfile' && (file.additions > 0 || file.binary)));
}

/** The number of new tests, where the claim gives another. */
function refuteTestCount(claim: Claim, { deed, modifiers, rest }: Reading, { evidence }: Analysis): number | undefined {
  const [number] = modifiers.match(pattern(`${NUMBER}(?= |$)|\\bdozen\\b`)) ?? [];
  if (number === undefined || (deed !== 'added' && deed !== 'supplied') || /file|suite/i.test(claim.match[0])) return undefined;
  const claimed = /dozen/i.test(number) ? 12 : readNumber(number);
  const actual = TESTS.found(evidence).filter(({ action }) => action === 'added').length;
  const lines = evidence.files.filter((file) => TESTS.mayHold?.(file)).flatMap(addedLines);
  if (claimed > lines.length && !lines.some(({ text }) => TABLE.test(text))) return actual;
  if (actual === 0 || APPROXIMATE.test(modifiers) || lines.some(({ text }) => TABLE.test(text))) return undefined;
  // "Two regression tests" or "two tests for the parser" may be some of them.
  const isWhole = rest === '' && modifiers.replace(number, '').replace(/\b(?:new|more|a)\b/gi, '').trim() === '';
  return claimed > actual || (claimed < actual && isWhole) ? actual : undefined;
}
