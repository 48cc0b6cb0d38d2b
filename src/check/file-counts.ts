import { counted } from '../helpers/text.js';
import type { Problem } from '../model/check.js';
import type { FileFact } from '../model/files.js';
import { isApproximate, writtenByHand, wrongCount } from './counts.js';
import type { Review } from './review.js';
import { type Claim, findClaims } from './stance.js';
import { ADD, EDIT, isGeneral, NUMBER, pattern, REMOVE, readNumber, WORK } from './words.js';

const COUNT = pattern(
  `(${NUMBER})[ -]((?:(?:new|changed|modified|source|test|code|different|separate|existing|obsolete|unused|old|dead|stale|small|empty|config) )*)(file|migration)s?\\b(?![-/])`,
);
const LABELLED = pattern(
  `\\b(?:files (?:changed|touched|modified|affected)|(?:changed|modified|touched|affected|total) files|number of files|files? count|^files)\\s*[:=|(]\\s*(${NUMBER})\\b`,
);
const FILLER = '(?: (?:only|just|exactly|all|a total of|in))* $';
/** "Consists of 3 files" is exact, and "2 of 3 files" is not about the whole. */
const EXACT = /\b(?:total|consists?|made up|change|diff) of $|(?:spread|split|distributed|scattered) over $/i;
/** The count is of some of the files: "3 files in src", "two files that use it". */
const RESTRICTED =
  /^ (?:(?:changed|modified|touched|were \w+) )?(?:in(?! total| all| this)|under|from|of|that|which|where|with(?! \+?\d)|to|for|into|so|using|and (?!\+?\d+ (?:lines|ins|add))\w)|^(?::| \(`)/i;
/** The count is of what the program handles. */
const RATE = /^ (?:per|each|at (?:a time|once|most|least)|in parallel|or (?:more|fewer|less)|max\w*)\b/i;
/** "Two unused files" may be some of those that went. */
const SOME = /existing|obsolete|unused|old|dead|stale|small|empty|config/;

const STATUS_VERBS: [FileFact['status'], string][] = [
  ['added', ADD],
  ['deleted', REMOVE],
  ['renamed', '(?:renam|mov)(?:e|es|ed|ing)'],
];

export function checkFileCounts({ analysis, sentences }: Review): Problem[] {
  const { files } = analysis.report.facts;
  const labelled = findClaims(sentences, LABELLED).map((claim) => compare(claim, wholeCounts(files), 'file'));
  const others = findClaims(sentences, COUNT).map((claim) => checkCount(claim, files));
  return [...labelled, ...others].flat();
}

function checkCount(claim: Claim, all: FileFact[]): Problem[] {
  const { before, after, match } = claim;
  const isOnlyCount = isGeneral(before) && isGeneral(after.replace(/[,;:(].*/, '')) && !/^(?::| \(`)/.test(after);
  if (isApproximate(claim, EXACT) || RATE.test(after)) return [];
  const [, , adjectives = '', unit = ''] = match.map((group) => group?.toLowerCase());
  const kind = unit === 'migration' ? unit : /source|test/.exec(adjectives)?.[0];
  const files = kind ? all.filter((file) => file.kind === kind) : all;
  const noun = kind && kind !== unit ? `${kind} file` : unit;
  const says = (verb: string) =>
    new RegExp(`\\b${verb}${FILLER}`, 'i').test(before) ||
    new RegExp(`^ (?:(?:is|are|was|were|has been|have been|got) )?(?=\\w+ed\\b)${verb}\\b`, 'i').test(after);
  const number = readNumber(match[1] ?? '');
  const exceeds = number > files.length;
  if (SOME.test(adjectives) && !exceeds) return [];
  const status = adjectives.includes('new') ? 'added' : STATUS_VERBS.find(([, verb]) => says(verb))?.[0];
  if (status) {
    const having = files.filter((file) => file.status === status);
    // A migration may be a pair of files, or one entry in a file of many.
    if (unit === 'migration' && (having.length === 0 || number < having.length)) return [];
    if (RESTRICTED.test(after) && number < having.length) return [];
    const moved = status === 'renamed' ? [files.filter((file) => file.status === 'deleted').length] : [];
    return compare(claim, [...wholeCounts(having), ...moved.filter(Boolean)], `${status} ${noun}`);
  }
  if (unit === 'migration') return [];
  if (isOnlyCount) return compare(claim, wholeCounts(files), noun);
  const isWhole =
    says(`(?:${EDIT}|spans?|spanning|covers?|involves?)`) ||
    /changed|modified/.test(adjectives) ||
    /^(?:[,:;]? \(?\+\d|, \d+ (?:ins|add|lines)| (?:in )?total\b| change\b| (?:diff|patch|PR)\b)/.test(after);
  if (isWhole && (exceeds || !RESTRICTED.test(after))) return compare(claim, wholeCounts(files), noun);
  const isSpread = new RegExp(`(?:\\b${WORK}\\b.*\\b(?:in|over)|\\bacross|\\b${WORK})${FILLER}`, 'i').test(before);
  const isPassive = new RegExp(`^ (?:(?:are|were|have|had|got|been|to|be) )*(?=\\w+(?:ed|en)\\b)${WORK}\\b`, 'i').test(
    after,
  );
  return (isSpread || isPassive) && exceeds ? compare(claim, [files.length], noun) : [];
}

/** People may count new files apart. */
function wholeCounts(files: FileFact[]): number[] {
  const edited = files.filter((file) => file.status === 'modified');
  return [files.length, ...[writtenByHand(files).length, edited.length].filter(Boolean)];
}

function compare(claim: Claim, accepted: number[], noun: string): Problem[] {
  const [actual = 0] = accepted;
  // Git's own phrase has one meaning.
  const isExact = /^ changed(?:[,.]|$)/.test(claim.after) && claim.before === '';
  const isRight = (isExact ? [actual] : accepted).includes(readNumber(claim.match[1] ?? ''));
  return isRight ? [] : [wrongCount(claim, `has ${counted(actual, noun)}`)];
}
