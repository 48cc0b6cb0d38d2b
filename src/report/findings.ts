import { groupBy } from '../helpers/groups.js';
import { counted, shortList, truncate } from '../helpers/text.js';
import type { Skipped } from '../model/change.js';
import type { Totals } from '../model/files.js';
import type { Finding } from '../model/finding.js';
import { LEVELS } from '../model/finding.js';
import type { Facts } from '../model/report.js';
import { inert, type Paint, paintWith } from './terminal-text.js';

const LABEL_WIDTH = 9;
const INDENT = ' '.repeat(LABEL_WIDTH);
const MOST_FINDINGS = 12;
/** Of a rule whose warnings or notes have to be folded in any case. */
const MOST_OF_RULE = 6;
const MOST_NOTES = 4;
const MOST_PLACES = 5;
/** Places that would make a longer line get one each. */
const LONGEST_ROW = 200;
const MOST_GAPS = 3;

const LISTING = '--json lists them';

/**
 * What a hook prints: nothing where there is nothing to say, and one dim line where there are only notes.
 * `command` reports the same change, for whoever wants to see a list that was cut.
 */
export function renderHookReport(
  facts: Pick<Facts, 'totals' | 'warnings' | 'skipped'>,
  colour: boolean,
  title = '',
  command = 'change-facts --commit HEAD',
) {
  const paint = paintWith(colour);
  const listing = `${command} ${LISTING}`;
  const rest = facts.warnings.filter((finding) => finding.level !== 'note');
  const notes = facts.warnings
    .filter((finding) => finding.level === 'note' && !isToldByWarning(finding, rest))
    // Where tests are no habit, every commit would get this line.
    .filter(({ code }) => code !== 'TESTS_NOT_CHANGED')
    .map((note) => truncate(note.message, 160));
  const noteLine = inert(folded(notes, MOST_NOTES, listing).join(' · '));
  const skipped = describeSkipped(facts.skipped, listing);
  if (rest.length === 0) {
    const quiet = [noteLine, ...skipped.map((gap) => `not checked: ${gap}`)].filter(Boolean);
    return joinLines(quiet.map((line) => paint.dim(`change-facts  ${line}`)));
  }
  return joinLines([
    renderHeading(facts.totals, paint, title),
    '',
    ...renderFindings(rest, paint, listing),
    ...(noteLine ? [paint.dim('notes'.padEnd(LABEL_WIDTH) + noteLine)] : []),
    ...renderSkipped(skipped, paint),
  ]);
}

/** What the report prints on stderr: every finding, notes too, and what was skipped. */
export function renderWarnings({ warnings, skipped }: Facts, colour: boolean): string {
  const paint = paintWith(colour);
  return joinLines([...renderFindings(warnings, paint, LISTING), ...renderSkipped(describeSkipped(skipped), paint)]);
}

export function renderHeading({ files, additions, deletions }: Totals, paint: Paint, title = ''): string {
  const counts = `${counted(files, 'file')}  ${paint.green(`+${additions}`)} ${paint.red(`−${deletions}`)}`;
  return [paint.bold('change-facts'), inert(title), counts].filter(Boolean).join('  ');
}

export function placeOf({ path, line }: { path?: string; line?: number }): string {
  return line ? `${path}:${line}` : (path ?? '');
}

/** One line for each reason, with the files that it concerns. */
export function describeSkipped(skipped: Skipped[], listing = LISTING): string[] {
  const groups = [...groupBy(skipped, ({ reason }) => reason)].map(([reason, entries]) => {
    const checks = [...new Set(entries.map(({ check }) => check))].join(', ');
    const paths = [...new Set(entries.flatMap(({ path }) => path ?? []))];
    return inert(`${checks}${paths.length > 0 ? ` in ${shortList(paths, 2)}` : ''}: ${truncate(reason, 300)}`);
  });
  return folded(groups, MOST_GAPS, listing);
}

export function joinLines(lines: string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

/** Errors, then warnings, then notes take the room. Within a level the rules take turns, so that each is seen. */
function renderFindings(findings: Finding[], paint: Paint, listing: string): string[] {
  const groups = [...groupBy(findings, ({ level, code }) => level + code).values()];
  const queue = groups
    .map((group) =>
      group.length > MOST_FINDINGS + 1 && group[0].level !== 'error' ? group.slice(0, MOST_OF_RULE) : group,
    )
    .flatMap((group) => group.map((finding, turn) => ({ finding, turn, rank: LEVELS.indexOf(finding.level) })))
    .sort((a, b) => a.rank - b.rank || a.turn - b.turn);
  const chosen = new Set(
    queue
      .filter(({ finding, turn }, place) => place < MOST_FINDINGS || (turn === 0 && finding.level !== 'note'))
      .map(({ finding }) => finding),
  );
  return groups.flatMap((group) => {
    const hidden = group.filter((finding) => !chosen.has(finding));
    // A line that counts one finding takes nearly the room of that finding.
    if (hidden.length < 2) return group.flatMap((finding) => renderFinding(finding, paint, listing));
    const shown = group.filter((finding) => chosen.has(finding));
    const rest = `${INDENT}… and ${hidden.length} more ${group[0].code}; ${listing}`;
    return [...shown.flatMap((finding) => renderFinding(finding, paint, listing)), paint.dim(rest)];
  });
}

/** Up to `most` items, and how to see the rest. A single item is never left out. */
function folded(items: string[], most: number, listing: string): string[] {
  return items.length <= most + 1 ? items : [...items.slice(0, most), `${items.length - most} more; ${listing}`];
}

/** Beside the warning about a migration, the note would tell it again. */
function isToldByWarning({ code, paths = [] }: Finding, warnings: Finding[]): boolean {
  return (
    code === 'MIGRATION_CHANGED' &&
    warnings.some((each) => each.code === 'MIGRATION_RISK' && paths.includes(each.path ?? ''))
  );
}

function renderFinding(finding: Finding, paint: Paint, listing: string): string[] {
  const { level, code, id, related = [] } = finding;
  const colour = { error: paint.red, warning: paint.yellow, note: paint.dim }[level];
  const place = finding.path ? `${paint.bold(inert(placeOf(finding)))}  ` : '';
  const tag = paint.dim(level === 'note' ? code : `${code} ${id}`);
  const first = `${colour(level.padEnd(LABEL_WIDTH))}${place}${inert(finding.message)}  ${tag}`;
  const places = folded(related.map(placeOf), MOST_PLACES, listing);
  const row = places.join(', ');
  const details = level === 'note' ? [] : [...(row.length > LONGEST_ROW ? places : [row]), finding.help];
  return [first, ...details.filter(Boolean).map((line) => INDENT + inert(line))];
}

function renderSkipped(gaps: string[], paint: Paint): string[] {
  return gaps.map((gap) => paint.dim('skipped'.padEnd(LABEL_WIDTH) + gap));
}
