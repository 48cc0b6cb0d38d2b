import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { asNode } from '../code/data/values.js';
import { compareText, counted } from '../helpers/text.js';
import { readTextFile } from '../package/decode.js';
import { isFile, isPresent, portablePath, realPathOf, removeIfEmpty, writeAtomically } from '../package/files.js';
import { hashOf } from '../package/hash.js';
import { packagePath } from '../package/paths.js';
import { propertyOf, readJsonText } from './json-edit.js';

/** A stored format: the hash of each file as we wrote it, which tells an older release from someone's edit. */
const RECORD = '.change-facts-skills.json';
const EVAL = /^[\w-]+\/evals\/\w[\w.-]*$/;
const ENGINE = '.agents/skills/change-summary/engine';
const ENGINE_PARTS = [
  'bin',
  'dist',
  'hooks',
  'package.json',
  'docs/rules',
  'skills/change-summary/assets',
  'skills/change-summary/references',
];

/** Gives a line for each thing that it changed, and for each edited file that it left alone. */
export function installSkills(root: string, claudeFolder = '.claude'): string[] {
  const files = readdirSync(packagePath('skills'))
    .filter((skill) => isFile(packagePath('skills', skill, 'SKILL.md')))
    .flatMap((skill) =>
      readdirSync(packagePath('skills', skill), { recursive: true, encoding: 'utf8' }).map((file) => join(skill, file)),
    )
    .filter((file) => isFile(packagePath('skills', file)))
    .map((file) => portablePath(file))
    .filter((file) => file.split('/')[1] !== 'evals')
    .sort(compareText);
  const folders = ['.agents/skills', `${claudeFolder}/skills`];
  return folders.flatMap((folder) => copySkills(files, resolve(root, folder), folder));
}

/** People edit and commit their skills, so `uninstall` only says where they are. */
export function describeInstalledSkills(root: string): string[] {
  return ['.agents/skills', '.claude/skills']
    .filter((folder) => isFile(join(root, folder, RECORD)))
    .map((folder) => `${folder}: left the skills in place; delete them if you no longer want them`);
}

export function installEngine(root: string): string[] {
  const engine = join(root, ENGINE);
  if (realPathOf(engine) === realPathOf(packagePath())) return [];
  // Bundles are named after their content, so those of an earlier release would pile up.
  rmSync(join(engine, 'dist'), { recursive: true, force: true });
  const texts: string[] = [];
  for (const part of ENGINE_PARTS.filter((name) => isPresent(packagePath(name)))) {
    if (!/^(docs|skills)\//.test(part)) cpSync(packagePath(part), join(engine, part), { recursive: true });
    else texts.push(...readdirSync(packagePath(part)).map((name) => `${part}/${name}`));
  }
  // Most projects ignore every folder named dist or bin.
  writeFileSync(join(engine, '.gitignore'), '!*\n');
  // With `core.autocrlf`, a clone would get scripts that no shell can run.
  writeFileSync(join(engine, '.gitattributes'), '* -text\n');
  const { edited } = copyUnlessEdited(texts.sort(compareText), packagePath(), engine);
  return [`${ENGINE}: copied the engine`, ...describeEdited(edited, ENGINE)];
}

function copySkills(files: string[], target: string, shown: string): string[] {
  const { written, edited } = copyUnlessEdited(files, packagePath('skills'), target);
  return [
    ...(written > 0 ? [`${shown}: wrote ${counted(written, 'file')}, and a record of them in ${RECORD}`] : []),
    ...describeEdited(edited, shown),
  ];
}

function copyUnlessEdited(files: string[], source: string, target: string): { written: number; edited: string[] } {
  const record = { ...asNode(propertyOf(readJsonText(join(target, RECORD)) ?? '', [])) };
  const edited: string[] = [];
  let written = 0;
  for (const file of files) {
    const [from, to] = [join(source, file), join(target, file)];
    const [fresh, present] = [hashOfFile(from), hashOfFile(to)];
    if (present !== undefined && present !== fresh && present !== record[file]) {
      edited.push(file);
      continue;
    }
    record[file] = fresh;
    if (present === fresh) continue;
    writeAtomically(to, readFileSync(from), statSync(from).mode);
    written++;
  }
  // Earlier releases copied the evals too.
  for (const file of Object.keys(record).filter((each) => EVAL.test(each))) {
    const path = join(target, file);
    if (hashOfFile(path) === record[file]) rmSync(path);
    removeIfEmpty(dirname(path));
    delete record[file];
  }
  writeAtomically(join(target, RECORD), `${JSON.stringify(record, null, 2)}\n`);
  return { written, edited };
}

function describeEdited(files: string[], shown: string): string[] {
  return files.map((file) => `${shown}/${file}: kept your edited version; delete it and run this again to get ours`);
}

/** Of the text, so that a checkout with CRLF does not count as an edit. */
function hashOfFile(path: string): string | undefined {
  const text = readTextFile(path);
  return text === undefined ? text : hashOf(text).slice(0, 16);
}
