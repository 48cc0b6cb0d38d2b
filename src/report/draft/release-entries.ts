import { groupBy } from '../../helpers/groups.js';
import { shortId } from '../../helpers/text.js';
import { MARKDOWN } from '../style.js';
import type { Message } from './messages.js';

/** Sections in their order, each with its commit types and the verbs that stand for them where there is no prefix. */
const SECTIONS = [
  ['Features', /^(feat|feature)$/, /^(add|introduce|support|implement|allow|enable)(s|e?d)?\b/i],
  [
    'Fixes',
    /^(fix|bugfix|hotfix|security)$/,
    /^((bug|hot|small|minor|quick) ?fix|fix|prevent|correct|resolve|repair|avoid)(e?s|e?d)?\b/i,
  ],
  ['Performance', /^perf$/, /^(speed up|optimi[sz]e[sd]?)\b/i],
  ['Reverts', /^revert$/, /^revert(s|ed)?\b/i],
  ['Documentation', /^docs?$/, /^document(s|ed)?\b/i],
  ['Refactoring', /^refactor$/, /^(refactor|extract|simplify)(s|ed)?\b/i],
  ['Dependencies', /^deps$/, /^(bump|upgrade)(s|e?d)?\b(?! (the )?versions?( to \S+)?$)/i],
  ['Tests', /^tests?$/, /^tests?\b/i],
  ['Maintenance', /^(chore|build|ci|style|release)$/, /^(release|clean ?up|bump)\b/i],
] as const;
const ROUTINE = /^(\*\*\S+ )?(bump|update|upgrade)\b/i;
const MOST_BUMPS = 5;
const OTHER = 'Other changes';

export const SECTION_TITLES = [...SECTIONS.map(([title]) => title), OTHER];

export interface ReleaseEntry {
  section: string;
  text: string;
  /** Its pull request, or else its commit. */
  reference: string;
  /** What the commit itself declares to be breaking. */
  breaking: string[];
}

/** Commits that say the same share a line. Routine version bumps are counted, since the versions follow from the facts. */
export function describeEntries(entries: ReleaseEntry[]): string[] {
  const bumps = entries.filter(({ section, text }) => section === 'Dependencies' && ROUTINE.test(text));
  const folded = new Set(bumps.length > MOST_BUMPS ? bumps : []);
  const listed = entries.filter((entry) => !folded.has(entry));
  return [
    ...[...groupBy(listed, ({ text }) => text)].map(
      ([text, group]) => `${text} (${group.map(({ reference }) => reference).join(', ')})`,
    ),
    ...(folded.size > 0 ? [`${folded.size} commits that update versions`] : []),
  ];
}

export function entryOf({ id, type = '', scope, title, request, breaking }: Message): ReleaseEntry {
  const reference = request ?? shortId(id);
  const section =
    SECTIONS.find(([, types]) => types.test(type)) ??
    SECTIONS.find(([, , verbs]) => verbs.test(title.replace(/^\S+: /, '')));
  return {
    section: /^(dev-)?deps(-dev)?$/.test(scope ?? '') ? 'Dependencies' : (section?.[0] ?? OTHER),
    text: `${scope ? `**${MARKDOWN.prose(scope)}:** ` : ''}${MARKDOWN.prose(title)}`,
    reference,
    breaking: breaking.map((each) => `${MARKDOWN.prose(each)} (${reference})`),
  };
}
