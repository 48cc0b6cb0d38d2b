import { snakeCase } from 'change-case';
import type { Codebase } from '../../../code/codebase.js';
import { languageInfoOf } from '../../../code/languages/index.js';
import { lex } from '../../../code/lexer.js';
import type { Source } from '../../../code/source.js';
import { isField, lineOf } from '../../../code/syntax/nodes.js';
import { type Definition, definitionAround, outlineOf } from '../../../code/syntax/outline.js';
import type { ParsedFile } from '../../../code/syntax/parse.js';
import { listUses } from '../../../code/uses/index.js';
import { startSearch } from '../../../code/uses/search.js';
import { fold, isUsual, type Named, type Weight, weighSpelling } from '../../../code/uses/spellings.js';
import type { Target, Use } from '../../../code/uses/use.js';
import { hasWord, lastPart, wordOffsets } from '../../../code/words.js';
import { groupBy } from '../../../helpers/groups.js';
import { addedLines } from '../../../helpers/hunks.js';
import { extensionOf } from '../../../helpers/paths.js';
import { counted } from '../../../helpers/text.js';
import type { StaleReference } from '../../../model/references.js';
import type { Incompatibility } from '../../../model/symbols.js';
import type { RepositoryContext } from '../../collector.js';

const MOST_NAMES = 100;
const DEEPEST_BASE = 4;

interface LostName extends Incompatibility, Target {
  named: Named;
  /** With its owner. */
  whole: string;
}

/** A name's only definition went, and code still spells it. In a language without `byName` that is only `skipped`. */
export async function findStaleByName(
  losses: Incompatibility[],
  context: RepositoryContext,
): Promise<StaleReference[]> {
  const codebase = context.code.after;
  const all = losses.flatMap(toLostName);
  if (all.length > MOST_NAMES)
    context.skip(`${counted(all.length - MOST_NAMES, 'removed name')} past the limit of ${MOST_NAMES}`);
  const search = startSearch<LostName>(codebase);
  const targets = all.slice(0, MOST_NAMES);
  const uses = groupBy(await listUses(targets, search), ({ target }) => target);
  const templates = await openTemplates(targets, codebase);
  const found: StaleReference[] = [];
  // Where the search stopped early, a definition may lie in the rest.
  for (const target of targets.filter((each) => !search.unfinished.has(each))) {
    const stale = await judge(target, uses.get(target) ?? [], templates, context);
    if (stale && found.push(stale)) context.confirm([...found]);
  }
  return found;
}

function toLostName(loss: Incompatibility): LostName[] {
  const { path, name, member, kind, overrides } = loss;
  const word = member ?? lastPart(name);
  const owner = member ? lastPart(name) : name.split('.').at(-2);
  const isConstructor = word === owner || word === 'initialize' || word.startsWith('__');
  if (!kind || overrides || isConstructor || !/^[A-Za-z_]\w*[?!]?$/.test(word)) return [];
  const target = member && kind === 'method' ? { name, members: [member] } : { name: word };
  return [{ ...loss, ...target, named: { path, owner, word, kind }, whole: member ? `${name}.${member}` : name }];
}

