import type { Node } from 'web-tree-sitter';
import { childOfType, field, partsOf } from '../../syntax/nodes.js';
import type { Import, Surface } from '../../syntax/surface.js';

/** Statements whose contents still run at the level where they stand. */
export const CONTROL_FLOW = [
  ...['block', 'if_statement', 'elif_clause', 'else_clause', 'try_statement', 'except_clause', 'finally_clause'],
  ...['with_statement', 'expression_statement'],
];

/** `mock.patch` and pytest's `monkeypatch.setattr` import the module that their string names. */
export const PATCH = /\b(?:patch|setattr)\(\s{0,80}["']([\w.]{1,300})\.(\w{1,200})["']/g;

export function readImports(root: Node): Import[] {
  const patched = [...root.text.matchAll(PATCH)].flatMap(({ 1: specifier = '', 2: name, index }) => {
    const node = root.descendantForIndex(root.startIndex + index, root.startIndex + index + 1);
    return node?.type === 'identifier' ? [{ specifier, name, node }] : [];
  });
  return [...root.descendantsOfType(['import_statement', 'import_from_statement']).flatMap(readImport), ...patched];
}

/** Every name that the module binds can be imported from it. */
export function readSurface(root: Node): Surface {
  const surface: Surface = { names: new Map(), stars: [], open: false };
  const { text } = root;
  readBindings(root, surface);
  for (const [, names = ''] of text.matchAll(/^[ \t]*global ([\w, ]+)/gm)) {
    for (const local of names.split(/[, ]+/)) surface.names.set(local, { local });
  }
  surface.open = surface.names.has('__getattr__') || /\b(globals|locals|vars)\(\)|sys\.modules\[__name__\]/.test(text);
  return surface;
}

function readImport(statement: Node): Import[] {
  const from = field(statement, 'module_name');
  const names = statement.childrenForFieldName('name').flatMap((node): Import[] => {
    const name = (field(node, 'name') ?? node).text;
    const alias = field(node, 'alias')?.text;
    if (from) return [{ specifier: from.text, name, local: alias ?? name, node }];
    if (alias) return [{ specifier: name, local: alias, node }];
    // `import a.b` loads a.b but binds a.
    const [top = name] = name.split('.');
    return [
      { specifier: name, node },
      { specifier: top, local: top, node },
    ];
  });
  return from ? [{ specifier: from.text, node: from }, ...names] : names;
}

function readBindings(parent: Node, surface: Surface): void {
  const bind = (target: Node | undefined) => {
    const names =
      target && !['attribute', 'subscript'].includes(target.type) ? target.descendantsOfType('identifier') : [];
    for (const { text } of names) surface.names.set(text, { local: text });
  };
  for (const node of partsOf(parent)) {
    const { type } = node;
    if (type.startsWith('import_')) {
      for (const { local, specifier, name } of readImport(node))
        if (local) surface.names.set(local, { specifier, name });
      if (childOfType(node, 'wildcard_import')) surface.stars.push(field(node, 'module_name')?.text ?? '');
    } else if (type === 'function_definition' || type === 'class_definition') bind(field(node, 'name'));
    else if (/assignment$|^(type_alias|for)_statement$|^as_pattern$/.test(type)) {
      const target = field(node, 'left') ?? field(node, 'alias');
      if (target?.text === '__all__') advertise(node, surface);
      else bind(target);
      readBindings(node, surface);
    } else if (CONTROL_FLOW.includes(type) || /^(decorated|with|while|match|case)_/.test(type)) {
      readBindings(node, surface);
    }
  }
}

function advertise(assignment: Node, surface: Surface): void {
  surface.advertised ??= new Set();
  for (const { text } of assignment.descendantsOfType('string_content')) surface.advertised.add(text);
}
