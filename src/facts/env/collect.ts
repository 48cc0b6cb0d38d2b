import type { Codebase } from '../../code/codebase.js';
import { readVariables } from '../../code/variables/index.js';
import { groupBy } from '../../helpers/groups.js';
import type { EnvEvidence, VariableChange } from '../../model/env.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { RepositoryContext } from '../collector.js';
import { findUndocumented, type Read } from './undocumented.js';

const MOST_VARIABLES = 500;

export async function collect({ concerned, code: { before, after } }: RepositoryContext): Promise<EnvEvidence> {
  const readSide = async (code: Codebase, pathOf: (file: ClassifiedFile) => string) => {
    const reads = concerned.map(async (file) =>
      (await readVariables(pathOf(file), code)).map((read) => ({ ...read, file })),
    );
    return (await Promise.all(reads)).flat();
  };
  const [old, now] = await Promise.all([
    readSide(before, (file) => file.oldPath ?? file.path),
    readSide(after, (file) => file.path),
  ]);
  const [added, removed] = await Promise.all([unknownTo(before, old, now), unknownTo(after, now, old)]);
  return { changes: describeChanges(added, removed), undocumented: await findUndocumented(added, { before, after }) };
}

/** The reads of variables that the other side reads nowhere: neither in the changed files nor in the rest. */
async function unknownTo(other: Codebase, otherReads: Read[], reads: Read[]): Promise<Read[]> {
  const known = new Set(otherReads.map(({ name }) => name));
  const names = [...new Set(reads.map(({ name }) => name))].filter((name) => !known.has(name));
  if (names.length > MOST_VARIABLES)
    other.skip(`only the first ${MOST_VARIABLES} of ${names.length} variables were looked up`);
  const unknown = new Set(names.slice(0, MOST_VARIABLES));
  const users = await other.search([...unknown]);
  for (const { name } of (await Promise.all(users.map((path) => readVariables(path, other)))).flat())
    unknown.delete(name);
  return reads.filter(({ name }) => unknown.has(name));
}

function describeChanges(added: Read[], removed: Read[]): VariableChange[] {
  const firsts = (reads: Read[]) => [...groupBy(reads, ({ name }) => name).values()];
  const factOf = (reads: [Read, ...Read[]]) => {
    const [{ name, file, line }] = reads;
    return { name, required: reads.some(({ required }) => required), path: file.path, line };
  };
  const gone = new Set(firsts(removed));
  // A second name is only still accepted, and nobody should set it anew.
  const arrivals = firsts(added.filter(({ isFallback }) => !isFallback)).map((reads): VariableChange => {
    const former = [...gone].find(([old]) => isRenamed(old, reads[0]));
    if (!former) return { action: 'added', ...factOf(reads) };
    gone.delete(former);
    return { action: 'renamed', oldName: former[0].name, ...factOf(reads) };
  });
  return [...arrivals, ...[...gone].map((reads): VariableChange => ({ action: 'removed', ...factOf(reads) }))];
}

/** One hunk has both lines. They differ only in the name, or the names share their last or first word and little else changed. */
function isRenamed(old: Read, now: Read): boolean {
  const hunk =
    old.file === now.file
      ? now.file.hunks?.find((lines) => lines.some(({ kind, number }) => kind === '+' && number === now.line))
      : undefined;
  const [oldShape, newShape] = [old, now].map((read) =>
    hunk
      ?.find(({ kind, number }) => kind === (read === old ? '-' : '+') && number === read.line)
      ?.text.replace(read.isField ? /\w+/ : read.name, '')
      .trim(),
  );
  if (oldShape === undefined || newShape === undefined) return false;
  const [oldWords, newWords] = [old.name.split('_'), now.name.split('_')];
  const sharesEnd = oldWords.at(-1) === newWords.at(-1);
  // Two unrelated fields may both be just `: str`.
  if (oldShape === newShape) return !old.isField || sharesEnd || oldWords[0] === newWords[0];
  return sharesEnd && oldShape.replace(/\w+/g, '') === newShape.replace(/\w+/g, '');
}
