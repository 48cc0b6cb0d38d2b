import { isBenchmark, isExample } from '../../code/paths/roles.js';
import type { Hunk } from '../../model/change.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { type Language, languageOf } from './languages.js';
import { isPlatformVariable } from './platform.js';

export interface Read {
  name: string;
  /** The offsets of the expression and of the name within it. */
  start: number;
  nameStart: number;
}

const TEST_RUNNER_CONFIG = /(?:^|\/)(?:playwright|cypress|jest|vitest)\.[\w.]+$/;

/** Whether the hunks alone suggest that an added line reads a variable. */
export function addsRead({ kind, path, hunks = [] }: ClassifiedFile): boolean {
  if (kind !== 'source' && kind !== 'config' && kind !== 'migration') return false;
  const suspects = hunks.filter((hunk) => hunk.some(({ text }) => /env|config\(/i.test(text)));
  if (suspects.length === 0 || isExample(path) || isBenchmark(path) || TEST_RUNNER_CONFIG.test(path)) return false;
  const language = languageOf(path);
  return language !== undefined && suspects.some((hunk) => hunkAddsRead(hunk, language));
}

/** Everything that looks like a read, in order, comments and strings included. */
export function matchReads(text: string, { reads, destructuring }: Language): Read[] {
  const single = reads
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .map((match) => ({ name: match[1] ?? '', start: match.index, nameStart: match.indices?.[1]?.[0] ?? 0 }));
  const listed = [...(destructuring ? text.matchAll(destructuring) : [])].flatMap((list) =>
    [
      ...(list[1] ?? '')
        .replace(/\/\/.*|"[^"\n]*"|'[^'\n]*'/g, (prose) => ' '.repeat(prose.length))
        .matchAll(/(?:^|,)\s*(\w+)/dg),
    ].map((match) => {
      const nameStart = list.index + 1 + (match.indices?.[1]?.[0] ?? 0);
      return { name: match[1] ?? '', start: nameStart, nameStart };
    }),
  );
  return [...single, ...listed]
    .filter(({ name }) => !name.endsWith('_') && !isPlatformVariable(name))
    .sort((a, b) => a.start - b.start);
}

/** Gives the zero-based line of each offset; the offsets must not go back. */
export function createLineCounter(text: string): (offset: number) => number {
  let line = 0;
  let end = text.indexOf('\n');
  return (offset) => {
    for (; end >= 0 && end < offset; line++) end = text.indexOf('\n', end + 1);
    return line;
  };
}

function hunkAddsRead(hunk: Hunk, language: Language): boolean {
  const lines = hunk.filter(({ kind }) => kind !== '-');
  const text = lines.map((line) => line.text).join('\n');
  // A list of names may begin above the hunk.
  const opened = `{${text}`;
  const lineAt = createLineCounter(opened);
  return matchReads(opened, language).some(({ nameStart }) => {
    const line = lines[lineAt(nameStart)];
    return line?.kind === '+' && !/^\s*(?:\/\/|# |\* )/.test(line.text);
  });
}
