import type { Node } from 'web-tree-sitter';
import { childOfType, enclosing, field, isField, partsOf } from '../../syntax/nodes.js';
import type { Call, Dialect, Literal } from '../../uses/dialect.js';
import { BUILTINS, LIBRARY_BASES } from './provided.js';

export const FUNCTIONS = [
  'function_declaration',
  'generator_function_declaration',
  'function_expression',
  'generator_function',
  'arrow_function',
  'method_definition',
];
const BLOCKS = ['statement_block', 'program', 'for_statement', 'switch_body'];
const PATTERNS = ['object_pattern', 'array_pattern', 'rest_pattern'];
const NAMED =
  /^((generator_)?function|(abstract_)?class|interface|type_alias|enum)_declaration$|^(function_signature|internal_module)$/;

export const javascript: Dialect = {
  scopeOf,
  isReference(node) {
    const { parent, type } = node;
    if (!['identifier', 'type_identifier', 'shorthand_property_identifier'].includes(type) || !parent) return false;
    if (parent.type === 'export_specifier')
      return isField(parent, 'name', node) && !field(parent.parent?.parent, 'source');
    if (parent.type.startsWith('jsx_') && parent.type !== 'jsx_expression')
      return parent.type !== 'jsx_closing_element' && !/^[a-z]/.test(node.text);
    if (parent.type === 'nested_type_identifier') return !isField(parent, 'name', node);
    return !['import_specifier', 'namespace_export'].includes(parent.type);
  },
  accessOf(node) {
    if (!['member_expression', 'nested_type_identifier', 'nested_identifier'].includes(node.type)) return undefined;
    const { firstNamedChild: object, lastNamedChild: member } = node;
    return object && member ? { object, member } : undefined;
  },
  sourceOf(key) {
    const part = isField(key.parent, 'key', key) ? key.parent : key;
    const declarator = part?.parent?.type === 'object_pattern' ? part.parent.parent : undefined;
    return declarator?.type === 'variable_declarator' && !field(declarator, 'type')
      ? field(declarator, 'value')
      : undefined;
  },
  callOf,
  builtins: BUILTINS,
  libraryBases: LIBRARY_BASES,
};

function scopeOf(identifier: Node): Node | undefined {
  let node = identifier;
  while (node.parent && isInPattern(node, node.parent)) node = node.parent;
  const { parent } = node;
  if (!parent || identifier.type === 'property_identifier') return undefined;
  const { type } = parent;
  if (type === 'variable_declarator' && isField(parent, 'name', node)) {
    return enclosing(parent, parent.parent?.type === 'variable_declaration' ? [...FUNCTIONS, 'program'] : BLOCKS);
  }
  if (NAMED.test(type)) return isField(parent, 'name', node) ? enclosing(parent, BLOCKS) : undefined;
  if (type.endsWith('_parameter') && (isField(parent, 'pattern', node) || isField(parent, 'name', node)))
    return parent.parent?.parent ?? undefined;
  if (type === 'import_specifier')
    return (field(parent, 'alias') ?? node).id === node.id ? node.tree.rootNode : undefined;
  if (/^(import_clause|namespace_import|import_require_clause|import_alias)$/.test(type)) return node.tree.rootNode;
  if (type === 'for_in_statement') return isField(parent, 'left', node) ? parent : undefined;
  if (type === 'infer_type' || (type === 'mapped_type_clause' && isField(parent, 'name', node)))
    return enclosing(parent, ['conditional_type', 'object_type']);
  const ownName =
    /^(function_expression|generator_function|class|index_signature)$/.test(type) && isField(parent, 'name', node);
  return ownName || isField(parent, 'parameter', node) ? parent : undefined;
}

function isInPattern(node: Node, parent: Node): boolean {
  if (parent.type === 'pair_pattern') return isField(parent, 'value', node);
  return parent.type.endsWith('assignment_pattern') ? isField(parent, 'left', node) : PATTERNS.includes(parent.type);
}

function callOf(callee: Node): Call | undefined {
  const { parent } = callee;
  if (!parent) return undefined;
  if (parent.type === 'jsx_opening_element' || parent.type === 'jsx_self_closing_element') {
    return { positional: [], keywords: [], spreads: true, attributes: readAttributes(parent) };
  }
  // The grammar reads `await f<T>()` as `(await f)<T>()`.
  if (parent.type === 'await_expression' && field(parent.parent, 'type_arguments')) return callOf(parent);
  const list = field(parent, 'arguments');
  if (
    !(isField(parent, 'function', callee) || isField(parent, 'constructor', callee)) ||
    list?.type === 'template_string'
  )
    return undefined;
  if (parent.type !== 'call_expression' && parent.type !== 'new_expression') return undefined;
  return { positional: partsOf(list), keywords: [], spreads: childOfType(list, 'spread_element') !== undefined };
}

function readAttributes(element: Node): Literal {
  const attributes = element.childrenForFieldName('attribute');
  const keys = new Map(
    attributes.filter(({ type }) => type === 'jsx_attribute').map((each) => [each.firstChild?.text ?? '', each]),
  );
  if (element.type === 'jsx_opening_element' && partsOf(element.parent).length > 2) keys.set('children', element);
  return { node: element, keys, spreads: attributes.some(({ type }) => type === 'jsx_expression') };
}
