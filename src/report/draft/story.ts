import { counted } from '../../helpers/text.js';
import type { Analysis } from '../../model/analysis.js';
import { capped, MARKDOWN } from '../style.js';
import { type Message, readMessage, withoutReverted } from './messages.js';
import { describeParagraph, findIssueLinks, REASON, readBody } from './reasons.js';
import { describeStep, isTelling } from './steps.js';
import { describeTitle, findMain } from './title.js';
import { findWork, LEVELS, type Work } from './work.js';

/** What a branch's commits say about it, in Markdown. */
export interface Story {
  title?: string | undefined;
  /** What the commits do, oldest first, or nothing where the title says it. */
  outline: string[];
  /** What a short branch does besides what its title says. */
  also: string[];
  /** The subjects, for where nothing else is left to say. */
  steps: string[];
  /** Some commits were left out as bumps, for the highlights to tell. */
  hasBumps: boolean;
  why: string;
  /** As in "Closes #412". */
  issues: string[];
  breaking: string[];
  stacked: string[];
}

const BUMP =
  /^(?:bump \S+(?: from \S+)?|update (?:dependency|module) \S+) to \S+(?: in \S+)?$|^bump(?:ed)? (?:the )?version\b/i;
const MOST_STEPS = 8;
const MOST_OTHER_REASONS = 3;
/** A body of this length is a passing remark, unless its words show it to be a reason. */
const REMARK = 40;

export async function readStory(analysis: Analysis): Promise<Story> {
  const { report, repository } = analysis;
  const { kind } = report.source;
  // One commit gets the same draft before and after it is made.
  const commits = kind === 'commit' ? [] : ((await repository?.commits()) ?? []);
  const parent = kind === 'branch' && commits.length > 1 ? await repository?.stackedOn() : undefined;
  const own = commits.filter(({ id }) => !parent?.commits.includes(id));
  const messages = withoutReverted(own.map(readMessage)).reverse().map(withoutWipMark);
  const work = await findWork(messages.filter(isTelling), analysis);
  const main = findMain(work);
  // Beside other work, tests and bumps are told by the highlights, and comments or a changelog say nothing new.
  const told = work.filter(
    (each) =>
      !each.isOutdated &&
      (each.level < LEVELS.comments || each.level === main?.level) &&
      (each === main || !BUMP.test(each.title)),
  );
  const { title, quoted = [] } = main && !main.isOutdated ? describeTitle(main, told) : {};
  const { reasons, deeds } = readBody(main);
  const reasonOf = (each: Work) => {
    const [first = ''] = each !== main && each.level === main?.level ? readBody(each).reasons : [];
    return (
      !reasons.includes(first) &&
      (first.length > REMARK || REASON.test(first)) &&
      first.split('\n')[0]?.replace(/:$/, '.')
    );
  };
  // A body leans on its subject ("It was unused."), so it goes on that one's line, unless "Why" needs it.
  const inWhy = (reasons.length > 0 ? quoted : told).filter(reasonOf).slice(0, MOST_OTHER_REASONS);
  const stepOf = (each: Work) =>
    [describeStep(each, main), !inWhy.includes(each) && reasonOf(each)].filter(Boolean).join('. ');
  // Only an outline of some length may repeat what the title or "Why" says.
  const isOutlined = told.length > 2;
  const steps = isOutlined ? told.flatMap((each) => (each === main && deeds.length > 1 ? deeds : stepOf(each))) : deeds;
  const unsaid = isOutlined ? [] : told.filter((each) => ![main, ...quoted, ...inWhy].includes(each));
  const why = [...reasons, ...inWhy.map((each) => `*${describeStep(each)}.* ${reasonOf(each)}`)];
  const links = new Set(messages.flatMap(findIssueLinks));
  return {
    title,
    outline: capped([...new Set(steps)], MOST_STEPS, 'steps'),
    also: unsaid.map((each) => `Also: ${stepOf(each)}`),
    steps: (told.length > 0 ? told : messages.slice(0, 1)).map((each) => describeStep(each, main)),
    hasBumps: work.some(({ title }) => BUMP.test(title)),
    why: why.join('\n\n') || findLesserReason(messages, main),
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

/** Where the outline's commits give no reason: one in the title, under a first "Update a.js", or in a later step. */
function findLesserReason([first, ...later]: Message[], main: Message | undefined): string {
  if (main && REASON.test(main.title)) return `${describeStep(main)}.`;
  const opening = first ? readBody(first).reasons : [];
  if (opening.length > 0) return opening.join('\n\n');
  const step = later.find((each) => isTelling(each, 1) && readBody(each).reasons.length > 0);
  return step ? `*${describeStep(step)}.* ${readBody(step).reasons[0]}` : '';
}
