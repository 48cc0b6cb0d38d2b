import type { Sentence } from './sentences.js';
import { anyOf, pattern, WORK, wordList } from './words.js';

/** A match that its sentence states as a fact about this change. */
export interface Claim {
  match: RegExpExecArray;
  line: number;
  /** The sentence on either side of the match. */
  before: string;
  after: string;
}

const NEGATION = pattern(
  `n't\\b|${anyOf('no, not, never, none, zero, neither, nor, nothing, without, cannot, instead of, rather than, unlike, forgot, lacks, lacking, skipping, omits, omitted')}`,
);
/** These look like a negation, and deny nothing that follows. */
const NO_NEGATION = pattern(anyOf('no longer, not only *s, not only *ed'));
/** A new statement begins, which an earlier negation does not reach. */
const TURN = pattern(
  `[;—]|${anyOf('but, so, just, only, when, by *ing')}|(?:,|\\band) (?:${anyOf('also, then, it, this, we, I')} )*${WORK}`,
);
/** Before the words, these make them a wish, a plan or a condition. */
const PLAN =
  wordList(`will, shall, would, could, should, might, may, must, ought, can, *'ll, *'d, todo, to-do, fixme, tbd,
  plan to, plans to, planned to, planning to, planning on, plan is, going to, intend*, need to, needs to, want* to, have to,
  has to, yet to, hope, consider, considered, considering, if, unless, whether, once, until, maybe, perhaps, ideally, please,
  let's, remember to, easier to, possible to, prepar*, groundwork, able to, allow* _ to, tried, attempted, thought about,
  decided against, postpon*, defer* adding, defer* the`);
/** What stands before a report in the past tense is its reason: "So that it will not break, I added a test". */
const REASON = /^.*[,:] (?:so |and )?(?=(?:I|we)(?:'ve| have)?(?: also)? (?:\w+ed|wrote)\b)/i;
/** Advice to the reader is no plan of the author's. */
const READER = /^you(?: can|'ll| will) (?:find|see|notice)|^you.*, (?:as|since|because) /i;
const PLAN_LABEL = new RegExp(
  `^${anyOf('next, next up, up next, then, plan, planned, remaining, future, future work, soon')}[:,]`,
  'i',
);
/** On either side, these place it in another change. */
const ELSEWHERE = new RegExp(
  [
    anyOf(`follow-up*, followup*, follow up*, later, next step*, in future, in the future, eventually, tomorrow, separately,
      upstream, their release notes, its release notes, their changelog, its changelog, previously, used to, originally, formerly`),
    `${anyOf('next, separate, another, future, subsequent, previous, earlier, prior, other, last')} ${anyOf('PR*, MR*, pull request*, commit*, change, changes, patch*, release*')}`,
    // "was added in #12", "clippy 1.97 added"
    '\\b(?:was|were) \\w+ in (?:#\\d|[0-9a-f]{7}|v?\\d)',
    `\\d\\.\\d+\\S* (?:has |had )?${anyOf('added, introduced, removed, deprecated, renamed, dropped, changed')}`,
  ].join('|'),
  'i',
);
const EXAMPLE = wordList(
  'e.g, eg, for example, for instance, such as, like, say, imagine, suppose, named, called, similar to',
);
/** Phrases that hold one of the words above, in another sense. */
const OTHER_SENSE = pattern(
  [
    anyOf(
      'can now, follow-up to, follow-up of, follow-up on, follow-up for, follow up to, followup to, later version*',
    ),
    `${anyOf('function, method, class, helper, file, module, type, is, are, now')} ${anyOf('named, called')}`,
  ].join('|'),
);
/** Within three words after them, these take them back: "tests are still needed". */
const WITHDRAWN = new RegExp(
  `^[\`)]*:?\\s*(?:(?!${anyOf('so, that, which, to, and')})\\w+ ){0,3}?(?:${[
    `${anyOf('is, are, was, were, does, do, did, has, have')} (?:not|never)\\b|\\w+n't`,
    `${anyOf('will, would, could, should, might, may')} ${anyOf('be, come, follow')}`,
    `(?:is|are) (?:still )?${anyOf('needed, required, planned, pending, missing, welcome, out of scope, deferred, postponed, coming, left, unnecessary')}`,
    anyOf('to come, to follow, to be added, to be written, to be done, yet'),
  ].join('|')})|^\\??:?\\s*${anyOf('no, none, zero, n/a, false, tbd, todo, pending')}\\W*$`,
  'i',
);

/** The matches of a global pattern, without those that are denied, planned, asked, or only an example. */
export function findClaims(
  sentences: Sentence[],
  words: RegExp,
  accepts?: (match: RegExpExecArray) => boolean,
): Claim[] {
  return findStatements(sentences, words, accepts).filter((claim) => !isNegated(claim));
}

/** The same, with those that are denied. */
export function findStatements(sentences: Sentence[], words: RegExp, accepts = (_: RegExpExecArray) => true): Claim[] {
  return sentences.flatMap(({ text, line }) =>
    [...text.matchAll(words)]
      .filter(accepts)
      .map((match) => ({
        match,
        line,
        before: text.slice(0, match.index),
        after: text.slice(match.index + match[0].length),
      }))
      .filter(isAboutThisChange),
  );
}

/** The text without its code spans, whose words are names and not English. */
export function withoutCode(text: string): string {
  return text.replace(/`[^`]*`/g, 'CODE');
}

/** The text on either side, as far as it bears on the words. */
function sidesOf(claim: Claim): [before: string, after: string] {
  return [
    withoutCode(claim.before).replace(/^.*;|^(?:since|because|as|when)\b[^,]*,/i, ''),
    withoutCode(claim.after).replace(/;.*/, ''),
  ];
}

function isAboutThisChange(claim: Claim): boolean {
  const [before = '', after = ''] = sidesOf(claim).map((side) => side.replace(OTHER_SENSE, ''));
  if (after.endsWith('?') || ELSEWHERE.test(after.replace(/(?:,|\bbut\b|\bso\b).*/, ''))) return false;
  const isPlanned = PLAN.test(before.replace(REASON, '').replace(READER, ''));
  return !isPlanned && ![PLAN_LABEL, ELSEWHERE, EXAMPLE].some((words) => words.test(before));
}

function isNegated(claim: Claim): boolean {
  const [lead, after] = sidesOf(claim);
  if (WITHDRAWN.test(after)) return true;
  const before = lead.replace(NO_NEGATION, (words) => words.replace(/^no\w* \w+/i, ''));
  const negation = [...before.matchAll(NEGATION)].at(-1);
  if (!negation) return false;
  const reach = before.slice(negation.index + negation[0].length).replace(/^\s*(just|only)\b/i, '');
  const endsList = /^[^,]*(,[^,]*)?\bn?or\b/i.test(after);
  return endsList || `${reach}${claim.match[0].split(' ', 1)[0]}`.search(TURN) < 0;
}
