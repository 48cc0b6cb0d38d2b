import { type OutlineLine, outlineOf } from '../../code/markdown.js';
import { PLACEHOLDERS } from '../../model/draft.js';
import { draftedByFirstRelease } from './first-release.js';
import { findMarker, formatMarker, hashLine, isVisible } from './seal.js';

interface Line extends OutlineLine {
  hash: string;
  /** The hash of the heading that it stands under, or is. */
  section: string;
  isTyped?: boolean;
}

/**
 * An edited draft with the facts of a fresh one. A line goes only if the marker shows that it was drafted just so, and
 * what the author deleted or reworded does not come back. Undefined unless both are drafts of one kind.
 */
export function refreshDraft(edited: string, fresh: string): string | undefined {
  const [old, next] = [findMarker(edited), findMarker(fresh)];
  if (!old || old.marker.kind !== next?.marker.kind) return undefined;
  const oldLines = linesOf(edited.replace(old.line, ''));
  const freshLines = linesOf(fresh.replace(next.line, ''));
  const { hashes: drafted, unsure } =
    old.marker.lines.length > 0
      ? { hashes: old.marker.lines, unsure: [] }
      : draftedByFirstRelease(oldLines, old.marker);

  const dismissed = [...drafted];
  for (const line of oldLines.filter(isVisible)) line.isTyped = !take(dismissed, line.hash);
  const lines = withoutOutdated(oldLines, freshLines);
  const hasOwnTitle = dismissed.includes(drafted[0] ?? '') && oldLines.find(isVisible)?.isTyped;
  const title = freshLines.find(
    (line, index) => index === 0 && (line.heading?.level === 1 || old.marker.kind === 'commit'),
  );
  const isWanted = (line: Line) =>
    isVisible(line) &&
    !dismissed.includes(line.hash) &&
    !(line === title && (hasOwnTitle || lines[0]?.heading?.level === 1)) &&
    !(line.raw === PLACEHOLDERS.why && lines.some((each) => each.isTyped && each.section === line.section));
  addMissing(lines, freshLines, isWanted);

  // A typed line stays the author's, even where a draft happens to say the same.
  const ours = lines.filter((line) => isVisible(line) && !line.isTyped).map(({ hash }) => hash);
  const marker = { ...next.marker, lines: hasOwnTitle ? [...dismissed, ...ours] : [...ours, ...dismissed] };
  const body = lines.map(({ raw }) => raw).join('\n');
  const setAside = unsure.filter((raw) => !lines.some((line) => line.raw === raw));
  const comment =
    setAside.length > 0
      ? `<!-- These lines look outdated. Take back any that you wrote.\n${setAside.join('\n')}\n-->\n\n`
      : '';
  return `${body.replace(/^\n+/, '').trimEnd()}\n\n${comment}${formatMarker(marker)}\n`;
}

function linesOf(markdown: string): Line[] {
  let section = '';
  return outlineOf(markdown.trimEnd()).map((line) => {
    const hash = hashLine(line);
    if (line.heading) section = hash;
    return { ...line, hash, section };
  });
}

function take(hashes: string[], hash: string): boolean {
  const index = hashes.indexOf(hash);
  if (index >= 0) hashes.splice(index, 1);
  return index >= 0;
}

/** Drops the drafted lines that are no longer said, or now stand under another heading. A heading over typed text stays. */
function withoutOutdated(lines: Line[], fresh: Line[]): Line[] {
  const ownHeadings = new Set(lines.filter(({ heading, isTyped }) => heading && isTyped).map(({ hash }) => hash));
  const titles = new Set([...lines, ...fresh].filter(({ heading }) => heading?.level === 1).map(({ hash }) => hash));
  const placeOf = ({ section }: Line) => (titles.has(section) ? '' : section);
  const isCurrent = (line: Line) =>
    fresh.some(
      (each) => each.hash === line.hash && (placeOf(each) === placeOf(line) || ownHeadings.has(line.section)),
    ) ||
    (line.heading && line.heading.level > 1 && lines.some((each) => each.isTyped && each.section === line.hash));
  const kept: Line[] = [];
  let isAfterGap = false;
  for (const line of lines) {
    const isOutdated = line.isTyped === false && !isCurrent(line);
    const isSpare: boolean = isAfterGap && isBlank(line) && isBlank(kept.at(-1));
    if (!isOutdated && !isSpare) kept.push(line);
    isAfterGap = isOutdated || isSpare;
  }
  return kept;
}

