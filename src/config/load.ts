import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Config, DEFAULT_CONFIG } from '../model/config.js';
import { ChangeFactsError, messageOf } from '../model/errors.js';
import { readTextFile } from '../package/decode.js';

const CONFIG_FILE = '.change-facts.json';
const PACKAGE_KEY = 'change-facts';

export interface ConfigFile {
  name: string;
  path: string;
  /** Undefined where there is no config yet. */
  text: string | undefined;
  /** The key that holds the config, in package.json. */
  key?: string;
}

/** The work tree's config, so that an edit or an allowance applies at once. Rejects with INVALID_CONFIG. */
export async function loadConfig(cwd: string): Promise<Config> {
  const { name, text, key } = findConfigFile(cwd);
  return text === undefined ? DEFAULT_CONFIG : (await import('./validate.js')).parseConfig(text, name, key);
}

export function findConfigFile(cwd: string): ConfigFile {
  const root = findRoot(resolve(cwd));
  const own = openFile(root, CONFIG_FILE);
  if (own.text !== undefined) return own;
  const manifest = openFile(root, 'package.json');
  // The name is also a dependency, with a string as its value; most projects need no config parser.
  return /"change-facts"\s*:\s*[^\s"]/.test(manifest.text ?? '') ? { ...manifest, key: PACKAGE_KEY } : own;
}

function openFile(root: string, name: string): ConfigFile {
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
