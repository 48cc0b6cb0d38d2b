import type { Analysis } from '../model/analysis.js';
import type { Problem } from '../model/check.js';
import { type Reading, readAction } from './actions.js';
import { DEPENDENCIES, KINDS, type Kind, TESTS } from './kinds.js';
import type { Review } from './review.js';
import { type Claim, findClaims } from './stance.js';
import { anyOf, pattern, wordList } from './words.js';

/** What a test itself does, as in "a new test reproduces it". */
const TESTING =
  wordList(`cover*, check*, guard*, assert*, show*, confirm*, pin, pins, pinning, fail*, ensur*, prov*, exercis*,
  reproduc*, verif*, demonstrat*, lock*, captur*, catch*, validat*`);
const MIGRATING = wordList('adds, adding, creates, creating, drops, renames, backfills');
/** Without "database", the migration may be one that users make. */
const NEEDS_MIGRATION = /\b(?:requires|needs) an? (?=(?:database|schema|DB|SQL) $)/i;
/** Tests are also added without a verb: "with a test", "and tests", "now has tests". */
const WITH_TESTS = new RegExp(
  `(?:${anyOf('with, plus, now has, now have, accompanied by, now covered by')}|^fix\\w*(?: [\\w-]+){0,4} and) (?:${anyOf('a, an, its, their, some, unit, regression, integration, matching, corresponding')} )*$`,
  'i',
);
const WITH_OTHER_SENSE = wordList(
  'conflict*, issue*, problem*, interfer*, help*, work*, compatib*, consistent, line, sync, run*, ran, deal*, align*, verif*, test*, check*, confirm*, mess*, clash*',
);

/** Claims about a kind of thing: "Adds a migration", "Updates the docs", "New tests cover it". */
export function checkKinds({ analysis, sentences }: Review): Problem[] {
  // What the config ignores may hold anything.
  if (analysis.evidence.files.length < analysis.report.facts.files.length) return [];
  return KINDS.filter(({ mayHold }) => mayHold).flatMap((kind) =>
    findClaims(sentences, pattern(`(?<![./\`])${anyOf(kind.nouns)}(?![\`]|\\.\\w|/(?!docs)\\w)`)).flatMap(
      (claim): Problem[] => {
        const reading = readKind(claim, kind);
        if (!reading || (claim.before.match(/`/g)?.length ?? 0) % 2 === 1) return [];
        if (!isRefuted(reading, kind, analysis)) return [];
        const said = `${claim.before.split(' ').slice(-4).join(' ')}${claim.match[0]}`.trim();
        const isTest = kind === TESTS && reading.deed !== 'removed';
        const truth = isTest
          ? 'test was added or edited'
          : `${kind.label} was ${reading.deed.replace('supplied', 'added')}`;
        return [
          {
            code: isTest ? 'NO_TESTS_ADDED' : 'FALSE_CLAIM',
            level: 'error',
            message: `says "${said}", but no ${truth}`,
            help: 'Make that part of the change, or take the claim out.',
            line: claim.line,
          },
        ];
      },
    ),
  );
}

function readKind(claim: Claim, kind: Kind): Reading | undefined {
  // "Updates the database" may be what the program does.
  if (/^(?:the|to|no|any) /i.test(claim.match[0])) return undefined;
  // Some names bring their own modifier or link: "new packages", "coverage for".
  const [, modifier = '', link = ''] = /^((?:new|extra|additional|added|a) )?.*?( for)?$/i.exec(claim.match[0]) ?? [];
  const before = claim.before + modifier;
  const isOwnVerb = (word: string) => (kind === TESTS ? TESTING : MIGRATING).test(word);
  const reading = readAction(
    {
      ...claim,
      before: before.replace(NEEDS_MIGRATION, 'includes a '),
      after: link + claim.after.replace(/^\/docs/, ''),
    },
    isOwnVerb,
  );
  const isWith = kind === TESTS && WITH_TESTS.test(claim.before) && !WITH_OTHER_SENSE.test(claim.before);
  const isAdded = isWith && /^(?:[.,;)]|$| (?:for|and|to|too|that)\b)/.test(claim.after);
  if (isAdded) return { deed: 'added', modifiers: '', rest: claim.after };
  // "Fix the tests" is often done in the code, and a "dependency" between modules is removed there.
  return reading && ['added', 'supplied', 'changed', ...(reading.rest ? [] : ['removed'])].includes(reading.deed)
    ? reading
    : undefined;
}

function isRefuted({ deed, modifiers, rest }: Reading, kind: Kind, { evidence }: Analysis): boolean {
  const isAdded = deed === 'added' || deed === 'supplied';
  if (
    kind === DEPENDENCIES &&
    (/circular|cyclic|hook|effect|missing|module|import/i.test(modifiers) || /^(?:to|in|of|between) /i.test(rest))
  )
    return false;
  const found = kind.found(evidence);
  if (found.some(({ action }) => !isAdded || action === 'added')) return false;
  const read = new Set(kind === DEPENDENCIES ? found.flatMap(({ path }) => path ?? []) : []);
  const unread = evidence.files.filter((file) => kind.mayHold?.(file) && !read.has(file.path));
  return !unread.some((file) => !isAdded || (file.kind !== 'lockfile' && (file.additions > 0 || file.binary)));
}
