import { posix } from 'node:path';
import type { Codebase } from '../codebase.js';
import type { FileSet } from '../file-set.js';
import { foldersAbove } from '../file-set.js';

/** A place where text seems to name another file. */
export interface Link {
  specifier: string;
  /** Where the statement or link starts. */
  offset: number;
  /** It may be a name within a module, as the `b` of `from a import b`. */
  mayBeName?: boolean;
}

export interface Origin {
  /** The file that holds the link. */
  path: string;
  codebase: Codebase;
  files: FileSet;
}

/** How one kind of file names others. It needs no parser. */
export interface LinkKind {
  extensions: string[];
  /** May also find links in comments and strings. */
  find(text: string): Link[];
  /** The file or folder that is meant; undefined for one that is missing or lies outside the repository. */
  resolve(specifier: string, origin: Origin): Promise<string | undefined> | string | undefined;
  /** Whether the specifier alone suggests a file of this repository. */
  mayBeLocal?(specifier: string): boolean;
  /** For a link that leads nowhere, where its file should be. Undefined unless it surely means one of ours. */
  expected?(specifier: string, origin: Origin): Promise<string | undefined> | string | undefined;
  /** Whether a link that no longer resolves may work in some other way. */
  mayStillWork?(specifier: string, origin: Origin, movedTo: string | undefined): Promise<boolean> | boolean;
}

const STANDS_FOR_FOLDER = /^(index|readme|__init__|mod)\./i;

/** The first group of each match is the specifier. */
export function matchLinks(text: string, pattern: RegExp): Link[] {
  return [...text.matchAll(pattern)].map((match) => ({ specifier: match[1] ?? '', offset: match.index }));
}

/** For a language whose links can only mean a file beside their own. */
export const ALWAYS_BESIDE: Pick<LinkKind, 'mayBeLocal' | 'expected'> = {
  mayBeLocal: () => true,
  expected: (specifier, { path }) => posix.join(posix.dirname(path), specifier),
};

export function beside({ path, files }: Origin, specifiers: string[]): string | undefined {
  return specifiers.map((specifier) => posix.join(posix.dirname(path), specifier)).find(files.has);
}

export function anywhere(ending: string, { files }: Origin): string | undefined {
  return files.named(posix.basename(ending)).find((path) => `/${path}`.endsWith(`/${ending}`));
}

/** Words of which a link to the path holds at least one: from its name, and from its folders if they went too. */
export function linkWords(path: string, files?: FileSet): string[] {
  const name = posix.basename(path);
  const isPackageFile = (file: string) => file.endsWith('.go') && !file.endsWith('_test.go');
  // A Go package stays as long as one of its files does.
  const isLastOfPackage = name.endsWith('.go') && !files?.inFolder(posix.dirname(path)).some(isPackageFile);
  const isFolder = isLastOfPackage || STANDS_FOR_FOLDER.test(name);
  const folders = foldersAbove(path).filter(
    (folder, index) => (index === 0 && isFolder) || files?.hasFolder(folder) === false,
  );
  const stems = [name.replace(/(?<=.)\..*/, ''), ...folders.map((folder) => posix.basename(folder))];
  return stems.flatMap((stem) => [stem, encodeURIComponent(stem)]).flatMap(longestWord);
}

function longestWord(stem: string): string[] {
  return (stem.match(/[\p{L}\p{N}_%-]+/gu) ?? []).sort((a, b) => b.length - a.length).slice(0, 1);
}
