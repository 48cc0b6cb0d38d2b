import escapePattern from 'escape-string-regexp';
import { lazy } from '../helpers/lazy.js';
import { shortList } from '../helpers/text.js';
import type { Analysis } from '../model/analysis.js';
import type { Problem } from '../model/check.js';
import type { DependencyChange } from '../model/dependencies.js';
import { DEPENDENCIES } from './kinds.js';
import { findDeclarations, isReadWhole, linesMarked, linesNaming } from './lookup.js';
import { MOST_CLAIMS, type Review } from './review.js';
import { findVersionClaims, type VersionClaim } from './version-claims.js';

type ChangedText = Record<'added' | 'removed', string[]>;

export async function checkVersions({ analysis, sentences }: Review): Promise<Problem[]> {
  const problems: Problem[] = [];
  const [added, removed] = [lazy(() => linesMarked('+', analysis)), lazy(() => linesMarked('-', analysis))];
  for (const claim of findVersionClaims(sentences).slice(0, MOST_CLAIMS)) {
    const moves = movesNamed(claim, analysis.report.facts.dependencies);
    const text = { added: added(), removed: removed() };
    const truth = moves.length > 0 ? refuteByFacts(claim, moves, text) : await refuteByLines(claim, text, analysis);
    const said = `${moves[0]?.name ?? claim.names[0]} ${claim.from ? `${claim.from} → ` : ''}${claim.to}`;
    const message = `says ${said}, but ${truth}`;
    if (truth)
      problems.push({ code: 'WRONG_VERSION', level: 'error', message, help: 'Correct the version.', line: claim.line });
  }
  return problems;
}

function movesNamed({ names }: VersionClaim, dependencies: DependencyChange[]): DependencyChange[] {
  const normalize = (name: string) => name.toLowerCase().replaceAll('_', '-');
  const wanted = names.map(normalize);
  return dependencies.filter((change) => wanted.includes(normalize(change.name)));
}

/** The manifest's range is as good an answer as the locked version. */
function refuteByFacts({ from, to }: VersionClaim, moves: DependencyChange[], text: ChangedText): string | undefined {
  const name = moves[0]?.name ?? '';
  const agrees = (version: string, side: 'from' | 'to', lines: string[]) =>
    holds([...moves.map((move) => move[side] ?? ''), ...linesNaming(name, lines)], version);
  // A code name such as `trixie` may stand for any number.
  if (moves.some((move) => move.to && !/\d/.test(move.to))) return undefined;
  const isRemoved = moves.every((move) => move.to === null);
  if (isRemoved && from === undefined && agrees(to, 'from', text.removed)) return undefined;
  // What was installed under `^4.1.0` or the tag `v4` may have been any 4.x.
  const wasInRange = moves.some((move) => from?.split('.')[0] === /^(?:\^|v(?=\d+$))(\d+)/.exec(move.from ?? '')?.[1]);
  const isFromRight = from === undefined || wasInRange || agrees(from, 'from', text.removed);
  if (agrees(to, 'to', text.added) && isFromRight) return undefined;
  const actual = new Set(moves.map((move) => `${move.from ?? 'none'} → ${move.to ?? 'none'}`));
  return `the change has ${shortList([...actual])}`;
}

/** For what no manifest declares, such as an action, an image or a tool chain, and for what did not move at all. */
async function refuteByLines(claim: VersionClaim, text: ChangedText, analysis: Analysis): Promise<string | undefined> {
  const {
    names: [name],
    from,
    to,
    isMove,
  } = claim;
  const { files } = analysis.evidence;
  const isComplete = isReadWhole(analysis) && !files.some((file) => file.binary);
  if (!isMove || name === undefined || !isComplete) return undefined;
  if (text.added.some((line) => /^Subproject commit/.test(line))) return undefined;
  if (
    holds(
      files.map(({ path }) => path),
      to,
    ) &&
    to.includes('.')
  )
    return undefined;
  const added = linesNaming(name, text.added);
  const removed = linesNaming(name, text.removed);
  const showsVersion = (lines: string[]) => lines.some((line) => /\d\.\d|@v\d/.test(line));
  if (added.length === 0)
    return (await isUnmoved(name, claim, text, analysis)) ? `no added line holds ${to}` : undefined;
  // A line pinned by a hash shows no version.
  if (!showsVersion(added)) return undefined;
  if (!holds(text.added, to) && !isMoreExact(to, added)) return `no added line holds ${to}`;
  if (from === undefined || !showsVersion(removed) || holds(text.removed, from) || isMoreExact(from, removed))
    return undefined;
  return `no removed line holds ${from}`;
}

/** No added line names it, though its version may stand on a line of its own. */
async function isUnmoved(name: string, { to, isCertain }: VersionClaim, { added }: ChangedText, analysis: Analysis) {
  const mayMove = analysis.evidence.files.some((file) => DEPENDENCIES.mayHold?.(file));
  // In code, a 2 says nothing of version 2.0.
  const isWritten = mayMove ? holds(added, to) : added.some((line) => line.includes(to.includes('.') ? to : `v${to}`));
  if (isWritten) return false;
  if (isCertain) return true;
  // "Update the limit to 5" has the same form, so a short number is a version only for a package.
  const declarations = await findDeclarations(name, analysis);
  return declarations.length > 0 && !holds(declarations, to);
}

/** "5" and "5.x" agree with 5.1.0, and "5.1.0" with 5.1. */
function holds(lines: string[], version: string): boolean {
  const stem = escapePattern(version.replace(/(\.x)+$/, ''));
  const short = escapePattern(version.replace(/(\.0)+$/, ''));
  const found = new RegExp(`(?<!\\d|\\d\\.)(?:${stem}(?!\\d)|${short}(?:\\.0)?(?!\\.?\\d))`, 'i');
  return lines.some((line) => found.test(line));
}

/** The line follows a major or minor tag, which the stated release belongs to. */
function isMoreExact(version: string, lines: string[]): boolean {
  const tags = lines.flatMap((line) => line.match(/(?<![\w.])v?\d+(?:\.\d+)?(?![\w.])/g) ?? []);
  return tags.some((tag) => version.startsWith(`${tag.replace('v', '')}.`));
}
