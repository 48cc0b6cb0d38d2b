import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { applyEdits, type JSONPath, modify } from 'jsonc-parser';
import { writeAtomically } from '../package/files.js';
import { findConfigFile, requireValid } from './load.js';
import { salvageConfig } from './validate.js';

/**
 * Sets one value in the config, keeping its comments and layout; an index of -1 appends, and undefined removes.
 * Gives the file's name. A config that is broken is refused and left as it is.
 */
export function editConfig(cwd: string, at: JSONPath, value: unknown): string {
  const { name, path, text, key } = findConfigFile(cwd);
  const before = text?.trim() ? text : '{}\n';
  requireValid(salvageConfig(before, name, key));
  const indent = /^[ \t]+(?=")/m.exec(before)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length, eol: '\n' };
  const after = applyEdits(before, modify(before, key ? [key, ...at] : at, value, { formattingOptions }));
  if (existsSync(path)) {
    const lineEnd = readFileSync(path).includes('\r') ? '\r\n' : '\n';
    writeAtomically(realpathSync(path), after.replaceAll('\n', lineEnd), statSync(path).mode);
  } else {
    writeAtomically(path, after);
  }
  return name;
}
