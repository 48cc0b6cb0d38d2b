import type { Node } from 'web-tree-sitter';

type MaybeNode = Node | null | undefined;

export function field(node: MaybeNode, name: string): Node | undefined {
  return node?.childForFieldName(name) ?? undefined;
}

/** Whether `node` is the field `name` of `parent`. */
export function isField(parent: MaybeNode, name: string, node: Node): boolean {
  return parent?.childrenForFieldName(name).some((child) => child.id === node.id) ?? false;
}

export function childOfType(node: MaybeNode, ...types: string[]): Node | undefined {
  return node?.children.find((child) => types.includes(child.type));
}

/** The named children, without comments. */
export function partsOf(node: MaybeNode): Node[] {
  return node?.namedChildren.filter((child) => !child.isExtra) ?? [];
}

/** The nearest ancestor of one of the types. */
export function enclosing(node: Node, types: string[]): Node | undefined {
  let ancestor = node.parent;
  while (ancestor && !types.includes(ancestor.type)) ancestor = ancestor.parent;
  return ancestor ?? undefined;
}

export function lineOf(node: Node): number {
  return node.startPosition.row + 1;
}

/** The text of a name that may stand in quotes. */
export function unquoted(node: Node): string {
  return node.text.replace(/^['"`]|['"`]$/g, '');
}
