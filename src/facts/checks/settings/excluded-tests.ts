import { posix } from 'node:path';
import escapeStringRegexp from 'escape-string-regexp';
import { classifyPath } from '../../../code/paths/classify.js';
import { isFixture } from '../../../code/paths/roles.js';
import { addedLines } from '../../../helpers/hunks.js';
import type { ClassifiedFile } from '../../../model/evidence.js';
import type { RepositoryContext } from '../../collector.js';
import { type Loosened, missingFrom, type Values } from './loosened.js';

/** Tests of this kind have a runner of their own, which is why the other one leaves them out. */
const RUN_ELSEWHERE = /\b(?:e2e|playwright|cypress)\b/i;
const NAMED_AS_TEST = /(?:^|[._-])(?:test|spec)s?[._-]|Tests?\.\w+$/;
const TEST_COMMAND = /pytest|addopts|jest|vitest|mocha|rspec|(?:npm|yarn|run) test/;

/** The new exclusions that take out tests which ran before. */
export async function findExcludedTests(
  { key, before, after }: Values,
  file: ClassifiedFile,
  { files, repository }: RepositoryContext,
): Promise<Loosened[]> {
  const folder = file.kind === 'ci' ? '.' : posix.dirname(file.path);
  const former = before.map(({ value }) => fixedPartsOf(value));
  const found: Loosened[] = [];
  for (const { value, line } of missingFrom(before, after)) {
    const parts = fixedPartsOf(value);
    const written = addedLines(file).find(({ number }) => number === line)?.text ?? '';
    if (
      parts.length === 0 ||
      RUN_ELSEWHERE.test(value) ||
      (key.startsWith('-') && !TEST_COMMAND.test(commandAt(line, file)))
    )
      continue;
    // Named a second time, they are being given to another run.
    const mentions = files
      .filter(({ kind }) => kind !== 'docs' && kind !== 'test')
      .flatMap(addedLines)
      .filter(({ text }) => parts.every((part) => text.includes(part)));
    if (mentions.some(({ text }) => text.trim() !== written.trim())) continue;
    const changed = new Set(files.filter(({ status }) => status !== 'modified').map(({ path }) => path));
    const takesOutTests = (await repository.after.list()).some(
      (path) =>
        matches(parts, path) &&
        (folder === '.' || path.startsWith(`${folder}/`)) &&
        classifyPath(path) === 'test' &&
        NAMED_AS_TEST.test(posix.basename(path)) &&
        !isFixture(path) &&
        !changed.has(path) &&
        !former.some((old) => old.length > 0 && matches(old, path)),
    );
    if (takesOutTests) found.push({ kind: 'tests-excluded', subject: value, line });
  }
  return found;
}

/** A line, with those that it continues: options on lines of their own, or the items of a list. */
function commandAt(line: number, { hunks = [] }: ClassifiedFile): string {
  const lines = hunks.flat().filter(({ kind, number }) => kind !== '-' && number <= line);
  const start = lines.findLastIndex(({ text }) => !/^\s*["']?-[\w-]/.test(text));
  return start < 0
    ? ''
    : lines
        .slice(start)
        .map(({ text }) => text)
        .join(' ');
}

/** What a glob, a regular expression or a test's id has of a path: `./src/*.int.js` gives `src` and `.int.js`. */
function fixedPartsOf(pattern: string): string[] {
  const plain = pattern.replace(/^(?:<rootDir>|\.)\/|::.*|\\/g, '').replace(/\{.*?\}|\(.*?\)|\[.*?\]/g, '*');
  return plain
    .split(/\/?\.?\*+\/?|[?^$+]/)
    .map((part) => part.replace(/^\//, ''))
    .filter((part) => part.length > 1);
}

function matches(parts: string[], path: string): boolean {
  return parts.every((part) =>
    new RegExp(`${/^\w/.test(part) ? '(?<![a-z])' : ''}${escapeStringRegexp(part)}`).test(path),
  );
}
