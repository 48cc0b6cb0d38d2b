import { join } from 'node:path';
import { readBytes } from '../package/files.js';
import { editJsonFile, propertyOf, readJsonText, removeProperty, setProperty } from './json-edit.js';
import type { Project } from './project.js';

const SCRIPTS = ['prepare', 'postinstall'];
// `npm ci --omit=dev` runs `prepare` without the package. `exit 0` works in cmd.exe, which has no `true`.
const COMMAND = 'change-facts install || exit 0';
const APPENDED = ` && (${COMMAND})`;

/** Makes `npm install` set up the hooks for teammates. It runs last, after any hook manager in the same script. */
export function addPrepareScript(project: Project): string[] {
  const manifest = findDependency(project)?.manifest;
  if (!manifest) return [];
  // Yarn 2 and later run no `prepare`. In a package that is published, `postinstall` would run for its users too.
  const isPrivate = propertyOf(readJsonText(manifest) ?? '', ['private']) === true;
  const script = isPrivate && usesModernYarn(project) ? 'postinstall' : 'prepare';
  if (!editJsonFile(manifest, (text) => withCommand(text, ['scripts', script]))) return [];
  const effect =
    script === 'prepare' && usesModernYarn(project)
      ? 'sets up the hooks, but Yarn does not run it, so each teammate runs `yarn prepare` once'
      : 'sets up the hooks for teammates';
  return [`${project.show(manifest)}: the ${script} script now ${effect}; commit it`];
}

export function removePrepareScript(project: Project): string[] {
  return manifestsOf(project).flatMap((manifest) =>
    SCRIPTS.filter((script) => editJsonFile(manifest, (text) => withoutCommand(text, ['scripts', script]))).map(
      (script) => `${project.show(manifest)}: took change-facts out of the ${script} script`,
    ),
  );
}

function usesModernYarn(project: Project): boolean {
  return project.folders.some((folder) => /^__metadata:/m.test(readBytes(join(folder, 'yarn.lock')) ?? ''));
}

/** The nearest package.json that depends on change-facts, and what it asks for. */
export function findDependency(project: Project): { manifest: string; spec: string } | undefined {
  for (const manifest of manifestsOf(project)) {
    const text = readJsonText(manifest) ?? '';
    const sections = ['devDependencies', 'dependencies', 'optionalDependencies'];
    const spec = sections.map((section) => propertyOf(text, [section, 'change-facts'])).find(Boolean);
    if (spec) return { manifest, spec: String(spec) };
  }
  return undefined;
}

function manifestsOf(project: Project): string[] {
  return project.folders.map((folder) => join(folder, 'package.json'));
}

function withCommand(text: string, path: string[]): string {
  const script = propertyOf(text, path);
  if (typeof script !== 'string' || script.trim() === '') return setProperty(text, path, COMMAND);
  if (script.includes('change-facts install')) return text;
  return setProperty(text, path, script.replace(/[;\s]+$/, (end) => (end.includes(';') ? '' : end)) + APPENDED);
}

function withoutCommand(text: string, path: string[]): string {
  const script = propertyOf(text, path);
  if (script === COMMAND) return removeProperty(text, path);
  return typeof script === 'string' && script.includes(APPENDED)
    ? setProperty(text, path, script.replace(APPENDED, ''))
    : text;
}
