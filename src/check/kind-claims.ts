import type { Problem } from '../model/check.js';
import type { Evidence } from '../model/evidence.js';
import { type Deed, readAction } from './actions.js';
import { DEPENDENCIES, KINDS, type Kind, TESTS } from './kinds.js';
import type { Review } from './review.js';
import { type Claim, findClaims } from './stance.js';
import { anyOf, isGeneral, pattern, wordList } from './words.js';

/** As in "Migration: yes" and "Tests: 3 new". */
const ANSWERED_YES = /^: (?:yes\b|\+\w|[1-9]\d* (?:new|added)\b)/i;

/** Claims about a kind of thing: "Adds a migration", "Updates the docs", "New tests cover it". */
export function checkKinds({ analysis: { evidence, report }, sentences }: Review): Problem[] {
  // What the config ignores may hold anything.
  if (evidence.files.length < report.facts.files.length) return [];
  return KINDS.filter(({ mayHold }) => mayHold).flatMap((kind) =>
    // Not in a path, though "tests/docs" is none.
    findClaims(sentences, pattern(`(?<![./\`])${anyOf(kind.nouns)}(?!\`|\\.\\w|/(?!docs)\\w)(?:/docs)?`)).flatMap(
      (claim) => {
        const deed = isInCode(claim) ? undefined : readDeed(claim, kind);
        return deed && isRefuted(deed, kind, claim.match[0], evidence) ? describe(claim, deed, kind) : [];
      },
    ),
  );
}

function isInCode({ before }: Claim): boolean {
  return before.split('`').length % 2 === 0;
}

function readDeed(claim: Claim, kind: Kind): Deed | undefined {
  const { ownVerbs, otherSense, broughtBy } = kind;
  if (otherSense?.test(claim.before + claim.match[0] + claim.after)) return undefined;
  if (
    broughtBy &&
    new RegExp(`${anyOf(broughtBy)} $`, 'i').test(claim.before) &&
    /^(?:[.,;)]|$| (?:for|and|to|too|that|before)\b)/.test(claim.after)
  )
    return 'added';
  if (isGeneral(claim.before) && ANSWERED_YES.test(claim.after)) return 'added';
  const reading = readAction(claim, ownVerbs === undefined ? undefined : wordList(ownVerbs));
  // "Fix the tests" is often done in the code.
  if (!reading || reading.deed === 'worked' || reading.deed === 'moved' || reading.deed === 'renamed') return undefined;
  if (reading.link === 'as' && reading.deed === 'added' && kind === DEPENDENCIES) return 'added';
  if (reading.link) return isPlace(reading.link, reading.deed) && kind.isPlace ? 'changed' : undefined;
  // "Updates the docs when a tag is pushed" tells what the program does.
  if (
    reading.deed === 'removed' ? reading.rest !== '' : reading.deed === 'changed' && /^(?:when|if)\b/.test(reading.rest)
  )
    return undefined;
  return reading.deed === 'supplied' ? 'added' : reading.deed;
}

/** "Explains it in the README", "adds it to the changelog". */
function isPlace(link: string, deed: Deed): boolean {
  return link === 'in' || (link === 'to' && deed === 'added');
}

function isRefuted(deed: Deed, kind: Kind, noun: string, evidence: Evidence): boolean {
  const found = kind.found(evidence);
  if (found.some(({ action }) => deed !== 'added' || action === 'added')) return false;
  // A manifest whose dependencies were read holds no others.
  const read = new Set(kind === DEPENDENCIES ? found.map(({ path }) => path) : []);
  const unread = evidence.files.filter((file) => kind.mayHold?.(file, noun) && !read.has(file.path));
  return !unread.some((file) => deed !== 'added' || (file.kind !== 'lockfile' && (file.additions > 0 || file.binary)));
}

function describe({ before, match, after, line }: Claim, deed: Deed, kind: Kind): Problem {
  const said = `${before.split(' ').slice(-5).join(' ')}${match[0]}${before.length < 10 ? after.split(' ', 4).join(' ') : ''}`;
  const isTest = kind === TESTS && deed !== 'removed';
  return {
    code: isTest ? 'NO_TESTS_ADDED' : 'FALSE_CLAIM',
    level: 'error',
    message: `says "${said.replace(/\.$/, '')}", but no ${kind.label} was ${isTest ? 'added or edited' : deed}`,
    help: 'Make that part of the change, or take the claim out.',
    line,
  };
}
