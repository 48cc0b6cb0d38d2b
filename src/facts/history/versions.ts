import type { ChangedFile } from '../../model/change.js';
import type { PastCommit } from '../../model/history.js';

const VERSION = /\d\.\d|@v\d/;
const ABOUT_VERSIONS = /\d\.\d+\.\d|\(deps|^deps\b|\bdependencies\b|\bbump\b.{1,80}\b(from|to|group)\b/i;
const MOST_FILES = 100;

/** A release or a dependency update, where files change together only because each states a version. */
export function isAboutVersions(commit: PastCommit): boolean {
  return ABOUT_VERSIONS.test(commit.subject);
}

/** Nearly every changed line holds a version number. */
export function changesOnlyVersions(files: ChangedFile[]): boolean {
  const lines = files
    .slice(0, MOST_FILES)
    .flatMap((file) => file.hunks?.flat() ?? [])
    .filter((line) => line.kind !== ' ');
  return lines.filter((line) => VERSION.test(line.text)).length >= 0.7 * lines.length;
}
