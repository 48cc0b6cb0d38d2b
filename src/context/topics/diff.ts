import { posix } from 'node:path';
import { isEditedCode } from '../../code/languages/index.js';
import { compareFiles } from '../../facts/symbols/index.js';
import type { Hunk, HunkLine } from '../../model/change.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { Entry } from '../diff/entry.js';
import { bodyOf } from '../diff/fit.js';
import { type Folding, fold, listPlaces } from '../diff/fold.js';
import { piecesOf, reaches, startOf } from '../diff/pieces.js';
import { type Quote, quoterFor } from '../diff/quote.js';
import { describeFile, summarize } from '../diff/summaries.js';
import { type NameSymbols, symbolsIn } from '../diff/symbols.js';
import { hasSameWords, isOnlyImports, isOnlyLayout, LAST, tierOf, whyHidden, whyUnread } from '../diff/weight.js';
import { LONGEST_LINE, plainLine } from '../text.js';
import { type Body, fading, type Request, unknownName } from '../topic.js';

const CONTEXT_LINES = 2;
/** Hunks of later files, which seldom fit, go without the name of their symbol. */
const MOST_PARSED = 100;
/** Of the files where only comments changed, so many are shown as a sample. */
const MOST_COMMENTED = 5;
const COMMENTS_ONLY = 'comments or formatting only';

/** The change for a reviewer: logic first, and all else in as few lines as tell it. A named file comes as it is. */
export async function gather(request: Request): Promise<Body> {
  const { name = '.', evidence, codebase } = request;
  const wanted = posix.join('.', name.replaceAll('\\', '/'));
  const isNamed = (path: string) => evidence.files.find((file) => file.path === path || file.oldPath === path);
  const [, path = wanted, line] = (!isNamed(wanted) && /^(.+):(-?\d+)[-,\d]*$/.exec(wanted)) || [];

  const named = isNamed(name) ?? isNamed(path);
  if (named) return bodyOf(readFile(named, Number(line ?? 0), await symbolsIn(named.path, codebase)), true);
  const folder = posix.join(path, '/').replace(/^\.\/$/, '');
  const files = evidence.files.filter((file) => file.path.startsWith(folder));
  if (folder && files.length === 0) {
    const paths = evidence.files.map((file) => file.path);
    const namesakes = paths.filter((each) => each.endsWith(`/${path}`));
    throw unknownName('changed file or folder', name, namesakes.length > 0 ? namesakes : paths);
  }

  const cosmetic = await findCosmetic(files, request);
  const reasons = new Map(files.map((file) => [file, whyHidden(file) ?? whyUnread(file, cosmetic)]));
  const commented = files.filter((file) => cosmetic.has(file.path) && !reasons.get(file));
  for (const file of commented.slice(MOST_COMMENTED)) reasons.set(file, COMMENTS_ONLY);
  const breaking = new Set(evidence.symbols.breaking.map(({ symbol }) => symbol.path));
  const rankOf = (file: ClassifiedFile) => tierOf(file, cosmetic) - (breaking.has(file.path) ? 0.5 : 0);
  const { readable, layouts } = setLayoutAside(
    files.filter((file) => !reasons.get(file)),
    cosmetic,
  );
  const quotes = new Map(readable.map((file) => [file.path, quoterFor(file)]));
  const quoteIn = (each: string) => quotes.get(each) as Quote;
  const folding = fold(readable, quoteIn);
  const shown = readable
    .map((file) => ({
      file,
      pieces: (file.hunks ?? []).flatMap((hunk) => piecesOf(hunk, folding.folded, CONTEXT_LINES)),
    }))
    .map((each) => ({ ...each, rank: rankOf(each.file), size: each.pieces.flat().length }))
    .sort((a, b) => a.rank - b.rank || b.size - a.size);

  const hunks: Entry[][] = [];
  for (const [place, { file, pieces, rank }] of shown.entries()) {
    if (pieces.length === 0) continue;
    const symbols = await symbolsIn(file.path, place < MOST_PARSED ? codebase : undefined);
    const heading = describeFile(file, cosmetic.has(file.path) ? COMMENTS_ONLY : undefined);
    const ranks = rankPieces(pieces, rank, folding);
    hunks.push(
      pieces.map((piece, at) => ({
        ...entryOf(file, piece, quoteIn(file.path), symbols),
        heading,
        rank: ranks[at] ?? 0,
      })),
    );
  }
  // A file that came, went or was renamed is news even if all its lines are told elsewhere.
  for (const { file, pieces } of shown)
    if (pieces.length === 0 && file.status !== 'modified') reasons.set(file, 'only moved code or repeated edits');
  const others = summarize([...reasons].filter((pair): pair is [ClassifiedFile, string] => pair[1] !== undefined));
  return bodyOf([...hunks.flat(), ...folding.entries, ...layouts, ...others], false);
}

function readFile(file: ClassifiedFile, line: number, symbols: NameSymbols): Entry[] {
  const reason = whyHidden(file);
  if (reason) return summarize([[file, reason]]);
  const pieces = (file.hunks ?? []).flatMap((hunk) => piecesOf(hunk, new Set(), CONTEXT_LINES));
  const first = line ? pieces.findIndex((piece) => reaches(piece, line)) : 0;
  const quote = quoterFor(file);
  // Past the last hunk, `first` is -1, which gives that hunk.
  return pieces.slice(first).map((piece) => entryOf(file, piece, quote, symbols));
}

function setLayoutAside(files: ClassifiedFile[], cosmetic: Set<string>) {
  const layouts: Entry[] = [];
  const readable = files.map((file) => {
    const { path, hunks = [] } = file;
    const aside = new Set(hunks.filter((hunk) => isOnlyLayout(hunk, path, cosmetic)));
    const places = [...aside].map((hunk) => ({ path, line: startOf(hunk) }));
    const lines = [plainLine(`  ${listPlaces(places)}`)];
    if (aside.size > 0)
      layouts.push({ heading: 'Hunks of formatting', lines, rank: fading(2, layouts.length), places });
    return { ...file, hunks: hunks.filter((hunk) => !aside.has(hunk)) };
  });
  return { readable, layouts };
}

/** The facts cover source files only, and a formatter also rewrites tests. */
async function findCosmetic(files: ClassifiedFile[], { evidence, repository }: Request): Promise<Set<string>> {
  const suspects = files.filter((file) => file.kind !== 'source' && isEditedCode(file) && hasSameWords(file));
  const more = repository && suspects.length > 0 && (await compareFiles(suspects, { files, repository, skip() {} }));
  return new Set([...evidence.symbols.cosmetic, ...(more ? more.cosmetic : [])]);
}

/** Each further piece of a file counts for less, so that one long file does not crowd out the rest. */
function rankPieces(pieces: Hunk[], rank: number, { exceptions }: Folding): number[] {
  const isException = (line: HunkLine) => exceptions.has(line);
  let count = 0;
  return pieces.map((piece) => {
    if (isOnlyImports(piece)) return LAST + rank;
    return fading(piece.some(isException) ? rank - 0.25 : rank, 2 * count++);
  });
}

function entryOf(file: ClassifiedFile, piece: Hunk, quote: Quote, symbols: NameSymbols): Entry {
  const line = startOf(piece);
  const isCut = piece.some(({ kind, text }) => kind !== ' ' && text.length > LONGEST_LINE);
  const title = `@@ ${line} ${symbols(piece)}${isCut ? ' (long lines are cut; read them with git)' : ''}`;
  const lines = [plainLine(title.trimEnd()), ...piece.map(quote)];
  return { heading: describeFile(file), lines, rank: 0, places: [{ path: file.path, line }] };
}
