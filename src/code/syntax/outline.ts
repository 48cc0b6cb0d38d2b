import type { Node } from 'web-tree-sitter';
import { cached } from '../../helpers/lazy.js';
import type { SymbolChange } from '../../model/symbols.js';
import { field, lineOf } from './nodes.js';
import type { ParsedFile } from './parse.js';
import type { Surface } from './surface.js';
import type { Declared } from './syntax.js';

export interface Definition {
  /** Qualified by its owner, as in `Cart.total`. */
  name: string;
  owner?: string;
  kind: SymbolChange['kind'];
  exported: boolean;
  line: number;
  /** All of it, with `export` and decorators. */
  node: Node;
  /** What holds its parameters and members. */
  value: Node;
  body?: Node;
  keyword?: string;
}

export interface Outline {
  /** In source order, owners before their members. Overloads share a name. */
  definitions: Definition[];
  surface?: Surface;
  /** The names by which other files import a top-level definition. */
  importedAs(name: string): string[];
}

interface Surroundings {
  owner?: { name: string; node: Node; exported: boolean; kind: Declared['kind'] };
  prefix?: Node;
}

const outlines = new WeakMap<ParsedFile, Outline>();

/** The symbols of a file, without looking into function bodies. */
export function outlineOf(file: ParsedFile): Outline {
  return cached(outlines, file, () => readOutline(file));
}

/** The innermost definition that holds a node and passes the test. */
export function definitionAround(file: ParsedFile, node: Node, test: (definition: Definition) => boolean) {
  return outlineOf(file).definitions.findLast(
    (each) => each.node.startIndex <= node.startIndex && test(each) && node.endIndex <= each.node.endIndex,
  );
}

function readOutline({ root, syntax }: ParsedFile): Outline {
  const surface = syntax.modules?.surface(root);
  const exportNames = new Map<string, string[]>();
  for (const [name, origin] of surface?.names ?? []) {
    if ('local' in origin) exportNames.set(origin.local, [...(exportNames.get(origin.local) ?? []), name]);
  }
  const importedAs = (name: string) => (surface ? (exportNames.get(name) ?? []) : [name]);
  const definitions: Definition[] = [];

  function visit(parent: Node, around: Surroundings): void {
    for (const node of parent.namedChildren) {
      const { type } = node;
      const entry = syntax.declarations[type];
      if (entry) {
        const found = typeof entry === 'string' ? [{ kind: entry }] : entry(node);
        for (const declared of found) define(node, declared, around);
      } else if (syntax.prefixes?.includes(type)) {
        const several = node.children.some((child) => child.type === ',');
        visit(node, { owner: around.owner, prefix: several ? undefined : (around.prefix ?? node) });
      } else if (type === 'ERROR' || syntax.groups?.includes(type)) visit(node, { owner: around.owner });
    }
  }

  function define(declaration: Node, declared: Declared, { owner, prefix }: Surroundings): void {
    const own = declared.name ?? field(declaration, 'name')?.text;
    if (own === undefined || (owner?.kind === 'constant' && declared.kind === 'constant')) return;
    const node = prefix ?? declaration;
    const value = declared.value ?? declaration;
    const body = declared.body ?? field(value, 'body');
    const ownerName = declared.owner ?? owner?.name;
    const name = ownerName ? `${ownerName}.${own}` : own;
    const reachable = ownerName
      ? (owner?.exported ?? syntax.isPublic(node, ownerName, undefined))
      : importedAs(own).length > 0;
    const exported = reachable && syntax.isPublic(node, own, owner?.node);
    const { kind, keyword } = declared;
    if (kind !== 'extension' && kind !== 'namespace') {
      const callable = owner?.kind === 'namespace' ? 'function' : 'method';
      const actual = owner && (kind === 'function' || kind === 'method') ? callable : kind;
      const line = lineOf(field(declaration, 'name') ?? declaration);
      definitions.push({
        name,
        owner: ownerName || undefined,
        kind: actual,
        exported,
        line,
        node,
        value,
        body,
        keyword,
      });
    }
    if (!body || kind === 'function' || kind === 'method' || (kind === 'constant' && body.id !== value.id)) return;
    visit(body, { owner: { name, node: declaration, exported, kind } });
  }

  visit(root, {});
  return { definitions, surface, importedAs };
}
