import escapePattern from 'escape-string-regexp';
import type { Repository, Tree } from '../model/change.js';
import type { ClassifiedFile } from '../model/evidence.js';

const FILES_READ_PER_SEARCH = 20;

/** The names that occur nowhere in the text of either side, as whole words in any letter case. */
export async function findAbsent(names: string[], files: ClassifiedFile[], repository?: Repository): Promise<string[]> {
  if (names.length === 0) return [];
  const changed = files.flatMap((file) => (file.hunks ?? []).flatMap((hunk) => hunk.map((line) => line.text)));
  const outsideChange = absentFrom(changed.join('\n'), [...new Set(names)]);
  if (!repository) return outsideChange;
  return absentFromTree(repository.before, await absentFromTree(repository.after, outsideChange));
}

/** A search says which files hold any of the names, so a few are read to learn which names, and it is repeated. */
async function absentFromTree(tree: Tree, names: string[]): Promise<string[]> {
  if (names.length === 0) return [];
  const paths = await tree.search(names, { wholeWords: true, ignoreCase: true });
  if (paths.length === 0) return names;
  if (names.length === 1) return [];
  const texts = await Promise.all(paths.slice(0, FILES_READ_PER_SEARCH).map((path) => tree.read(path).catch(() => '')));
  const left = absentFrom(texts.join('\n'), names);
  if (left.length < names.length) return absentFromTree(tree, left);
  const half = Math.ceil(names.length / 2);
  return [...(await absentFromTree(tree, names.slice(0, half))), ...(await absentFromTree(tree, names.slice(half)))];
}

function absentFrom(text: string, names: string[]): string[] {
  return names.filter((name) => !new RegExp(`(?<!\\w)${escapePattern(name)}(?!\\w)`, 'i').test(text));
}
