import type { Node } from 'web-tree-sitter';
import { enclosing, field, isField, partsOf } from '../../syntax/nodes.js';
import { type Dialect, wordSet } from '../../uses/dialect.js';

const BLOCKS = [
  'block',
  'source_file',
  'if_statement',
  'for_statement',
  'expression_switch_statement',
  'type_switch_statement',
  'expression_case',
  'type_case',
  'communication_case',
  'default_case',
];

export const go: Dialect = {
  scopeOf(node) {
    const { parent } = node;
    if (!parent || node.type === 'field_identifier') return undefined;
    const { type } = parent;
    if (type.endsWith('parameter_declaration') && isField(parent, 'name', node)) {
      const owner = parent.parent?.parent ?? undefined;
      return (type.startsWith('type_') ? owner : field(owner, 'body')) ?? node;
    }
    if (/^(var|const|type)_spec$|^(type_alias|function_declaration)$/.test(type))
      return isField(parent, 'name', node) ? enclosing(parent, BLOCKS) : undefined;
    const statement = type === 'expression_list' ? parent.parent : undefined;
    const declares = parent.nextSibling?.type === ':=' && statement;
    return declares ? enclosing(parent, BLOCKS) : undefined;
  },
  isReference(node) {
    const { parent, type } = node;
    if (type === 'package_identifier') return parent?.type === 'qualified_type';
    if ((type !== 'identifier' && type !== 'type_identifier') || parent?.type === 'qualified_type') return false;
    const isKey = parent?.type === 'literal_element' && isField(parent.parent, 'key', parent);
    return (
      !isKey ||
      /^(map|array|slice|implicit_length_array)_type$/.test(field(parent.parent?.parent?.parent, 'type')?.type ?? '')
    );
  },
  accessOf(node) {
    if (node.type !== 'selector_expression' && node.type !== 'qualified_type') return undefined;
    const { firstNamedChild: object, lastNamedChild: member } = node;
    return object && member ? { object, member } : undefined;
  },
  callOf(callee) {
    const call = callee.parent;
    // The grammar reads `f[T](x)` as a conversion to a generic type.
    const conversion = call?.type === 'generic_type' ? call.parent : undefined;
    const operand = conversion?.type === 'type_conversion_expression' && field(conversion, 'operand');
    if (operand) return { positional: [operand], keywords: [], spreads: false };
    if (call?.type !== 'call_expression' || !isField(call, 'function', callee)) return undefined;
    const positional = partsOf(field(call, 'arguments'));
    return {
      positional,
      keywords: [],
      spreads: positional.at(-1)?.type === 'variadic_argument',
      results: countReceivers(call),
    };
  },
  builtins: wordSet(
    'any append cap clear close comparable copy delete error init len main make max min new panic print println',
  ),
};

function countReceivers(call: Node): number | undefined {
  const list = call.parent;
  if (list?.type !== 'expression_list' || partsOf(list).length > 1 || list.parent?.type === 'return_statement')
    return undefined;
  const left = field(list.parent, 'left');
  return left ? partsOf(left).length : undefined;
}
