import type { Sentence } from './sentences.js';
import { WORK } from './words.js';

/** A match that its sentence states as a fact about this change. */
export interface Claim {
  match: RegExpExecArray;
  line: number;
  /** The sentence on either side of the match. */
  before: string;
  after: string;
}

const NEGATION =
  /\b(?:no(?! longer)|not(?! only \w+(?:s|ed)\b(?<!docs))|never|none|neither|nor|nothing|without|cannot|instead of|rather than|unlike|forgot|(?:lacks?|lacking|missing|skip(?:ped)?|omit(?:s|ted)?)(?! (?:\w+ ){1,3}in\b))\b(?!-)|n't\b/gi;
/** A new statement begins, which an earlier negation does not reach. */
const TURN = new RegExp(
  `[;—]|(?<![\\w-])(?:but|so|just|only|when|by \\w+ing)\\b|(?:,|\\band)\\s+(?:(?:also|then|it|this|we|I)\\s+)*${WORK}\\b`,
  'i',
);
const PLAN =
  /\b(?:will|shall|would|could|should|might|may|must|ought|to-?do|fixme|tbd|plan(?:s|ned|ning)? (?:to|on|is)|going to|intend\w*|needs? to|want(?:s|ed)? to|ha(?:ve|s) (?:yet )?to|yet to|hope|consider(?:ed|ing)?|if|unless|whether|once|until|maybe|perhaps|ideally|please|let's|remember to|easier to|possible to|prepar\w+|groundwork|able to|allows? \w+ to|can(?! now)|tried|attempted|thought about|decided against|postpon\w+|defer(?:s|red)?(?= adding| writing| the| tests))\b|'ll\b|'d\b|^(?:next(?: up)?|up next|later|then|plan|planned|remaining|future(?: work)?|soon)\b[:,]/i;
const ELSEWHERE =
  /\b(?:follow[ -]?ups?(?! (?:to|of|on|for|from)\b)|later(?! versions?)|next steps?|in (?:the )?future|eventually|tomorrow|(?:next|separate|another|future|subsequent|previous|earlier|prior|other|last) (?:PR|MR|pull request|commit|change|patch|release)s?|separately|upstream|(?:their|its) (?:release notes|change ?log)|previously|used to|originally|formerly|(?:was|were) \w+ in (?:#\d|[0-9a-f]{7}|v?\d))/i;
/** What a release of something else did, as in "clippy 1.97 added". */
const OTHER_RELEASE = /\d\.\d+\S* (?:has |had )?(?:added|introduced|removed|deprecated|renamed|dropped|changed)\b/i;
const EXAMPLE = /\b(?:e\.g|eg|for example|for instance|such as|like|say|imagine|suppose|named|called|similar to)\b/i;
const WITHDRAWN =
  /^[`)]*:?\s*(?:\w+\s+){0,3}?(?:(?:is|are|was|were|does|do|did|has|have)(?: not|n't| never)\b|(?:will|would|could|should|might|may) (?:be|come|follow)|(?:is|are) (?:still )?(?:needed|required|planned|pending|missing|welcome|out of scope|deferred|postponed|coming|left|unnecessary)|to (?:come|follow|be (?:added|written|done))|yet\b)|^\??:?\s*(?:no|none|n\/a|false|tbd|todo|pending)\W*$/i;

/** The matches of a global pattern, without those that are denied, planned, asked, or only an example. */
export function findClaims(sentences: Sentence[], pattern: RegExp): Claim[] {
  return sentences.flatMap(({ text, line }) =>
    [...text.matchAll(pattern)]
      .map((match) => ({
        match,
        line,
        before: text.slice(0, match.index),
        after: text.slice(match.index + match[0].length),
      }))
      .filter(isAsserted),
  );
}

/** The text without its code spans, whose words are names and not English. */
export function withoutCode(text: string): string {
  return text.replace(/`[^`]*`/g, 'CODE');
}

function isAsserted(claim: Claim): boolean {
  const before = withoutCode(claim.before).replace(/^.*;|^(?:since|because|as|when)\b[^,]*,/i, '');
  const after = withoutCode(claim.after).replace(/;.*/, '');
  if (after.endsWith('?') || WITHDRAWN.test(after) || PLAN.test(before) || ELSEWHERE.test(before)) return false;
  if (OTHER_RELEASE.test(before) || ELSEWHERE.test(after.replace(/(?:,|\bbut\b|\bso\b).*/, ''))) return false;
  if (
    EXAMPLE.test(before.replace(/\b(function|method|class|helper|file|module|type|is|are|now) (named|called)\b/gi, ''))
  )
    return false;
  return !isNegated(before, claim.match[0], after);
}

function isNegated(before: string, words: string, after: string): boolean {
  const negation = [...before.matchAll(NEGATION)].at(-1);
  if (!negation) return false;
  const reach = before.slice(negation.index + negation[0].length).replace(/^\s*(just|only)\b/i, '');
  const endsList = /^[^,]*(,[^,]*)?\bn?or\b/i.test(after);
  return endsList || !TURN.test(`${reach}${words.split(' ', 1)[0]}`);
}
