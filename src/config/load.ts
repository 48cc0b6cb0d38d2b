import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Tree } from '../model/change.js';
import { type Config, DEFAULT_CONFIG } from '../model/config.js';
import { ChangeFactsError, messageOf } from '../model/errors.js';
import { readTextFile } from '../package/decode.js';

export const CONFIG_FILE = '.change-facts.json';
export const MANIFEST = 'package.json';
const PACKAGE_KEY = 'change-facts';

export interface ConfigFile {
  name: string;
  /** Undefined where there is no config yet. */
  text: string | undefined;
  /** The key that holds the config, in package.json. */
  key?: string;
}

/** The work tree's config, so that an edit or an allowance applies at once. Rejects with INVALID_CONFIG. */
export async function loadConfig(cwd: string): Promise<Config> {
  return requireValid(await readConfig(findConfigFile(cwd)));
}

/** The valid settings, and what is wrong with the others. */
export async function readConfig({ name, text, key }: ConfigFile): Promise<{ config: Config; problem?: string }> {
  if (text === undefined) return { config: DEFAULT_CONFIG };
  return (await import('./validate.js')).salvageConfig(text, name, key);
}

export function requireValid({ config, problem }: { config: Config; problem?: string }): Config {
  if (problem) throw new ChangeFactsError('INVALID_CONFIG', problem);
  return config;
}

export function findConfigFile(cwd: string): ConfigFile & { path: string } {
  const root = findRoot(resolve(cwd));
  const own = openFile(root, CONFIG_FILE);
  return own.text === undefined ? choose(own, openFile(root, MANIFEST)) : own;
}

/** The config as a commit or the index has it. */
export async function findConfigIn(tree: Pick<Tree, 'read'>): Promise<ConfigFile> {
  const own = { name: CONFIG_FILE, text: await tree.read(CONFIG_FILE) };
  return own.text === undefined ? choose(own, { name: MANIFEST, text: await tree.read(MANIFEST) }) : own;
}

function choose<File extends ConfigFile>(absent: File, manifest: File): File {
  // The name is also a dependency, with a string as its value; most projects need no config parser.
  return /"change-facts"\s*:\s*[^\s"]/.test(manifest.text ?? '') ? { ...manifest, key: PACKAGE_KEY } : absent;
}

function openFile(root: string, name: string): ConfigFile & { path: string } {
  const path = join(root, name);
  try {
    return { name, path, text: readTextFile(path) };
  } catch (error) {
    throw new ChangeFactsError('INVALID_CONFIG', `${name}: ${messageOf(error)}`);
  }
}

/** Without asking git, as a saved patch needs no repository. Outside one, the folder itself stands in. */
function findRoot(cwd: string): string {
  for (let folder = cwd; ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
    if (folder === dirname(folder)) return cwd;
  }
}
