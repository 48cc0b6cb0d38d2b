import escapePattern from 'escape-string-regexp';
import { classifyPath } from '../code/paths/classify.js';
import { hasWord } from '../code/words.js';
import type { Analysis } from '../model/analysis.js';
import type { Tree } from '../model/change.js';

const FILES_READ_PER_SEARCH = 20;

/** The text of the diff's lines. `marks` say which: any of `+`, `-` and a space. */
export function linesMarked(marks: string, { evidence }: Analysis): string[] {
  const lines = evidence.files.flatMap(({ hunks = [] }) => hunks.flat());
  return lines.flatMap(({ kind, text }) => (marks.includes(kind) ? text : []));
}

/** No file of the change is ignored by the config, or too large for its lines to be kept. */
export function isReadWhole({ evidence: { files }, report }: Analysis): boolean {
  return files.length === report.facts.files.length && files.every((file) => file.hunks || file.binary);
}

/** `--dry-run`, `dry_run` and `dryRun` are one name. */
export function fold(text: string): string {
  return text.toLowerCase().replace(/[_-]/g, '');
}

export function isInLines(name: string, marks: string, analysis: Analysis): boolean {
  const text = linesMarked(marks, analysis).join('\n');
  return name.length > 3 ? fold(text).includes(fold(name)) : hasWord(text, name);
}

/** The lines that hold the whole name, in any letter case. */
export function linesNaming(name: string, lines: string[]): string[] {
  const named = new RegExp(`(?<![\\w-])${escapePattern(name)}(?![\\w-])`, 'i');
  return lines.filter((line) => named.test(line));
}

/** The lines of the repository's manifests that name a package. */
export async function findDeclarations(name: string, { repository }: Analysis): Promise<string[]> {
  const paths = (await repository?.after.search([name], { wholeWords: true, ignoreCase: true })) ?? [];
  const manifests = paths.filter((path) => classifyPath(path) === 'manifest');
  const texts = await Promise.all(manifests.map((path) => repository?.after.read(path).catch(() => '')));
  // A version follows the name, or else the name stands alone in its quotes or element.
  const declares = new RegExp(
    `(?<![./])${escapePattern(name)}(?:[^a-z]{1,12}(?:v?\\d|version)|(?<=["'>]\\S+)(?:["'],?$|["'],|</))`,
    'i',
  );
  return linesNaming(name, texts.join('\n').split('\n')).filter((line) => declares.test(line));
}

/** The names that occur nowhere in the text of either side. A Codebase would not do: vendored code counts here. */
export async function findAbsent(names: string[], analysis: Analysis): Promise<string[]> {
  const { repository } = analysis;
  const outside = absentFrom(linesMarked('+- ', analysis), [...new Set(names)]);
  return repository ? absentFromTree(repository.before, await absentFromTree(repository.after, outside)) : outside;
}

/** A search says only which files hold any of the names, so a few are read to learn which, and it is repeated. */
async function absentFromTree(tree: Tree, names: string[]): Promise<string[]> {
  const paths = names.length > 0 ? await tree.search(names, { wholeWords: true, ignoreCase: true }) : [];
  if (paths.length === 0) return names;
  if (names.length === 1) return [];
  const texts = await Promise.all(paths.slice(0, FILES_READ_PER_SEARCH).map((path) => tree.read(path).catch(() => '')));
  const left = absentFrom(texts, names);
  if (left.length < names.length) return absentFromTree(tree, left);
  return [...(await absentFromTree(tree, names.slice(0, 1))), ...(await absentFromTree(tree, names.slice(1)))];
}

function absentFrom(texts: (string | undefined)[], names: string[]): string[] {
  const text = texts.join('\n');
  return names.filter((name) => !new RegExp(`(?<!\\w)${escapePattern(name)}(?!\\w)`, 'i').test(text));
}
