import { posix } from 'node:path';
import { openCodebase } from '../../code/codebase.js';
import { isGitIgnored } from '../../code/gitignore.js';
import { isShellScript } from '../../code/languages/index.js';
import type { Source } from '../../code/source.js';
import { addedLines, removedLines } from '../../helpers/hunks.js';
import { lazy } from '../../helpers/lazy.js';
import { extensionOf } from '../../helpers/paths.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { ReferenceEvidence } from '../../model/references.js';
import type { RepositoryContext } from '../collector.js';
import { canUse, mayAddUse } from './concerns.js';
import type { Loss, ReferenceKind, Use } from './kind.js';
import { findLostDefinitions, findLostFiles, type Losses } from './losses.js';

const MOST_USES_IN_FILE = 500;
const FEW_WORDS = 60;
const NO_EXTENSION = { pathspecs: ['*', ':(exclude,glob)**/*.*'] };

/** A use is broken when it resolves to nothing now. It is stale if it resolved before, and missing if it is new. */
export async function findBrokenUses(kinds: ReferenceKind[], context: RepositoryContext): Promise<ReferenceEvidence> {
  const { after } = context.code;
  const lostFiles = lazy(() => findLostFiles(context));
  const checks = await Promise.all(
    kinds.map(async (kind) => ({
      kind,
      losses: await (kind.definitions ? findLostDefinitions(kind, context) : lostFiles()),
    })),
  );
  const searching = checks.filter(({ losses }) => losses.words.length > 0);
  const lostWords = searching.flatMap(({ losses }) => losses.words);
  const extensions = [...new Set(searching.flatMap(({ kind }) => kind.users.extensions))];
  const hits = await Promise.all([
    after.search(lostWords, extensions),
    extensions.includes('sh') ? after.search(lostWords, undefined, NO_EXTENSION) : [],
  ]);
  const changed = new Map(context.files.map((file) => [file.path, file]));
  const found: ReferenceEvidence = { stale: [], missing: [] };

  for (const { kind, losses } of checks) {
    const users = context.concerned.filter(
      (file) => mayAddUse(kind, file) || (!kind.definitions && changesFolder(file)),
    );
    const paths = users.map(({ path }) => path);
    if (losses.words.length > 0) {
      const { names } = kind.users;
      const named = names ? (await after.files()).all.filter((path) => names.test(path) && after.isOwn(path)) : [];
      paths.push(...hits.flat(), ...losses.neighbours, ...named);
    }
    const words = new Set(losses.words);
    const list = [...words];
    // Splitting is the dearer test, unless very many words were lost.
    const mayHold = (name: string) => list.length > FEW_WORDS || list.some((word) => name.includes(word));
    const holdsWord = (name: string) => mayHold(name) && wordsIn(name).some((word) => words.has(word));
    const examined = [...new Set(paths)]
      .filter((path) => canUse(kind, path))
      .map(async (path) => {
        const source = await after.open(path);
        if (!source || !(extensionOf(path) || kind.users.names?.test(path) || isShellScript(path, source.text)))
          return undefined;
        return examine(source, changed.get(path), { kind, losses, words, holdsWord, context });
      });
    for (const part of await Promise.all(examined)) {
      found.stale.push(...(part?.stale ?? []));
      found.missing.push(...(part?.missing ?? []));
    }
  }
  return found;
}

interface Check {
  kind: ReferenceKind;
  losses: Losses;
  words: Set<string>;
  holdsWord(name: string): boolean;
  context: RepositoryContext;
}

function changesFolder({ path, oldPath, kind, status }: ClassifiedFile): boolean {
  return status === 'renamed' && kind !== 'generated' && posix.dirname(oldPath ?? path) !== posix.dirname(path);
}

