import type { Node } from 'web-tree-sitter';
import { enclosing } from '../../syntax/nodes.js';
import type { Import } from '../../syntax/surface.js';
import { hasWord } from '../../words.js';
import type { Names } from '../names.js';
import type { Reference, Target } from '../use.js';
import type { Graph, Trace } from './graph.js';

/** References to a file's own top-level names from within it. */
export async function findOwn<Of extends Target>(targets: Of[], names: Names, graph: Graph): Promise<Reference<Of>[]> {
  const { file, dialect } = names;
  const surface = await graph.surfaceOf(file.path);
  // A classic script shares its names with others, and a Python module can take them from `import *`.
  const isScript = !graph.system.submodule && !/^(import|export)\b|\brequire\(|\bexports\b/m.test(file.text);
  const references: Reference<Of>[] = [];
  for (const target of targets) {
    const { name } = target;
    const supplied = graph.system.submodule && surface && (await graph.trace(file.path, name)).end !== 'missing';
    const mayDangle = !isScript && !supplied && !dialect.builtins.has(name) && !hasWord(file.doubtful, name);
    for (const node of names.occurrences(name)) {
      const declares = dialect.scopeOf(node) !== undefined;
      if (!declares && !dialect.isReference(node)) continue;
      const binding = names.bindingOf(node);
      const isOwn = binding?.topLevel && (!declares || binding.declarations.some(({ id }) => id === node.id));
      if (isOwn && !importOf(node, names, graph))
        references.push({ target, names, node, role: declares ? 'declaration' : 'use', dangling: false });
      else if (!binding && !declares && mayDangle && !enclosing(node, ['ambient_declaration']))
        references.push({ target, names, node, role: 'use', dangling: true });
    }
  }
  return references;
}

/** References in one file that reach a target under one of the wanted names. */
export async function findImported<Of extends Target>(
  wanted: Set<string>,
  targetsAt: (path: string, name: string) => Of[],
  names: Names,
  graph: Graph,
): Promise<Reference<Of>[]> {
  const { path } = names.file;
  const references: Reference<Of>[] = [];
  const record = (trace: Trace | undefined, nodes: (target: Of) => Node[], role: Reference<Of>['role']) => {
    if (!trace || trace.end === 'unknown') return;
    // On the way to a definition lie only the last hop and those that passed the name on.
    for (const target of new Set(trace.hops.flatMap((hop) => targetsAt(hop.path, hop.name)))) {
      if (trace.end !== 'missing' && trace.hops.at(-1)?.path !== target.path) continue;
      for (const node of nodes(target))
        references.push({ target, names, node, role, dangling: trace.end === 'missing' });
    }
  };
  const usesOf = (each: Import) =>
    names.references(each.local ?? '').filter((node) => importOf(node, names, graph) === each);

  for (const each of importsOf(names, graph).filter(({ name }) => wanted.has(name ?? ''))) {
    const trace = await traceImport(each, path, graph);
    record(trace, () => [each.node], 'import');
    record(trace, (target) => (trace?.end !== 'missing' || target.pastBrokenImports ? usesOf(each) : []), 'use');
  }
  // `require` gives what `module.exports` was set to.
  for (const each of wanted.has('default') ? importsOf(names, graph).filter(({ name, local }) => local && !name) : []) {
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
  return references;
}

/** The module that an expression stands for. */
async function moduleOf(node: Node, names: Names, graph: Graph): Promise<string | undefined> {
  const access = names.dialect.accessOf(node);
  const source = access
    ? undefined
    : (importsOf(names, graph).find((each) => each.node.id === node.id) ?? importOf(node, names, graph));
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

/** The import that an identifier refers to, provided that nothing else declares the name in that scope. */
function importOf(identifier: Node, names: Names, graph: Graph): Import | undefined {
  const candidates = importsOf(names, graph).filter(({ local }) => local === identifier.text);
  const declarations = candidates.length > 0 ? (names.bindingOf(identifier)?.declarations ?? []) : [];
  const sources = declarations.map((declaration) =>
    candidates.find(({ node }) => node.startIndex <= declaration.startIndex && declaration.endIndex <= node.endIndex),
  );
  return sources.every((source) => source && source.specifier === sources[0]?.specifier) ? sources[0] : undefined;
}

function importsOf({ file }: Names, { codebase }: Graph): Import[] {
  return codebase.remember(`imports ${file.path}`, () => file.syntax.modules?.imports(file.root) ?? []);
}
