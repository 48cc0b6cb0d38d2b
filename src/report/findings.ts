import type { Skipped } from '../model/change.js';
import type { Totals } from '../model/files.js';
import type { Finding } from '../model/finding.js';
import { groupBy } from '../model/groups.js';
import type { Facts } from '../model/report.js';
import { counted, shortList, truncate } from '../model/text.js';
import { inert, type Paint, paintWith } from './terminal-text.js';

const LABEL_WIDTH = 9;
const INDENT = ' '.repeat(LABEL_WIDTH);
const MOST_OF_ONE_RULE = 5;
const MOST_FINDINGS = 12;
const MOST_NOTES = 4;

/** What a hook prints: nothing where there is nothing to say, and one dim line where there are only notes. */
export function renderHookReport(facts: Pick<Facts, 'totals' | 'warnings' | 'skipped'>, colour: boolean, title = '') {
  const paint = paintWith(colour);
  const notes = facts.warnings.filter((finding) => finding.level === 'note').map((note) => truncate(note.message, 160));
  const rest = facts.warnings.filter((finding) => finding.level !== 'note');
  const more = notes.length > MOST_NOTES ? [`${notes.length - MOST_NOTES} more`] : [];
  const noteLine = inert([...notes.slice(0, MOST_NOTES), ...more].join(' · '));
  const skipped = describeSkipped(facts.skipped);
  if (rest.length === 0) {
    const quiet = [noteLine, ...skipped.map((gap) => `not checked: ${gap}`)].filter(Boolean);
    return joinLines(quiet.map((line) => paint.dim(`change-facts  ${line}`)));
  }
  return joinLines([
    renderHeading(facts.totals, paint, title),
    '',
    ...renderFindings(rest, paint),
    ...(noteLine ? [paint.dim('notes'.padEnd(LABEL_WIDTH) + noteLine)] : []),
    ...renderSkipped(skipped, paint),
  ]);
}

/** What the report prints on stderr: every finding, notes too, and what was skipped. */
export function renderWarnings({ warnings, skipped }: Facts, colour: boolean): string {
  const paint = paintWith(colour);
  return joinLines([...renderFindings(warnings, paint), ...renderSkipped(describeSkipped(skipped), paint)]);
}

export function renderHeading({ files, additions, deletions }: Totals, paint: Paint, title = ''): string {
  const counts = `${counted(files, 'file')}  ${paint.green(`+${additions}`)} ${paint.red(`−${deletions}`)}`;
  return [paint.bold('change-facts'), inert(title), counts].filter(Boolean).join('  ');
}

export function placeOf({ path, line }: { path?: string; line?: number }): string {
  return line ? `${path}:${line}` : (path ?? '');
}

/** One line for each reason, with the files that it concerns. */
export function describeSkipped(skipped: Skipped[]): string[] {
  const groups = [...groupBy(skipped, ({ reason }) => reason)].map(([reason, entries]) => {
    const checks = [...new Set(entries.map(({ check }) => check))].join(', ');
    const paths = [...new Set(entries.flatMap(({ path }) => path ?? []))];
    return inert(`${checks}${paths.length > 0 ? ` in ${shortList(paths, 2)}` : ''}: ${truncate(reason, 300)}`);
  });
  return groups.length > 4 ? [...groups.slice(0, 3), `${groups.length - 3} more; --json lists them`] : groups;
}

export function joinLines(lines: string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

function renderFindings(findings: Finding[], paint: Paint): string[] {
  const groups = [...groupBy(findings, ({ level, code }) => level + code).values()];
  const share = Math.min(MOST_OF_ONE_RULE, Math.max(1, Math.floor(MOST_FINDINGS / groups.length)));
  const most = findings.length <= MOST_FINDINGS ? MOST_FINDINGS : share;
  return groups.flatMap((group) => {
    const shown = group.slice(0, most).flatMap((finding) => renderFinding(finding, paint));
    const left = group.length - most;
    return left > 0 ? [...shown, paint.dim(`${INDENT}… and ${left} more ${group[0].code}; --json lists them`)] : shown;
  });
}

function renderFinding(finding: Finding, paint: Paint): string[] {
  const { level, code, id, related = [] } = finding;
  const colour = { error: paint.red, warning: paint.yellow, note: paint.dim }[level];
  const place = finding.path ? `${paint.bold(inert(placeOf(finding)))}  ` : '';
  const tag = paint.dim(level === 'note' ? code : `${code} ${id}`);
  const first = `${colour(level.padEnd(LABEL_WIDTH))}${place}${inert(finding.message)}  ${tag}`;
  const details = level === 'note' ? [] : [shortList(related.map(placeOf), 5), finding.help];
  return [first, ...details.filter(Boolean).map((line) => INDENT + inert(line))];
}

function renderSkipped(gaps: string[], paint: Paint): string[] {
  return gaps.map((gap) => paint.dim('skipped'.padEnd(LABEL_WIDTH) + gap));
}
