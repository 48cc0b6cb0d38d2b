import { type OutlineLine, outlineOf } from '../../code/markdown.js';
import { type Parts, withIssuesInWhy } from './parts.js';
import { isSample } from './samples.js';

/** Sections that ask for something that no part of a draft answers. */
const UNANSWERED =
  /checklist|\b(types?|kind)\b|screenshot|demo|\bai\b|tool|change ?log|release note|licen[sc]e|acknowledg|reproduc/i;
/** For each part, the titles that call for it, best first. */
const TITLES = {
  issues: [
    /^\W*(related|linked|references?)\b/i,
    /\b(issues|tickets?)\b|\b(which|fixe[sd]|close[sd]) issue|^\W*issue\W*$/i,
  ],
  deploy: [/deploy|roll.?out|migration/i],
  breaking: [/breaking|backwards?.compat/i],
  verification: [/\btest|\bqa\b/i, /verif|validat/i],
  why: [/\bwhy\b|motivation|purpose/i, /problem|reason|rationale|context|background|\bgoal/i],
  attention: [/review|\brisks?\b|\bnotes?\b|additional|other info/i],
  changes: [/\bchange[sd]\b|\bwhat\b.*\bdo(es)?\b|^\W*what\W*$/i, /descri|summary|overview|solution|implementation/i],
  description: [/descri|summary|overview/i],
};
const LABELS = {
  why: '',
  issues: '',
  breaking: '**Breaking changes**',
  changes: '**Other changes**',
  deploy: '**To deploy**',
  attention: '**For reviewers**',
  verification: '**Verification**',
};

type Part = keyof typeof LABELS;

/** Puts each part under the heading that asks for it. The template's own lines and boxes stay, but for its samples. */
export function fillPullRequest(template: string, given: Parts): string {
  const lines = outlineOf(template.replace(/^---\n(?:[\w-]+:.*\n)+---\n/, ''));
  const headings = findHeadings(lines);
  // "Database migration" does not ask for a new image or variable.
  const asksForMigrations = /migration/i.test(lines[headings.deploy ?? -1]?.text ?? '');
  if (asksForMigrations && !/migration/i.test(given.deploy)) delete headings.deploy;
  const main = headings.changes ?? headings.why;
  const parts = headings.issues === undefined ? withIssuesInWhy(given) : given;
  const hasOwnTitle = lines.some(({ heading }) => heading?.level === 1);
  const isListed = parts.changes.split('\n').includes(`- ${parts.title}`);
  const texts = {
    ...parts,
    why: parts.why || (headings.why === undefined ? '' : parts.issues.replaceAll('Closes', 'See')),
    changes: [parts.changes, parts.totals].filter(Boolean).join('\n\n'),
  };
  const titleAt = hasOwnTitle && main !== undefined ? endOfInstructions(lines, main) : 0;
  const title = hasOwnTitle ? !isListed && parts.title : parts.title && `# ${parts.title}`;
  const additions = new Map<number, string[]>([[titleAt, title ? [title] : []]]);
  const answered = new Set<number | undefined>();
  for (const part of Object.keys(LABELS) as Part[]) {
    if (!texts[part]) continue;
    const heading = headings[part] ?? (part === 'why' ? (headings.description ?? main) : main);
    const at = heading === undefined ? 0 : endOfInstructions(lines, heading);
    const earlier = additions.get(at) ?? [];
    const isLabelled = part === 'changes' ? earlier.includes(LABELS.breaking) : headings[part] === undefined;
    additions.set(at, [...earlier, isLabelled ? LABELS[part] : '', texts[part]].filter(Boolean));
    answered.add(heading);
  }
  let section = -1;
  const kept = lines.map(({ raw, text, heading }, index) => {
    if (heading) section = index;
    // A line that opens or closes a comment must stay for the comment's sake.
    const isWhole = raw.includes('<!--') === raw.includes('-->');
    return !heading && isWhole && isSample(text, answered.has(section)) ? [] : [raw];
  });
  return [...kept, []]
    .flatMap((own, index) => [...(additions.get(index) ?? []).map((text) => `\n${text}\n`), ...own])
    .join('\n');
}

function findHeadings(lines: OutlineLine[]): Partial<Record<keyof typeof TITLES, number>> {
  const free = lines.map(({ heading }) => (heading && !UNANSWERED.test(heading.title) ? heading.title : ''));
  const found: ReturnType<typeof findHeadings> = {};
  for (const [part, patterns] of Object.entries(TITLES)) {
    const index = patterns.map((pattern) => free.findIndex((title) => pattern.test(title))).find((at) => at >= 0);
    if (index === undefined) continue;
    found[part as keyof typeof TITLES] = index;
    free[index] = '';
  }
  return found;
}

/** The index of the first visible line after a heading, so that text goes below the comments that ask for it. */
function endOfInstructions(lines: OutlineLine[], heading: number): number {
  const isVisible = (line: OutlineLine, index: number) =>
    line.fenced || line.text.trim() !== '' || (index > heading + 1 && /^-{3,}\s*$/.test(line.raw));
  const visible = lines.findIndex((line, index) => index > heading && isVisible(line, index));
  return visible < 0 ? lines.length : visible;
}
