import escapeRegExp from 'escape-string-regexp';
import type { FileSet } from '../../code/file-set.js';
import { folderOf, nameOf } from '../../helpers/paths.js';

/** These stand for their folder. */
const FOLDER_FILE = /^(?:index|__init__|mod|readme|_index)\.\w+$/i;
/** These serve their siblings, and an index need not list them. */
const HELPER = /^(?:_|(?:types?|utils?|helpers?|common|shared|base|constants|main|lib|doc|template)$)/i;

/** An index gives whole file names where it does so for more than this share of its entries. */
const MOSTLY_WHOLE = 0.75;

/** A file as an index would name it: `cart` for `routes/cart.ts` and for `routes/cart/index.ts`. */
export interface Entry {
  name: string;
  /** What stands around the name in its path, and in its siblings'. */
  prefix: string;
  suffix: string;
}

export function entryOf(path: string): Entry | undefined {
  const own = FOLDER_FILE.test(nameOf(path)) ? folderOf(path).slice(0, -1) : path;
  const [prefix, [name = '']] = [folderOf(own), nameOf(own).split('.')];
  return name && !HELPER.test(name) ? { name, prefix, suffix: path.slice(prefix.length + name.length) } : undefined;
}

export function siblingsOf({ prefix, suffix }: Entry, files: FileSet): string[] {
  return files.all.flatMap((path) => {
    const entry = path.startsWith(prefix) && path.endsWith(suffix) ? entryOf(path) : undefined;
    return entry?.prefix === prefix && entry.suffix === suffix ? entry.name : [];
  });
}

/** As a list names a file, and as prose or other code would not use the same word. */
export function isListed(name: string, { suffix }: Entry, text: string): boolean {
  if (!text.includes(name)) return false;
  const [word, ending] = [escapeRegExp(name), escapeRegExp(suffix)];
  const forms = [
    String.raw`(?<![\w-])${word}${ending}\b`,
    String.raw`[/\\]${word}(?:\.\w+)?/?['"\x60)\n]`,
    String.raw`(?:\bmod |\bfrom [\w.]*\.|^from \. import |@(?:use|import|forward) ['"])${word}(?![\w-])`,
    String.raw`^[ \t]*(?:- )?['"]?${word}['"]?,?$`,
  ];
  return new RegExp(forms.join('|'), 'm').test(text);
}

/** Where an index gives whole file names, a bare `./cart` in it is a namesake. */
export function countListed(names: string[], entry: Entry, text: string): number {
  const listed = names.filter((name) => isListed(name, entry, text));
  const whole = listed.filter((name) => text.includes(name + entry.suffix));
  return (whole.length > MOSTLY_WHOLE * listed.length ? whole : listed).length;
}
