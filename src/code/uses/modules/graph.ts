import { posix } from 'node:path';
import { extensionOf } from '../../../helpers/paths.js';
import type { Codebase } from '../../codebase.js';
import type { FileSet } from '../../file-set.js';
import { javascriptLinks } from '../../languages/javascript/resolve.js';
import { javascriptText } from '../../languages/javascript/text.js';
import { findSubmodule, pythonLinks } from '../../languages/python/resolve.js';
import { pythonText } from '../../languages/python/text.js';
import type { Import, Surface } from '../../syntax/surface.js';
import type { LinkKind } from '../links.js';
import type { ModuleText } from './text.js';

/** A language in which each file is a module that others import from by name. */
interface ModuleSystem {
  links: LinkKind;
  text: ModuleText;
  /** Finds a statement that passes on all of another module's names. */
  wholesale: RegExp;
  submodule?(parent: string, name: string, files: FileSet): string | undefined;
}

const MODULE_SYSTEMS = {
  javascript: {
    links: javascriptLinks,
    text: javascriptText,
    wholesale: /\bexport\s*(type\s*)?\*|\.\.\.require\(|\bexports = require\(/,
  },
  python: { links: pythonLinks, text: pythonText, wholesale: /\bimport \*/, submodule: findSubmodule },
} satisfies Record<string, ModuleSystem>;

/** Where asking a module for a name leads. */
export interface Trace {
  /** Each module that was asked on the way, and for what. */
  hops: { path: string; name: string }[];
  end: 'defined' | 'missing' | 'unknown' | { module: string };
}

export interface Graph {
  system: ModuleSystem;
  codebase: Codebase;
  resolve(specifier: string, from: string): Promise<string | undefined>;
  /** The modules that a file seems to import, by its text alone. */
  importsOf(path: string): Promise<string[]>;
  surfaceOf(path: string): Promise<Surface | undefined>;
  trace(path: string, name: string): Promise<Trace>;
  /** The file that defines what an import names, and what it is called there. */
  homeOf(source: Pick<Import, 'specifier' | 'name'>, from: string): Promise<{ path: string; name: string } | undefined>;
}

export function graphOf(language: string | undefined, codebase: Codebase): Graph {
  const system: ModuleSystem = MODULE_SYSTEMS[language === 'python' ? language : 'javascript'];
  const resolve: Graph['resolve'] = (specifier, path) =>
    codebase.remember(`resolve ${language} ${posix.dirname(path)}\0${specifier}`, async () =>
      system.links.resolve(specifier, { path, codebase, files: await codebase.files() }),
    );

  const importsOf: Graph['importsOf'] = (path) =>
    codebase.remember(`links ${path}`, async () => {
      const text = (system.links.extensions.includes(extensionOf(path)) && (await codebase.read(path))) || '';
      const specifiers = new Set(system.links.find(text).map(({ specifier }) => specifier));
      const modules = await Promise.all([...specifiers].map((specifier) => resolve(specifier, path)));
      return modules.filter((module) => module !== undefined);
    });

  const surfaceOf: Graph['surfaceOf'] = (path) =>
    codebase.remember(`surface ${path}`, async () => {
      const file = system.links.extensions.includes(extensionOf(path)) ? await codebase.parse(path) : undefined;
      const surface = file?.syntax.modules?.surface(file.root);
      // A component's default export is the file itself.
      if (/\.(vue|svelte)$/.test(path)) surface?.names.set('default', { local: 'default' });
      return surface;
    });

  async function follow(path: string, name: string, hops: Trace['hops']): Promise<Trace['end']> {
    const submodule = system.submodule?.(path, name, await codebase.files());
    const otherwise = submodule ? { module: submodule } : 'missing';
    if (hops.some((hop) => hop.path === path && hop.name === name)) return otherwise;
    hops.push({ path, name });
    const surface = await surfaceOf(path);
    if (!surface) return submodule ? otherwise : 'unknown';
    const origin = surface.names.get(name);
    if (origin && 'local' in origin) return 'defined';
    if (origin) {
      const source = await resolve(origin.specifier, path);
      if (!source) return 'unknown';
      return origin.name === undefined ? { module: source } : follow(source, origin.name, hops);
    }
    if (submodule) return otherwise;
    if (name === 'default' && surface.isOwnDefault) return { module: path };
    let unsure = surface.open || ((await codebase.parse(path))?.doubtful.includes(name) ?? false);
    for (const star of name === 'default' ? [] : surface.stars) {
      const source = await resolve(star, path);
      const end = source ? await follow(source, name, hops) : 'unknown';
      if (end === 'unknown') unsure = true;
      else if (end !== 'missing') return end;
    }
    return unsure ? 'unknown' : 'missing';
  }

  const trace: Graph['trace'] = (path, name) =>
    codebase.remember(`trace ${path}\0${name}`, async () => {
      const hops: Trace['hops'] = [];
      return { end: await follow(path, name, hops), hops };
    });

  const homeOf: Graph['homeOf'] = async ({ specifier, name }, from) => {
    const module = await resolve(specifier, from);
    const { end, hops = [] } = module && name ? await trace(module, name) : {};
    const last = end === 'defined' ? hops.at(-1) : undefined;
    const origin = last && (await surfaceOf(last.path))?.names.get(last.name);
    return last && origin && 'local' in origin ? { path: last.path, name: origin.local } : undefined;
  };

  return { system, codebase, resolve, importsOf, surfaceOf, trace, homeOf };
}
