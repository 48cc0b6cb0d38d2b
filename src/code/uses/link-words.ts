import { posix } from 'node:path';
import { type FileSet, foldersAbove } from '../file-set.js';

const STANDS_FOR_FOLDER = /^(index|readme|__init__|mod)\.|\.go$/i;

/** Words of which a link to the path holds at least one: from its name, and from its folders if they went too. */
export function linkWords(path: string, files?: FileSet): string[] {
  const name = posix.basename(path);
  const folders = foldersAbove(path).filter(
    (folder, index) => (index === 0 && STANDS_FOR_FOLDER.test(name)) || files?.hasFolder(folder) === false,
  );
  const stems = [name.replace(/(?<=.)\..*/, ''), ...folders.map((folder) => posix.basename(folder))];
  return stems.flatMap((stem) => [stem, encodeURIComponent(stem)]).flatMap(longestWord);
}

function longestWord(stem: string): string[] {
  return (stem.match(/[\p{L}\p{N}_%-]+/gu) ?? []).sort((a, b) => b.length - a.length).slice(0, 1);
}
