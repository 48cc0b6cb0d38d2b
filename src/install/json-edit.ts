import { findNodeAtLocation, type Node, type ParseError, parse, parseTree } from 'jsonc-parser';

export type JsonPath = (string | number)[];

/**
 * Sets one value and moves no other byte, so that `removeProperty` gives the first text back.
 * Objects on the way are created. The text must hold a JSON object.
 */
export function setProperty(text: string, path: string[], value: unknown): string {
  const existing = nodeAt(text, path);
  if (existing) return splice(text, existing.offset, endOf(existing), JSON.stringify(value));
  const key = path.at(-1) as string;
  const parent = nodeAt(text, path.slice(0, -1));
  return parent
    ? addChild(text, parent, `${JSON.stringify(key)}: `, value)
    : setProperty(text, path.slice(0, -1), { [key]: value });
}

/** The same for one more item of a list. */
export function appendItem(text: string, path: string[], value: unknown): string {
  const list = nodeAt(text, path);
  return list ? addChild(text, list, '', value) : setProperty(text, path, [value]);
}

/** Removes a property or an item. */
export function removeProperty(text: string, path: JsonPath): string {
  const value = nodeAt(text, path);
  const child = value?.parent?.type === 'property' ? value.parent : value;
  const parent = child?.parent;
  if (!child || !parent?.children) return text;
  const index = parent.children.indexOf(child);
  const [before, after] = [parent.children[index - 1], parent.children[index + 1]];
  if (before) return splice(text, endOf(before), endOf(child), '');
  if (after) return splice(text, child.offset, after.offset, '');
  // `addChild` leaves no gap after the bracket of a parent that was there, and leaves one in a parent that it made.
  if (path.length > 1 && child.offset > parent.offset + 1) return removeProperty(text, path.slice(0, -1));
  return splice(text, child.offset, endOf(child), '');
}

/** The parsed value at `path`, or undefined where the text has none or is broken there. Comments are allowed. */
export function propertyOf(text: string, path: JsonPath): unknown {
  const node = nodeAt(text, path);
  const errors: ParseError[] = [];
  const value = node && parse(text.slice(node.offset, path.length > 0 ? endOf(node) : undefined), errors);
  return errors.length > 0 ? undefined : value;
}

function addChild(text: string, parent: Node, label: string, value: unknown): string {
  const last = parent.children?.at(-1);
  const gap = last ? text.slice(text.slice(0, last.offset).trimEnd().length, last.offset) : '';
  const indent = gap.includes('\n') ? /\n([ \t]+)\S/.exec(text)?.[1] : undefined;
  const json = JSON.stringify(value, null, indent ?? ' ').replaceAll('\n', gap);
  const at = last ? endOf(last) : parent.offset + 1;
  return splice(text, at, at, last ? `,${gap}${label}${json}` : label + json);
}

function nodeAt(text: string, path: JsonPath): Node | undefined {
  const tree = parseTree(text.replace(/^\ufeff/, ' '));
  return tree && findNodeAtLocation(tree, path);
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function splice(text: string, start: number, end: number, insert: string): string {
  return text.slice(0, start) + insert + text.slice(end);
}
