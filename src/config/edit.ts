import { applyEdits, type JSONPath, modify } from 'jsonc-parser';
import { ChangeFactsError } from '../model/errors.js';
import { readBytes, writeText } from '../package/files.js';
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
  // Such bytes could not be written back.
  if (before.includes('\ufffd'))
    throw new ChangeFactsError('INVALID_CONFIG', `${name} is not UTF-8, so it was left as it is; save it as UTF-8`);
  const indent = /^[ \t]+(?=")/m.exec(before)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length, eol: '\n' };
  const after = applyEdits(before, modify(before, key ? [key, ...at] : at, value, { formattingOptions }));
  writeText(path, readBytes(path)?.includes('\r') ? after.replaceAll('\n', '\r\n') : after);
  return name;
}
