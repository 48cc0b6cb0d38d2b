import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Codebase } from './codebase.js';
import { textsWithin } from './data/values.js';
import { foldersAbove } from './file-set.js';
import { LANGUAGES } from './languages/index.js';
import { type Ecosystem, isPackageManifest, manifestFormatOf } from './packages/formats.js';
import type { Manifest } from './packages/manifest.js';
import { isVendored } from './paths/roles.js';

const BUILD_OUTPUT = /^(?:\.\/)?(?:dist|lib|build|out|esm|cjs)\/(?:(?:esm?|cjs|types|src)\/)?/;

export interface Package extends Manifest {
  /** Its manifest. */
  path: string;
  /** `.` at the top. */
  folder: string;
  ecosystem: Ecosystem | undefined;
  /** Its manifest is malformed, so nothing else is known of it. */
  unreadable?: boolean;
}

/** The packages whose manifests have this name, such as `package.json`, without vendored ones. */
export async function readPackages(manifestName: string, codebase: Codebase): Promise<Package[]> {
  const paths = (await codebase.files()).named(manifestName).filter((path) => !isVendored(path));
  return Promise.all(paths.map((path) => readPackage(path, codebase)));
}

/** The nearest package that holds a path. */
export async function packageOf(path: string, codebase: Codebase, ecosystem?: Ecosystem): Promise<Package | undefined> {
  const [nearest] = await manifestsAbove(path, codebase, ecosystem);
  return nearest === undefined ? undefined : readPackage(nearest, codebase);
}

/** Every package that holds a path, nearest first. */
export async function packagesAbove(path: string, codebase: Codebase, ecosystem?: Ecosystem): Promise<Package[]> {
  return Promise.all((await manifestsAbove(path, codebase, ecosystem)).map((each) => readPackage(each, codebase)));
}

export function readPackage(path: string, codebase: Codebase): Promise<Package> {
  return codebase.remember(`package ${path}`, async () => {
    const format = manifestFormatOf(path);
    const known = { path, folder: posix.dirname(path), ecosystem: format?.ecosystem, requirements: [] };
    const [text = '', reader] = await Promise.all([codebase.read(path), format?.load()]);
    try {
      return { ...known, ...reader?.readManifest(text.replace(/\r\n?/g, '\n'), posix.basename(path)) };
    } catch {
      return { ...known, unreadable: true };
    }
  });
}

/** The source files that a package's users import. Empty where the ecosystem has no such files, as in Go and Java. */
export async function entriesOf({ folder, ecosystem, entries = [], subpaths }: Package, codebase: Codebase) {
  const files = await codebase.files();
  if (ecosystem !== 'npm') return entries.map((entry) => posix.join(folder, entry)).filter(files.has);
  const written = [...textsWithin(subpaths?.exports), ...entries];
  const found = withSources(folder, written.length > 0 ? written : ['index']).flatMap((entry) => {
    const stem = entry.replace(/(?:\.d)?\.[cm]?[jt]sx?$/, '');
    const candidates = [stem, `${stem}/index`].flatMap((each) =>
      LANGUAGES.javascript.extensions.map((end) => `${each}.${end}`),
    );
    if (!stem.includes('*')) return candidates.find(files.has) ?? [];
    const matches = picomatch(candidates);
    return files.inFolder(posix.dirname(stem.replace(/\*.*/, '*'))).filter((path) => matches(path));
  });
  return [...new Set(found)];
}

/** Entry points name build output, which is seldom committed: `dist/a.js` gives `src/a.js` too. */
export function withSources(folder: string, entries: string[]): string[] {
  return entries
    .flatMap((entry) => [entry.replace(BUILD_OUTPUT, 'src/'), entry])
    .map((entry) => posix.join(folder, entry));
}

async function manifestsAbove(path: string, codebase: Codebase, ecosystem?: Ecosystem): Promise<string[]> {
  const files = await codebase.files();
  return foldersAbove(path)
    .flatMap((folder) =>
      codebase.remember(`manifests ${folder}`, () => files.inFolder(folder).filter(isPackageManifest)),
    )
    .filter((each) => !ecosystem || manifestFormatOf(each)?.ecosystem === ecosystem);
}
