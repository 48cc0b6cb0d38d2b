import type { OutlineLine } from '../code/markdown.js';
import { shortList } from '../helpers/text.js';
import type { Analysis } from '../model/analysis.js';
import type { Problem } from '../model/check.js';
import { WRITTEN_BY_GIT } from '../model/suggestion.js';

const HEADER = /^([a-z][\w-]*)(\([^()]*\))?!?: \S/i;

/** A commit message whose subject lacks the type that the repository gives its commits. */
export function checkConvention(lines: OutlineLine[], { evidence }: Analysis): Problem[] {
  const { typed, suggestion } = evidence.commitMessage;
  const index = lines.findIndex(({ text }) => text.trim() !== '');
  const subject = lines[index]?.text.trim() ?? '';
  // Headings, a list or a paragraph at the top make it a summary.
  const isMessage = !lines.some(({ heading }) => heading) && !/^[-*] |\. \w/.test(subject) && !lines[index + 1]?.text;
  if (!typed || !isMessage || subject === '' || WRITTEN_BY_GIT.test(subject)) return [];
  const { types, needsScope, longest = Number.POSITIVE_INFINITY, demandedBy } = typed;
  const [, type, scope] = HEADER.exec(subject) ?? [];
  const faults = [
    type === undefined && 'has no type',
    type !== undefined &&
      types &&
      !types.includes(type) &&
      `has the type ${type}, and not one of ${shortList(types, 12)}`,
    type !== undefined && needsScope && !scope && 'has no scope',
    subject.length > longest && `is longer than ${longest} characters`,
  ].filter(Boolean);
  if (faults.length === 0) return [];
  return [
    {
      code: 'CONVENTION_IGNORED',
      level: 'warning',
      message: `the subject ${faults.join(' and ')}, ${demandedBy ? `against ${demandedBy}` : 'unlike those of recent commits'}`,
      help: `Follow Conventional Commits${suggestion ? `, as in: ${suggestion.subject}` : '.'}`,
      line: index + 1,
    },
  ];
}
