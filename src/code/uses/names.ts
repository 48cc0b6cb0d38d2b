import type { Node } from 'web-tree-sitter';
import { groupBy } from '../../helpers/groups.js';
import { cached, lazy, memoize } from '../../helpers/lazy.js';
import type { Codebase } from '../codebase.js';
import { go } from '../languages/go/dialect.js';
import { languageOf } from '../languages/index.js';
import { javascript } from '../languages/javascript/dialect.js';
import { python } from '../languages/python/dialect.js';
import type { ParsedFile } from '../syntax/parse.js';
import type { Import } from '../syntax/surface.js';
import { wordOffsets } from '../words.js';
import type { Dialect } from './dialect.js';

/** Answers questions about one name at a time, so that nothing walks the whole tree. */
export interface Names {
  file: ParsedFile;
  dialect: Dialect;
  /** The identifiers that spell it, which leaves out comments and strings. */
  occurrences(name: string): Node[];
  /** Those that stand for whatever has the name in their scope. */
  references(name: string): Node[];
  /** The declarations that an identifier refers to, and whether they are the file's own top-level ones. */
  bindingOf(identifier: Node): { declarations: Node[]; topLevel: boolean } | undefined;
  /** The references to what this identifier declares. */
  usesOf(declaration: Node): Node[];
  /** Every `x.name`, and every `{ name } = x`. */
  accesses(name: string): { node: Node; object: Node; member: Node }[];
  imports(): Import[];
  /** The import that an identifier refers to, provided that nothing else declares the name in that scope. */
  importOf(identifier: Node): Import | undefined;
}

const DIALECTS: Record<string, Dialect> = { go, javascript, python };
const known = new WeakMap<ParsedFile, Names>();

export function dialectOf(path: string): Dialect {
  return DIALECTS[languageOf(path) ?? ''] ?? javascript;
}

/** For JavaScript, Python and Go. */
export function namesOf(file: ParsedFile): Names {
  return cached(known, file, () => readNames(file, dialectOf(file.path)));
}

export async function namesIn(path: string, codebase: Codebase): Promise<Names | undefined> {
  const file = await codebase.parse(path);
  return file && namesOf(file);
}

/** The `a.b` of which this is the `b`. */
export function accessAt(file: ParsedFile, member: Node): { node: Node; object: Node; member: Node } | undefined {
  const node = member.parent;
  const access = node && namesOf(file).dialect.accessOf(node);
  return node && access?.member.id === member.id ? { node, ...access } : undefined;
}

function readNames(file: ParsedFile, dialect: Dialect): Names {
  const occurrences = memoize((name) =>
    [...wordOffsets(file.text, name)].flatMap((offset) => {
      const node = file.root.descendantForIndex(offset, offset + name.length);
      return node?.type.includes('identifier') && node.text === name ? [node] : [];
    }),
  );
  const declarations = memoize((name) => {
    const byScope = new Map<number, { scope: Node; nodes: Node[] }>();
    for (const node of occurrences(name)) {
      const scope = dialect.scopeOf(node);
      if (scope && !byScope.get(scope.id)?.nodes.push(node)) byScope.set(scope.id, { scope, nodes: [node] });
    }
    return byScope;
  });
  const references = memoize((name) =>
    occurrences(name).filter((node) => dialect.isReference(node) && !dialect.scopeOf(node)),
  );

  function bindingOf(identifier: Node): ReturnType<Names['bindingOf']> {
    const byScope = declarations(identifier.text);
    let found: { scope: Node; nodes: Node[] } | undefined;
    for (
      let node: Node | null = file.root;
      node && byScope.size > 0 && node.id !== identifier.id;
      node = node.childWithDescendant(identifier)
    ) {
      found = byScope.get(node.id) ?? found;
    }
    return found && { declarations: found.nodes, topLevel: found.scope.id === file.root.id };
  }

  const usesByDeclaration = memoize((name) =>
    groupBy(references(name), (node) => bindingOf(node)?.declarations[0]?.id),
  );
  const imports = lazy(() => file.syntax.modules?.imports(file.root) ?? []);

  function importOf(identifier: Node): Import | undefined {
    const { text } = identifier;
    const candidates = imports().filter(({ local }) => local === text);
    const sources = (candidates.length > 0 ? (bindingOf(identifier)?.declarations ?? []) : []).map((declaration) =>
      candidates.find(({ node }) => node.startIndex <= declaration.startIndex && declaration.endIndex <= node.endIndex),
    );
    return sources.every((source) => source && source.specifier === sources[0]?.specifier) ? sources[0] : undefined;
  }

  return {
    ...{ file, dialect, occurrences, references, bindingOf, imports, importOf },
    usesOf(declaration) {
      const first = declarations(declaration.text).get(dialect.scopeOf(declaration)?.id ?? 0)?.nodes[0];
      return (first && usesByDeclaration(declaration.text).get(first.id)) ?? [];
    },
    accesses: memoize((name) =>
      occurrences(name).flatMap((member) => {
        const object = dialect.sourceOf?.(member);
        return object ? [{ node: member, object, member }] : (accessAt(file, member) ?? []);
      }),
    ),
  };
}
