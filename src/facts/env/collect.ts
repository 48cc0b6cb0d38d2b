import type { Tree } from '../../model/change.js';
import type { UndocumentedVariable } from '../../model/env.js';
import { messageOf } from '../../model/errors.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import { groupBy } from '../../model/groups.js';
import { ALLOW_COMMENT, addedLines } from '../../model/hunks.js';
import type { RepositoryContext } from '../collector.js';
import { findReads } from './code.js';
import { findExamples } from './examples.js';
import { languageOf } from './languages.js';

const MOST_VARIABLES = 500;

type Skip = RepositoryContext['skip'];

export async function collect({ concerned, repository, skip }: RepositoryContext): Promise<UndocumentedVariable[]> {
  const examples = await findExamples(repository.after);
  const reads = await Promise.all(
    concerned.map((file) => {
      const example = examples.nearest(file.path);
      return example ? findAddedReads(file, example, repository.after, skip) : [];
    }),
  );
  const distinct = [...groupBy(reads.flat(), ({ name, example }) => `${name} ${example}`).values()].map(
    ([first]) => first,
  );
  if (distinct.length > MOST_VARIABLES)
    skip(`only the first ${MOST_VARIABLES} of ${distinct.length} variables were looked up`);
  const candidates = distinct.slice(0, MOST_VARIABLES);
  const listed = await Promise.all(candidates.map(({ name, path }) => examples.lists(name, path)));
  const unlisted = candidates.filter((_, index) => !listed[index]);
  if (unlisted.length === 0) return [];

  const users = await repository.before.search([...new Set(unlisted.map(({ name }) => name))], { wholeWords: true });
  const earlier = await Promise.all(users.map((path) => readVariables(path, repository.before, skip)));
  const known = new Set(earlier.flat().map(({ name }) => name));
  return unlisted.filter(({ name }) => !known.has(name));
}

async function findAddedReads(
  file: ClassifiedFile,
  example: string,
  tree: Tree,
  skip: Skip,
): Promise<UndocumentedVariable[]> {
  const added = new Set(addedLines(file).flatMap(({ text, number }) => (text.includes(ALLOW_COMMENT) ? [] : number)));
  const reads = await readVariables(file.path, tree, skip);
  return reads.filter(({ line }) => added.has(line)).map((read) => ({ ...read, path: file.path, example }));
}

async function readVariables(path: string, tree: Tree, skip: Skip): Promise<ReturnType<typeof findReads>> {
  const language = languageOf(path);
  try {
    return language ? findReads((await tree.read(path)) ?? '', language) : [];
  } catch (error) {
    skip(messageOf(error), path);
    return [];
  }
}
