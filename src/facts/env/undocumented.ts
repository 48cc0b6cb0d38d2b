import type { Codebase } from '../../code/codebase.js';
import { classifyPath } from '../../code/paths/classify.js';
import { isChangelog, isScript } from '../../code/paths/roles.js';
import { matchReads, type VariableRead } from '../../code/variables/index.js';
import { groupBy } from '../../helpers/groups.js';
import { ALLOW_COMMENT, addedLines } from '../../helpers/hunks.js';
import type { UndocumentedVariable } from '../../model/env.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { RepositoryContext } from '../collector.js';
import { type Examples, findExamples } from './examples.js';

export type Read = VariableRead & { file: ClassifiedFile };

/** An example that leaves out this many variables is a starting point, and no list of them all. */
const FEWEST_LEFT_OUT = 5;
const MOST_FILES = 200;
const READING_WORDS = ['env', 'ENV', 'environ', 'getenv', 'Getenv', 'GetEnvironmentVariable'];

/** The newly read variables that the example above them does not list. */
export async function findUndocumented(
  added: Read[],
  { before, after }: RepositoryContext['code'],
): Promise<UndocumentedVariable[]> {
  const wanted = added.filter(({ file, line, isFallback, isField, required }) => {
    const text = addedLines(file).find(({ number }) => number === line)?.text;
    return text !== undefined && !text.includes(ALLOW_COMMENT) && !isFallback && (required || !isField);
  });
  if (wanted.length === 0) return [];
  const examples = await findExamples(after);
  const unlisted: (Read & { example: string })[] = [];
  for (const [read] of groupBy(wanted, ({ name, file }) => `${name} ${examples.nearest(file.path)}`).values()) {
    const example = examples.nearest(read.file.path);
    if (example && !(await examples.lists(read.name, read.file.path))) unlisted.push({ ...read, example });
  }
  const known = await findKnownElsewhere(unlisted, after);
  const readers = unlisted.some(({ hasDefault }) => hasDefault) ? await before.search(READING_WORDS) : [];
  return Promise.all(
    unlisted.map(async ({ name, line, file: { path }, example, required, hasDefault }) => {
      // Without a default, only its own file shows that it is one of many, as in a framework's stock config.
      const peers = hasDefault ? readers.filter((other) => examples.nearest(other) === example) : [path];
      const isUsuallyLeftOut =
        !required && (await before.remember(`left out ${peers}`, () => leavesOutSeveral(peers, examples, before)));
      return { name, path, line, example, isKnownElsewhere: known.has(name), isUsuallyLeftOut };
    }),
  );
}

async function findKnownElsewhere(reads: Read[], code: Codebase): Promise<Set<string>> {
  const known = new Set<string>();
  for (const path of (await code.search(reads.map(({ name }) => name))).slice(0, MOST_FILES)) {
    const kind = classifyPath(path);
    const isManual = kind === 'docs' && !isChangelog(path);
    if (!isManual && kind !== 'config' && kind !== 'ci') continue;
    // `NAME: ${NAME}` only passes on what somebody must still set.
    const pattern = isManual ? /\w+/g : /(?<![\w${])\w+(?=["']?(?: ?=|: ) ?[^\s$])/g;
    for (const word of (await code.read(path))?.match(pattern) ?? []) known.add(word);
  }
  return known;
}

async function leavesOutSeveral(paths: string[], examples: Examples, code: Codebase): Promise<boolean> {
  const leftOut = new Set<string>();
  for (const path of paths.filter((each) => classifyPath(each) === 'source' && !isScript(each)).slice(0, MOST_FILES)) {
    for (const { name } of matchReads(path, (await code.read(path)) ?? ''))
      if (!(await examples.lists(name, path))) leftOut.add(name);
    if (leftOut.size >= FEWEST_LEFT_OUT) return true;
  }
  return false;
}
