import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellWord } from '../../helpers/text.js';
import { PROBE } from '../../model/diagnosis.js';
import { readTextFile } from '../../package/decode.js';
import { portablePath, realPathOf, writeAtomically } from '../../package/files.js';
import { packagePath } from '../../package/paths.js';
import { defaultHooksFolder, type Project } from '../project.js';
import type { RunnerName } from './call-lines.js';

const STOP_PROBE = `[ "\${1-}" != ${PROBE} ] || exit 0`;

/**
 * A runner is a copy of the shim with this machine's paths in front. Every hook sources it, so it must leave the
 * caller's arguments and stdin as they were, and be safe under `sh -eu`.
 */
export function runnerPath(project: Project, name: RunnerName): string {
  return join(defaultHooksFolder(project), `${name}.change-facts`);
}

/** Says whether the file changed. */
export function writeRunner(project: Project, name: RunnerName): boolean {
  const text = renderRunner(project, name);
  if (readTextFile(runnerPath(project, name)) === text) return false;
  writeAtomically(runnerPath(project, name), text);
  return true;
}

/** The Node that a runner names, and whether it knows the probe; undefined where there is no runner. */
export function readRunner(project: Project, name: RunnerName): { node: string; stopsProbe: boolean } | undefined {
  const text = readTextFile(runnerPath(project, name));
  if (text === undefined) return undefined;
  const word = /^cf_node=(.*)/m.exec(text)?.[1] ?? '';
  return { node: word.replace(/'([^']*)'|"([^"]*)"|\\(')/g, '$1$2$3'), stopsProbe: text.includes(STOP_PROBE) };
}

function renderRunner(project: Project, name: RunnerName): string {
  const home = findPackage(project);
  const nearby = portablePath(home, project.root);
  const check = [
    '(',
    `cf_node=${shellWord(portablePath(lastingNode()))}`,
    // The relative path survives moving the repository; the absolute one serves worktrees without node_modules.
    `cf_package=${shellWord(nearby === portablePath(home) ? nearby : `./${nearby}`)}`,
    `cf_spare=${shellWord(portablePath(home))}`,
    readFileSync(packagePath('hooks', name), 'utf8')
      .replace(/^#!.*\n/, '')
      .replaceAll('\r', '')
      .trimEnd(),
    ')',
  ].join('\n');
  const header = '# Written by `change-facts install`, which also overwrites it. The hook of the same name runs it.';
  return `${header}\n${name === 'pre-push' ? sharingStdin(check) : `${check} || :`}\n${STOP_PROBE}\n`;
}

function sharingStdin(check: string): string {
  return `cf_refs=$(cat)
# Whatever runs next must read the same refs, so they are put back on stdin each time.
cf_rewind() {
  if [ -n "$cf_refs" ]; then exec <<REFS
$cf_refs
REFS
  fi
}
cf_rewind
${check} || exit
cf_rewind`;
}

/** Prefers the link in node_modules to its target, which pnpm renames with every version. */
function findPackage(project: Project): string {
  const home = realPathOf(packagePath());
  const links = project.folders.map((folder) => join(folder, 'node_modules', 'change-facts'));
  return links.find((link) => realPathOf(link) === home) ?? home;
}

/** Homebrew deletes `Cellar/node/22.1.0` with each upgrade, and keeps `opt/node` pointing at the new one. */
function lastingNode(): string {
  const link = process.execPath.replace(/\/Cellar\/([^/]+)\/[^/]+\//, '/opt/$1/');
  return realPathOf(link) === realPathOf(process.execPath) ? link : process.execPath;
}
