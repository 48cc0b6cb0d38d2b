import { isExample, isScript } from '../../code/paths/roles.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { FileKind } from '../../model/files.js';
import type { Action, DetailedHighlight, Topic } from '../../model/highlights.js';
import { changesOnlyBlanks } from './files.js';
import { mostRelevant, type Relevance } from './relevance.js';

type Weights = Partial<Record<Action, number>> & { any: number };

/** What a reviewer needs to know first. Only the order of these numbers matters. */
const WEIGHTS: Record<Topic, Weights> = {
  version: { any: 95 },
  changelog: { any: 90 },
  route: { any: 86 },
  api: { any: 85, changed: 70 },
  command: { any: 84 },
  flag: { any: 83 },
  migration: { any: 80 },
  test: { any: 72 },
  export: { any: 66, renamed: 74, changed: 56, removed: 55, moved: 54 },
  contract: { any: 65 },
  variable: { any: 64 },
  setting: { any: 62 },
  edit: { any: 60, moved: 53 },
  dependency: { any: 58, changed: 62.5 },
  runtime: { any: 57, changed: 62.5 },
  image: { any: 57 },
  symbol: { any: 52, added: 55.5, renamed: 63, changed: 56 },
  message: { any: 51 },
  heading: { any: 61, changed: 50, removed: 49 },
  comment: { any: 45 },
  file: { any: 48, added: 53, changed: 20, tidied: 21 },
};
const BREAKING = 1000;
/** Among what breaks, what is gone comes before what changed. */
const GONE = 20;
const MINOR = -1000;
/** For what comes from other files than those that the change is about, such as the settings of CI beside code. */
const ASIDE = -35;
/** For an edit that was made in so many places that it is the story. */
const [SWEEPING, SWEEPING_FROM] = [18, 8];
/** For a repeated edit that makes up less than this share of the changed lines. */
const [INCIDENTAL, INCIDENTAL_BELOW] = [-10, 0.15];
const MAJOR_UPGRADE = 3;
/** Among many new tests, no single title says what the change does as well as a new export's name. */
const [DETAILS, DETAILS_FROM] = [-7, 8];
/** Among definitions that came or went, those of this many characters come first. */
const [LARGE, LARGE_FROM] = [0.25, 300];
const NEW_SIGNATURE = 5;
/** For a definition of which nothing is known but that it was edited, and a package that only a lockfile names. */
const [UNEXPLAINED, INDIRECT] = [-10, -20];
/** New types and constants mostly serve a new function. */
const SUPPORTING = -12;
const SUPPORTING_KINDS = ['constant', 'type', 'interface', 'enum'];

/** A change is about the first of these kinds of file that it holds. */
const MAIN_KINDS: FileKind[][] = [
  ['source', 'migration'],
  ['manifest', 'lockfile', 'ci', 'config'],
  ['test'],
  ['docs'],
];
/** Settings and tests of less than this share of the docs' lines only go along with them. */
const BESIDE_DOCS = 0.05;
/** These say what the change does, in whichever file they stand. */
const NEVER_ASIDE: Topic[] = ['changelog', 'api', 'test', 'contract'];
const MOST_COMPARED = 3000;
/** Beyond this many lines of a sort, more tell nothing. */
const MOST: Record<string, number> = { changelog: 6, comment: 2, section: 2, edited: 5, purpose: 4 };

