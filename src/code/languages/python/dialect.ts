import type { Node } from 'web-tree-sitter';
import { enclosing, field, isField, partsOf } from '../../syntax/nodes.js';
import type { Dialect } from '../../uses/dialect.js';
import { BUILTINS, LIBRARY_BASES } from './provided.js';

const COMPREHENSIONS = ['list_comprehension', 'set_comprehension', 'dictionary_comprehension', 'generator_expression'];
const SCOPES = ['function_definition', 'lambda', 'class_definition', 'module'];
const PATTERNS = /^(pattern_list|(tuple|list|list_splat|dictionary_splat|dotted)_(pattern|name))$/;

export const python: Dialect = {
  scopeOf,
  isReference(node) {
    const { parent } = node;
    if (node.type !== 'identifier' || !parent || enclosing(node, ['import_statement', 'import_from_statement']))
      return false;
    return (
      !isField(parent, 'attribute', node) && !(parent.type === 'keyword_argument' && isField(parent, 'name', node))
    );
  },
  accessOf(node) {
    const [object, member] = [field(node, 'object'), field(node, 'attribute')];
    return object && member ? { object, member } : undefined;
  },
  callOf(callee) {
    const list = isField(callee.parent, 'function', callee) ? field(callee.parent, 'arguments') : undefined;
    if (!list) return undefined;
    const parts = list.type === 'argument_list' ? partsOf(list) : [list];
    return {
      positional: parts.filter(({ type }) => type !== 'keyword_argument'),
      keywords: parts.flatMap((part) => (part.type === 'keyword_argument' ? (field(part, 'name')?.text ?? []) : [])),
      spreads: parts.some(({ type }) => type.endsWith('_splat')),
    };
  },
  builtins: BUILTINS,
  libraryBases: LIBRARY_BASES,
};

function scopeOf(identifier: Node): Node | undefined {
  let node = identifier;
  while (node.parent && PATTERNS.test(node.parent.type)) {
    if (node.parent.type === 'dotted_name' && node.startIndex > node.parent.startIndex) return undefined;
    node = node.parent;
  }
  const { parent } = node;
  if (!parent) return undefined;
  const { type } = parent;
  if (
    type.endsWith('parameters') ||
    type === 'typed_parameter' ||
    (type.endsWith('default_parameter') && isField(parent, 'name', node))
  ) {
    return field(enclosing(node, ['function_definition', 'lambda']), 'body');
  }
  if (type === 'for_in_clause') return isField(parent, 'left', node) ? enclosing(node, COMPREHENSIONS) : undefined;
  if (type === 'global_statement') return undefined;
  const binds =
    (/^(assignment|for_statement)$/.test(type) && isField(parent, 'left', node)) ||
    (/_definition$|^named_expression$|^import_(from_)?statement$/.test(type) && isField(parent, 'name', node)) ||
    isField(parent, 'alias', node) ||
    type === 'as_pattern_target' ||
    (type === 'case_pattern' && node.text === identifier.text);
  const scope = binds ? enclosing(parent, SCOPES) : undefined;
  // A class's names are not seen from its methods, so only the declaration itself counts.
  return scope?.type === 'class_definition' ? identifier : (field(scope, 'body') ?? scope);
}
