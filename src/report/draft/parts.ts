import { isAuthorList } from '../../code/paths/roles.js';
import { hasWord, lastPart } from '../../code/words.js';
import { nameOf } from '../../helpers/paths.js';
import { counted } from '../../helpers/text.js';
import type { Analysis } from '../../model/analysis.js';
import { PLACEHOLDERS } from '../../model/draft.js';
import type { Action, DetailedHighlight, Topic } from '../../model/highlights.js';
import type { Suggestion } from '../../model/suggestion.js';
import { describeChange } from '../highlights/index.js';
import { bulletList } from '../markdown.js';
import { codeList, MARKDOWN } from '../style.js';
import { describeAttention } from './attention.js';
import { readStory, type Story } from './story.js';
import { describeVerification } from './verification.js';

const MOST_LINES = 10;
const MOST_WITH_STORY = 6;
const MOST_FILES = 4;
/** An edit is all of a change of this many lines, and most of one that has this many for each of its places. */
const [FEW_LINES, SWEEPING] = [12, 4];
const FEWEST_HIGHLIGHTS = 3;
const DETAILS: Topic[] = ['comment', 'message'];
const EDITED: Topic[] = ['export', 'symbol', 'file'];
const DEEDS: Partial<Record<Action, RegExp>> = { renamed: /\brenam/i, removed: /^(?:\S+: )?(?:remove|drop|delete)/i };

/** The variables of a template, each a piece of Markdown or empty. Users' templates name them: never rename one. */
export interface Parts {
  title: string;
  breaking: string;
  why: string;
  issues: string;
  changes: string;
  totals: string;
  deploy: string;
  attention: string;
  verification: string;
}

export async function gatherParts(analysis: Analysis): Promise<Parts> {
  const { totals, suggestion } = analysis.report.facts;
  const story = await readStory(analysis);
  const { breaking, deploy } = describeChange(analysis.evidence.highlights, MARKDOWN);
  // The author's own account says most of it.
  const room =
    story.why || story.outline.length > 0
      ? Math.max(FEWEST_HIGHLIGHTS, MOST_WITH_STORY - story.outline.length)
      : MOST_LINES;
  const { changes } = describeChange(beyondStory(analysis, story), MARKDOWN, room);
  const isBare = story.outline.length + changes.length === 0;
  const isCount = (line: string) => line.startsWith('…');
  return {
    title: story.title ?? MARKDOWN.prose(suggestion ? titleOf(suggestion) : ''),
    breaking: bulletList([...new Set([...breaking, ...story.breaking])]),
    why: story.why || (story.issues.some((link) => link.startsWith('Closes')) ? '' : PLACEHOLDERS.why),
    issues: story.issues.map((link) => `${link}.`).join(' '),
    changes: bulletList([
      ...(isBare ? story.steps : story.outline),
      ...changes.filter((line) => !isCount(line)),
      ...(isBare ? [] : story.also),
      ...changes.filter(isCount),
    ]),
    totals: `${counted(totals.files, 'file')}, +${totals.additions} −${totals.deletions}${unnamedFiles(analysis, [...breaking, ...changes, ...deploy])}`,
    deploy: bulletList(deploy),
    attention: bulletList([...story.stacked, ...describeAttention(analysis)]),
    verification: bulletList(describeVerification(analysis)),
  };
}

/** A type such as `fix:` says why, so a guess at it is left out, unless it carries the mark of a break. */
function titleOf({ subject, type, confident, breaking }: Suggestion): string {
  return type && !confident && !breaking ? subject.slice(subject.indexOf(': ') + 2) : subject;
}

/** Where the change was made, as far as the lines do not say. Tests are named under "Verification". */
function unnamedFiles({ evidence: { files } }: Analysis, lines: string[]): string {
  const text = lines.join('\n');
  const paths = files.flatMap(({ path, kind }) =>
    kind === 'test' || kind === 'lockfile' || text.includes(nameOf(path)) ? [] : path,
  );
  if (paths.length === 0 || paths.length > MOST_FILES) return '';
  return `, ${paths.length === files.length ? 'in' : 'including'} ${codeList(MARKDOWN, paths, MOST_FILES)}`;
}

/** Beside the author's account, what happened inside the code is too fine a detail, unless it is all or most of it. */
function isDetail({ topic, action, breach, count = 0, path = '' }: DetailedHighlight, lines: number) {
  if (topic === 'edit') return lines > FEW_LINES && count * SWEEPING < lines;
  const isEdit = EDITED.includes(topic) && /changed|tidied/.test(action) && !breach;
  return isEdit || DETAILS.includes(topic) || isAuthorList(path);
}

/** What the commits have not said. */
function beyondStory({ evidence: { highlights, files } }: Analysis, story: Story): DetailedHighlight[] {
  const { title = '', outline, why } = story;
  const lines = files.reduce(
    (sum, { kind, additions, deletions }) => sum + (kind === 'test' ? 0 : additions + deletions),
    0,
  );
  const isTold = Boolean(why) || outline.length > 1;
  const coarse = highlights.filter((each) => !each.minor && !(isTold && isDetail(each, lines)));
  const isBump = ({ topic, action }: DetailedHighlight) =>
    story.hasBumps && topic === 'dependency' && action === 'changed';
  return [...coarse.filter(isBump), ...coarse.filter((each) => !isBump(each))].filter(
    ({ topic, action, subject, before }) => {
      const names = (action === 'renamed' ? [subject, before ?? ''] : topic === 'file' ? [] : [subject]).map(lastPart);
      const isSaid = (step: string) => DEEDS[action]?.test(step) && names.some((name) => hasWord(step, name));
      return ![title, ...outline, ...story.also].some((step) => isSaid(step.replaceAll('\\', '')));
    },
  );
}

/** For a template with no place of its own for the links to issues. */
export function withIssuesInWhy(parts: Parts): Parts {
  return { ...parts, why: `${parts.why}\n\n${parts.issues}`.trim(), issues: '' };
}
