import type { Node } from 'web-tree-sitter';
import { childOfType, field, partsOf, unquoted } from '../../syntax/nodes.js';
import type { Import } from '../../syntax/surface.js';

const LOADERS = /\b(?:require|import)(?=\s*\()/g;
const SAME_VALUE = ['await_expression', 'parenthesized_expression', 'as_expression'];

/** Static imports, re-exports, `require()` and `import()`. */
export function readImports(root: Node): Import[] {
  const declared = root.namedChildren.flatMap(readStatement);
  const loaded = [...root.text.matchAll(LOADERS)].flatMap(({ index }) => {
    const call = root.namedDescendantForIndex(root.startIndex + index, root.startIndex + index + 1)?.parent;
    const specifier = loadedSpecifier(call ?? undefined);
    return call && specifier ? readLoad(call, specifier) : [];
  });
  return [...declared, ...loaded];
}

/** The module that a `require()` or `import()` call names. */
export function loadedSpecifier(call: Node | undefined): string | undefined {
  if (call?.type !== 'call_expression' || !/^(require|import)$/.test(field(call, 'function')?.text ?? '')) return;
  const [argument] = partsOf(field(call, 'arguments'));
  const isLiteral = argument?.type.endsWith('string') && !argument.text.includes('${');
  return argument && isLiteral ? unquoted(argument) : undefined;
}

function readStatement(statement: Node): Import[] {
  if (statement.type !== 'import_statement' && statement.type !== 'export_statement') return [];
  const legacy = childOfType(statement, 'import_require_clause');
  const source = field(legacy ?? statement, 'source');
  if (!source) return [];
  const specifier = unquoted(source);
  const named = (node: Node): Import => {
    const name = unquoted(field(node, 'name') ?? node);
    const local = node.type === 'import_specifier' ? (field(node, 'alias')?.text ?? name) : undefined;
    return { specifier, name, local, node };
  };
  const imports = partsOf(childOfType(statement, 'import_clause')).flatMap((node): Import[] => {
    if (node.type === 'named_imports') return partsOf(node).map(named);
    if (node.type === 'identifier') return [{ specifier, name: 'default', local: node.text, node }];
    return [{ specifier, local: node.lastNamedChild?.text, node }];
  });
  const passedOn = partsOf(childOfType(statement, 'export_clause')).map(named);
  return [{ specifier, local: legacy?.firstNamedChild?.text, node: legacy ?? source }, ...imports, ...passedOn];
}

function readLoad(call: Node, specifier: string): Import[] {
  let node = call;
  for (let outer = sameValueAround(node); outer; outer = sameValueAround(node)) node = outer;
  const whole = { specifier, node };
  const property = field(node.parent, 'property')?.text;
  const holder = property ? node.parent?.parent : node.parent;
  const callback = property === 'then' ? partsOf(field(holder, 'arguments'))[0] : undefined;
  if (callback) {
    const pattern = field(callback, 'parameter') ?? field(partsOf(field(callback, 'parameters'))[0], 'pattern');
    return [whole, ...readPattern(pattern, specifier)];
  }
  const pattern = holder?.type === 'variable_declarator' ? field(holder, 'name') : undefined;
  if (!property) return [whole, ...readPattern(pattern, specifier)];
  if (pattern?.type !== 'identifier') return [whole];
  return [whole, { specifier, name: property, local: pattern.text, node: pattern }];
}

/** `.catch(…)` and `.finally(…)` pass a loaded module on as it is. */
function sameValueAround({ parent }: Node): Node | undefined {
  if (parent && SAME_VALUE.includes(parent.type)) return parent;
  return (/^(catch|finally)$/.test(field(parent, 'property')?.text ?? '') && parent?.parent) || undefined;
}

function readPattern(pattern: Node | undefined, specifier: string): Import[] {
  if (pattern?.type === 'identifier') return [{ specifier, local: pattern.text, node: pattern }];
  if (pattern?.type !== 'object_pattern') return [];
  // A name with a default value may be absent.
  return partsOf(pattern).flatMap((part) => {
    const node = field(part, 'value') ?? part;
    if (!node.type.includes('identifier')) return [];
    return [{ specifier, name: unquoted(field(part, 'key') ?? part), local: node.text, node }];
  });
}
