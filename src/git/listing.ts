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

/** Reads the output of `--raw --numstat -z`: every raw record, then every count. */
export function readListing(text: string): Map<string, Section> {
  const files = new Map<string, Section>();
  const fields = text.split('\0').values();
  const next = (): string => fields.next().value ?? '';
  for (const field of fields) {
    if (field.startsWith(':')) {
      const [oldMode, mode, oldOid, oid, letters = ''] = field.slice(1).split(' ');
      const status = STATUSES[letters.charAt(0)] ?? 'modified';
      const oldPath = status === 'renamed' || status === 'copied' ? next() : undefined;
      const path = next();
      const counts = { additions: 0, deletions: 0, binary: false };
      const file: Section = { path, status, ...counts, mode: status === 'deleted' ? oldMode : mode, oid, oldOid };
      if (oldPath) file.oldPath = oldPath;
      files.set(path, file);
    } else if (field) {
      const [additions, deletions, ...name] = field.split('\t');
      // A rename's two names follow as fields of their own.
      const file = files.get(name.join('\t') || (next() && next()));
      if (file && additions === '-') file.binary = true;
      else if (file) Object.assign(file, { additions: Number(additions), deletions: Number(deletions) });
    }
  }
  return files;
}
