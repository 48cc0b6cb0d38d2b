import escapePattern from 'escape-string-regexp';
import { addedLines, removedLines } from '../helpers/hunks.js';
import { lazy } from '../helpers/lazy.js';
import { shortList } from '../helpers/text.js';
import type { Analysis } from '../model/analysis.js';
import type { Problem } from '../model/check.js';
import type { DependencyChange } from '../model/dependencies.js';
import type { Review } from './review.js';
import { findVersionClaims, type VersionClaim } from './version-claims.js';

interface ChangedText {
  added: string[];
  removed: string[];
  isComplete: boolean;
}

export function checkVersions({ analysis, sentences }: Review): Problem[] {
  const changedText = lazy(() => readChangedText(analysis));
  return findVersionClaims(sentences).flatMap((claim) => {
    const moves = movesNamed(claim, analysis.report.facts.dependencies);
    const truth = moves.length > 0 ? refuteByFacts(claim, moves, changedText()) : refuteByLines(claim, changedText());
    if (!truth) return [];
    const said = `${moves[0]?.name ?? claim.names[0]} ${claim.from ? `${claim.from} → ` : ''}${claim.to}`;
    const message = `says ${said}, but ${truth}`;
    return [{ code: 'WRONG_VERSION', level: 'error', message, help: 'Correct the version.', line: claim.line }];
  });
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
  const isRemoved = moves.every((move) => move.to === null);
  if (isRemoved && from === undefined && agrees(to, 'from', text.removed)) return undefined;
  if (agrees(to, 'to', text.added) && (from === undefined || agrees(from, 'from', text.removed))) return undefined;
  const actual = new Set(moves.map((move) => `${move.from ?? 'none'} → ${move.to ?? 'none'}`));
  return `the change has ${shortList([...actual])}`;
}

/** For what no manifest declares, such as an action, an image or a tool chain, and for what did not move at all. */
function refuteByLines({ names, from, to, isMove }: VersionClaim, text: ChangedText): string | undefined {
  const [name] = names;
  if (!isMove || name === undefined || !text.isComplete) return undefined;
  const added = linesNaming(name, text.added);
  const removed = linesNaming(name, text.removed);
  const showsVersion = (lines: string[]) => lines.some((line) => /\d\.\d|@v\d/.test(line));
  // A line pinned by a hash shows no version.
  if (added.length > 0 ? !showsVersion(added) : !/^\d+\.\d+\.\d/.test(to)) return undefined;
  if (text.added.some((line) => /^Subproject commit/.test(line))) return undefined;
  if (!holds(text.added, to) && !isMoreExact(to, added)) return `no added line holds ${to}`;
  if (from === undefined || !showsVersion(removed) || holds(text.removed, from) || isMoreExact(from, removed))
    return undefined;
  return `no removed line holds ${from}`;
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

function linesNaming(name: string, lines: string[]): string[] {
  const named = new RegExp(`(?<![\\w-])${escapePattern(name)}(?![\\w-])`, 'i');
  return lines.filter((line) => named.test(line));
}

function readChangedText({ evidence, report }: Analysis): ChangedText {
  const { files } = evidence;
  return {
    added: files.flatMap((file) => [...addedLines(file).map((line) => line.text), file.path]),
    removed: files.flatMap((file) => removedLines(file).map((line) => line.text)),
    isComplete: files.length === report.facts.files.length && files.every((file) => file.hunks && !file.binary),
  };
}
