import type { Node } from 'web-tree-sitter';
import { childOfType, field } from '../../syntax/nodes.js';
import type { Declared, Syntax } from '../../syntax/syntax.js';

const TYPES: Record<string, Declared['kind']> = {
  class_specifier: 'class',
  struct_specifier: 'type',
  union_specifier: 'type',
  enum_specifier: 'enum',
};

/** C and C++. */
export const cpp: Syntax = {
  strings: ['string_literal', 'raw_string_literal', 'char_literal'],
  declarations: {
    function_definition: declare,
    declaration: declare,
    field_declaration: declare,
    class_specifier: declareType,
    struct_specifier: declareType,
    union_specifier: declareType,
    enum_specifier: declareType,
    alias_declaration: 'type',
    type_definition: (node) => [{ kind: 'type', name: declarators(node).at(-1)?.text }],
    preproc_function_def: (node) => [{ kind: 'function', body: field(node, 'value') }],
    // A macro without a value is an include guard or a switch.
    preproc_def: (node) => (field(node, 'value') ? [{ kind: 'constant', body: field(node, 'value') }] : []),
  },
  prefixes: ['template_declaration'],
  groups: [
    ...['namespace_definition', 'linkage_specification', 'declaration_list'],
    ...['preproc_if', 'preproc_ifdef', 'preproc_elif', 'preproc_else'],
  ],
  isPublic(node, _, owner) {
    const namespace = node.parent?.parent;
    if (namespace?.type === 'namespace_definition' && !field(namespace, 'name')) return false;
    if (!owner) return childOfType(node, 'storage_class_specifier')?.text !== 'static';
    const access = field(owner, 'body')?.namedChildren.findLast(
      (part) => part.startIndex < node.startIndex && part.type === 'access_specifier',
    );
    return access ? access.text !== 'private' : owner.type !== 'class_specifier';
  },
  transparent: ['parenthesized_expression'],
  hasMacros: true,
};

function declare(node: Node): Declared[] {
  const chain = declarators(node);
  const name = chain.at(-1)?.text.replaceAll('::', '.');
  const callable = chain.findLast((each) => each.type === 'function_declarator');
  if (callable && field(callable, 'declarator')?.type !== 'parenthesized_declarator') {
    return [{ kind: name?.includes('.') ? 'method' : 'function', name, value: callable, body: field(node, 'body') }];
  }
  const value = field(chain[0], 'value') ?? field(node, 'default_value');
  if (value && /^const/.test(childOfType(node, 'type_qualifier')?.text ?? ''))
    return [{ kind: 'constant', name, body: value }];
  const type = field(node, 'type');
  return type ? declareType(type) : [];
}

function declareType(node: Node): Declared[] {
  const kind = TYPES[node.type];
  return kind && field(node, 'body') ? [{ kind, name: field(node, 'name')?.text, value: node }] : [];
}

/** From the outermost declarator down to the name. */
function declarators(node: Node): Node[] {
  const wraps = node.type === 'reference_declarator' || node.type === 'parenthesized_declarator';
  const inner = wraps ? node.lastNamedChild : field(node, 'declarator');
  return inner ? [inner, ...declarators(inner)] : [];
}
