import { renameSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { PREPEND_SCRIPT } from 'simple-git-hooks';
import { namesShell } from '../../helpers/text.js';
import { isPresent, readBytes, writeBytes } from '../../package/files.js';
import { NEARBY_CALL } from './call-lines.js';

const CREATED = '#!/bin/sh\n# Created by `change-facts install`.\n';
const MOVED = '.before-change-facts';
// The comment also keeps a CR at the end of the line from becoming part of a word.
const LABEL = ' # added by `change-facts install`';
const ADDED_LINES = /^.* # added by `change-facts install`\r?\n|^\[ -f "\$0\.change-facts" \] && .*\n/gm;
// Husky 8 runs the whole script a second time from the line that loads it.
const OPENING = /^(?:#!.*\r?\n)?(?:(?:#.*\r?\n|\r?\n)*\. .*husky\.sh"?\r?\n)?/;

/** Adds one line to a script that belongs to the team or to another tool. It goes first: the rest may `exit`. */
export function addCall(file: string, call: string): void {
  let script = readBytes(file) ?? CREATED;
  if (!isShellScript(script)) {
    renameSync(file, file + MOVED);
    script = CREATED + movedCall(file);
  }
  const at = OPENING.exec(script)?.[0].length ?? 0;
  writeBytes(file, `${script.slice(0, at)}${call}${LABEL}\n${script.slice(at)}`, 0o755);
}

/** Takes out what `addCall` added, or what a hook manager copied from its config. Says whether anything changed. */
export function removeCall(file: string): boolean {
  const script = readBytes(file);
  if (script === undefined) return false;
  const rest = script.replace(ADDED_LINES, '').replace(`${NEARBY_CALL}; `, '').replace(NEARBY_CALL, '');
  if (rest === script) return false;
  const plain = rest.replaceAll('\r', '');
  if (plain === CREATED || withoutBlanks(plain) === withoutBlanks(PREPEND_SCRIPT)) rmSync(file);
  else if (plain === CREATED + movedCall(file) && isPresent(file + MOVED)) renameSync(file + MOVED, file);
  else writeBytes(file, rest);
  return true;
}

/** The versions of simple-git-hooks space their header differently. */
function withoutBlanks(script: string): string {
  return script.replace(/\s+/g, '');
}

function isShellScript(script: string): boolean {
  return script.startsWith('#!') ? namesShell(script) && /^.*\r?\n/.test(script) : !script.includes('\0');
}

function movedCall(file: string): string {
  return `exec "\${0%/*}/${basename(file)}${MOVED}" "$@"\n`;
}