async function judge(
  target: LostName,
  uses: Use[],
  templates: Source[],
  context: RepositoryContext,
): Promise<StaleReference | undefined> {
  const { path, line, breach, whole } = target;
  const file = context.files.find((each) => each.path === path);
  const former = (await context.code.before.read(file?.oldPath ?? path)) ?? '';
  const named = { ...target.named, namespace: /^(?:package|namespace) ([\w.\\]+)/m.exec(former)?.[1] };
  const codebase = context.code.after;
  const spellings = [
    ...uses.filter(({ role }) => role !== 'declaration').map((use) => toSpelling(use, named)),
    ...findInTemplates(named, templates),
  ];
  const weighed = spellings.map((each) => ({ ...each, weight: weighSpelling(named, each) }));
  const weighing = (...weights: Weight[]) => weighed.filter(({ weight }) => weights.includes(weight));
  if (!weighed.some(({ weight }) => weight) || (await mayBeProvided(named, uses, context))) return undefined;

  const rivals = uses.filter(({ role }) => role === 'declaration');
  const bases = named.owner ? await basesOf(path, named.owner, codebase) : 'none';
  const isUnclear =
    !uses.every(({ file }) => file.syntax.byName) ||
    (rivals.length > 0
      ? bases !== 'none' || rivals.some((rival) => mayStandIn(rival, named))
      : bases === 'foreign' && breach.type === 'removed' && isUsual(named.word));
  const stale = isUnclear ? [] : rivals.length > 0 ? weighing('shown') : weighing('shown', 'likely');
  if (stale.length === 0) {
    // A method that moved up to a base class is the ordinary case, and nothing to speak of.
    if (rivals.length === 0) context.skip(`${whole} went and is still named, but that may mean something else`, path);
    return undefined;
  }
  const locations = stale.map((each) => ({ path: each.path, line: each.line }));
  // A Java import names the file, whose loss is then the one cause.
  if (path.endsWith('.java') && !named.owner && file && stale.some(({ role }) => role === 'import')) {
    const name = file.oldPath ?? path;
    if (file.status === 'deleted') return { subject: 'file', path, name, breach: { type: 'removed' }, uses: locations };
    if (file.status === 'renamed')
      return { subject: 'file', path, name, breach: { type: 'moved', to: path }, uses: locations };
  }
  return { subject: 'export', path, line, name: whole, breach, uses: locations };
}

function toSpelling({ file, node, role }: Use, { word }: Named) {
  const around = definitionAround(file, node, ({ kind }) => kind !== 'constant');
  const isFunction = around?.kind === 'method' || around?.kind === 'function';
  const owner = isFunction ? around.owner : around?.name;
  const within = { text: isFunction ? around.node.text : '', owner: owner && lastPart(owner) };
  return { path: file.path, text: file.text, offset: node.endIndex - word.length, line: lineOf(node), role, within };
}

/** A definition that is no symbol: one in a function or a test module, an enum's member, or another name for an import. */
function isMinorDefinition({ file, node, role }: Use): boolean {
  const type = node.parent?.type ?? '';
  const declares =
    type in file.syntax.declarations || /^enum_(variant|constant|case|member)|^type_parameter/.test(type);
  return (
    role !== 'declaration' && ((declares && isField(node.parent, 'name', node)) || isField(node.parent, 'alias', node))
  );
}

async function openTemplates(targets: LostName[], codebase: Codebase): Promise<Source[]> {
  const words = targets.flatMap(({ path, named }) => (languageInfoOf(path)?.usedFrom ? named.word : []));
  const extensions = new Set(targets.flatMap(({ path }) => languageInfoOf(path)?.usedFrom ?? []));
  const sources = await Promise.all((await codebase.search(words, [...extensions])).map(codebase.open));
  return sources.filter((source) => source !== undefined);
}

/** In a template only what follows a dot or starts a call is plainly code. */
function findInTemplates({ path, word }: Named, templates: Source[]) {
  const extensions = languageInfoOf(path)?.usedFrom;
  return templates.flatMap((source) => {
    const { text } = source;
    if (!extensions?.includes(extensionOf(source.path)) || !text.includes(word)) return [];
    const regions = lex(source.path, text);
    const isCode = (at: number) =>
      /(\w\.|->|<%=? )$/.test(text.slice(Math.max(0, at - 4), at)) || text[at + word.length] === '(';
    const isKey = (at: number) =>
      /\bt\W+[\w.]*$/.test(text.slice(Math.max(0, at - 100), at)) || /^[?!-]/.test(text[at + word.length] ?? '');
    return [...wordOffsets(text, word)]
      .filter((at) => regions.kindAt(at) === 'code' && isCode(at) && !isKey(at))
      .map((offset) => ({ path: source.path, text, offset, line: source.lineAt(offset), role: 'guess' }));
  });
}

