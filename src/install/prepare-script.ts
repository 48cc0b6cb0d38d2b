import { join } from 'node:path';
import { propertyOf, removeProperty, setProperty } from './json-edit.js';
import { editJsonFile, readJsonText } from './json-file.js';
import type { Project } from './project.js';

const SCRIPT = ['scripts', 'prepare'];
// `npm ci --omit=dev` runs `prepare` without the package. `exit 0` works in cmd.exe, which has no `true`.
const COMMAND = 'change-facts install || exit 0';
const APPENDED = ` && (${COMMAND})`;

/** Makes `npm install` set up the hooks for teammates. It runs last, after any hook manager in the same script. */
export function addPrepareScript(project: Project): string[] {
  const manifest = findDependentManifest(project);
  if (!manifest || !editJsonFile(manifest, withCommand)) return [];
  return [`${project.show(manifest)}: the prepare script now sets up the hooks for teammates; commit it`];
}

export function removePrepareScript(project: Project): string[] {
  return manifestsOf(project)
    .filter((manifest) => editJsonFile(manifest, withoutCommand))
    .map((manifest) => `${project.show(manifest)}: took change-facts out of the prepare script`);
}

function findDependentManifest(project: Project): string | undefined {
  return manifestsOf(project).find((manifest) => {
    const text = readJsonText(manifest) ?? '';
    const sections = ['devDependencies', 'dependencies', 'optionalDependencies'];
    return sections.some((section) => propertyOf(text, [section, 'change-facts']));
  });
}

function manifestsOf(project: Project): string[] {
  return project.folders.map((folder) => join(folder, 'package.json'));
}

function withCommand(text: string): string {
  const script = propertyOf(text, SCRIPT);
  if (typeof script !== 'string' || script.trim() === '') return setProperty(text, SCRIPT, COMMAND);
  if (script.includes('change-facts install')) return text;
  return setProperty(text, SCRIPT, script.replace(/[;\s]+$/, (end) => (end.includes(';') ? '' : end)) + APPENDED);
}

function withoutCommand(text: string): string {
  const script = propertyOf(text, SCRIPT);
  if (script === COMMAND) return removeProperty(text, SCRIPT);
  return typeof script === 'string' && script.includes(APPENDED)
    ? setProperty(text, SCRIPT, script.replace(APPENDED, ''))
    : text;
}
