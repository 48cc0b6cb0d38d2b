import type { FileStatus } from '../model/change.js';
import type { Section } from './patch/header.js';

const STATUSES: Record<string, FileStatus> = {
  A: 'added',
  C: 'copied',
  D: 'deleted',
  R: 'renamed',
  T: 'typechange',
  U: 'unmerged',
};

const RAW_RECORD = /:(\d+) (\d+) (\w+) (\w+) (?:([RC])\d*\0([^\0]*)|(\w)\d*)\0([^\0]*)\0/y;
/** A rename's two names follow as fields of their own. */
const COUNT_RECORD = /(-|\d+)\t(-|\d+)\t(?:\0[^\0]*\0)?([^\0]*)\0/y;

/** Reads the output of `--raw --numstat -z`: every raw record, then every count. */
export function readListing(text: string): Map<string, Section> {
  const files = new Map<string, Section>();
  let offset = 0;
  const next = (record: RegExp) => {
    record.lastIndex = offset;
    const match = record.exec(text);
    if (match) offset = record.lastIndex;
    return match;
  };
  for (let record = next(RAW_RECORD); record; record = next(RAW_RECORD)) {
    const [, oldMode, newMode, oldOid, oid, moved, oldPath, letter, path = ''] = record;
    const status = STATUSES[moved ?? letter ?? ''] ?? 'modified';
    const mode = status === 'deleted' ? oldMode : newMode;
    const file: Section = { path, status, additions: 0, deletions: 0, binary: false, mode, oid, oldOid, hunks: [] };
    if (oldPath) file.oldPath = oldPath;
    files.set(path, file);
  }
  for (let record = next(COUNT_RECORD); record; record = next(COUNT_RECORD)) {
    const [, additions, deletions, path = ''] = record;
    const file = files.get(path);
    if (!file) continue;
    file.binary = additions === '-';
    file.additions = Number(additions) || 0;
    file.deletions = Number(deletions) || 0;
  }
  return files;
}
