import { counted } from '../../helpers/text.js';
import type { Analysis } from '../../model/analysis.js';
import type { Repository } from '../../model/change.js';
import { capped, MARKDOWN } from '../style.js';
import { type Message, readMessage, withoutReverted } from './messages.js';
import { type Block, findIssueLinks, readBody } from './reasons.js';
import { entryOf } from './release-entries.js';

/** What a branch's commits say about it, in Markdown. */
export interface Story {
  title?: string | undefined;
  /** What the commits do, oldest first, but for the one that gives the title. */
  outline: string[];
  why: string;
  /** As in "Closes #412". */
  issues: string[];
  breaking: string[];
  stacked: string[];
}

const MOST_STEPS = 8;
const MOST_BLOCKS = 6;
const MOST_OTHER_REASONS = 3;
/** Which kind of commit is likeliest to be what a branch is for. The others only support it. */
const LEADING = ['Features', 'Fixes', 'Performance', 'Other changes', 'Refactoring', 'Reverts'];
const MOST_WEIGHED = 50;
/** A commit is a lesser one beside another of this many times its lines. Any commit counts as a few lines more. */
const LESSER = 4;
const BASE_LINES = 10;
/** As in "parser: address review". */
const AREA = /^[\w./-]+: /;
const FEWEST_WORDS = 4;
const SUPPORTING = /\b(?:tests?|specs?|changelog|mailmap|authors|readme)\b|^(?:prepar|initial work|groundwork)/i;
const UNFINISHED = /^(?:(?:fixup|squash|amend)!|\W*wip\b|merge (?:branch|remote|pull)\b|squashed commit)/i;
/** A subject made of these alone, such as "address review comments" or "fix lint", says nothing about the change. */
const EMPTY_WORDS = new Set(
  `a an the and of to for from in on per as some more few another again minor small tiny quick little final last up it this
  wip tmp temp oops fixup stuff thing change update tweak edit fix bug issue error warning nit typo spelling work progress
  address apply implement incorporate resolve respond requested review reviewer pr code comment feedback suggestion suggested
  lint linter format formatting formatter fmt prettier eslint rubocop ruff clippy style whitespace clean cleanup tidy polish correct typing type mypy
  run make pass green ci build test failing broken automated auto automatic merge conflict rebase after improvement refactor`.split(
    /\s+/,
  ),
);

export async function readStory({ report, repository }: Analysis): Promise<Story> {
  const { kind } = report.source;
  // One commit gets the same draft before and after it is made.
  const commits = kind === 'commit' ? [] : ((await repository?.commits()) ?? []);
  const parent = kind === 'branch' && commits.length > 1 ? await repository?.stackedOn() : undefined;
  const own = commits.filter(({ id }) => !parent?.commits.includes(id));
  const messages = withoutReverted(own.map(readMessage)).reverse();
  const telling = messages.filter(isTelling);
  const main = await findMain(telling, repository);
  const others = telling.filter((message) => message !== main);
  const body = main ? readBody(main) : [];
  // A body that is only a list says what was done, and not why.
  const isList = body.every(({ isItem }) => isItem);
  const steps = [...(isList ? body.map(({ text }) => text) : []), ...others.map(describeStep)];
  return {
    title: main && MARKDOWN.prose(main.subject.replace(/ \(#\d+\)$/, '')),
    outline: capped(
      [...new Set(steps)].filter((step) => !main || step !== describeStep(main)),
      MOST_STEPS,
      'commits',
    ),
    why: [
      describeBlocks(isList ? [] : body),
      ...describeOtherReasons(others.toSorted((a, b) => Number(isSupporting(a)) - Number(isSupporting(b)))),
    ]
      .filter(Boolean)
      .join('\n\n'),
    issues: [...new Set(messages.flatMap(findIssueLinks))],
    breaking: messages.flatMap(({ breaking }) => breaking.map(MARKDOWN.prose)),
    stacked: parent
      ? [
          `Stacked on ${MARKDOWN.code(parent.name)}: this includes its ${counted(commits.length - own.length, 'commit')}`,
        ]
      : [],
  };
}

function isTelling({ subject, title, type }: Message): boolean {
  if (type === 'wip' || type === 'style' || UNFINISHED.test(subject) || UNFINISHED.test(title)) return false;
  const words =
    title
      .replace(AREA, '')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const isEmpty = (word: string) =>
    [word, word.replace(/[sd]$/, ''), word.replace(/(?:e[sd]|ing)$/, '')].some((form) => EMPTY_WORDS.has(form));
  // "Update index.ts" is what a forge's editor proposes.
  return !words.every(isEmpty) && !/^(?:update|create|delete) \S+\.\w+$/i.test(title);
}

/** The commit that the branch is for. A small fix that came before or after the real work is not. */
async function findMain(messages: Message[], repository: Repository | undefined): Promise<Message | undefined> {
  const leading = messages.filter((each) => !isSupporting(each));
  const ranked = (leading.length > 0 ? leading : messages).toSorted((a, b) => rankOf(a) - rankOf(b));
  const weighed = ranked.slice(0, MOST_WEIGHED);
  const sizes = weighed.length > 1 ? await repository?.commitSizes(weighed.map(({ id }) => id)) : undefined;
  const weightOf = ({ id }: Message) => BASE_LINES + (sizes?.get(id) ?? 0);
  const heaviest = Math.max(...weighed.map(weightOf));
  return weighed.find((each) => weightOf(each) * LESSER >= heaviest);
}

function isSupporting(message: Message): boolean {
  return rankOf(message) === LEADING.length;
}

/** People start with what the branch is for, unless their prefixes say that it comes later. */
function rankOf(message: Message): number {
  const rank = LEADING.indexOf(entryOf(message).section);
  if (rank < 0 || (!message.type && SUPPORTING.test(message.title))) return LEADING.length;
  return message.type ? rank : LEADING.indexOf('Fixes');
}

/** Without its type, "fix: play button not showing" would say the opposite. */
function describeStep({ type, title }: Message): string {
  const step = type === 'fix' && !/^fix/i.test(title) ? `Fix: ${title}` : title;
  return MARKDOWN.prose(step.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase()).replace(/[.:]$/, ''));
}

function describeBlocks(blocks: Block[]): string {
  return blocks
    .slice(0, MOST_BLOCKS)
    .map(({ text, isItem }, index) => `${isItem && blocks[index - 1]?.isItem ? '' : '\n'}${isItem ? '- ' : ''}${text}`)
    .join('\n')
    .trim();
}

/** A body leans on its subject ("It was unused."), so that comes first. */
function describeOtherReasons(messages: Message[]): string[] {
  const reasons = messages.flatMap((message) => {
    const [first] = readBody(message);
    const isReason =
      first && !first.isItem && !first.text.endsWith(':') && first.text.split(' ').length >= FEWEST_WORDS;
    return isReason ? `*${describeStep(message)}.* ${first.text}` : [];
  });
  return reasons.slice(0, MOST_OTHER_REASONS);
}
