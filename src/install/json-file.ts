import { readFileSync } from 'node:fs';
import { isNode } from '../code/data/values.js';
import { isFile, writeBytes } from '../package/files.js';
import { propertyOf } from './json-edit.js';

/** The file's exact text, or undefined unless it holds a JSON object. */
export function readJsonText(path: string): string | undefined {
  const text = isFile(path) ? readFileSync(path, 'utf8') : '';
  return isNode(propertyOf(text, [])) ? text : undefined;
}

/** Says whether the file changed. One that holds no JSON object is left alone. */
export function editJsonFile(path: string, edit: (text: string) => string): boolean {
  const before = readJsonText(path);
  const after = before === undefined ? before : edit(before);
  if (after === undefined || after === before) return false;
  writeBytes(path, Buffer.from(after).toString('latin1'));
  return true;
}
