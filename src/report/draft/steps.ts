import { MARKDOWN } from '../style.js';
import type { Message } from './messages.js';
import { withoutLink } from './reasons.js';

/** As in "parser: address review". */
const AREA = /^[\w./()-]+: /;
const UNFINISHED =
  /^(?:(?:fixup|squash|amend)!|\W*wip\b|nit\b|(?:satisfy|appease|placate) \S+$|polish "|merge (?:branch|remote|pull)\b|squashed commit)/i;
/** What a forge's editor or a release tool proposes. */
const PROPOSED = /^(?:update|create|delete) \S+\.\w+$|^v?\d+\.\d\S*$/i;
const TIDYING = /^(?:(?:re)?format(?:ted)? |(?:apply|run|fix|correct|address|appease|satisfy)\w* )/i;
const REWORK =
  /^(?:\w+ )?(?:fix|updat|improv|tweak|adjust|correct|clean|simplif|refactor|renam|us(?:e|ing)|remov|chang|mov|address|replac|revis|rework|extract|inlin|switch|revert|drop|delet)/i;
const STEM = 5;
const wordsIn = (text: string) => new Set(text.split(/\s+/));
/** What follow-up commits are about. A branch may also be for one of these alone. */
const CHORES = wordsIn(
  `lint linter formatting formatter fmt prettier eslint rubocop ruff clippy black flake8 mypy checkstyle whitespace
  whitespacing indentation typo spelling`,
);
/** A subject made of these alone, such as "address review comments", says nothing about the change. */
const EMPTY_WORDS = wordsIn(
  `a an the and of to for from in on with when per as some more few another again minor small tiny quick little final last up it this
  wip tmp temp oops fixup stuff thing change update tweak edit fix bug issue error warning nit work progress
  address apply implement include incorporate resolve respond requested review reviewer pr code readme caller usage use remaining comment feedback suggestion suggested
  format style clean cleanup tidy polish correct typing type
  run make pass green ci build test failing failure bad broken automated auto automatic merge conflict rebase after improvement refactor`,
);
/** Without its type, "fix: play button not showing" would say the opposite, and "docs: add filters" too much. */
const LABELS = new Map(Object.entries({ fix: 'Fix', doc: 'Docs', docs: 'Docs', test: 'Tests', tests: 'Tests' }));

/** Whether a commit's subject is worth a reader's time. The first of a branch follows up on nothing. */
export function isTelling({ subject, title, type }: Message, index: number): boolean {
  if (type === 'wip' || UNFINISHED.test(subject) || UNFINISHED.test(title) || PROPOSED.test(title)) return false;
  const text = title.replace(AREA, '').toLowerCase();
  const words = text.match(/[\p{L}\d]+/gu) ?? [];
  const isIn = (list: Set<string>) => (word: string) =>
    [word, word.replace(/[sd]$/, ''), word.replace(/(?:e[sd]|ing)$/, '')].some((form) => list.has(form));
  const isChore =
    type === 'style' || (words.some(isIn(CHORES)) && (type === 'fix' || TIDYING.test(text) || words.length <= 2));
  return isChore ? index === 0 : !words.every((word) => isIn(EMPTY_WORDS)(word) || isIn(CHORES)(word));
}

/** Its subject tells of no new behaviour, so its diff may show it to be a follow-up. */
export function isRework({ type, title }: Message): boolean {
  return type ? type !== 'feat' : REWORK.test(title.replace(AREA, ''));
}

/** The stems of the words that say what a commit is about. The first is mostly a verb. */
export function topicWords({ scope = '', title }: Message): string[] {
  const words = `${title.replace(/^[a-z]+ /i, '')} ${scope}`.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  return words.filter((word) => !EMPTY_WORDS.has(word)).map((word) => word.slice(0, STEM));
}

/** A commit as a line of the outline. It names its area or scope unless that is the one of the `main` commit. */
export function describeStep({ type = '', scope, title }: Message, main?: Message): string {
  const area = AREA.exec(title)?.[0] ?? '';
  const text = main?.title.startsWith(area) ? title.slice(area.length) : title;
  const label = LABELS.get(type);
  const isSaid = label && new RegExp(label === 'Fix' ? '^fix' : `\\b${label.slice(0, -1)}`, 'i').test(text);
  const step = `${label && !isSaid ? `${label}: ` : ''}${withoutLink(text).replace(/[.:]$/, '')}`;
  const place = scope && main && scope !== main.scope && !text.includes(scope) ? ` (${scope})` : '';
  return MARKDOWN.prose(step.replace(/^[a-z](?=[a-z']* )/, (letter) => letter.toUpperCase()) + place);
}