/** By the language itself, by a macro or annotation, by a field or a column, or by a dependency that the change adds. */
async function mayBeProvided(
  { path, word, owner }: Named,
  uses: Use[],
  { code, files }: RepositoryContext,
): Promise<boolean> {
  const [own, some] = [await code.after.parse(path), uses[0]?.file];
  const { provided = '', generates, mayBeGenerated = () => true, mayDefine } = (own ?? some)?.syntax.byName ?? {};
  if (hasWord(provided, word) || (owner && own && generates?.test(own.text) && mayBeGenerated(word, own.text)))
    return true;
  if (uses.some(({ file, node }) => hasWord(file.doubtful, word) || mayDefine?.(node, file.path === path))) return true;
  if (uses.some(isMinorDefinition)) return true;
  const stem = word.replace(/[?!]$/, '');
  if (path.endsWith('.rb')) {
    const schemas = (await code.after.files()).named('schema.rb').map(code.after.read);
    const made = [`:${stem}`, `"${stem}"`, `${stem}:`];
    if ((await Promise.all(schemas)).some((text) => text?.includes(`"${stem}"`))) return true;
    if (stem !== word && made.some((each) => hasWord(own?.text ?? '', each))) return true;
  }
  const declared = files.filter(({ kind }) => kind === 'manifest').flatMap(addedLines);
  return !owner && declared.some(({ text }) => fold(text).includes(fold(word)));
}

/** Another part of the same class, an extension method, a trait's method or a free function. */
function mayStandIn({ file, node }: Use, { owner, word }: Named): boolean {
  const rival = outlineOf(file).definitions.find(({ name, line }) => line === lineOf(node) && lastPart(name) === word);
  const isLent = /^[^{]*\(this /.test(rival?.node.text ?? '') || rival?.node.parent?.parent?.type === 'trait_item';
  return !owner || !rival?.owner || lastPart(rival.owner) === owner || isLent;
}

/** Whether a class extends or mixes in anything, and if so whether all of that lies in the repository. */
async function basesOf(path: string, name: string, codebase: Codebase, depth = 0): Promise<'none' | 'own' | 'foreign'> {
  const file = await codebase.parse(path);
  const definition = file && outlineOf(file).definitions.find((each) => lastPart(each.name) === name);
  if (!file || !definition) return path.endsWith('.rs') ? 'none' : 'foreign';
  const { classes, interfaces } = readBases(file, definition);
  // A module's methods run in whatever includes it.
  const isMixedIn = /^(module|trait_declaration)$/.test(definition.value.type);
  for (const base of classes) {
    const names = [base, snakeCase(base)].map((stem) => `${stem}.${extensionOf(path)}`);
    const [home] = names.flatMap((await codebase.files()).named);
    if (!home || depth === DEEPEST_BASE || (await basesOf(home, base, codebase, depth + 1)) === 'foreign')
      return 'foreign';
  }
  return classes.length > 0 || interfaces || isMixedIn ? 'own' : 'none';
}

function readBases(
  { path, text }: ParsedFile,
  { value, body }: Definition,
): { classes: string[]; interfaces: boolean } {
  if (path.endsWith('.rs')) return { classes: [], interfaces: false };
  const header = text
    .slice(value.childForFieldName('name')?.endIndex, body?.startIndex)
    .replace(/(?<=^|\w)<.*?>+|\(.*?\)/gs, '');
  const [extended = '', implemented] = header.split(/\bimplements\b|\bwhere\b/);
  const mixed = body?.text.match(/^\s*(?:include|extend|prepend|use) [A-Z].*/gm) ?? [];
  const names = [extended, ...mixed].join(' ').match(/\b[A-Z]\w*\b(?![.:\\])/g) ?? [];
  const classes = names.filter((each) => !/^I[A-Z][a-z]/.test(each));
  return { classes, interfaces: implemented !== undefined || names.length > classes.length };
}
