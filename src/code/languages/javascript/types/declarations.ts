import type { Node } from 'web-tree-sitter';
import { enclosing } from '../../../syntax/nodes.js';
import { outlineOf } from '../../../syntax/outline.js';
import type { Graph } from '../../../uses/modules/graph.js';
import { type Names, namesIn } from '../../../uses/names.js';

export const TYPE_DECLARATIONS = ['interface_declaration', 'type_alias_declaration', 'enum_declaration'];
/** Of the files that may hold TypeScript. */
export const TYPED_EXTENSIONS = ['ts', 'tsx', 'mts', 'cts', 'vue', 'svelte'];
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

export async function declarationAt(path: string, name: string, graph: Graph): Promise<Declaration | undefined> {
  const names = await namesIn(path, graph.codebase);
  if (!names) return undefined;
  const nodes = outlineOf(names.file).definitions.flatMap((each) => (each.name === name ? each.value : []));
  return declare(nodes, names, graph);
}

/** The type that a name means, in its own file, through imports, or in a declaration file of global types. */
export async function findDeclaration(name: Node, scope: Scope): Promise<Declaration | undefined> {
  const { graph, names } = scope;
  const access = names.dialect.accessOf(name);
  const bound = await findBinding(access?.object ?? name, scope, access?.member.text);
  const nodes = bound?.identifiers.flatMap(({ parent }) => parent ?? []) ?? [];
  if (bound) return declare(nodes, bound.names, graph);
  if (access) return declarationAt(names.file.path, name.text, graph);
  return names.bindingOf(name) ? undefined : (await readGlobals(graph)).get(name.text);
}

/** The identifiers that declare what `name`, or the `member` of a module that it names, stands for. */
export async function findBinding(name: Node, { graph, names }: Scope, member?: string) {
  const source = names.importOf(name);
  if (!source) {
    const identifiers = member ? undefined : names.bindingOf(name)?.declarations;
    return identifiers && { identifiers, names };
  }
  const home =
    !(source.name && member) && (await graph.homeOf({ ...source, name: source.name ?? member }, names.file.path));
  const there = home && (await namesIn(home.path, graph.codebase));
  if (!there) return undefined;
  const isTopLevel = (node: Node) => there.dialect.scopeOf(node)?.id === there.file.root.id;
  return { identifiers: there.occurrences(home.name).filter(isTopLevel), names: there };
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
      const names = !/^(import|export)\b/m.test(text) && (await namesIn(path, codebase));
      if (!names) continue;
      for (const { name } of outlineOf(names.file).definitions) {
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
