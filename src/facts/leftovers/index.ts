import { type CodeLine, lexLines, numberLines, parseLines } from '../../code/code-lines.js';
import type { Codebase } from '../../code/codebase.js';
import { languageInfoOf } from '../../code/languages/index.js';
import { isExample, isFixture } from '../../code/paths/roles.js';
import { ALLOW_COMMENT, removedLines } from '../../helpers/hunks.js';
import { folderOf } from '../../helpers/paths.js';
import type { HunkLine } from '../../model/change.js';
import type { FileKind } from '../../model/files.js';
import type { Leftover } from '../../model/leftovers.js';
import type { Collector, PatchContext, RepositoryContext } from '../collector.js';
import { findLeftovers } from './find.js';
import { findPrints } from './prints.js';
import { maySignal } from './signs.js';
import { toolsOf } from './tools.js';

const KINDS: FileKind[] = ['source', 'test', 'migration', 'config', 'ci', 'manifest'];
const LONGEST_LINE = 300;
const MOST_FILES = 200;
/** Some lines are judged by a look at the whole file, and one finding stands for all of a sort. */
const MOST_LINES = 100;
const MOST_NEIGHBOURS = 30;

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
    examine(context).flatMap(({ file, isNew }) =>
      findLeftovers(file, lexLines(file.path, file.hunks?.flat().filter(({ kind }) => kind !== '-') ?? []), isNew),
    ),
};

async function collect(context: RepositoryContext): Promise<Leftover[]> {
  const found = examine(context).map(async ({ file, isNew }) => {
    const source = await context.code.after.open(file.path);
    if (!source) return [];
    // Tests are long and often hold code in strings, so the lexer looks first.
    if (file.kind === 'test' && findLeftovers(file, lexLines(file.path, numberLines(source.text)), isNew).length === 0)
      return [];
    const leftovers = findLeftovers(file, await parseLines(source), isNew);
    const printsOnly = ({ sort, text }: Leftover) => sort === 'print' && !toolsOf(file.path)?.dump?.test(text);
    const isUsual = leftovers.some(printsOnly) && (await isAmongPrinters(file.path, context.code));
    return isUsual ? leftovers.filter((leftover) => !printsOnly(leftover)) : leftovers;
  });
  return (await Promise.all(found)).flat();
}

/** The files to read, each with a test for the suspect lines that were neither moved nor rewritten from their like. */
function examine({ files, concerned, skip }: PatchContext) {
  const plain = (text: string) => text.replace(/[\s;'"`]/g, '');
  const removed = new Set(files.flatMap(removedLines).map(({ text }) => plain(text.slice(0, LONGEST_LINE))));
  const wanted = concerned.flatMap((file) => {
    const isSuspect = suspectTest(file.path);
    const fresh = (file.hunks ?? []).flatMap((hunk) => {
      const suspects = (kind: HunkLine['kind']) => hunk.filter((line) => line.kind === kind && isSuspect(line.text));
      const [added, gone] = [suspects('+'), suspects('-').filter(({ text }) => !/^\s*(?:\/\/|#)/.test(text))];
      return added.length > gone.length ? added.filter(({ text }) => !removed.has(plain(text))) : [];
    });
    const numbers = new Set(
      fresh.slice(0, MOST_LINES).flatMap(({ number, text }) => (text.includes(ALLOW_COMMENT) ? [] : number)),
    );
    return numbers.size > 0 ? { file, isNew: ({ number }: CodeLine) => numbers.has(number) } : [];
  });
  if (wanted.length > MOST_FILES) skip(`only ${MOST_FILES} of ${wanted.length} files were read`);
  return wanted.slice(0, MOST_FILES);
}

function suspectTest(path: string): (text: string) => boolean {
  const { breakpoint, dump, print } = toolsOf(path) ?? {};
  return (text) => {
    if (text.length > LONGEST_LINE) return false;
    // `debugger // why` ends where its comment begins.
    const code = text.replace(/\s(?:\/\/|#|\/\*) .*/, '');
    return Boolean(breakpoint?.test(code) || dump?.test(code) || print?.test(code)) || maySignal(text);
  };
}

/** The file is what a package's `bin` runs, or a third of the files beside it print too. */
async function isAmongPrinters(
  path: string,
  { before, after }: { before: Codebase; after: Codebase },
): Promise<boolean> {
  const tools = toolsOf(path);
  const beside = (await before.files()).inFolder(folderOf(path).slice(0, -1) || '.');
  const neighbours = beside.filter((other) => other !== path && toolsOf(other) === tools).slice(0, MOST_NEIGHBOURS);
  const printing = await Promise.all(
    neighbours.map(async (other) => {
      const text = await before.read(other);
      return tools && text && findPrints(lexLines(other, numberLines(text)), tools).length > 0;
    }),
  );
  const count = printing.filter(Boolean).length;
  return (count >= 3 && count >= neighbours.length / 3) || (await isPackageCommand(path, after));
}

async function isPackageCommand(path: string, code: Codebase): Promise<boolean> {
  const stemOf = (file: string) => file.replace(/^(?:\.\/)?(?:(?:src|dist|lib|build)\/)?|\.\w+$/g, '');
  const manifests = (await code.files()).named('package.json').filter((each) => path.startsWith(folderOf(each)));
  const manifest = manifests.sort((a, b) => b.length - a.length)[0];
  if (!manifest) return false;
  const data = await (await import('../../code/data.js')).tryParseData(manifest, await code.read(manifest));
  const own = stemOf(path.slice(folderOf(manifest).length));
  return Boolean(data?.leaves().some(({ keys, value }) => keys[0] === 'bin' && stemOf(String(value)) === own));
}
