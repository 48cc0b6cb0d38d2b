import { LANGUAGES, languageOf } from '../../code/languages/index.js';
import { isComponent, splitComponent } from '../../code/languages/javascript/components.js';
import { type Definition, outlineOf } from '../../code/syntax/outline.js';
import { type ParsedFile, parseFile } from '../../code/syntax/parse.js';
import type { Surface } from '../../code/syntax/surface.js';
import { differsOnlyInTypes } from '../../code/syntax/types.js';
import { hasWord, lastPart } from '../../code/words.js';
import { groupBy } from '../../helpers/groups.js';
import type { ChangedFile, Repository } from '../../model/change.js';
import { UnreadableError } from '../../model/errors.js';
import { changedRegions } from './regions.js';
import { isSameCode } from './same-code.js';
import { findShapeChanges } from './shape-changes.js';
import { groupDefinitions, type Snapshot, takeSnapshot } from './snapshot.js';

export interface FileComparison {
  file: ChangedFile;
  cosmetic: boolean;
  removed: Snapshot[];
  added: Snapshot[];
  modified: [Snapshot, Snapshot][];
  surfaces: [Surface | undefined, Surface | undefined];
  /** Removed members that their owner still has as a field, or may get from a type that it extends. */
  mayRemain: Map<string, 'field' | 'inherited'>;
  /** A new line that the grammar did not understand, in a file that is sound otherwise. */
  doubtfulLine?: number;
  /** The grammar now finds an error, if only a token that is missing at the end. */
  gainsError?: boolean;
  /** Nothing changed but types, which do not run. */
  typesOnly?: boolean;
}

export async function readSides(file: ChangedFile, { before, after }: Repository): Promise<[string, string]> {
  const isNew = file.status === 'added' || file.status === 'copied';
  const [old = '', now = ''] = await Promise.all([
    isNew ? '' : before.read(file.oldPath ?? file.path),
    file.status === 'deleted' ? '' : after.read(file.path),
  ]);
  return [languageOf(file.oldPath ?? file.path) === languageOf(file.path) ? old : '', now];
}

/** Rejects with UnreadableError where either side cannot be parsed. */
export async function compareFile(
  file: ChangedFile,
  [before, after]: [string, string],
  erasesTypes = true,
): Promise<FileComparison> {
  const language = languageOf(file.path);
  const regions =
    language && !isComponent(file.path) && changedRegions(before, after, await LANGUAGES[language].syntax());
  const partial =
    regions && (await compareTexts(file, ...regions, { strict: true, erasesTypes }).catch(ignoreUnreadable));
  if (partial && standsAlone(partial, before, after)) return partial;
  const whole = await compareTexts(file, before, after, { strict: false, erasesTypes });
  if (isComponent(file.path) && splitComponent(before).markup !== splitComponent(after).markup)
    return { ...whole, cosmetic: false, typesOnly: false };
  return whole;
}

function ignoreUnreadable(error: unknown): undefined {
  if (!(error instanceof UnreadableError)) throw error;
}

/** Whether the rest of the file, with its overloads, re-exports and line numbers, can make no difference. */
function standsAlone(
  { removed, added, modified, surfaces: [old, now] }: FileComparison,
  before: string,
  after: string,
): boolean {
  const addedNames = new Set(added.map(({ name }) => name));
  const localsOnlyIn = (surface?: Surface, other?: Surface) =>
    [...(surface?.names ?? [])].flatMap(([name, origin]) =>
      'local' in origin && !other?.names.has(name) ? [origin.local] : [],
    );
  return (
    removed.length < 100 &&
    removed.every(({ name, owner, importedAs }) => !owner && importedAs.length === 0 && !hasWord(after, name)) &&
    localsOnlyIn(old, now).length === 0 &&
    localsOnlyIn(now, old).every((name) => addedNames.has(name)) &&
    added.length < 100 &&
    added.every(({ name }) => !hasWord(before, name)) &&
    modified.every(([a, b]) => a.exported === b.exported && findShapeChanges(a, b).length === 0)
  );
}

