import type { Codebase } from '../../../code/codebase.js';
import { lex } from '../../../code/lexer.js';
import { lineFinder } from '../../../code/lines.js';
import { lineOf } from '../../../code/syntax/nodes.js';
import type { Graph } from '../../../code/uses/modules/graph.js';
import { dialectOf, type Names, namesIn } from '../../../code/uses/names.js';
import { hasWord, wordOffsets } from '../../../code/words.js';
import { addedLines } from '../../../model/hunks.js';
import { lazy } from '../../../model/lazy.js';
import type { MissingReference } from '../../../model/references.js';
import { type EditedModule, isExcused } from './edited-module.js';

const MOST_NAMES = 20;
const MOST_OTHERS_READ = 200;
const MOST_OTHERS_PARSED = 5;
const LONGEST_LINE = 1000;
const anyOf = (flags: string, ...patterns: RegExp[]) =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags);
const USED = anyOf(
  'g',
  // `total(`, `path.`, `TABLE[`
  /(?<![\w$.#\\/-])[A-Za-z_$][\w$]+(?=[.([])/,
  // `= LIMIT;`, `(LIMIT,`, `: Shape =`, `extends Base {`
  /(?<=(?:[=:,(|&?+*[{!@]|\b(?:new|extends|implements|return|raise|except|in|if)) ?|^\s{1,40})[A-Za-z_][\w$]+(?=[,;)}\]<]|:?$| [-+*/|&=<>?{])/,
  // `<Button`
  /(?<=<)[A-Z][\w$]+/,
);
/** What follows a name that is a key or a parameter, is assigned, starts a method, or is one of `a, b =`. */
const DECLARED = anyOf(
  '',
  /^\??:(?!\n)/,
  /^ ?=[^=]/,
  /^\([^()]*\)(?:: [^;\n]*)? \{/,
  /^(?:, [\w, ]+)?\)? (?:=|=>|:=) /,
);

/** Names that a file uses and binds nowhere, where the change took their import or other files show that they need one. */
export async function findUnboundNames(edited: EditedModule, before: Codebase): Promise<MissingReference[]> {
  const { file, graph } = edited;
  const { path, oldPath = path } = file;
  const { dropped, added } = listCandidates(edited);
  const names = dropped.length + added.length > 0 && (await namesIn(path, graph.codebase));
  if (!names || graph.system.text.sharesNames(names.file.text, path, await graph.codebase.files())) return [];
  const found: MissingReference[] = [];
  for (const name of [...dropped, ...added].filter((each) => isUnbound(each, names)).slice(0, MOST_NAMES)) {
    const nodes = names.references(name);
    if (nodes.some((node) => isExcused(names.file, node))) continue;
    const wasImported =
      dropped.includes(name) && (await namesIn(oldPath, before))?.imports().some(({ local }) => local === name);
    const elsewhere = await readElsewhere(name, path, graph);
    if (elsewhere !== 'global' && (wasImported || (added.includes(name) && elsewhere === 'imported')))
      found.push({ subject: 'name', name, uses: nodes.map((node) => ({ path, line: lineOf(node) })) });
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
  const offsetsOf = (name: string) =>
    [...wordOffsets(text, name)].filter((at) => text[at - 1] !== '.' || text[at - 2] === '.');
  const declares = (at: number, name: string) =>
    graph.system.text.declarers.test(text.slice(Math.max(0, at - 12), at)) ||
    DECLARED.test(text.slice(at + name.length, at + 300));
  const inCode = (offsets: number[]) => offsets.filter((at) => regions().kindAt(at) === 'code');

  const dropped = [...new Set(formerImports.map(({ local }) => local))]
    .filter(isOpen)
    .filter((name) => !graph.system.text.seemsToExport(text, name) && inCode(offsetsOf(name)).length > 0);
  const added = [...new Set(lines.flatMap((line) => line.text.match(USED) ?? []))].filter(isOpen).filter((name) => {
    const offsets = offsetsOf(name);
    const isKnown = (at: number) => !isAdded.has(lineAt(at)) || declares(at, name);
    return (
      !dropped.includes(name) &&
      !offsets.some((at) => isKnown(at) && inCode([at]).length > 0) &&
      inCode(offsets).length > 0
    );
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
  own: string,
  { codebase, system }: Graph,
): Promise<'global' | 'imported' | undefined> {
  const paths = (await codebase.search([name], system.links.extensions)).filter((path) => path !== own);
  let isImported = false;
  const silent: string[] = [];
  for (const path of paths.slice(0, MOST_OTHERS_READ)) {
    const text = (await codebase.read(path)) ?? '';
    if (system.text.makesGlobal(text, name, path)) return 'global';
    if (system.text.seemsToExport(text, name) || system.text.imports(text).some(({ local }) => local === name))
      isImported = true;
    else silent.push(path);
  }
  // Two other files that do without an import are a habit. One may be the same slip.
  let habit = 0;
  for (const path of silent.slice(0, MOST_OTHERS_PARSED)) {
    const names = await namesIn(path, codebase);
    if (names && isUnbound(name, names) && !system.text.sharesNames(names.file.text, path, await codebase.files()))
      habit++;
  }
  if (habit > 1) return 'global';
  return isImported ? 'imported' : undefined;
}
