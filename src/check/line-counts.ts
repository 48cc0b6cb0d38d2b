import type { Problem } from '../model/check.js';
import type { Facts } from '../model/report.js';
import { isApproximate, writtenByHand, wrongCount } from './counts.js';
import type { Review } from './review.js';
import { type Claim, findClaims } from './stance.js';
import { ADD, NUMBER, pattern, REMOVE, readNumber } from './words.js';

type Side = 'additions' | 'deletions' | 'both';

const LINES = `(${NUMBER}) (?:new )?(?:lines?|LOC)(?: of code)?`;
const WERE = '(?:(?:are|were|was) )?';
const PHRASES: [Side, RegExp][] = [
  ['additions', pattern(`(${NUMBER}) (?:insertions?|additions?|(?:added|new) lines?)\\b`)],
  ['deletions', pattern(`(${NUMBER}) (?:deletions?|removals|(?:deleted|removed) lines?)\\b`)],
  ['additions', pattern(`${LINES} ${WERE}(?:added|inserted)\\b`)],
  ['deletions', pattern(`${LINES} ${WERE}(?:removed|deleted|dropped)\\b`)],
  ['both', pattern(`${LINES} ${WERE}(?:changed|modified|touched)\\b`)],
  ['additions', pattern(`\\b(?:${ADD}|inserts?) ${LINES}\\b`)],
  ['deletions', pattern(`\\b${REMOVE} ${LINES}\\b`)],
  ['additions', pattern(`\\b(?:lines added|insertions|additions): (${NUMBER})\\b`)],
  ['deletions', pattern(`\\b(?:lines (?:removed|deleted)|deletions): (${NUMBER})\\b`)],
  ['additions', /(?<![\w+])\+(\d[\d,]*?)(?=(?: lines)?(?:,| ?\/| and)? ?[-−–]\d+(?![\d.%-]\d|%))/g],
  ['deletions', /(?<=(?<![\w+])\+[\d,]{1,12}(?: lines)?(?:,| ?\/| and)? ?)[-−–](\d+(?:,\d{3})*)(?![\d.%-]\d|%|\d)/g],
];
/** The count is of some of the lines: "removes 40 lines of dead code". */
const RESTRICTED = /^ (?:of|from|to|in(?! total| all)|that|which|for|with)\b/i;

export function checkLineCounts({ analysis, sentences }: Review): Problem[] {
  const { facts } = analysis.report;
  const { additions, deletions } = facts.totals;
  return PHRASES.flatMap(([side, phrase]) =>
    findClaims(sentences, phrase)
      .filter((claim) => !isApproximate(claim, /\+[\d,]+\D*$|total of $/) && !isPossible(claim, side, facts))
      .map((claim) => wrongCount(claim, `has +${additions} −${deletions} lines`)),
  );
}

function isPossible({ match, before, after }: Claim, side: Side, { files, totals }: Facts): boolean {
  const number = readNumber(match[1] ?? '');
  const ceiling = side === 'both' ? totals.additions + totals.deletions : totals[side];
  if (number > ceiling) return false;
  const sentence = before + after;
  const namesPart = /`|\w\/\w*[a-z]|\w\.[a-z]{1,4}\b|\b(?:tests?|docs?|excluding|without)\b/i.test(sentence);
  // "Two additions" are likelier features than lines.
  if (RESTRICTED.test(after) || namesPart || !/^\d/.test(match[1] ?? '')) return true;
  return [files, writtenByHand(files)].some((group) => {
    const added = group.reduce((sum, file) => sum + file.additions, 0);
    const deleted = group.reduce((sum, file) => sum + file.deletions, 0);
    const readings = {
      additions: [added, added - deleted],
      deletions: [deleted, deleted - added],
      both: [added + deleted, added, deleted],
    };
    return readings[side].includes(number);
  });
}
