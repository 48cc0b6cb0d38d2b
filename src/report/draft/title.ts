import { counted } from '../../helpers/text.js';
import { MARKDOWN } from '../style.js';
import { findIssueLinks, readBody, withoutLink } from './reasons.js';
import { entryOf } from './release-entries.js';
import { topicWords } from './steps.js';
import type { Work } from './work.js';

/** Which kind of commit is likeliest to be what a branch is for. The others only support it. */
const LEADING = ['Features', 'Fixes', 'Performance', 'Other changes', 'Refactoring', 'Reverts'];
const SUPPORTING =
  /\b(?:tests?|testing|specs?|crowdin|weblate|change-facts)\b|^(?:prepar|rename|groundwork|(?:initi?al|first) (?:work|pass|draft|stab))/i;
/** A commit is a lesser one beside another of this many times its lines. Any commit counts as a few lines more. */
const LESSER = 4;
const BASE_LINES = 10;
const LONGEST = 100;

/** The commit that the branch is for. A small fix beside the real work is not; one that closes an issue mostly is. */
export function findMain(work: Work[]): Work | undefined {
  const lowest = work.filter(({ level }) => work.every((other) => other.level >= level));
  const leading = lowest.filter((each) => rankOf(each) < LEADING.length);
  const ranked = (leading.length > 0 ? leading : lowest).toSorted((a, b) => rankOf(a) - rankOf(b));
  const large = ranked.filter((each) => !ranked.some((other) => isLesser(each, other)));
  return large.find(settles) ?? large[0];
}

/** The main subject, with the topics that it does not cover. `quoted` are the commits that it tells in full. */
export function describeTitle(main: Work, work: Work[]): { title: string; quoted: Work[] } {
  const topics = [main, ...work.filter((each) => each !== main && isOwnTopic(each, main))];
  const subjects = topics.map(({ subject }) => withoutLink(subject.replace(/ \(#\d+\)$|(?<!\.)\.$/, '')));
  const lines = work.reduce((sum, each) => sum + (each.level === main.level ? each.paths.length : 0), 0);
  // The later commits of a feature build on it, but one fix among several is not the whole.
  const isPart =
    work.length > 2 && entryOf(main).section === 'Fixes' && !settles(main) && main.paths.length * 3 < lines;
  const isShort = !isPart && (topics.length === 1 || (topics.length === 2 && subjects.join('; ').length <= LONGEST));
  const title = isShort ? subjects.join('; ') : `${subjects[0]}, and ${counted(work.length - 1, 'other change')}`;
  return { title: MARKDOWN.prose(title), quoted: isShort ? topics : [main] };
}

/** It shares no word with the main subject and few of its files, and is too much to pass over. */
function isOwnTopic(work: Work, main: Work): boolean {
  const [words, paths] = [topicWords(main), new Set(main.paths)];
  if (work.level !== main.level || rankOf(work) === LEADING.length) return false;
  // A feature or a fix is not shared with the tidying beside it.
  if (work.type === 'refactor' && main.type !== 'refactor') return false;
  if (work.paths.filter((path) => paths.has(path)).length * 2 >= work.paths.length) return false;
  const matters =
    settles(work) ||
    work.request !== undefined ||
    readBody(work).reasons.length > 0 ||
    work.paths.length * 2 >= main.paths.length;
  return matters && !topicWords(work).some((word) => words.includes(word));
}

function isLesser(one: Work, other: Work): boolean {
  return (BASE_LINES + one.paths.length) * LESSER < BASE_LINES + other.paths.length;
}

function settles(work: Work): boolean {
  return work.breaking.length > 0 || findIssueLinks(work).some((link) => link.startsWith('Closes'));
}

/** People start with what the branch is for, unless their prefixes say that it comes later. */
function rankOf(work: Work): number {
  const rank = LEADING.indexOf(entryOf(work).section);
  if (rank < 0 || (!work.type && SUPPORTING.test(work.title))) return LEADING.length;
  return work.type ? rank : LEADING.indexOf('Fixes');
}
