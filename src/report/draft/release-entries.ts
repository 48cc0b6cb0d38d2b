import { shortId } from '../../model/text.js';
import { MARKDOWN } from './style.js';

/** Sections in their order, each with its commit types and the verbs that stand for them where there is no prefix. */
const SECTIONS = [
  ['Features', /^(feat|feature)$/, /^(add|introduce|support|implement|allow|enable|new)(s|e?d)?\b/i],
  ['Fixes', /^(fix|bugfix|hotfix|security)$/, /^(fix|prevent|correct|resolve|repair|avoid)(e?s|e?d)?\b/i],
  ['Performance', /^perf$/, /^(speed up|optimi[sz]e[sd]?)\b/i],
  ['Reverts', /^revert$/, /^revert(s|ed)?\b/i],
  ['Documentation', /^docs?$/, /^document(s|ed)?\b/i],
  ['Refactoring', /^refactor$/, /^(refactor|extract|simplify)(s|ed)?\b/i],
  ['Dependencies', /^deps$/, /^(bump|upgrade)(s|e?d)?\b/i],
  ['Tests', /^tests?$/, /^tests?\b/i],
  ['Maintenance', /^(chore|build|ci|style|release)$/, /^(release|clean ?up)\b/i],
] as const;
const OTHER = 'Other changes';

export const SECTION_TITLES = [...SECTIONS.map(([title]) => title), OTHER];

export interface ReleaseEntry {
  section: string;
  line: string;
  /** What the commit itself declares to be breaking. */
  breaking: string[];
}

export function readEntry({ id, message }: { id: string; message: string }): ReleaseEntry {
  const [subject = ''] = message.trim().split('\n', 1);
  const [, prefix = '', scope, bang, rest = ''] = /^(\w+)(?:\(([^()]*)\))?(!)?: (.+)/.exec(subject) ?? [];
  const typed = SECTIONS.find(([, types]) => types.test(prefix.toLowerCase()));
  const [, text = '', request] = /^(.*?)(?: \((#\d+)\))?$/s.exec(typed ? rest : subject) ?? [];
  const reference = `(${request ?? shortId(id)})`;
  const line = `${typed && scope ? `**${MARKDOWN.prose(scope)}:** ` : ''}${MARKDOWN.prose(text)} ${reference}`;
  const footers = [...message.matchAll(/^BREAKING[ -]CHANGES?:\s*(.+(?:\n(?![\w -]{1,30}: ).+)*)/gm)];
  const declared = footers.map(([, footer = '']) => `${MARKDOWN.prose(footer)} ${reference}`);
  const section = typed ?? SECTIONS.find(([, , verbs]) => verbs.test(rest || subject));
  return {
    section: /^(dev-)?deps(-dev)?$/.test(scope ?? '') ? 'Dependencies' : (section?.[0] ?? OTHER),
    line,
    breaking: declared.length === 0 && bang ? [line] : declared,
  };
}
