import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import type { Codebase } from '../../code/codebase.js';
import { findDeclarations, namesIn, readImports } from '../../code/languages/go/packages.js';
import { suppliersOf } from '../../code/languages/go/types.js';
import { findGoReferences } from '../../code/languages/go/uses.js';
import { type LanguageName, languageOf } from '../../code/languages/index.js';
import type { ParsedFile } from '../../code/syntax/parse.js';
import { type Graph, MODULE_SYSTEMS, openGraph } from '../../code/uses/modules/graph.js';
import { findModuleReferences } from '../../code/uses/modules/uses.js';
import type { Names } from '../../code/uses/names.js';
import type { Reference, Target } from '../../code/uses/use.js';
import { groupBy } from '../../model/groups.js';
import { readOutline } from '../definitions.js';
import { findMemberUses } from './members.js';
import { findNamesakes } from './namesakes.js';
import type { Subject } from './subjects.js';

const CONSTRUCTOR = /\.(constructor|__init__|__new__)$/;

export interface Use {
  subject: Subject;
  file: ParsedFile;
  node: Node;
  /** `named`: it has the name, and nothing shows what it means. */
  role: 'use' | 'import' | 'named';
  /** Nothing answers to the name there. */
  dangling?: boolean;
}

export interface Aim extends Target {
  subject: Subject;
}

/** Through scopes, imports and declared types in JavaScript, Python and Go; elsewhere by name. */
export async function findAllUses(subjects: Subject[], codebase: Codebase): Promise<Use[]> {
  const uses: Use[][] = [];
  for (const [language, group] of groupBy(subjects, ({ path }) => languageOf(path))) {
    if (language === 'go') uses.push(await findGoUses(group, codebase));
    else if (language === 'javascript' || language === 'python')
      uses.push(await findModuleUses(group, language, openGraph(MODULE_SYSTEMS[language], codebase)));
    else if (language) uses.push(await findNamesakes(group, language, codebase));
  }
  return uses.flat();
}

function isMember({ name }: Subject): boolean {
  return name.replace(CONSTRUCTOR, '').includes('.');
}

function aimAt(subject: Subject): Aim {
  const { path, name, importedAs } = subject;
  return { subject, path, name: name.split('.')[0] ?? '', importedAs, pastBrokenImports: !isMember(subject) };
}

/** Callers that were not updated still name a function as it was before a rename or a move. */
function aimAtFormer(subject: Subject): Aim[] {
  const { oldPath, oldName } = subject.change ?? {};
  if (isMember(subject) || !(oldPath || oldName)) return [];
  const name = oldName ?? subject.name;
  return [{ ...aimAt(subject), path: oldPath ?? subject.path, name, importedAs: [name] }];
}

function toUse({ target, names, node, role, dangling }: Reference<Aim>): Use[] {
  return role === 'declaration' ? [] : [{ subject: target.subject, file: names.file, node, role, dangling }];
}

async function findModuleUses(subjects: Subject[], language: LanguageName, graph: Graph): Promise<Use[]> {
  const references = await findModuleReferences([...subjects.map(aimAt), ...subjects.flatMap(aimAtFormer)], graph);
  const members = await findMemberUses(
    references.filter(({ target }) => isMember(target.subject)),
    graph,
  );
  const named = await findNamesakes(subjects.filter(isMember), language, graph.codebase);
  const accessOf = ({ node }: Use) => node.parent && graph.system.dialect.accessOf(node.parent);
  const unsure: Use[] = [];
  for (const use of named) {
    const access = accessOf(use);
    const isOwn = /^(this|self|cls)$/.test(access?.object.text ?? '') && (await definesItself(use, graph.codebase));
    if (access?.member.id === use.node.id && !isOwn) unsure.push(use);
  }
  return [...references.filter(({ target }) => !isMember(target.subject)).flatMap(toUse), ...members, ...unsure];
}

/** The class around the use is another one, with its own member of that name. */
async function definesItself({ subject, file, node }: Use, codebase: Codebase): Promise<boolean> {
  const definitions = (await readOutline(file.path, codebase))[1]?.definitions ?? [];
  const owner = definitions.findLast(
    ({ kind, node: all }) => kind === 'class' && all.startIndex <= node.startIndex && node.endIndex <= all.endIndex,
  );
  const own = `${owner?.name}.${node.text}`;
  return (own !== subject.name || file.path !== subject.path) && definitions.some(({ name }) => name === own);
}

async function findGoUses(subjects: Subject[], codebase: Codebase): Promise<Use[]> {
  const functions = subjects.filter((subject) => !isMember(subject));
  const uses = (await findGoReferences(functions.map(aimAt), codebase)).flatMap(toUse);
  // References are not followed to a function that build tags define twice.
  const twins: Subject[] = [];
  for (const subject of functions) {
    const declarations = await findDeclarations(posix.dirname(subject.path), subject.name, codebase);
    if (!declarations || declarations.length > 1) twins.push(subject);
  }
  for (const use of await findNamesakes(subjects.filter(isMember), 'go', codebase)) {
    const names = await namesIn(use.file.path, codebase);
    const access = use.node.parent?.type === 'selector_expression' && names?.dialect.accessOf(use.node.parent);
    if (!names || !access || access.member.id !== use.node.id) continue;
    const suppliers = await suppliersOf(access.object, use.node.text, names, codebase);
    const type = suppliers.at(-1);
    const folder = posix.dirname(use.subject.path);
    if (suppliers.some((each) => `${each.name}.${use.node.text}` === use.subject.name && each.folder === folder))
      uses.push({ ...use, role: 'use' });
    else if (
      type ? await mayLendMethod(type, use.node.text, codebase) : !(await isPackage(access.object, names, codebase))
    )
      uses.push(use);
  }
  return [...uses, ...(await findNamesakes(twins, 'go', codebase))];
}

/** An interface may hold the subject's type, and a struct may embed it. Any other type has a member of its own. */
async function mayLendMethod(type: { folder: string; name: string }, member: string, codebase: Codebase) {
  const [declared] = (await findDeclarations(type.folder, type.name, codebase)) ?? [];
  if (!declared || declared.definition.kind === 'interface') return true;
  const own = await findDeclarations(type.folder, `${type.name}.${member}`, codebase);
  return !own?.length && declared.names.file.syntax.members?.(declared.definition.value)?.inherits !== '';
}

async function isPackage(node: Node, names: Names, codebase: Codebase): Promise<boolean> {
  return node.type === 'identifier' && (await readImports(names, codebase)).has(node.text) && !names.bindingOf(node);
}
