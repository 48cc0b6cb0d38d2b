import type { Codebase } from '../../../code/codebase.js';
import { languageOf } from '../../../code/languages/index.js';
import { lex } from '../../../code/lexer.js';
import { lineFinder } from '../../../code/lines.js';
import { isStandardModule } from '../../../code/packages/python-modules.js';
import type { Source } from '../../../code/source.js';
import { lineOf } from '../../../code/syntax/nodes.js';
import type { Graph } from '../../../code/uses/modules/graph.js';
import { dialectOf, type Names, namesIn } from '../../../code/uses/names.js';
import { hasWord, wordOffsets } from '../../../code/words.js';
import { addedLines } from '../../../helpers/hunks.js';
import { lazy } from '../../../helpers/lazy.js';
import { counted } from '../../../helpers/text.js';
import type { MissingReference } from '../../../model/references.js';
import { type EditedModule, isExcused } from './edited-module.js';

const MOST_NAMES = 100;
const MOST_OTHERS_READ = 200;
const MOST_OTHERS_PARSED = 5;
const LONGEST_LINE = 1000;
const USES = [
  // `total(`, `path.`, `TABLE[`
  /(?<![\w$.#\\/-])[A-Za-z_$][\w$]+(?=[.([])/,
  // `= LIMIT;`, `(LIMIT,`, `: Shape =`, `extends Base {`
  /(?<=(?:[=:,(|&?+*[{!@]|\b(?:new|extends|implements|return|raise|except|in|if)) ?|^\s{1,40})[A-Za-z_][\w$]+(?=[,;)}\]<]|:?$| [-+*/|&=<>?{])/,
  // `<Button`
  /(?<=<)[A-Z][\w$]+/,
];
const USE = new RegExp(USES.map(({ source }) => source).join('|'), 'g');

/** A name that a file uses and binds nowhere, since this change. */
export interface UnboundName extends MissingReference {
  path: string;
  graph: Graph;
  wasImported: boolean;
}

export async function findUnboundNames(edited: EditedModule, before: Codebase): Promise<UnboundName[]> {
  const { file, graph } = edited;
  const { path, oldPath = path } = file;
  const { dropped, added } = listCandidates(edited);
  const names = dropped.length + added.length > 0 && (await namesIn(path, graph.codebase));
  const unbound = names ? [...dropped, ...added].filter((each) => isUnbound(each, names)) : [];
  if (!names || unbound.length === 0) return [];
  if (graph.system.text.sharesNames(names.file.text, path, await graph.codebase.files())) return [];
  const found: UnboundName[] = [];
  for (const name of unbound) {
    const nodes = names.references(name);
    const wasImported = dropped.includes(name);
    // The text may have shown an import that stood in a comment or a string.
    if (wasImported && !(await namesIn(oldPath, before))?.imports().some(({ local }) => local === name)) continue;
    const uses = nodes.map((node) => ({ path, line: lineOf(node) }));
    if (!nodes.some((node) => isExcused(names.file, node)))
      found.push({ subject: 'name', name, uses, path, graph, wasImported });
  }
  return found;
}

/**
 * Those that are no globals, and that this file used to import, others export or import, or Python brings.
 * One search serves all.
 */
export async function keepThoseToImport(unbound: UnboundName[], codebase: Codebase): Promise<MissingReference[]> {
  if (unbound.length > MOST_NAMES)
    codebase.skip(`${counted(unbound.length - MOST_NAMES, 'unbound name')} past the limit of ${MOST_NAMES}`);
  const wanted = unbound.slice(0, MOST_NAMES);
  const extensions = new Set(wanted.flatMap(({ graph }) => graph.system.links.extensions));
  const paths = await codebase.search(
    wanted.map(({ name }) => name),
    [...extensions],
  );
  const sources = (await Promise.all(paths.map(codebase.open))).filter((source) => source !== undefined);
  const found: MissingReference[] = [];
  for (const { subject, name, uses, path, graph, wasImported } of wanted) {
    const others = sources.filter(
      (each) => each.path !== path && languageOf(each.path) === languageOf(path) && hasWord(each.text, name),
    );
    const elsewhere = await readElsewhere(name, others, graph);
    const isStandard = languageOf(path) === 'python' && !name.startsWith('_') && isStandardModule(name);
    if (elsewhere === 'imported' || ((wasImported || isStandard) && !elsewhere)) found.push({ subject, name, uses });
  }
  return found;
}

/** By the text: names whose import went, and names that only added lines hold and nothing seems to declare. */
function listCandidates({ file, text, imports, formerImports, graph }: EditedModule) {
  const { builtins } = dialectOf(file.path);
  const imported = new Set(imports.map(({ local }) => local));
  const lines = addedLines(file).filter((line) => line.text.length < LONGEST_LINE);
  const isAdded = new Set(lines.map(({ number }) => number));
  const regions = lazy(() => lex(file.path, text));
  const lineAt = lineFinder(text);
  const isOpen = (name: string | undefined): name is string => !!name && !imported.has(name) && !builtins.has(name);
  const around = (name: string) =>
    [...wordOffsets(text, name)]
      .map((at) => ({
        at,
        before: text.slice(Math.max(0, at - 300), at),
        after: text.slice(at + name.length, at + 300),
      }))
      .filter(({ before }) => !/(?:(?<!\.)\.|\bfrom )$/.test(before.slice(-6)));
  // The lexer takes a `${…}` of several lines for part of its string.
  const isCode = ({ at, before }: { at: number; before: string }) =>
    regions().kindAt(at) === 'code' ||
    before.lastIndexOf('${') > Math.max(before.lastIndexOf('}'), before.lastIndexOf('`'));
  const { declares } = graph.system.text;

  const dropped = [...new Set(formerImports.map(({ local }) => local))]
    .filter(isOpen)
    .filter((name) => !graph.system.text.seemsToExport(text, name) && around(name).some(isCode));
  const added = [...new Set(lines.flatMap((line) => line.text.match(USE) ?? []))].filter(isOpen).filter((name) => {
    const places = dropped.includes(name) ? [] : around(name);
    const isKnown = places.some(
      (each) => (!isAdded.has(lineAt(each.at)) || declares(each.before, each.after)) && isCode(each),
    );
    return !isKnown && places.some(isCode);
  });
  return { dropped, added };
}

function isUnbound(name: string, { file, dialect, occurrences, references }: Names): boolean {
  if (references(name).length === 0 || hasWord(file.doubtful, name)) return false;
  const isGuarded = [`typeof ${name} ===`, `typeof ${name} !==`, `global ${name}`, `$: ${name}`].some((each) =>
    hasWord(file.text, each),
  );
  const listed = file.text.match(/\/\* ?globals? [^*]*/g)?.join() ?? '';
  return !isGuarded && !hasWord(listed, name) && !occurrences(name).some((node) => dialect.scopeOf(node));
}

/** What other files show of a name: that it needs no import, or that they export or import it. */
async function readElsewhere(
  name: string,
  others: Source[],
  { codebase, system }: Graph,
): Promise<'global' | 'imported' | undefined> {
  if (others.some(({ path, text }) => system.text.makesGlobal(text, name, path))) return 'global';
  const read = others.slice(0, MOST_OTHERS_READ);
  const binds = ({ text }: Source) =>
    system.text.seemsToExport(text, name) || system.text.imports(text).some(({ local }) => local === name);
  const silent = read.filter((source) => !binds(source));
  // Two other files that do without an import are a habit. One may be the same slip.
  let habit = 0;
  for (const { path } of silent.slice(0, MOST_OTHERS_PARSED)) {
    const names = await namesIn(path, codebase);
    if (names && isUnbound(name, names) && !system.text.sharesNames(names.file.text, path, await codebase.files()))
      habit++;
  }
  if (habit > 1) return 'global';
  return silent.length < read.length ? 'imported' : undefined;
}
