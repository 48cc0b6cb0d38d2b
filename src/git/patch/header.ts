import { parsePatch } from 'diff';
import { detached } from '../../helpers/text.js';
import type { ChangedFile, FileStatus } from '../../model/change.js';

/** One `diff --git` section of a patch. */
export interface Section extends ChangedFile {
  oid?: string | undefined;
  oldOid?: string | undefined;
}

export const COMBINED_START = /^diff --(?:cc|combined) /;

const GIT_START = 'diff --git ';
const PLAIN_START = /^diff --git a\/(\S+) b\/\1$/;
const LONGEST_NAMES = 10_000;

/** Reads a section's first line and the extended headers after it. Undefined where they name no file. */
export function readHeader([first = '', ...rest]: string[]): Section | undefined {
  if (first.length > LONGEST_NAMES) return undefined;
  const names = readNames(first, rest);
  if (!names) return undefined;
  const details = detached(rest.join('\n'));
  const [, oldOid, oid, mode] = /^index (\w+)[\w,]*\.\.(\w+)(?: (\d+))?/m.exec(details) ?? [];
  const [, event, newMode] = /^(new file|deleted file|new) mode (\d+)/m.exec(details) ?? [];
  const section: Section = {
    path: names.path,
    status: names.status ?? (event === 'new file' ? 'added' : event === 'deleted file' ? 'deleted' : 'modified'),
    additions: 0,
    deletions: 0,
    binary: /^(?:Binary files |GIT binary patch$)/m.test(details),
    mode: newMode ?? mode,
    oid,
    oldOid,
    hunks: [],
  };
  if (names.oldPath) section.oldPath = names.oldPath;
  return section;
}

function readNames(first: string, rest: string[]): { path: string; oldPath?: string; status?: FileStatus } | undefined {
  // Nearly every header names one plain path twice. The parser would be the largest cost of a change to many files.
  const plain = PLAIN_START.exec(first)?.[1];
  if (plain) return { path: detached(plain) };
  const [header] = parsePatch([withUsualPrefixes(first), ...rest].join('\n'));
  if (!header?.oldFileName || !header.newFileName) return undefined;
  const path = detached(header.newFileName.slice(2));
  if (!header.isRename && !header.isCopy) return { path };
  return { path, oldPath: detached(header.oldFileName.slice(2)), status: header.isRename ? 'renamed' : 'copied' };
}

/** The parser knows `a/` and `b/`; git's settings can drop those prefixes or swap them for others. */
function withUsualPrefixes(first: string): string {
  if (COMBINED_START.test(first)) return startLineFor(first.replace(COMBINED_START, ''));
  const names = first.slice(GIT_START.length);
  for (let space = names.indexOf(' '); space >= 0; space = names.indexOf(' ', space + 1)) {
    const [left, right] = [names.slice(0, space), names.slice(space + 1)];
    if (left === right) return startLineFor(left);
    if (withoutPrefix(left) === withoutPrefix(right)) return startLineFor(withoutPrefix(left));
  }
  return first;
}

function withoutPrefix(name: string): string {
  return (name.startsWith('"') ? '"' : '') + name.slice(name.indexOf('/') + 1);
}

function startLineFor(name: string): string {
  const quoted = name.startsWith('"') ? name.slice(1) : `${name}"`;
  return `${GIT_START}"a/${quoted} "b/${quoted}`;
}
