import { counted } from '../../helpers/text.js';
import type { Analysis } from '../../model/analysis.js';
import type { Repository } from '../../model/change.js';
import { capped, MARKDOWN } from '../style.js';
import { type Message, readMessage, withoutReverted } from './messages.js';
import { type Block, describeParagraph, findIssueLinks, readBody, withoutLink } from './reasons.js';
import { entryOf } from './release-entries.js';
import { describeStep, isTelling, takesBack } from './steps.js';

/** What a branch's commits say about it, in Markdown. */
export interface Story {
  title?: string | undefined;
  /** What the commits do, oldest first, or nothing where the title says it. */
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
const FEWEST_WORDS = 4;
const SUPPORTING =
  /\b(?:tests?|testing|specs?|changelog|mailmap|authors|readme|crowdin|weblate)\b|^(?:prepar|rename|groundwork|(?:initi?al|first) (?:work|pass|draft|stab))/i;
const GIVES_REASON =
  /\b(?:because|since|otherwise|so that|due to|in order to|to (?:be able|avoid|prevent|ensure|reduce|speed up))\b/i;
/** A body that starts so tells of more work. */
const MORE_WORK = /^(?:also )?(?:add|remove|update|move|rename|separate|split|use|make|change)(?:e?d)? /i;

export async function readStory({ report, repository, evidence }: Analysis): Promise<Story> {
  const { kind } = report.source;
  // One commit gets the same draft before and after it is made.
  const commits = kind === 'commit' ? [] : ((await repository?.commits()) ?? []);
  const parent = kind === 'branch' && commits.length > 1 ? await repository?.stackedOn() : undefined;
  const own = commits.filter(({ id }) => !parent?.commits.includes(id));
  const messages = withoutReverted(own.map(readMessage)).reverse().map(withoutWipMark);
  const telling = messages.filter(isTelling);
  const main = await findMain(telling, repository);
  const others = telling.filter((message) => message !== main && !takesBack(message, evidence.files));
  const body = main ? readBody(main) : [];
  // A body that is only a list says what was done, and not why.
  const items = body.length > 1 && body.every(({ isItem }) => isItem) ? body.map(({ text }) => text) : [];
  const steps = telling
    .filter((message) => message === main || others.includes(message))
    .flatMap((message) => [
      // Beside other commits, the main one is one of several things that the branch does.
      ...(others.length > 0 ? [describeStep(message, main)] : []),
      ...(message === main ? items : []),
    ]);
  const links = new Set(messages.flatMap(findIssueLinks));
  const reasons = [
    describeBlocks(items.length > 0 ? [] : body),
    ...describeOtherReasons(others.toSorted((a, b) => Number(isSupporting(a)) - Number(isSupporting(b)))),
  ].filter(Boolean);
  return {
    title: main && MARKDOWN.prose(withoutLink(main.subject.replace(/ \(#\d+\)$/, ''))),
    outline: capped([...new Set(steps)], MOST_STEPS, 'commits'),
    why: reasons.join('\n\n') || findLesserReason(messages[0], main, items),
    issues: [...links].filter((link) => !link.startsWith('See') || !links.has(link.replace('See', 'Closes'))),
    breaking: messages.flatMap(({ breaking }) => breaking.map(describeParagraph)),
    stacked: parent
      ? [
          `Stacked on ${MARKDOWN.code(parent.name)}: this includes its ${counted(commits.length - own.length, 'commit')}`,
        ]
      : [],
  };
}

/** A first commit "[WIP] feat: x" says what the branch is for. */
function withoutWipMark(message: Message, index: number): Message {
  const subject = index === 0 && /^(?:[[(]wip[\])]:?|wip:(?= \S+: )) +(.+)/i.exec(message.subject)?.[1];
  return subject ? readMessage({ id: message.id, message: `${subject}\n\n${message.body}` }) : message;
}

/** The commit that the branch is for. A small fix beside the real work is not; one that closes an issue mostly is. */
async function findMain(messages: Message[], repository: Repository | undefined): Promise<Message | undefined> {
  const leading = messages.filter((each) => !isSupporting(each));
  const ranked = (leading.length > 0 ? leading : messages).toSorted((a, b) => rankOf(a) - rankOf(b));
  const weighed = ranked.slice(0, MOST_WEIGHED);
  const sizes = weighed.length > 1 ? await repository?.commitSizes(weighed.map(({ id }) => id)) : undefined;
  const weightOf = ({ id }: Message) => BASE_LINES + (sizes?.get(id) ?? 0);
  const heaviest = Math.max(...weighed.map(weightOf));
  const large = weighed.filter((each) => weightOf(each) * LESSER >= heaviest);
  const settles = (each: Message) =>
    each.breaking.length > 0 || findIssueLinks(each).some((link) => link.startsWith('Closes'));
  return large.find(settles) ?? large[0];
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

function describeBlocks(blocks: Block[]): string {
  return blocks
    .slice(0, MOST_BLOCKS)
    .map(
      ({ text, isItem }, index) =>
        `${isItem && blocks[index - 1]?.isItem ? '' : '\n'}${isItem && blocks.length > 1 ? '- ' : ''}${text}`,
    )
    .join('\n')
    .trim();
}

/** Where no telling commit has a reason in its body: one in the title or its list, or under a first "Update a.js". */
function findLesserReason(first: Message | undefined, main: Message | undefined, items: string[]): string {
  const reason = [...(main ? [describeStep(main)] : []), ...items].find((text) => GIVES_REASON.test(text));
  if (reason) return reason.replace(/\.?$/, '.');
  return first && !isTelling(first, 0) ? describeBlocks(readBody(first).filter(({ isItem }) => !isItem)) : '';
}

/** A body leans on its subject ("It was unused."), so that comes first. */
function describeOtherReasons(messages: Message[]): string[] {
  const reasons = messages.flatMap((message) => {
    const [first] = readBody(message);
    const isReason =
      first && !first.isItem && !first.text.endsWith(':') && first.text.split(' ').length >= FEWEST_WORDS;
    const isWork = first && MORE_WORK.test(first.text) && !GIVES_REASON.test(first.text);
    return isReason && !isWork ? `*${describeStep(message)}.* ${first.text}` : [];
  });
  return reasons.slice(0, MOST_OTHER_REASONS);
}
