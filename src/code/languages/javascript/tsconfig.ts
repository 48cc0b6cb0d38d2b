import { posix } from 'node:path';
import { asNode, type Node, textsWithin } from '../../data/values.js';
import { tryParseData } from '../../data.js';
import { foldersAbove } from '../../file-set.js';
import { splitPackageName } from '../../packages/npm-names.js';
import { packagesAbove } from '../../packages.js';
import type { Origin } from '../../uses/links.js';
import { findPackage, lookUp } from './workspaces.js';

const DEEPEST_EXTENDS = 5;

interface Aliases {
  baseUrl?: string;
  paths?: { table: Node; folder: string };
}

/** Where `paths` and `baseUrl`, or else the usual `@/`, `~/` and `$lib/`, may send a specifier. */
export async function aliasCandidates(specifier: string, origin: Origin): Promise<string[]> {
  const { path, codebase, files } = origin;
  const config = codebase.remember(`tsconfig ${path}`, () =>
    foldersAbove(path)
      .flatMap((folder) => ['tsconfig.json', 'jsconfig.json'].map((name) => posix.join(folder, name)))
      .find(files.has),
  );
  const aliases = config ? await codebase.remember(`aliases ${config}`, () => readAllAliases(config, origin)) : [];
  const mapped = aliases.flatMap(({ baseUrl, paths }) =>
    paths ? lookUp(paths.table, specifier).map((target) => locate(target, baseUrl ?? paths.folder, config)) : [],
  );
  if (mapped.length > 0) return mapped;
  const [, prefix, rest = ''] = /^([@~]|\$lib)\/(.*)/.exec(specifier) ?? [];
  if (!prefix) {
    const below = aliases.flatMap(({ baseUrl }) => (baseUrl ? [posix.join(baseUrl, specifier)] : []));
    return below.length > 0 && (await namesPackage(specifier, below, origin)) ? [] : below;
  }
  const root = foldersAbove(path).find((folder) => files.has(posix.join(folder, 'package.json'))) ?? '.';
  return (prefix === '$lib' ? ['src/lib'] : ['src', 'app', '.']).map((folder) => posix.join(root, folder, rest));
}

/** `esbuild` is the package, even beside an `esbuild.mjs`: TypeScript tries no such ending, and a dependency is meant. */
async function namesPackage(specifier: string, stems: string[], { path, codebase, files }: Origin): Promise<boolean> {
  if (stems.some((stem) => ['mjs', 'cjs', 'mts', 'cts'].some((ending) => files.has(`${stem}.${ending}`)))) return true;
  const packages = await packagesAbove(path, codebase, 'npm');
  return packages.some(({ requirements }) => requirements.some(({ name }) => name === specifier));
}

/** A project's settings often stand in a `tsconfig.app.json` that it only references. */
async function readAllAliases(config: string, origin: Origin): Promise<Aliases[]> {
  const { references } = await readConfig(config, origin);
  const siblings = textsWithin(references).filter((each) => each.endsWith('.json'));
  const configs = [config, ...siblings.map((each) => posix.join(posix.dirname(config), each))];
  return Promise.all(configs.map((each) => readAliases(each, origin, [])));
}

async function readAliases(config: string, origin: Origin, children: string[]): Promise<Aliases> {
  if (children.length > DEEPEST_EXTENDS || children.includes(config)) return {};
  const json = await readConfig(config, origin);
  const folder = posix.dirname(config);
  const aliases: Aliases = {};
  for (const base of textsWithin(json.extends).slice(0, DEEPEST_EXTENDS)) {
    const [name, subpath] = splitPackageName(base);
    const home = base.startsWith('.') ? undefined : await findPackage(name, origin);
    const stem = home ? posix.join(home.folder, subpath) : posix.join(folder, base);
    const parent = [stem, `${stem}.json`, posix.join(stem, 'tsconfig.json')].find(origin.files.has);
    if (parent) Object.assign(aliases, await readAliases(parent, origin, [...children, config]));
  }
  const { baseUrl, paths } = asNode(json.compilerOptions);
  if (typeof baseUrl === 'string') aliases.baseUrl = locate(baseUrl, folder, children[0] ?? config);
  if (paths) aliases.paths = { table: asNode(paths), folder };
  return aliases;
}

async function readConfig(path: string, { codebase }: Origin): Promise<Node> {
  return asNode((await tryParseData(path, await codebase.read(path), 'json'))?.value);
}

function locate(target: string, folder: string, config = '.'): string {
  const rest = target.replace('${configDir}', '.');
  return posix.join(rest === target ? folder : posix.dirname(config), rest);
}
