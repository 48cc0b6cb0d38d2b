import { lex } from '../../code/lexer.js';
import { addedLines } from '../../helpers/hunks.js';
import type { ChangedFile } from '../../model/change.js';
import type { SyntaxFault } from '../../model/syntax.js';

const EDIT_BLOCK = /^<{7} (?:SEARCH|ORIGINAL)\s*$/;

/** What came along from an assistant's answer: the fence around a file, or the markers of an edit that was not applied. */
export function findPastedLine(file: ChangedFile) {
  const first = file.hunks?.[0]?.find(({ kind }) => kind === '+');
  if (first?.number === 1 && /^```\w*\s*$/.test(first.text)) return first;
  return file.addsMarkers ? addedLines(file).find(({ text }) => EDIT_BLOCK.test(text)) : undefined;
}

/** A prompt may well show such markers in a string. */
export function findPastedFault(file: ChangedFile, text: string): Omit<SyntaxFault, 'path'> | undefined {
  const line = findPastedLine(file);
  if (!line) return undefined;
  const offset = text.split('\n', line.number - 1).join('\n').length + 1;
  const isCode = line.number === 1 || lex(file.path, text).kindAt(offset) === 'code';
  return isCode ? { line: line.number, cause: { type: 'pasted', token: line.text.trim() } } : undefined;
}
