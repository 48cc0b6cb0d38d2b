import type { Node } from 'web-tree-sitter';
import type { ParsedFile } from '../syntax/parse.js';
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
}

export function readNames(file: ParsedFile, dialect: Dialect): Names {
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

  return {
    ...{ file, dialect, occurrences, references, bindingOf },
    usesOf: (declaration) =>
      references(declaration.text).filter((node) =>
        bindingOf(node)?.declarations.some(({ id }) => id === declaration.id),
      ),
    accesses: memoize((name) =>
      occurrences(name).flatMap((member) => {
        const object = dialect.sourceOf?.(member);
        if (object) return [{ node: member, object, member }];
        const access = member.parent && dialect.accessOf(member.parent);
        return member.parent && access?.member.id === member.id ? [{ node: member.parent, ...access }] : [];
      }),
    ),
  };
}

function memoize<Value>(compute: (name: string) => Value): (name: string) => Value {
  const kept = new Map<string, Value>();
  return (name) => kept.get(name) ?? (kept.set(name, compute(name)).get(name) as Value);
}
