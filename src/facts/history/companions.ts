import { isChangelog } from '../../code/paths/roles.js';
import { endingOf, folderOf } from '../../helpers/paths.js';
import { compareText } from '../../helpers/text.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { FileKind } from '../../model/files.js';
import type { Companion, PastCommit } from '../../model/history.js';
import type { Past } from './past.js';
import { isAboutVersions } from './versions.js';

const MOST_COMMITS = 30;
const LEAST_SHARE = 0.9;
/** In commits' worth. A folder holds many unrelated files, so it needs more. */
const LEAST_EVIDENCE = { file: 5, folder: 8 };
/** A commit with more files than this is worth less than one. */
const FOCUSED_FILES = 5;
/** Two files that people write, such as similar screens, are swept together without one needing the other. */
const LEAST_WORTH_FOR_PEERS = 0.85;

const TRANSLATIONS = /(^|\/)_?(locales?|locali[sz]ations?\w*|i18n|l10n|lang|translations?)\//i;
const ENGLISH = /(^|[/._-])en[/._-]/;

/** What nearly always changed with these files, and is not among the `changed` paths. */
export function findCompanions(files: ClassifiedFile[], changed: Set<string>, past: Past): Companion[] {
  const causes = new Map<string, ClassifiedFile>();
  for (const file of files) for (const cause of causesIn(file)) if (!causes.has(cause)) causes.set(cause, file);

  return [...causes].flatMap(([cause, file]) => {
    const earlier = commitsWith(cause, past);
    const isFolder = cause.endsWith('/');
    const leastEvidence = LEAST_EVIDENCE[isFolder ? 'folder' : 'file'];
    if (earlier.length < leastEvidence) return [];
    const usual = tallyCompanions(earlier).filter(
      ({ name, hits, evidence }) =>
        hits >= LEAST_SHARE * earlier.length &&
        evidence >= leastEvidence &&
        (evidence >= LEAST_WORTH_FOR_PEERS * hits || !isPeer(name, past.kindOf(name), file)) &&
        (!isFolder || isChangelog(name)) &&
        !changed.has(name) &&
        name !== cause &&
        canFollow(name, past.kindOf(name), file),
    );
    if (usual.length === 0) return [];
    const hits = Math.min(...usual.map((companion) => companion.hits));
    const missing = usual.map(({ name }) => name).sort(compareText);
    return { path: file.path, cause, missing, hits, commits: earlier.length };
  });
}

/** Stands for a new file of this sort in this folder. */
export function patternOf(path: string): string {
  return `${folderOf(path)}*${endingOf(path)}`;
}

function causesIn(file: ClassifiedFile): string[] {
  // A changelog follows other files and leads none.
  if (isChangelog(file.path)) return [];
  const causes = [file.status === 'added' ? patternOf(file.path) : (file.oldPath ?? file.path)];
  if (file.kind !== 'source') return causes;
  for (let folder = folderOf(file.path); folder !== ''; folder = folderOf(folder.slice(0, -1))) causes.push(folder);
  return causes;
}

function commitsWith(cause: string, { commits, kindOf }: Past): PastCommit[] {
  const isInside = (path: string) => path.startsWith(cause) && kindOf(path) === 'source';
  const matches = cause.endsWith('/')
    ? ({ edited, added }: PastCommit) => edited.some(isInside) || added.some(isInside)
    : cause.includes('*')
      ? ({ added }: PastCommit) => added.some((path) => patternOf(path) === cause)
      : ({ edited, added }: PastCommit) => edited.includes(cause) || added.includes(cause);
  const found: PastCommit[] = [];
  for (let index = 0; index < commits.length && found.length < MOST_COMMITS; index++) {
    const commit = commits[index];
    if (commit && matches(commit) && !isAboutVersions(commit)) found.push(commit);
  }
  return found;
}

function tallyCompanions(commits: PastCommit[]) {
  const tallies = new Map<string, { name: string; hits: number; evidence: number }>();
  for (const { added, edited } of commits) {
    const worth = Math.min(1, FOCUSED_FILES / (added.length + edited.length));
    for (const name of new Set([...edited, ...added, ...added.map(patternOf)])) {
      const tally = tallies.get(name) ?? { name, hits: 0, evidence: 0 };
      tally.hits++;
      tally.evidence += worth;
      tallies.set(name, tally);
    }
  }
  return [...tallies.values()];
}

/** A new file and the list of its kind are no peers, nor are a page and its mirror. */
function isPeer(companion: string, kind: FileKind, file: ClassifiedFile): boolean {
  if (file.status === 'added' || kind === 'docs' || kind === 'generated') return false;
  return (
    kind === file.kind && (folderOf(companion) === folderOf(file.path) || endingOf(companion) === endingOf(file.path))
  );
}

function canFollow(companion: string, kind: FileKind, file: ClassifiedFile): boolean {
  // These have rules of their own.
  if (kind === 'test' || kind === 'lockfile') return false;
  // Docs follow code, so a fix to the docs alone leaves no code behind.
  if (file.kind === 'docs') return kind === 'docs' || kind === 'generated';
  // Every language changes when a message is added, but one translation is mended alone.
  if (TRANSLATIONS.test(file.path) && !ENGLISH.test(file.path)) return kind === 'generated';
  // Workflows change together when an action that they share is updated.
  if (file.kind === 'ci') return kind !== 'ci';
  return companion !== file.path;
}