async function examine(source: Source, file: ClassifiedFile | undefined, check: Check): Promise<ReferenceEvidence> {
  const { kind, losses, words, holdsWord, context } = check;
  const { before, after } = context.code;
  const oldPath = file?.oldPath ?? source.path;
  const hasMoved = file !== undefined && changesFolder(file);
  const added = new Set(file && mayAddUse(kind, file) ? addedLines(file).map(({ number }) => number) : []);
  const oldNames = lazy(async () => {
    const old = file?.status === 'added' ? undefined : await before.open(oldPath);
    return new Set(old ? kind.uses(old).map(({ name }) => name) : []);
  });
  const isNew = async (use: Use) =>
    !use.mayBeExternal && added.has(source.lineAt(use.offset)) && !(await oldNames()).has(use.name);
  const mayBeStale = ({ name }: Use) => hasMoved || (words.size > 0 && (/^[./]+$/.test(name) || holdsWord(name)));
  const counts = async (use: Use, loss?: Loss) =>
    kind.counts ? kind.counts(use, source, context, loss) : (await source.regions()).kindAt(use.offset) !== 'comment';

  const found: ReferenceEvidence = { stale: [], missing: [] };
  const explained = new Set<number>();
  let resolved = 0;
  for (const use of kind.uses(source)) {
    if (explained.has(use.offset) || !(mayBeStale(use) || (await isNew(use)))) continue;
    if (++resolved > MOST_USES_IN_FILE) {
      context.skip(`only its first ${MOST_USES_IN_FILE} references were followed`, source.path);
      break;
    }
    if ((await kind.resolve(use, after)) !== 'missing') continue;
    const uses = [{ path: source.path, line: source.lineAt(use.offset) }];
    const former = mayBeStale(use) ? await kind.resolve({ ...use, path: oldPath }, before) : 'missing';
    if (typeof former === 'object') {
      const ownMove = hasMoved ? losses.of({ name: oldPath, path: oldPath }) : undefined;
      // Where both ends moved, the use may have been broken by either.
      const isOwnMove = ownMove && typeof (await kind.resolve(use, before)) !== 'object';
      const loss = isOwnMove ? ownMove : losses.of(former);
      // A file that left git for `.gitignore` is still there, or is made by the build.
      if (!loss || (!isOwnMove && !kind.definitions && (await isGitIgnored(former.path, after)))) continue;
      if (!(await counts(use, loss))) continue;
      found.stale.push({ ...loss, uses });
    } else if ((await isNew(use)) && !(await wasBrokenElsewhere(use, check)) && (await counts(use))) {
      found.missing.push({ subject: kind.subject, name: use.name, uses, ...(await findUncommitted(use, check)) });
    } else continue;
    explained.add(use.offset);
  }
  return found;
}

/** `a/b-c.md` gives `a`, `b-c`, `md`, `b` and `c`. */
function wordsIn(name: string): string[] {
  return [...name.split(/[^\p{L}\p{N}_%-]+/u), ...name.split(/[^\p{L}\p{N}]+/u)];
}

/** Text that moves to another file brings its old faults along. */
async function wasBrokenElsewhere(use: Use, { kind, context }: Check): Promise<boolean> {
  for (const file of context.files) {
    const path = file.oldPath ?? file.path;
    if (!canUse(kind, path) || !removedLines(file).some(({ text }) => text.includes(use.name))) continue;
    const source = await context.code.before.open(path);
    const old = source && kind.uses(source).find(({ name }) => name === use.name);
    if (old && (await kind.resolve(old, context.code.before)) === 'missing') return true;
  }
  return false;
}

/** "Works on my machine": the definition is in the work tree, and not in the change. */
async function findUncommitted(use: Use, { kind, context }: Check): Promise<{ uncommitted?: string }> {
  const work = await context.repository.uncommitted();
  if (!work?.paths.length) return {};
  const codebase = context.code.after.remember('work tree', () => openCodebase(work.tree, () => {}, context.config));
  const definition = await kind.resolve(use, codebase);
  if (typeof definition !== 'object') return {};
  const holds = (path: string) => path === definition.path || path.startsWith(`${definition.path}/`);
  return work.paths.some(holds) ? { uncommitted: definition.path } : {};
}
