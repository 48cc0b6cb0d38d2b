import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';

/**
 * Sets one value and moves no other byte, so that `removeProperty` gives the first text back.
 * Objects on the way are created. The text must hold a JSON object.
 */
export function setProperty(text: string, path: string[], value: unknown): string {
  const existing = nodeAt(text, path);
  if (existing) return splice(text, existing.offset, endOf(existing), JSON.stringify(value));
  const key = path.at(-1) as string;
  const parent = nodeAt(text, path.slice(0, -1));
  if (!parent) return setProperty(text, path.slice(0, -1), { [key]: value });
  const last = parent.children?.at(-1);
  const gap = last ? text.slice(text.slice(0, last.offset).trimEnd().length, last.offset) : '';
  const json = JSON.stringify(value, null, gap.replace(/^\s*\n/, '') || ' ').replaceAll('\n', gap);
  const property = `${JSON.stringify(key)}: ${json}`;
  const at = last ? endOf(last) : parent.offset + 1;
  return splice(text, at, at, last ? `,${gap}${property}` : property);
}

export function removeProperty(text: string, path: string[]): string {
  const property = nodeAt(text, path)?.parent;
  const parent = property?.parent;
  if (!property || !parent?.children) return text;
  const index = parent.children.indexOf(property);
  const [before, after] = [parent.children[index - 1], parent.children[index + 1]];
  if (before) return splice(text, endOf(before), endOf(property), '');
  if (after) return splice(text, property.offset, after.offset, '');
  // `setProperty` leaves no gap after the brace of an object that was there, and leaves one in an object that it made.
  if (path.length > 1 && property.offset > parent.offset + 1) return removeProperty(text, path.slice(0, -1));
  return splice(text, property.offset, endOf(property), '');
}

/** The parsed value at `path`, or undefined where the text has none. */
export function propertyOf(text: string, path: string[]): unknown {
  const node = nodeAt(text, path);
  try {
    return node && JSON.parse(text.slice(node.offset, endOf(node)));
  } catch {
    return undefined;
  }
}

function nodeAt(text: string, path: string[]): Node | undefined {
  const tree = parseTree(text.replace(/^\ufeff/, ' '));
  return tree && findNodeAtLocation(tree, path);
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function splice(text: string, start: number, end: number, insert: string): string {
  return text.slice(0, start) + insert + text.slice(end);
}
