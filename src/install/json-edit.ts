import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { findNodeAtLocation, type Node, type ParseError, parse, parseTree } from 'jsonc-parser';
import { isNode } from '../code/data/values.js';
import { isFile, writeText } from '../package/files.js';
import { findJsonFault } from '../package/json-fault.js';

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

/** The file's exact text, or undefined unless it holds a JSON object. */
export function readJsonText(path: string): string | undefined {
  return findFileFault(path) ? undefined : readFileSync(path, 'utf8');
}

/** Why a file cannot be edited as a JSON object. */
export function findFileFault(path: string): string | undefined {
  if (!isFile(path)) return 'is not a file';
  const bytes = readFileSync(path);
  // Other bytes could not be written back.
  if (!isUtf8(bytes)) return 'is not UTF-8';
  const text = bytes.toString().replace(/^\ufeff/, ' ');
  const fault = findJsonFault(text, { comments: true, lastComma: false });
  if (fault) return `is not valid JSON (${fault.reason} at line ${fault.line})`;
  return isNode(propertyOf(text, [])) ? undefined : 'is not a JSON object';
}

/** Says whether the file changed. One that holds no JSON object is left alone. */
export function editJsonFile(path: string, edit: (text: string) => string): boolean {
  const before = readJsonText(path);
  const after = before === undefined ? before : edit(before);
  if (after === undefined || after === before) return false;
  writeText(path, after);
  return true;
}
