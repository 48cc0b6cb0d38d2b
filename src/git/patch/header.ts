import { parsePatch } from 'diff';
import type { ChangedFile, FileStatus } from '../../model/change.js';
import { detached } from '../../model/text.js';

/** One `diff --git` section of a patch. */
export interface Section extends ChangedFile {
  oid?: string | undefined;
  oldOid?: string | undefined;
}

export const COMBINED_START = /^diff --(?:cc|combined) /;

const GIT_START = 'diff --git ';
const LONGEST_NAMES = 10_000;

/** Reads a section's first line and the extended headers after it. Undefined where they name no file. */
export function readHeader([first = '', ...rest]: string[]): Section | undefined {
  if (first.length > LONGEST_NAMES) return undefined;
  const [header] = parsePatch([withUsualPrefixes(first), ...rest].join('\n'));
  if (!header?.oldFileName || !header.newFileName) return undefined;
  const index = rest.find((line) => line.startsWith('index '));
  const [, oldOid, oid, mode] = /^index (\w+)[\w,]*\.\.(\w+)(?: (\d+))?/.exec(detached(index ?? '')) ?? [];
  const section: Section = {
    path: detached(header.newFileName.slice(2)),
    status: statusOf(header),
    additions: 0,
    deletions: 0,
    binary: rest.some((line) => line.startsWith('Binary files ') || line === 'GIT binary patch'),
    mode: header.newMode ?? header.oldMode ?? mode,
    oid,
    oldOid,
  };
  if (header.isRename || header.isCopy) section.oldPath = detached(header.oldFileName.slice(2));
  return section;
}

function statusOf(header: ReturnType<typeof parsePatch>[number]): FileStatus {
  if (header.isCreate) return 'added';
  if (header.isDelete) return 'deleted';
  if (header.isRename) return 'renamed';
  return header.isCopy ? 'copied' : 'modified';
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
