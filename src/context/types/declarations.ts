import type { Node } from 'web-tree-sitter';
import { enclosing } from '../../code/syntax/nodes.js';
import type { Import } from '../../code/syntax/surface.js';
import type { Graph } from '../../code/uses/modules/graph.js';
import { type Names, readNames } from '../../code/uses/names.js';
import { readOutline } from '../definitions.js';

export const TYPE_DECLARATIONS = ['interface_declaration', 'type_alias_declaration', 'enum_declaration'];
const MOST_STEPS = 20_000;

/** A named type. There is one such object for each, so they can be compared. */
export interface Declaration {
  name: string;
  names: Names;
  nodes: [Node, ...Node[]];
}

/** Where a piece of code stands. */
export interface Scope {
  graph: Graph;
  names: Names;
  /** What the type parameters around it stand for. */
  arguments: Map<string, Written | undefined>;
  /** Shared by all that one question leads to, since types can multiply without end. */
  steps: { left: number };
}

export interface Written {
  node: Node;
  scope: Scope;
}

export function scopeIn(names: Names, graph: Graph): Scope {
  return { graph, names, arguments: new Map(), steps: { left: MOST_STEPS } };
}

export async function namesIn(path: string, { codebase, system }: Graph): Promise<Names | undefined> {
  const file = await codebase.parse(path);
  return file && codebase.remember(`names ${path}`, () => readNames(file, system.dialect));
}

export async function declarationAt(path: string, name: string, graph: Graph): Promise<Declaration | undefined> {
  const [names, [, outline]] = await Promise.all([namesIn(path, graph), readOutline(path, graph.codebase)]);
  const nodes = outline?.definitions.filter((each) => each.name === name).map(({ value }) => value);
  return names && declare(nodes ?? [], names, graph);
}

/** The type that a name means, in its own file, through imports, or in a declaration file of global types. */
export async function findDeclaration(name: Node, scope: Scope): Promise<Declaration | undefined> {
  const { graph, names } = scope;
  const access = names.dialect.accessOf(name);
  const bound = await findBinding(access?.object ?? name, scope, access?.member.text);
  if (bound)
    return declare(
      bound.identifiers.flatMap(({ parent }) => parent ?? []),
      bound.names,
      graph,
    );
  if (access) return declarationAt(names.file.path, name.text, graph);
  return names.bindingOf(name) ? undefined : (await readGlobals(graph)).get(name.text);
}

/** The identifiers that declare what `name`, or the `member` of a module that it names, stands for. */
export async function findBinding(name: Node, { graph, names }: Scope, member?: string) {
  const source = importOf(name, names, graph);
  if (!source) {
    const identifiers = member ? undefined : names.bindingOf(name)?.declarations;
    return identifiers && { identifiers, names };
  }
  const [module, wanted] = [await graph.resolve(source.specifier, names.file.path), source.name ?? member];
  const trace = module && wanted && !(source.name && member) ? await graph.trace(module, wanted) : undefined;
  const last = trace?.end === 'defined' ? trace.hops.at(-1) : undefined;
  const origin = last && (await graph.surfaceOf(last.path))?.names.get(last.name);
  const there = last && (await namesIn(last.path, graph));
  if (!there || !origin || !('local' in origin)) return undefined;
  const isTopLevel = (node: Node) => there.dialect.scopeOf(node)?.id === there.file.root.id;
  return { identifiers: there.occurrences(origin.local).filter(isTopLevel), names: there };
}

export function importOf(name: Node, names: Names, { codebase }: Graph): Import | undefined {
  const { file } = names;
  const imports = codebase.remember(`imports ${file.path}`, () => file.syntax.modules?.imports(file.root) ?? []);
  const source = imports.find(({ local }) => local === name.text);
  return source && names.bindingOf(name)?.topLevel ? source : undefined;
}

/** Any file can use it without an import. */
export function isGlobal({ names, nodes: [node] }: Declaration): boolean {
  const block = enclosing(node, ['statement_block']);
  return block ? block.previousSibling?.type === 'global' : !/^(import|export)\b/m.test(names.file.text);
}

function readGlobals(graph: Graph): Promise<Map<string, Declaration>> {
  const { codebase } = graph;
  return codebase.remember('global types', async () => {
    const globals = new Map<string, Declaration>();
    for (const path of await codebase.search(['interface', 'type'], ['d.ts'])) {
      const text = (await codebase.read(path)) ?? '';
      const names = !/^(import|export)\b/m.test(text) && (await namesIn(path, graph));
      if (!names) continue;
      for (const { name } of (await readOutline(path, codebase))[1]?.definitions ?? []) {
        const declaration = await declarationAt(path, name, graph);
        if (declaration && isGlobal(declaration)) globals.set(name, declaration);
      }
    }
    return globals;
  });
}

function declare(candidates: Node[], names: Names, { codebase }: Graph): Declaration | undefined {
  const [first, ...others] = candidates.filter(({ type }) => TYPE_DECLARATIONS.includes(type));
  const name = first?.childForFieldName('name')?.text;
  if (!first || !name) return undefined;
  return codebase.remember(`type ${first.startIndex} ${names.file.path}`, () => ({
    name,
    names,
    nodes: [first, ...others],
  }));
}
