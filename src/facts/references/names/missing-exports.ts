import { posix } from 'node:path';
import type { Codebase } from '../../../code/codebase.js';
import { languageOf } from '../../../code/languages/index.js';
import { isComponent } from '../../../code/languages/javascript/components.js';
import { lineOf } from '../../../code/syntax/nodes.js';
import { type Graph, graphOf } from '../../../code/uses/modules/graph.js';
import { namesIn } from '../../../code/uses/names.js';
import type { MissingReference } from '../../../model/references.js';
import { mayAppear } from '../absent.js';
import { type EditedModule, isExcused } from './edited-module.js';

const MOST_MODULES_READ = 200;

/** The names that a file now imports from a module of the repository that lacks them. */
export async function findMissingExports(edited: EditedModule, before: Codebase): Promise<MissingReference[]> {
  const { file, imports, formerImports, graph } = edited;
  const { path, oldPath = path } = file;
  const known = new Set(formerImports.map(({ specifier, name }) => `${name} ${specifier}`));
  const found: MissingReference[] = [];
  for (const { specifier, name } of imports) {
    // `./a?worker` is whatever the bundler makes of it.
    if (!name || known.has(`${name} ${specifier}`) || specifier.includes('?')) continue;
    const module = await graph.resolve(specifier, path);
    if (!module || !languageOf(module) || isComponent(module) || !graph.codebase.isOwn(module)) continue;
    if ((await seemsExported(module, name, graph)) || !(await lacks(specifier, name, path, graph))) continue;
    const old = formerImports.find((each) => each.name === name && name !== 'default');
    if (old && (await lacks(old.specifier, name, oldPath, graphOf(languageOf(path), before)))) continue;
    if (await mayBeSupplied(module, name, graph.codebase)) continue;
    const names = await namesIn(path, graph.codebase);
    const { node } = names?.imports().find((each) => each.name === name && each.specifier === specifier) ?? {};
    if (names && node && !isExcused(names.file, node))
      found.push({ subject: 'export', name, from: module, uses: [{ path, line: lineOf(node) }] });
  }
  return found;
}

/** By the text of the module, and of those whose names it passes on. */
async function seemsExported(module: string, name: string, { system, codebase, importsOf }: Graph): Promise<boolean> {
  if (system.submodule?.(module, name, await codebase.files())) return true;
  const modules = new Set([module]);
  for (const path of modules) {
    const text = (await codebase.read(path)) ?? '';
    if (modules.size > MOST_MODULES_READ || system.text.seemsToExport(text, name)) return true;
    // A Python module passes on all that it imports.
    if (system.submodule && system.text.imports(text).some(({ local }) => local === name)) return true;
    if (system.wholesale.test(text)) for (const next of await importsOf(path)) modules.add(next);
  }
  return false;
}

async function lacks(specifier: string, name: string, from: string, graph: Graph): Promise<boolean> {
  const module = await graph.resolve(specifier, from);
  return module !== undefined && (await graph.trace(module, name)).end === 'missing';
}

/** By declarations beside the code, by JSDoc, or as a submodule that the build makes. */
async function mayBeSupplied(module: string, name: string, codebase: Codebase): Promise<boolean> {
  if (module.endsWith('__init__.py'))
    return /^_|^version$/.test(name) || mayAppear(posix.join(posix.dirname(module), name), codebase, ['.py']);
  const declarations = module.replace(/\.([cm]?)jsx?$/, '.d.$1ts');
  if (/\.d\.[cm]?ts$/.test(declarations) && (await codebase.files()).has(declarations)) return true;
  return /@(?:typedef|callback)\b/.test((await codebase.read(module)) ?? '');
}