async function compareTexts(
  file: ChangedFile,
  before: string,
  after: string,
  { strict, erasesTypes }: { strict: boolean; erasesTypes: boolean },
): Promise<FileComparison> {
  const old = await parseFile(before ? (file.oldPath ?? file.path) : file.path, before).catch((error) => {
    throw error instanceof UnreadableError && after ? new UnreadableError(`the old version ${error.message}`) : error;
  });
  let now: ParsedFile | undefined;
  try {
    now = await parseFile(file.path, after, old);
    if (strict && (old.root.hasError || now.root.hasError)) throw new UnreadableError('cut in the wrong place');
    const comparison = compareTrees(file, old, now);
    if (erasesTypes && !comparison.cosmetic)
      comparison.typesOnly = file.status !== 'deleted' && differsOnlyInTypes(old, now);
    return comparison;
  } finally {
    old.root.tree.delete();
    now?.root.tree.delete();
  }
}

function findNewDoubt(old: ParsedFile, now: ParsedFile): number | undefined {
  const known = new Set(old.doubtful.split('\n').map((line) => line.trim()));
  const line = now.doubtful.split('\n').find((each) => each.trim() && !known.has(each.trim()));
  return line ? now.text.split('\n').indexOf(line) + 1 : undefined;
}

function compareTrees(file: ChangedFile, old: ParsedFile, now: ParsedFile): FileComparison {
  const edited = file.status === 'modified' || file.status === 'renamed';
  const result: FileComparison = {
    ...{ file, removed: [], added: [], modified: [], surfaces: [undefined, undefined], mayRemain: new Map() },
    doubtfulLine: findNewDoubt(old, now),
    gainsError: now.root.hasError && !old.root.hasError,
    cosmetic: edited && isSameCode(old.root, now.root, now.syntax),
  };
  if (result.cosmetic) return result;
  const [oldOutline, newOutline] = [outlineOf(old), outlineOf(now)];
  const [oldGroups, newGroups] = [groupDefinitions(oldOutline), groupDefinitions(newOutline)];
  const members = [...oldOutline.definitions, ...newOutline.definitions].filter(({ owner }) => owner);
  const memberIds = new Set(members.map(({ node }) => node.id));
  const isDoubtful = (name: string, side: ParsedFile) => hasWord(side.doubtful, lastPart(name));
  const isSame = (a: Definition, b: Definition | undefined) =>
    a.exported === b?.exported &&
    isSameCode(a.node, b.node, now.syntax, a.kind === 'interface' ? undefined : memberIds);
  const gainsConstructor = (name: string) =>
    [`${name}.constructor`, `${name}.__init__`].some((each) => newGroups.has(each) && !oldGroups.has(each));

  for (const [name, was] of oldGroups) {
    const is = newGroups.get(name);
    if (!is) {
      if (!isDoubtful(name, now)) result.removed.push(takeSnapshot(was, old, oldOutline));
    } else if (
      was.length !== is.length ||
      gainsConstructor(name) ||
      !was.every((each, index) => isSame(each, is[index]))
    ) {
      result.modified.push([takeSnapshot(was, old, oldOutline), takeSnapshot(is, now, newOutline)]);
    }
  }
  for (const [name, is] of newGroups) {
    if (!oldGroups.has(name) && !isDoubtful(name, old)) result.added.push(takeSnapshot(is, now, newOutline));
  }
  for (const [owner, lost] of groupBy(result.removed, (each) => each.owner ?? '')) {
    const value = newGroups.get(owner)?.[0].value;
    const { inherits, fields = [] } = (value && now.syntax.members?.(value)) ?? {};
    // A class that became an alias or a computed value no longer shows what it has.
    const former = oldGroups.get(owner)?.[0].value;
    const isOpaque = value && former && inherits === undefined && old.syntax.members?.(former);
    const kept = new Set(fields.map(({ name }) => `${owner}.${name}`));
    for (const { name } of lost)
      if (inherits || isOpaque || kept.has(name)) result.mayRemain.set(name, kept.has(name) ? 'field' : 'inherited');
  }
  for (const name of oldOutline.surface?.names.keys() ?? []) {
    const names = newOutline.surface?.names;
    if (!names?.has(name) && isDoubtful(name, now)) names?.set(name, { local: name });
  }
  result.surfaces = [oldOutline.surface, newOutline.surface];
  return result;
}
