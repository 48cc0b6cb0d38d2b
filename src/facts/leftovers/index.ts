import { posix } from 'node:path';
import { type CodeLine, lexLines, numberLines, parseLines } from '../../code/code-lines.js';
import type { Codebase } from '../../code/codebase.js';
import { foldersAbove } from '../../code/file-set.js';
import { languageInfoOf } from '../../code/languages/index.js';
import { isExample, isFixture } from '../../code/paths/roles.js';
import { ALLOW_COMMENT, removedLines } from '../../helpers/hunks.js';
import { folderOf } from '../../helpers/paths.js';
import type { HunkLine } from '../../model/change.js';
import type { FileKind } from '../../model/files.js';
import type { Leftover } from '../../model/leftovers.js';
import type { Collector, PatchContext, RepositoryContext } from '../collector.js';
import { type Examined, findLeftovers } from './find.js';
import { findPrints, type Print } from './prints.js';
import { maySignal } from './signs.js';
import { toolsOf } from './tools.js';

const KINDS: FileKind[] = ['source', 'test', 'migration', 'config', 'ci', 'manifest'];
const LONGEST_LINE = 300;
const MOST_FILES = 200;
/** Some lines are judged by a look at the whole file, and one finding stands for all of a sort. */
const MOST_LINES = 100;
const [MANY_FILES, LONG_FILE] = [10, 120];
const MOST_NEIGHBOURS = 30;
/** In a small folder, one file that prints is not yet a habit. */
const FEWEST_NEIGHBOURS = 8;
/** The share of a folder's files that have to print, for one more such print to be usual there. */
const USUAL_FROM: Partial<Record<Print['says'], number>> = {
  values: 2 / 3,
  label: 1 / 3,
  remark: 1 / 6,
};

export const leftoversCollector: Collector<Leftover[]> = {
  check: 'leftovers',
  empty: [],
  concerns(file) {
    if (file.additions === 0 || !KINDS.includes(file.kind) || !languageInfoOf(file.path)?.lexicon) return false;
    const isSuspect = suspectTest(file.path);
    const addsSuspect = file.hunks?.some((hunk) => hunk.some((line) => line.kind === '+' && isSuspect(line.text)));
    // An env example may well say "DO NOT COMMIT" of its copies.
    return Boolean(addsSuspect) && !isFixture(file.path) && !isExample(file.path) && !/\.env$/.test(file.path);
  },
  load: async () => ({ collect }),
  fromPatch: (context) =>
    examine(context).flatMap((examined) => {
      const { path, hunks = [] } = examined.file;
      return findLeftovers(
        examined,
        lexLines(
          path,
          hunks.flat().filter(({ kind }) => kind !== '-'),
        ),
      );
    }),
};

async function collect(context: RepositoryContext): Promise<Leftover[]> {
  const found = examine(context).map(async (examined) => {
    const { file } = examined;
    const source = await context.code.after.open(file.path);
    if (!source) return [];
    // Tests are long and often hold code in strings, so the lexer looks first.
    if (file.kind === 'test' && findLeftovers(examined, lexLines(file.path, numberLines(source.text))).length === 0)
      return [];
    const leftovers = findLeftovers(examined, await parseLines(source));
    const share = leftovers.some(({ says }) => says && USUAL_FROM[says])
      ? await printingShare(file.path, context.code)
      : 0;
    return leftovers.filter(({ says }) => share < ((says && USUAL_FROM[says]) ?? Number.POSITIVE_INFINITY));
  });
  return (await Promise.all(found)).flat();
}

/** The files to read, each with a test for the suspect lines that were neither moved nor rewritten from their like. */
function examine({ files, concerned, skip }: PatchContext): Examined[] {
  const addsMany = files.filter(({ status }) => status === 'added').length > MANY_FILES;
  const plain = (text: string) => text.replace(/[\s;'"`]/g, '');
  const uncommented = (text: string) => text.replace(/^\s*(?:\/\/|#)/, '');
  const removed = new Set(files.flatMap(removedLines).map(({ text }) => plain(text.slice(0, LONGEST_LINE))));
  const wanted = concerned.flatMap((file) => {
    const isSuspect = suspectTest(file.path);
    const fresh = (file.hunks ?? []).flatMap((hunk) => {
      const suspects = (kind: HunkLine['kind']) => hunk.filter((line) => line.kind === kind && isSuspect(line.text));
      const [added, gone] = [suspects('+'), suspects('-').filter(({ text }) => !/^\s*(?:\/\/|#)/.test(text))];
      return added.length > gone.length
        ? added.filter(({ text }) => ![text, uncommented(text)].some((each) => removed.has(plain(each))))
        : [];
    });
    const numbers = new Set(
      fresh.slice(0, MOST_LINES).flatMap(({ number, text }) => (text.includes(ALLOW_COMMENT) ? [] : number)),
    );
    const mayBeCopy = file.status === 'added' && (addsMany || file.additions > LONG_FILE);
    return numbers.size > 0 ? { file, mayBeCopy, isNew: ({ number }: CodeLine) => numbers.has(number) } : [];
  });
  if (wanted.length > MOST_FILES) skip(`only ${MOST_FILES} of ${wanted.length} files were read`);
  return wanted.slice(0, MOST_FILES);
}

function suspectTest(path: string): (text: string) => boolean {
  const { breakpoint, dump, print } = toolsOf(path) ?? {};
  return (text) => {
    if (text.length > LONGEST_LINE) return false;
    // `debugger // why` ends where its comment begins.
    const code = text.replace(/^\s*(?:\/\/|#) ?|\s(?:\/\/|#|\/\*) .*/g, '');
    return Boolean(breakpoint?.test(code) || dump?.test(code) || print?.test(code)) || maySignal(text);
  };
}

/** How many of the files beside it print, from 0 to 1. What a package's `bin` runs counts as all. */
async function printingShare(path: string, { before, after }: { before: Codebase; after: Codebase }): Promise<number> {
  if (await isPackageCommand(path, after)) return 1;
  const tools = toolsOf(path);
  const beside = (await before.files()).inFolder(posix.dirname(path));
  const neighbours = beside.filter((other) => other !== path && toolsOf(other) === tools).slice(0, MOST_NEIGHBOURS);
  const printing = await Promise.all(
    neighbours.map(async (other) => {
      const text = await before.read(other);
      return tools && text && findPrints(lexLines(other, numberLines(text)), tools).length > 0;
    }),
  );
  const count = printing.filter(Boolean).length;
  return count / Math.max(neighbours.length, FEWEST_NEIGHBOURS);
}

async function isPackageCommand(path: string, code: Codebase): Promise<boolean> {
  const stemOf = (file: string) => file.replace(/^(?:\.\/)?(?:(?:src|dist|lib|build)\/)?|\.\w+$/g, '');
  const manifest = foldersAbove(path)
    .map((folder) => posix.join(folder, 'package.json'))
    .find((await code.files()).has);
  if (!manifest) return false;
  const data = await (await import('../../code/data.js')).tryParseData(manifest, await code.read(manifest));
  const own = stemOf(path.slice(folderOf(manifest).length));
  return Boolean(data?.leaves().some(({ keys, value }) => keys[0] === 'bin' && stemOf(String(value)) === own));
}
