import { posix } from 'node:path';
import { foldersAbove } from '../../../code/codebase.js';
import { groupBy } from '../../../model/groups.js';
import { asObject, type Json, lookUp, readJson, stringsIn } from './json.js';
import type { Origin } from './link.js';

const BUILD_OUTPUT = /^(?:\.\/)?(?:dist|lib|build|out|esm|cjs)\/(?:(?:esm?|cjs|types|src)\/)?/;

/** Where a `#private` import, or the name of a package in this repository, may lead. */
export async function packageCandidates(specifier: string, origin: Origin): Promise<string[]> {
  const { path, project, files } = origin;
  const own = foldersAbove(path).find((folder) => files.has(posix.join(folder, 'package.json'))) ?? '.';
  const importer = await readJson(posix.join(own, 'package.json'), project);
  if (specifier.startsWith('#')) return withSources(own, lookUp(asObject(importer.imports), specifier));
  const [name, subpath] = splitPackageName(specifier);
  const folder = await findPackage(name, origin);
  if (!folder) return [];
  const manifest = await readJson(posix.join(folder, 'package.json'), project);
  return wantsOtherRelease(importer, name, manifest) ? [] : withSources(folder, entryPoints(manifest, subpath));
}

/** The package's name, and the rest as `.` or `./path`. */
export function splitPackageName(specifier: string): [string, string] {
  const parts = specifier.split('/');
  const length = specifier.startsWith('@') ? 2 : 1;
  return [parts.slice(0, length).join('/'), ['.', ...parts.slice(length)].join('/')];
}

/** The folder of the only package here with that name. */
export async function findPackage(name: string, { project }: Origin): Promise<string | undefined> {
  const byName = await project.remember('packages', async () => {
    const paths = (await project.files()).named('package.json').filter((path) => !path.includes('node_modules/'));
    const manifests = await Promise.all(paths.map(async (path) => ({ path, json: await readJson(path, project) })));
    return groupBy(manifests, ({ json }) => json.name);
  });
  const [only, other] = byName.get(name) ?? [];
  return only && !other ? posix.dirname(only.path) : undefined;
}

function wantsOtherRelease(importer: Json, name: string, manifest: Json): boolean {
  const series = (version: unknown) => /^[~^]?(0\.\d+|\d+)/.exec(String(version))?.[1];
  const wanted = series(asObject(importer.dependencies)[name] ?? asObject(importer.devDependencies)[name]);
  return wanted !== undefined && wanted !== series(manifest.version);
}

function entryPoints(manifest: Json, subpath: string): string[] {
  const table = asObject(manifest.exports);
  const hasSubpaths = Object.keys(table).some((key) => key.startsWith('.'));
  const exported = lookUp(hasSubpaths ? table : { '.': manifest.exports }, subpath);
  if (subpath !== '.') return exported.length > 0 ? exported : [subpath, `src/${subpath}`];
  return [
    ...exported,
    ...stringsIn([manifest.source, manifest.module, manifest.main, manifest.types]),
    'src/index',
    'index',
  ];
}

/** Entry points name build output, which is seldom committed. */
function withSources(folder: string, entries: string[]): string[] {
  return entries
    .flatMap((entry) => [entry.replace(BUILD_OUTPUT, 'src/'), entry])
    .map((entry) => posix.join(folder, entry));
}
