import { posix } from 'node:path';
import type { Codebase } from '../../../code/codebase.js';
import { foldersAbove } from '../../../code/file-set.js';
import { isGitIgnored } from '../../../code/gitignore.js';
import { languageOf } from '../../../code/languages/index.js';
import { javascriptLinks } from '../../../code/languages/javascript/resolve.js';
import { aliasCandidates } from '../../../code/languages/javascript/tsconfig.js';
import { pointAt } from '../../../code/lines.js';
import { isPythonManifest, manifestFormatOf } from '../../../code/packages/formats.js';
import { type ImportedPackage, importedPackages } from '../../../code/packages/imported.js';
import { pythonName } from '../../../code/packages/python.js';
import { mayProvide } from '../../../code/packages/python-modules.js';
import { type Package, packagesAbove, readPackage, readPackages } from '../../../code/packages.js';
import { isExample, isFixture } from '../../../code/paths/roles.js';
import type { Source } from '../../../code/source.js';
import { enclosing } from '../../../code/syntax/nodes.js';
import { nameOf } from '../../../helpers/paths.js';
import { isScaffold } from '../absent.js';

/** Modules that a host supplies, and those that come with a declared framework. */
const HOSTED = ['bun', 'vscode', 'k6', 'meteor', 'atom', 'pnpapi', 'electron'];
/** Such a scope is nearly always an alias, which a theme or a preset may define out of sight. */
const USUAL_ALIASES = ['@assets', '@components', '@composables', '@layouts', '@styles', '@utils'];
const SUPPLIED_BY = new Map([
  ['next', ['server-only', 'client-only', 'styled-jsx']],
  ['nuxt', ['vue', 'vue-router', 'h3', 'ofetch', 'nitropack', '@nuxt']],
  ['vitepress', ['vue']],
  ['expo', ['@expo']],
  ['ember-source', ['@ember', '@glimmer']],
  ['@docusaurus/core', ['@docusaurus', '@theme', '@theme-original', '@site', '@generated']],
]);
/** Where a bundler's alias, an import map or an ambient module can give a name its meaning. */
const ALIAS_FILE = /(?:config|webpack|rollup|vite|babel|import[-_]?map|deno|\.storybook\/)[^/]*$|\.d\.ts$|\.html$/i;
/** Other places that install Python packages. */
const PYTHON_INSTALLER =
  /(?:^|\/)(?:setup\.cfg|Pipfile|tox\.ini|noxfile\.py|hatch\.toml|pixi\.toml|environment[^/]*\.ya?ml)$/;
const REQUIREMENT_LIST = /^[\w-]*(?:requires|dependencies|deps|dev|test|lint|docs) *= *\[(?:"[^"]*"|[^\]"])*/gm;

/** The manifest that should declare what a file imports, and does not. Undefined wherever there is doubt. */
export async function findLackingManifest(use: ImportedPackage, path: string, codebase: Codebase) {
  if (isFixture(path) || isScaffold(path)) return undefined;
  const manifest = await (languageOf(path) === 'python' ? lacksModule : lacksPackage)(use, path, codebase);
  // A sample with no manifest of its own shows what its readers may install.
  const isSample = (each: string) => isExample(each) || /(?:^|\/)docs?(?:_src)?\//.test(each);
  return manifest && (!isSample(path) || isSample(manifest)) ? manifest : undefined;
}

/** What a package's own code can use. */
export function declaredBy({ requirements }: Package): string[] {
  return requirements
    .filter(({ kind, role }) => !kind && role !== 'override' && role !== 'shared')
    .map(({ name }) => name);
}

/** It stands in code, and the code needs it: it is not tried, under a condition or for Python's type checker alone. */
export async function isNeeded({ offset }: ImportedPackage, source: Source, codebase: Codebase): Promise<boolean> {
  const { path, text } = source;
  if (text.includes('# /// script') || (await source.regions()).kindAt(offset) !== 'code') return false;
  const node = (await codebase.parse(path))?.root.descendantForPosition(pointAt(text, offset, source.lineAt));
  if (!node || enclosing(node, ['try_statement', 'if_statement', 'with_statement', 'ternary_expression'])) return false;
  return !/^import ?\([^)]*\)\s*\.catch\b/.test(text.slice(offset, offset + 300));
}

