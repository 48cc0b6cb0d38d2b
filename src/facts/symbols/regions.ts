import type { Syntax } from '../../code/syntax/syntax.js';

/** A blank line, then something at the left margin that starts a statement. */
const BOUNDARY = /\n\n(?=[A-Za-z_@/#])(?!(?:else|elif|except|finally|catch|case|default)\b)/g;

/**
 * Both sides without the top-level regions that they share, since parsing takes most of the time.
 * Undefined where the text cannot be cut safely. A wrong cut shows as a syntax error.
 */
export function changedRegions(before: string, after: string, syntax: Syntax): [string, string] | undefined {
  if (!syntax.regions) return undefined;
  const { longQuotes, alwaysNeeded } = syntax.regions;
  const oldRegions = cutRegions(before, longQuotes);
  const newRegions = cutRegions(after, longQuotes);
  if (!oldRegions || !newRegions) return undefined;
  const inNew = new Set(newRegions);
  const shared = new Set(oldRegions.filter((region) => inNew.has(region) && !alwaysNeeded?.test(region)));
  const keepShared = (regions: string[]) => regions.filter((region) => shared.has(region)).join('');
  if (shared.size === 0 || keepShared(oldRegions) !== keepShared(newRegions)) return undefined;
  const oldGaps = gapsBetween(shared, oldRegions);
  const newGaps = gapsBetween(shared, newRegions);
  const touched = oldGaps.flatMap((gap, index) => (gap || newGaps[index] ? [index] : []));
  // A stand-in statement keeps apart what the shared regions kept apart, so that a reordering shows.
  const join = (gaps: string[]) => touched.map((index) => gaps[index]).join('0;\n\n');
  return [join(oldGaps), join(newGaps)];
}

function gapsBetween(shared: Set<string>, regions: string[]): string[] {
  const gaps = [''];
  for (const region of regions) {
    if (shared.has(region)) gaps.push('');
    else gaps[gaps.length - 1] += region;
  }
  return gaps;
}

function cutRegions(text: string, longQuotes: string[]): string[] | undefined {
  const regions: string[] = [];
  const openQuotes = new Set<string>();
  let inComment = false;
  let region = '';
  let start = 0;
  for (const end of [...Array.from(text.matchAll(BOUNDARY), ({ index }) => index + 2), text.length]) {
    const piece = text.slice(start, end);
    start = end;
    region += piece;
    for (const quote of longQuotes) {
      if (!piece.includes(quote)) continue;
      const flips = (piece.split(quote).length - piece.split(`\\${quote}`).length) % 2 === 1;
      if (flips && !openQuotes.delete(quote)) openQuotes.add(quote);
    }
    for (const mark of piece.match(/\/(?<!\S.)\*|\*\//g) ?? []) inComment = mark === '/*';
    if (inComment || openQuotes.size > 0) continue;
    regions.push(region);
    region = '';
  }
  return region === '' ? regions : undefined;
}
