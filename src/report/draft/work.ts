import { openCodebase } from '../../code/codebase.js';
import { classifyPath } from '../../code/paths/classify.js';
import { isAuthorList, isChangelog } from '../../code/paths/roles.js';
import { addedLines, removedLines } from '../../helpers/hunks.js';
import type { Analysis } from '../../model/analysis.js';
import type { ChangedFile, Repository } from '../../model/change.js';
import { creditLines, keyOf } from './follow-ups.js';
import type { Message } from './messages.js';

/** How near a line is to the point of a branch. Records are changelogs and lists of authors. */
export const LEVELS = { code: 0, docs: 1, comments: 2, tests: 3, records: 4 };
const MOST_OPENED = 50;
/** As in `max_age`, `maxAge`, `MAX_AGE` or `4.0.0-M2`. */
const NAME = /\b(?:(?:[a-z]+[_A-Z]|[A-Z]+_)\w+|\d+\.\d+\.\d[\w-]*)/g;

/** What stands of a commit in the final diff, with what its follow-ups made of it. */
export interface Work extends Message {
  /** The lowest among its lines, and the file of each line of that level. */
  level: number;
  paths: string[];
  /** Its subject names something that it wrote and a later commit took away. */
  isOutdated?: boolean;
}

/** Of these commits, oldest first, those that neither follow up on an earlier one nor came to nothing. */
export async function findWork(messages: Message[], { repository, evidence: { files } }: Analysis): Promise<Work[]> {
  const isKnown = messages.length > 1 && files.every(({ hunks, additions }) => hunks || additions === 0);
  const diffs = isKnown && (await repository?.commitDiffs(messages.map(({ id }) => id)));
  if (!repository || !diffs) return messages.map((message) => ({ ...message, level: LEVELS.code, paths: [] }));
  // However much a tool writes, it counts as one line.
  for (const file of diffs.flat()) if (/lockfile|generated/.test(classifyPath(file.path))) file.hunks = [];
  const final = new Set(files.flatMap(({ path, hunks = [] }) => [path, ...hunks.flat().map(keyOf)]));
  const finalText = [...final].join('\n');
  const comments = await findComments(files.filter(({ kind }) => kind === 'source').slice(0, MOST_OPENED), repository);
  const hasSource = files.some(({ kind }) => kind === 'source' || kind === 'migration');
  const levels = new Map(diffs.flat().map(({ path }) => [path, levelOfFile(path, hasSource)]));
  const levelOf = ({ path, key }: { path: string; key: string }) =>
    levels.get(path) || (comments.has(key) ? LEVELS.comments : LEVELS.code);
  const credits = creditLines(messages, diffs, (line) => levelOf(line) === LEVELS.code);
  return messages.flatMap((message) => {
    const lines = credits.get(message) ?? [];
    const standing = lines.filter(({ key }) => final.has(key));
    const level = Math.min(...new Set(standing.map(levelOf)));
    const paths = standing.filter((line) => levelOf(line) === level).map(({ path }) => path);
    const isGone = (name: string) => !finalText.includes(name) && lines.some(({ key }) => key.includes(name));
    const isOutdated = (text: string) => (text.match(NAME) ?? []).some(isGone);
    // The first paragraph mostly holds the reason, which outlasts a name.
    const body = message.body
      .split('\n\n')
      .filter((text, index) => index === 0 || !isOutdated(text))
      .join('\n\n');
    return paths.length > 0 ? { ...message, body, level, paths, isOutdated: isOutdated(message.title) } : [];
  });
}

/** The keys of the changed lines that hold only a comment or docstring. */
async function findComments(files: ChangedFile[], repository: Repository): Promise<Set<string>> {
  const [before, after] = [repository.before, repository.after].map((tree) => openCodebase(tree, () => {}));
  const comments = new Set<string>();
  for (const file of files)
    for (const [codebase, lines] of [
      [before, removedLines(file)],
      [after, addedLines(file)],
    ] as const) {
      const source = lines.length > 0 ? await codebase?.open(file.path) : undefined;
      const code = (await source?.regions())?.without('comment').split('\n');
      for (const line of lines) if (code?.[line.number - 1]?.trim() === '') comments.add(keyOf(line));
    }
  return comments;
}

/** Where no source changed, tests may be what a branch is for. */
function levelOfFile(path: string, hasSource: boolean): number {
  const kind = classifyPath(path);
  if (isAuthorList(path) || (kind === 'docs' && isChangelog(path))) return LEVELS.records;
  if (kind === 'test' && hasSource) return LEVELS.tests;
  return kind === 'docs' || kind === 'asset' ? LEVELS.docs : LEVELS.code;
}
