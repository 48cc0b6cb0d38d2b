import { posix } from 'node:path';
import { type FileSet, foldersAbove } from '../../file-set.js';
import { type Link, type LinkKind, matchLinks, type Origin } from '../../uses/links.js';
import { LANGUAGES } from '../index.js';
import { PATCH } from './imports.js';

const IMPORT = /\b(?:from[ \t]+([\w.]{1,300})[ \t]+)?import\b[ \t]*(\([^()]{0,9000}\)|(?:[^\n\\]|\\\n){0,2000})/g;
/** `a.b` and `c` for `a.b.c`; `..` and `c` for `..c`. */
const PARENT_AND_NAME = /^(\.+(?=\w+$)|.*?)\.?(\w+)$/;
const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg'];
const NATIVE = /\.(?:c|cc|cpp|cxx|cu|pyx|rs|go|zig|f|f90|swg|i)$/i;

/** Modules of the standard library that projects often have namesakes of. */
const STANDARD = new Set(
  `abc argparse array ast asyncio base64 calendar cmd code collections configparser contextlib copy csv dataclasses
  datetime decimal email enum functools glob hashlib html http importlib inspect io json keyword locale logging math
  numbers operator os pathlib pickle platform profile queue random re resource sched secrets select shutil signal site
  socket ssl stat statistics string struct subprocess sys tempfile threading time token tomllib trace types typing
  unittest urllib uuid warnings xml zoneinfo`.split(/\s+/),
);
/** A package may put a module under a name that no file has. Only looking into `sys.modules` does not. */
const REGISTERS_MODULE = /sys\.modules(?:\[.*\] *=(?!=)|\.(?:setdefault|update)\()|sys\.meta_path/;

export const pythonLinks: LinkKind = {
  extensions: LANGUAGES.python.extensions,
  find: (text) => [
    ...[...text.matchAll(IMPORT)].flatMap(readStatement),
    ...matchLinks(text, PATCH).map((link) => ({ ...link, mayBeName: true })),
  ],
  resolve,
  mayBeLocal: (specifier) => specifier.includes('.') && !STANDARD.has(specifier.split('.')[0] ?? ''),
  expected(specifier, origin) {
    const [, parent = '', name = ''] = PARENT_AND_NAME.exec(specifier) ?? [];
    const home = resolve(parent, origin);
    if (!home?.endsWith('__init__.py') || mayBeBuilt(name, origin.files)) return undefined;
    // A folder of tests may have the name of the library that it tests.
    const isOurs = parent.startsWith('.') || (origin.files.has(home) && !/(^|\/)tests?\/[^/]+\/__init__/.test(home));
    return isOurs ? posix.join(posix.dirname(home), name) : undefined;
  },
  async mayStillWork(specifier, origin, movedTo) {
    // It moved to a root that we do not know, or `from a import b` now finds b inside a.
    if (`/${movedTo}`.replace(/(\/__init__)?\.pyi?$/, '').endsWith(`/${specifier.replaceAll('.', '/')}`)) return true;
    const [, parent = '', name = ''] = PARENT_AND_NAME.exec(specifier) ?? [];
    const home = parent && resolve(parent, origin);
    if (!home || home === origin.path) return false;
    const text = (await origin.codebase.read(home)) ?? '';
    const binding = new RegExp(`^(?:def|class) ${name}\\b|^${name} *[=:]|\\bas ${name}\\b`, 'm');
    // These may supply the b of `from a import b`, but not the module of `from a.b import c`.
    const links = pythonLinks.find((await origin.codebase.read(origin.path)) ?? '');
    const isModule = links.some((link) => link.specifier === specifier && !link.mayBeName);
    if ((isModule ? REGISTERS_MODULE : /import \*|__getattr__/).test(text)) return true;
    const imported = pythonLinks
      .find(text)
      .some((link) => link.specifier.endsWith(`.${name}`) && !resolvesInside(link, home, origin));
    return binding.test(text) || imported;
  },
};

/** The module `name` in the package whose own file is `packageFile`. */
export function findSubmodule(packageFile: string, name: string, files: FileSet): string | undefined {
  if (!/(^|\/)__init__\.pyi?$/.test(packageFile)) return undefined;
  return findModule(posix.join(posix.dirname(packageFile), name), files);
}

/** A build writes `_version`, and compiles `_speedups` where there is native code. Any other `_retry` is only private. */
function mayBeBuilt(name: string, files: FileSet): boolean {
  if (/^version$|^__|^_.*(?:version|build)/.test(name)) return true;
  return name.startsWith('_') && files.all.some((path) => NATIVE.test(path));
}

function resolvesInside({ specifier }: Link, home: string, origin: Origin): boolean {
  const parent = specifier.replace(/(?<=\w)\.\w+$|\w+$/, '');
  const found = resolve(parent, { ...origin, path: home });
  return found === home || (found === undefined && parent.startsWith('.'));
}

/** In `from a import b`, b may be a module too. */
function readStatement({ 1: from, 2: list = '', index: offset }: RegExpExecArray): Link[] {
  const names = list
    .replace(/#.*/g, '')
    .split(',')
    .flatMap((part) => /[\w.]+/.exec(part) ?? []);
  const prefix = from === undefined || from.endsWith('.') ? (from ?? '') : `${from}.`;
  return [...(from ? [from] : []), ...names.map((name) => prefix + name)].map((specifier) => ({
    specifier,
    offset,
    mayBeName: from !== undefined && specifier !== from,
  }));
}

function resolve(specifier: string, { path, files }: Origin): string | undefined {
  const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
  const parts = specifier.slice(dots).split('.');
  if (dots > 0) return findModule(posix.join(posix.dirname(path), '../'.repeat(dots - 1), ...parts), files);
  const [top = ''] = parts;
  if (STANDARD.has(top)) return undefined;
  const isPackage = (folder: string) => files.has(posix.join(folder, '__init__.py'));
  const near = foldersAbove(path)
    .filter((folder) => folder === '.' || !isPackage(folder) || files.has(posix.join(folder, 'manage.py')))
    .flatMap((folder) =>
      [folder, posix.join(folder, 'src'), posix.join(folder, 'lib')].filter(
        (root) => root === folder || !isPackage(root),
      ),
    );
  const far = PROJECT_FILES.flatMap(files.named)
    .flatMap((file) => [posix.dirname(file), posix.join(posix.dirname(file), 'src')])
    .filter((root) => isPackage(posix.join(root, top)));
  const roots = new Set(far).size === 1 ? [...near, ...far] : near;
  // As in Python, a folder without `__init__.py` counts only if nothing else has the name.
  const root = roots.find((each) => files.has(findModule(posix.join(each, top), files) ?? ''));
  const found = (root ? [root] : roots).flatMap((each) => findModule(posix.join(each, ...parts), files) ?? []);
  return found.find(files.has) ?? found[0];
}

/** A folder without `__init__.py` is a package all the same, and gets the path that the file would have. */
function findModule(stem: string, files: FileSet): string | undefined {
  const own = posix.join(stem, '__init__.py');
  const found = [own, `${stem}.py`, `${own}i`, `${stem}.pyi`, `${stem}.pyx`].find(files.has);
  return found ?? (files.hasFolder(posix.dirname(own)) ? own : undefined);
}