async function lacksPackage({ name, specifier }: ImportedPackage, path: string, codebase: Codebase) {
  const above = await packagesAbove(path, codebase, 'npm');
  const declared = new Set(above.flatMap(declaredBy));
  if (above.length === 0 || above.some(({ unreadable }) => unreadable) || declared.has(name)) return undefined;
  const [scope = ''] = name.split('/');
  const supplied = [
    ...HOSTED,
    ...USUAL_ALIASES,
    ...[...SUPPLIED_BY].flatMap(([host, names]) => (declared.has(host) ? names : [])),
  ];
  const hasTypes = /\.[cm]?tsx?$/.test(path) && declared.has(`@types/${name.replace(/^@(.*)\//, '$1__')}`);
  if (hasTypes || supplied.includes(name) || supplied.includes(scope)) return undefined;

  const origin = { path, codebase, files: await codebase.files() };
  // `components/button` and `@components/button` start at one of the project's own folders.
  const isOwnFolder = foldersAbove(path).some((folder) =>
    ['.', 'src'].some(
      (root) => specifier.includes('/') && origin.files.hasFolder(posix.join(folder, root, scope.replace('@', ''))),
    ),
  );
  const isLocal =
    isOwnFolder ||
    (await readPackages('package.json', codebase)).some((each) => each.name === name) ||
    (await javascriptLinks.resolve(specifier, origin)) !== undefined ||
    (await aliasCandidates(specifier, origin)).some((target) => !target.endsWith(specifier));
  return isLocal || (await isAliased(name, codebase)) ? undefined : above[0]?.path;
}

function isAliased(name: string, codebase: Codebase): Promise<boolean> {
  const words = [...new Set([name, name.split('/')[0] ?? ''])];
  const isKey = (line: string, word: string) =>
    [
      `'${word}':`,
      `"${word}":`,
      `"${word}/":`,
      `"${word}/*":`,
      ` ${word}: `,
      `module '${word}`,
      `module "${word}`,
      `find: '${word}'`,
      `pin "${word}"`,
    ].some((form) => line.includes(form));
  return codebase.remember(`alias ${name}`, async () => {
    const paths = (await codebase.search(words, undefined, { wholeWords: false })).filter((path) =>
      ALIAS_FILE.test(path),
    );
    const sources = await Promise.all(paths.map(codebase.open));
    return sources.some(
      (source) => source && !isImporter(source, name) && words.some((word) => isKey(source.text, word)),
    );
  });
}

export function isImporter({ path, text }: Source, name: string): boolean {
  return importedPackages(path, text).some((use) => use.name === name);
}

async function lacksModule({ name }: ImportedPackage, path: string, codebase: Codebase) {
  const { all } = await codebase.files();
  if (codebase.remember('python modules', () => modulesIn(all)).has(name)) return undefined;
  const own = codebase.remember('python manifests', () =>
    all.filter(
      (each) => (isPythonManifest(each) || PYTHON_INSTALLER.test(each)) && !isFixture(each) && codebase.isOwn(each),
    ),
  );
  // Python has one environment and many ways to fill it, so a mention in any of them counts.
  const isListedIn = async (paths: string[]) =>
    (await Promise.all(paths.map((each) => namesListedIn(each, codebase))))
      .flat()
      .some((word) => mayProvide(word, name));
  if (await isListedIn(own)) return undefined;
  if (await isListedIn(all.filter((each) => manifestFormatOf(each)?.hint && codebase.isOwn(each)))) return undefined;
  if (await isGitIgnored(posix.join(posix.dirname(path), `${name}.py`), codebase)) return undefined;
  const manifests = own.filter((each) => isPythonManifest(each));
  const nearest = foldersAbove(path).flatMap((folder) => manifests.filter((each) => homeOf(each) === folder));
  const read = await Promise.all(nearest.map((each) => readPackage(each, codebase)));
  if (read.some(({ unreadable }) => unreadable)) return undefined;
  const listing = read.filter((each) => declaredBy(each).length > 0 || each.terms);
  return (
    listing.find((each) => !/[-_](?:dev|test|docs?)|(?:dev|test|docs?)[-_.]/.test(nameOf(each.path))) ?? listing[0]
  )?.path;
}

/** The folder whose code a manifest serves. */
export function homeOf(manifest: string): string {
  return posix.dirname(manifest.replace(/(^|\/)requirements\/(?=[^/]+$)/, '$1'));
}

/** Any file or folder may be importable, since code can extend its own path. */
function modulesIn(paths: string[]): Set<string> {
  const modules = paths.filter((path) => /\.(?:py[ix]?|proto)$/.test(path));
  return new Set(modules.flatMap((path) => path.replace(/\.proto$/, '_pb2').split(/[/.]/)));
}

function namesListedIn(path: string, codebase: Codebase): Promise<string[]> {
  return codebase.remember(`listed ${path}`, async () => {
    const code = ((await codebase.read(path)) ?? '').replace(/(?:^|\s)#.*/gm, '');
    let lists = [code];
    // A Dockerfile or workflow.
    if (manifestFormatOf(path)?.hint) lists = code.replaceAll('\\\n', ' ').match(/\binstall .*/g) ?? [];
    // A tool's settings name modules too.
    if (nameOf(path) === 'pyproject.toml') {
      const manifest = await readPackage(path, codebase);
      lists = [manifest.name ?? '', ...declaredBy(manifest), ...(code.match(REQUIREMENT_LIST) ?? [])];
    }
    return [...new Set(lists.join(' ').match(/[a-z][\w.-]*/gi))].map(pythonName);
  });
}
