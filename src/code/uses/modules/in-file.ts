import type { Node } from 'web-tree-sitter';
import { enclosing } from '../../syntax/nodes.js';
import type { Import } from '../../syntax/surface.js';
import { hasWord } from '../../words.js';
import type { Names } from '../names.js';
import type { Target, Use } from '../use.js';
import type { Graph, Trace } from './graph.js';

/** Uses of a file's own top-level names from within it. */
export async function findOwn<Of extends Target>(targets: Of[], names: Names, graph: Graph): Promise<Use<Of>[]> {
  const { file, dialect } = names;
  const surface = await graph.surfaceOf(file.path);
  // A classic script shares its names with others, and a Python module can take them from `import *`.
  const isScript = !graph.system.submodule && !/^(import|export)\b|\brequire\(|\bexports\b/m.test(file.text);
  const uses: Use<Of>[] = [];
  for (const target of targets) {
    const { name } = target;
    const supplied = graph.system.submodule && surface && (await graph.trace(file.path, name)).end !== 'missing';
    const mayDangle = !isScript && !supplied && !dialect.builtins.has(name) && !hasWord(file.doubtful, name);
    for (const node of names.occurrences(name)) {
      const declares = dialect.scopeOf(node) !== undefined;
      if (!declares && !dialect.isReference(node)) continue;
      const binding = names.bindingOf(node);
      const isOwn = binding?.topLevel && (!declares || binding.declarations.some(({ id }) => id === node.id));
      if (isOwn && !names.importOf(node))
        uses.push({ target, file, node, role: declares ? 'declaration' : 'use', dangling: false });
      else if (!binding && !declares && mayDangle && !enclosing(node, ['ambient_declaration']))
        uses.push({ target, file, node, role: 'use', dangling: true });
    }
  }
  return uses;
}

/** Uses in one file that reach a target under one of the wanted names. */
export async function findImported<Of extends Target>(
  wanted: Set<string>,
  targetsAt: (path: string, name: string) => Of[],
  names: Names,
  graph: Graph,
): Promise<Use<Of>[]> {
  const { file } = names;
  const { path } = file;
  const uses: Use<Of>[] = [];
  const record = (trace: Trace | undefined, nodes: (target: Of) => Node[], role: Use<Of>['role']) => {
    if (!trace || trace.end === 'unknown') return;
    // On the way to a definition lie only the last hop and those that passed the name on.
    for (const target of new Set(trace.hops.flatMap((hop) => targetsAt(hop.path, hop.name)))) {
      if (trace.end !== 'missing' && trace.hops.at(-1)?.path !== target.path) continue;
      for (const node of nodes(target)) uses.push({ target, file, node, role, dangling: trace.end === 'missing' });
    }
  };
  const usesOf = (each: Import) => names.references(each.local ?? '').filter((node) => names.importOf(node) === each);

  for (const each of names.imports().filter(({ name }) => wanted.has(name ?? ''))) {
    const trace = await traceImport(each, path, graph);
    record(trace, () => [each.node], 'import');
    record(trace, (target) => (trace?.end !== 'missing' || target.pastBrokenImports ? usesOf(each) : []), 'use');
  }
  // `require` gives what `module.exports` was set to.
  for (const each of wanted.has('default') ? names.imports().filter(({ name, local }) => local && !name) : []) {
    const module = await graph.resolve(each.specifier, path);
    if (!module || targetsAt(module, 'default').length === 0 || !(await graph.surfaceOf(module))?.isOwnDefault)
      continue;
    record(await graph.trace(module, 'default'), () => usesOf(each), 'use');
  }
  const takesAll = graph.system.submodule && graph.system.wholesale.test(names.file.text);
  for (const name of wanted) {
    for (const { node, object } of names.accesses(name)) {
      const module = await moduleOf(object, names, graph);
      record(module ? await graph.trace(module, name) : undefined, () => [node], 'use');
    }
    const free =
      takesAll && !names.dialect.builtins.has(name)
        ? names.references(name).filter((node) => !names.bindingOf(node))
        : [];
    if (free.length > 0) record(await graph.trace(path, name), () => free, 'use');
  }
  return uses;
}

/** The module that an expression stands for. */
async function moduleOf(node: Node, names: Names, graph: Graph): Promise<string | undefined> {
  const access = names.dialect.accessOf(node);
  const source = access
    ? undefined
    : (names.imports().find((each) => each.node.id === node.id) ?? names.importOf(node));
  const parent = access && (await moduleOf(access.object, names, graph));
  const trace = source
    ? await traceImport(source, names.file.path, graph)
    : parent && (await graph.trace(parent, access.member.text));
  return trace && typeof trace.end === 'object' ? trace.end.module : undefined;
}

async function traceImport({ specifier, name }: Import, from: string, graph: Graph): Promise<Trace | undefined> {
  const module = await graph.resolve(specifier, from);
  if (!module) return undefined;
  return name === undefined ? { hops: [], end: { module } } : graph.trace(module, name);
}