/** Puts each new line after the one that it follows in the fresh draft, and a new section before the next heading. */
function addMissing(lines: Line[], fresh: Line[], isWanted: (line: Line) => boolean): void {
  const present = new Map<Line, Line>();
  const unmatched = lines.filter((line) => !isBlank(line));
  for (const line of fresh) {
    const index = unmatched.findIndex(({ hash }) => hash === line.hash);
    for (const match of index < 0 ? [] : unmatched.splice(index, 1)) present.set(line, match);
  }
  let at = 0;
  for (const [index, line] of fresh.entries()) {
    const match = present.get(line);
    if (match) {
      at = endOfItem(lines, lines.indexOf(match));
      continue;
    }
    if (line.heading && line.heading.level > 1) {
      const members = fresh.filter((each) => each !== line && each.section === line.hash);
      const survivor = members.map((each) => present.get(each)).find(Boolean);
      // The author renamed or deleted the heading, and left its lines.
      if (survivor && !isWanted(line)) at = lines.indexOf(survivor);
      if (!isWanted(line) && (survivor || !members.some(isWanted))) continue;
      const next = lines.findIndex(({ heading }, place) => place >= at && heading && heading.level > 1);
      at = next < 0 ? lines.length : next;
    } else if (!isWanted(line)) {
      if (isVisible(line)) at = endOfTyped(lines, at);
      continue;
    }
    // A new list goes below what the author added to the paragraph above it.
    if (line.raw.startsWith('- ') && isBlank(fresh[index - 1]) && !fresh[index - 2]?.heading)
      at = endOfTyped(lines, at);
    at = insert(lines, at, line, isBlank(fresh[index - 1]), isBlank(fresh[index + 1]));
  }
}

/** The place after a line, and after what the author indented beneath it. */
function endOfItem(lines: Line[], index: number): number {
  let end = index + 1;
  while (lines[end]?.isTyped && /^\s/.test(lines[end]?.raw ?? '')) end++;
  return end;
}

/** The place after what the author typed here instead of a drafted line. */
function endOfTyped(lines: Line[], start: number): number {
  let end = start;
  for (const [index, line] of lines.slice(start).entries()) {
    if (line.isTyped === false || (line.heading && line.heading.level > 1)) break;
    if (!isBlank(line)) end = start + index + 1;
  }
  return end;
}

/** Keeps paragraphs apart and lists together. Gives the place after the line. */
function insert(lines: Line[], index: number, line: Line, opensBlock: boolean, closesBlock: boolean): number {
  const blank = (): Line => ({ raw: '', text: '', fenced: false, hash: '', section: line.section });
  const joins = (other: Line | undefined) => [line, other].every((each) => /^\s*[-*+] /.test(each?.raw ?? ''));
  let at = index;
  if (opensBlock && !isBlank(lines[at - 1]) && !joins(lines[at - 1])) {
    if (lines[at]?.raw !== '') lines.splice(at, 0, blank());
    at++;
  }
  lines.splice(at++, 0, line);
  if (
    (closesBlock || !joins(line) || lines[at]?.heading || /^\S/.test(lines[at]?.raw ?? '')) &&
    !isBlank(lines[at]) &&
    !joins(lines[at])
  )
    lines.splice(at, 0, blank());
  return at;
}

function isBlank(line: Line | undefined): boolean {
  return line === undefined || line.raw.trim() === '';
}
