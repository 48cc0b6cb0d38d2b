import { StringDecoder } from 'node:string_decoder';
import type { Hunk } from '../model/change.js';
import { DIFF_FLAGS, DIFF_SETTINGS } from './diff-options.js';
import { readListing } from './listing.js';
import type { Section } from './patch/header.js';
import { readPatch } from './patch/reader.js';
import type { Git } from './run.js';

/** What `git diff` compares: the arguments that name the two sides, and its environment. */
export interface Comparison {
  args: string[];
  env?: Record<string, string>;
  settings?: string[];
}

const LISTING_END = '\0\0';

const FLAGS = ['--raw', '--numstat', '-z', '--no-abbrev', ...DIFF_FLAGS];

export type OnHunk = (file: Section, hunk: Hunk) => void;

/** One `git diff` gives the files and counts, which are git's own, and then the hunks. */
export function readDiff(git: Git, { args, env, settings = [] }: Comparison, onHunk: OnHunk): Promise<Section[]> {
  return readOutput(git.stream([...DIFF_SETTINGS, ...settings, 'diff', ...FLAGS, ...args, '--'], { env }), onHunk);
}

/** The same for two commits, from a process that serves every ref of a push. */
export function readCommitDiff(git: Git, base: string, head: string, onHunk: OnHunk): Promise<Section[]> {
  const args = [...DIFF_SETTINGS, 'diff-tree', '--stdin', '--no-commit-id', '-r', ...FLAGS];
  return readOutput(git.batch(args, `${head} ${base}\n`), onHunk);
}

async function readOutput(output: AsyncIterable<Buffer>, onHunk: OnHunk): Promise<Section[]> {
  const decoder = new StringDecoder();
  let listing = '';
  let lastCharacter = '';
  let files: Map<string, Section> | undefined;
  let file: Section | undefined;

  const patch = readPatch({
    onSection(section) {
      file = files?.get(section.path);
      // The listing has no id for a file in the work tree.
      if (file && section.oid) file.oid = section.oid;
    },
    onHunk(_, hunk) {
      if (file) onHunk(file, hunk);
    },
  });

  for await (const chunk of output) {
    let text = decoder.write(chunk);
    if (!files) {
      const end = (lastCharacter + text).indexOf(LISTING_END);
      const taken = end < 0 ? text.length : end + LISTING_END.length - lastCharacter.length;
      listing += text.slice(0, taken);
      lastCharacter = text.slice(-1) || lastCharacter;
      text = text.slice(taken);
      if (end >= 0) files = readListing(listing);
    }
    patch.push(text);
  }
  patch.end();
  return [...(files ?? readListing(listing)).values()];
}
