import { chmodSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PREPEND_SCRIPT } from 'simple-git-hooks';
import { PROBE } from '../../model/diagnosis.js';
import { isExecutable, isPresent, readBytes, writeBytes } from '../../package/files.js';
import type { HookName } from './call-lines.js';
import { keepHook, keptFolderOf, restoreHook } from './kept-hook.js';
import { writeHook } from './write-hook.js';

// The markers are a stored format.
const BEGIN = '# change-facts begin: `change-facts uninstall` restores what was here';
const END = '# change-facts end';
const BLOCKS = /^# change-facts begin[\s\S]*?^# change-facts end\r?\n?/gm;

const SHEBANG = '#!/bin/sh\n';
const PORTABLE_SHEBANG = '#!/usr/bin/env sh\n';

// Git LFS adds its hook only to an empty place, and `git lfs track` says nothing when ours is in the way.
const LFS_FALLBACK = [
  '  elif [ -d "${0%/*}/../lfs/objects" ] && command -v git-lfs >/dev/null; then',
  '    git lfs pre-push "$@"',
];

export function isOwnHook(script: string | undefined): boolean {
  return (script ?? '').search(BLOCKS) >= 0;
}

/** Makes `file` a hook that runs `call`, and whatever was there. Says whether anything changed. */
export async function installOwnHook(file: string, name: HookName, call: string): Promise<boolean> {
  const script = readBytes(file);
  const [opening, block] = renderBlocks(name, call);
  if (script !== undefined && isOwnHook(script)) {
    const blocks = [opening, block];
    const renewed = withShebang(script, file).replace(BLOCKS, (old) => blocks.shift() ?? old);
    if (renewed === script && isExecutable(file)) return false;
    writeBytes(file, renewed);
    chmodSync(file, 0o755);
    return true;
  }
  // The hook takes its place only when it is complete, so a failure leaves the old one running.
  const staging = join(dirname(file), `.change-facts-${process.pid}`);
  try {
    await writeHook(staging, name, block);
    const written = join(staging, name);
    writeBytes(
      written,
      withShebang(readBytes(written) ?? '', file).replace('\n', () => `\n${opening}`),
    );
    if (isPresent(file)) keepHook(file, name);
    renameSync(written, file);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  return true;
}

/** Puts back what was there. Lines that someone added to our hook stay, and so does the call of the earlier hook. */
export function removeOwnHook(file: string, name: HookName): void {
  const script = readBytes(file) ?? '';
  if (script.replace(BLOCKS, '').replace(PORTABLE_SHEBANG, SHEBANG).replace(PREPEND_SCRIPT, '').trim() === '') {
    rmSync(file);
    restoreHook(file, name);
    return;
  }
  const hasKept = isExecutable(join(keptFolderOf(dirname(file)), name));
  const rest = hasKept ? [`${keptPath(name)} "$@" || exit\n`] : [];
  writeBytes(
    file,
    script.replace(BLOCKS, () => rest.shift() ?? ''),
  );
}

/** The first block stands before the header of simple-git-hooks, whose switch must not turn off another tool's hook. */
function renderBlocks(name: HookName, call: string): [string, string] {
  const runKept = 'cf_run_kept "$@" || exit';
  const opening = [
    `cf_kept=${keptPath(name)}`,
    'cf_run_kept() {',
    `  [ "\${1-}" != ${PROBE} ] || return 0`,
    '  if [ -x "$cf_kept" ]; then',
    '    "$cf_kept" "$@"',
    ...(name === 'pre-push' ? LFS_FALLBACK : []),
    '  fi',
    '}',
    `if [ "$SKIP_SIMPLE_GIT_HOOKS" = 1 ]; then ${runKept}; fi`,
  ];
  // The gate comes before any upload, and our comments after any tool that writes the message.
  const block = name === 'pre-push' ? [call, runKept] : [runKept, call];
  const render = (lines: string[]) => [BEGIN, ...lines, END, ''].join('\n');
  return [render(opening), render(block)];
}

/** On Windows, pre-commit cannot start `/bin/sh`. Elsewhere that is safer, as an editor's PATH may lack `sh`. */
function withShebang(script: string, file: string): string {
  const needsEnv = process.platform === 'win32' || file.endsWith('.legacy');
  return needsEnv && script.startsWith(SHEBANG) ? script.replace(SHEBANG, PORTABLE_SHEBANG) : script;
}

function keptPath(name: HookName): string {
  return `"${keptFolderOf('${0%/*}')}/${name}"`;
}
