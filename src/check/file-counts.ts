import { counted } from '../helpers/text.js';
import type { Problem } from '../model/check.js';
import type { FileFact } from '../model/files.js';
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
export const APPROXIMATE =
  /(?:\b(?:about|around|roughly|approx\w*\.?|nearly|almost|over|under|some|than|least|most|up to|of|other|another|per|every|each|these|those|first|last|remaining|same)|[~≈<>+]|\d ?(?:-|to|or))\s*$/i;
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
  // "Consists of 3 files" is exact, and "2 of 3 files" is not about the whole.
  const isOnlyCount = isGeneral(before) && isGeneral(after.replace(/[,;:(].*/, '')) && !/^(?::| \(`)/.test(after);
  if (
    APPROXIMATE.test(
      before.replace(
        /\b(?:total|consists?|made up|change|diff) of $|(?:spread|split|distributed|scattered) over $/i,
        '',
      ),
    ) ||
    RATE.test(after)
  )
    return [];
  const [, , adjectives = '', unit = ''] = match.map((group) => group?.toLowerCase());
  const kind = unit === 'migration' ? unit : /source|test/.exec(adjectives)?.[0];
  const files = kind ? all.filter((file) => file.kind === kind) : all;
  const noun = kind && kind !== unit ? `${kind} file` : unit;
  const says = (verb: string) =>
    new RegExp(`\\b${verb}${FILLER}`, 'i').test(before) ||
    new RegExp(`^ (?:(?:is|are|was|were|has been|have been|got) )?(?=\\w+ed\\b)${verb}\\b`, 'i').test(after);
  const exceeds = readNumber(match[1] ?? '') > files.length;
  if (SOME.test(adjectives) && !exceeds) return [];
  const status = adjectives.includes('new') ? 'added' : STATUS_VERBS.find(([, verb]) => says(verb))?.[0];
  if (status) {
    const having = files.filter((file) => file.status === status);
    // A migration may be a pair of files, or one entry in a file of many.
    if (unit === 'migration' && (having.length === 0 || readNumber(match[1] ?? '') < having.length)) return [];
    if (RESTRICTED.test(after) && readNumber(match[1] ?? '') < having.length) return [];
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

/** People leave out the lockfile, or count new files apart. */
function wholeCounts(files: FileFact[]): number[] {
  const written = files.filter((file) => file.kind !== 'lockfile' && file.kind !== 'generated');
  const edited = files.filter((file) => file.status === 'modified');
  return [files.length, ...[written.length, edited.length].filter(Boolean)];
}

function compare({ match, line, before, after }: Claim, accepted: number[], noun: string): Problem[] {
  const [actual = 0] = accepted;
  // Git's own phrase has one meaning.
  const isExact = /^ changed(?:[,.]|$)/.test(after) && before === '';
  if ((isExact ? [actual] : accepted).includes(readNumber(match[1] ?? ''))) return [];
  const message = `says "${match[0]}", but the change has ${counted(actual, noun)}`;
  return [{ code: 'WRONG_COUNT', level: 'error', message, help: 'Correct the number, or leave it out.', line }];
}
