import { posix } from 'node:path';
import type { Codebase } from '../../code/codebase.js';
import { foldersAbove } from '../../code/file-set.js';
import { linkWords } from '../../code/uses/links.js';
import type { RepositoryContext } from '../collector.js';
import { isVacated } from './concerns.js';
import type { Definition, Loss, ReferenceKind } from './kind.js';

/** A definition that takes the place of another within this many lines is its new name. */
const RENAMED_WITHIN = 3;

/** What a change took away, of one kind. */
export interface Losses {
  /** Each use of something lost holds one of them. */
  words: string[];
  /** Files that may use something lost without naming it. */
  neighbours: string[];
  /** Undefined for a definition that is still there. */
  of(definition: Definition): Loss | undefined;
}

export async function findLostDefinitions(
  kind: ReferenceKind,
  { concerned, code }: RepositoryContext,
): Promise<Losses> {
  const { subject, definitions } = kind;
  const definedIn = async (codebase: Codebase, path: string) => {
    const source = await codebase.open(path);
    return source && definitions ? definitions.of(source, codebase) : [];
  };
  const lost = new Map<string, Loss>();
  const words: string[] = [];
  const files = concerned.filter((file) => definitions?.mayLose(file));
  const sides = files.map(({ path, oldPath }) =>
    Promise.all([definedIn(code.before, oldPath ?? path), definedIn(code.after, path)]),
  );
  for (const [index, [before, after]] of (await Promise.all(sides)).entries()) {
    const [gone, added] = [onlyIn(before, after), onlyIn(after, before)];
    for (const definition of gone) {
      const { name, line = 0 } = definition;
      const next = gone.length === 1 && added.length === 1 ? added[0] : undefined;
      const isRenamed = next && Math.abs((next.line ?? 0) - line) <= RENAMED_WITHIN;
      const place = { path: files[index]?.path ?? definition.path, line: isRenamed ? next.line : undefined };
      const breach = isRenamed ? ({ type: 'renamed', to: next.name } as const) : ({ type: 'removed' } as const);
      lost.set(`${definition.path}\0${name}`, { subject, name, breach, ...place });
      words.push(...(definitions?.searchWords(definition) ?? []));
    }
  }
  return { words, neighbours: [], of: ({ path, name }) => lost.get(`${path}\0${name}`) };
}

function onlyIn(these: Definition[], those: Definition[]): Definition[] {
  const names = new Set(those.map(({ name }) => name));
  return these.filter(({ name }) => !names.has(name));
}

export async function findLostFiles({ concerned, code }: RepositoryContext): Promise<Losses> {
  const moves = new Map(concerned.filter(isVacated).map(({ path, oldPath }) => [oldPath ?? path, oldPath && path]));
  if (moves.size === 0) return { words: [], neighbours: [], of: () => undefined };
  const files = await code.after.files();
  const gone = [...moves.keys()].filter((path) => !files.has(path));
  // `import '.'` names its target in no word.
  const indexFolders = new Set(gone.filter((path) => /(^|\/)index\.[jt]sx?$/.test(path)).map(posix.dirname));
  return {
    words: gone.flatMap((path) => linkWords(path, files)),
    neighbours: [...indexFolders].flatMap(files.inFolder),
    of({ path }) {
      // A package or a linked folder is no file of its own.
      const name = moves.has(path) ? path : path.replace(/\/__init__\.py$/, '');
      const inside = moves.has(name) ? name : gone.find((each) => foldersAbove(each).includes(name));
      if (!inside) return undefined;
      const movedTo = moves.get(inside);
      if (!movedTo) return { subject: 'file', name, path: inside, breach: { type: 'removed' } };
      const rest = inside.slice(name.length);
      const to = movedTo.endsWith(rest) ? movedTo.slice(0, movedTo.length - rest.length) : posix.dirname(movedTo);
      return { subject: 'file', name, path: movedTo, breach: { type: 'moved', to } };
    },
  };
}
