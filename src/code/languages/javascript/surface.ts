import type { Node } from 'web-tree-sitter';
import { childOfType, field, partsOf, unquoted } from '../../syntax/nodes.js';
import type { Origin, Surface } from '../../syntax/surface.js';
import { loadedSpecifier, readImports } from './imports.js';

/** The exports of an ES or CommonJS module. */
export function readSurface(root: Node): Surface {
  const surface: Surface = { names: new Map(), stars: [], open: false };
  let assignments = 0;
  for (const statement of root.namedChildren) {
    if (statement.type === 'export_statement') readExport(statement, surface);
    if (statement.type === 'expression_statement') assignments += readAssignment(statement.firstNamedChild, surface);
  }
  // In an ES module, `exports` is a name like any other.
  if (!childOfType(root, 'export_statement') && countCommonJsMentions(root) > assignments) surface.open = true;

  const imported = new Map(readImports(root).map((each) => [each.local, each]));
  for (const [name, origin] of surface.names) {
    const source = 'local' in origin && imported.get(origin.local);
    if (source) surface.names.set(name, { specifier: source.specifier, name: source.name });
  }
  return surface;
}

/** The name that `exports.a` or `module.exports` exports, for the left side of an assignment. */
export function commonJsName(left: Node | undefined): string | undefined {
  const match = /^(?:module\.exports|(?:module\.)?exports\.([\w$]+))$/.exec(left?.text ?? '');
  return match ? (match[1] ?? 'default') : undefined;
}

/** The identifiers that a name or a destructuring pattern declares. */
export function boundNames(pattern: Node | undefined): string[] {
  if (!pattern) return [];
  if (pattern.type.includes('identifier')) return [pattern.text];
  const target = field(pattern, 'left') ?? field(pattern, 'value');
  return (target ? [target] : partsOf(pattern)).flatMap(boundNames);
}

function readExport(statement: Node, surface: Surface): void {
  const source = field(statement, 'source');
  const specifier = source && unquoted(source);
  const clause = childOfType(statement, 'export_clause', 'namespace_export');
  const declaration = field(statement, 'declaration');
  if (childOfType(statement, 'default', '=')) {
    const value = declaration ?? field(statement, 'value') ?? statement.lastNamedChild;
    surface.names.set('default', originOf(value ?? undefined, 'default'));
    if (childOfType(statement, '=')) surface.open = true;
  } else if (declaration) {
    for (const local of declaredNames(declaration)) surface.names.set(local, { local });
  } else if (clause?.type === 'export_clause') {
    for (const part of partsOf(clause)) {
      const name = unquoted(field(part, 'name') ?? part);
      surface.names.set(
        unquoted(field(part, 'alias') ?? field(part, 'name') ?? part),
        specifier ? { specifier, name } : { local: name },
      );
    }
  } else if (specifier && clause?.lastChild) surface.names.set(unquoted(clause.lastChild), { specifier });
  else if (specifier) surface.stars.push(specifier);
}

function declaredNames(declaration: Node): string[] {
  const name =
    field(declaration, 'name') ?? (declaration.type === 'import_alias' ? partsOf(declaration)[0] : undefined);
  return name ? boundNames(name) : partsOf(declaration).flatMap(declaredNames);
}

/** Gives how many assignments to the exports it understood. */
function readAssignment(assignment: Node | null, surface: Surface): number {
  const name = assignment?.type === 'assignment_expression' ? commonJsName(field(assignment, 'left')) : undefined;
  const value = field(assignment, 'right');
  if (!name || !value) return 0;
  surface.isOwnDefault = true;
  const relayed = loadedSpecifier(value);
  if (name !== 'default') surface.names.set(name, originOf(value, name));
  else if (relayed) surface.stars.push(relayed);
  else if (value.type === 'object') for (const part of partsOf(value)) readProperty(part, surface);
  else {
    surface.names.set(name, originOf(value, name));
    surface.open = true;
  }
  return 1;
}

function readProperty(part: Node, surface: Surface): void {
  const key = field(part, 'key') ?? field(part, 'name') ?? part;
  const relayed = part.type === 'spread_element' && loadedSpecifier(partsOf(part)[0]);
  if (relayed) surface.stars.push(relayed);
  else if (key.type === 'spread_element' || key.type === 'computed_property_name') surface.open = true;
  else surface.names.set(unquoted(key), originOf(field(part, 'value'), unquoted(key)));
}

function originOf(value: Node | undefined, exportName: string): Origin {
  const specifier = loadedSpecifier(value);
  if (specifier) return { specifier };
  const owner = loadedSpecifier(field(value, 'object'));
  if (owner) return { specifier: owner, name: field(value, 'property')?.text };
  if (value?.type === 'identifier') return { local: value.text };
  return { local: (exportName === 'default' && field(value, 'name')?.text) || exportName };
}

function countCommonJsMentions(root: Node): number {
  // Reading `exports.a` adds no export.
  const mentions = root.text.matchAll(/(?<=\bmodule\.|[^.\w$]|^)exports\b(?!\.[\w$]+\b(?!\s*=[^=]))/g);
  return [...mentions].filter(({ index }) => {
    const node = root.descendantForIndex(root.startIndex + index);
    return node?.type === 'identifier' || node?.parent?.text === 'module.exports';
  }).length;
}