export function rank(
  highlights: DetailedHighlight[],
  files: ClassifiedFile[],
  relevance: Relevance,
): DetailedHighlight[] {
  const kinds = new Map(
    files.map(({ path, kind }) => [path, kind === 'source' && (isScript(path) || isExample(path)) ? 'config' : kind]),
  );
  const weighed = files.filter((file) => !changesOnlyBlanks(file));
  const linesIn = (group: FileKind[]) =>
    weighed.reduce(
      (sum, file) => sum + (group.includes(kinds.get(file.path) as FileKind) ? 1 + file.additions + file.deletions : 0),
      0,
    );
  const least = (group: FileKind[]) => (group.includes('source') ? 0 : BESIDE_DOCS * linesIn(['docs']));
  const main = MAIN_KINDS.find((group) => linesIn(group) > least(group));
  const isMain = (path: string) => main?.includes(kinds.get(path) as FileKind) ?? true;
  const editsCode = highlights.some(({ kind, path = '' }) => kind !== undefined && kind !== 'constant' && isMain(path));
  const hasManyTests = highlights.filter(({ topic }) => topic === 'test').length >= DETAILS_FROM;
  const hasUpgrade = highlights.some(({ major, minor }) => major && !minor);
  const lines = linesIn(main ?? []);

  function isBeside({ topic, indirect, path = '', paths = [path] }: DetailedHighlight): boolean {
    // Code that changes along with a dependency mostly follows it.
    const leadsCode = topic === 'dependency' && !indirect && kinds.get(path) === 'manifest';
    return topic === 'version' ? editsCode : !paths.some(isMain) && !NEVER_ASIDE.includes(topic) && !leadsCode;
  }

  function weigh(highlight: DetailedHighlight): number {
    const { topic, action, breaking, minor, major, count = 0, size = 0, gained } = highlight;
    const weights = WEIGHTS[topic === 'file' && gained ? 'symbol' : topic];
    const isAside = isBeside(highlight);
    const isRepeated = topic === 'edit' && action !== 'moved' && count > 0;
    const isIncidental = isRepeated && 2 * count < INCIDENTAL_BELOW * lines;
    const isSweeping = isRepeated && count >= SWEEPING_FROM && !isAside && !isIncidental && !hasUpgrade;
    const extras = [
      breaking && BREAKING,
      breaking && action === 'removed' && GONE,
      minor && MINOR,
      isAside && ASIDE,
      isSweeping && SWEEPING,
      isIncidental && INCIDENTAL,
      isUnexplained(highlight) && UNEXPLAINED,
      highlight.indirect && INDIRECT,
      major && MAJOR_UPGRADE,
      topic === 'test' && hasManyTests && DETAILS,
      action === 'changed' && highlight.breach && NEW_SIGNATURE,
      action === 'added' && topic !== 'edit' && SUPPORTING_KINDS.includes(highlight.kind ?? '') && SUPPORTING,
      action !== 'changed' && size >= LARGE_FROM && LARGE,
    ];
    return extras.reduce((sum: number, extra) => sum + (extra || 0), weights[action] ?? weights.any);
  }

  const [told, minor] = [highlights.filter(({ minor }) => !minor), highlights.filter(({ minor }) => minor)];
  const seen = new Map<string, number>();
  const limited = byWeight(told.length > MOST_COMPARED ? told : mostRelevant(told, textOf, relevance), weigh).map(
    (highlight) => {
      const sort = sortOf(highlight);
      seen.set(sort, (seen.get(sort) ?? 0) + 1);
      if ((seen.get(sort) ?? 0) <= (MOST[sort] ?? Number.POSITIVE_INFINITY) || highlight.breaking) return highlight;
      return sort === 'purpose' ? { ...highlight, purpose: undefined } : { ...highlight, minor: true };
    },
  );
  return byWeight([...limited.map((each) => ({ ...each, aside: isBeside(each) })), ...minor], weigh);
}

function byWeight(highlights: DetailedHighlight[], weigh: (highlight: DetailedHighlight) => number) {
  const weighed = highlights.map((highlight) => ({ highlight, weight: weigh(highlight) }));
  return weighed.sort((a, b) => b.weight - a.weight).map(({ highlight }) => highlight);
}

function isUnexplained({ kind, action, gained, breach, before }: DetailedHighlight): boolean {
  return kind !== undefined && action === 'changed' && !gained && !breach && !before;
}

function sortOf(highlight: DetailedHighlight): string {
  const { topic, action, purpose, gained } = highlight;
  if (isUnexplained(highlight)) return 'unexplained';
  if (action === 'changed' && topic === 'heading') return 'section';
  if (action === 'changed' && (topic === 'export' || topic === 'symbol' || gained)) return 'edited';
  return purpose && topic !== 'heading' ? 'purpose' : topic;
}

/** Nothing for migrations, which keep the order in which they run. */
function textOf({ topic, subject, after, purpose, gained = [] }: DetailedHighlight): string {
  return topic === 'migration'
    ? ''
    : [subject, topic === 'heading' || topic === 'edit' ? after : '', purpose, ...gained].join(' ');
}
