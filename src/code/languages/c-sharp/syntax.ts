import type { Node } from 'web-tree-sitter';
import { childOfType, field, isField, partsOf } from '../../syntax/nodes.js';
import type { Declared, Syntax } from '../../syntax/syntax.js';

export const cSharp: Syntax = {
  strings: [
    'string_literal',
    'verbatim_string_literal',
    'raw_string_literal',
    'interpolated_string_expression',
    'character_literal',
  ],
  interpolations: ['interpolation'],
  declarations: {
    class_declaration: 'class',
    record_declaration: 'class',
    struct_declaration: 'class',
    interface_declaration: 'interface',
    enum_declaration: 'enum',
    delegate_declaration: 'type',
    method_declaration: 'method',
    constructor_declaration: 'method',
    local_function_statement: 'function',
    property_declaration: (node) => [{ kind: 'method', body: field(node, 'accessors') ?? field(node, 'value') }],
    field_declaration: declareConstants,
  },
  groups: [
    'namespace_declaration',
    'declaration_list',
    'global_statement',
    'preproc_if',
    'preproc_elif',
    'preproc_else',
  ],
  isPublic: (node, _, owner) =>
    owner?.type === 'interface_declaration' ? !has(node, 'private') : has(node, 'public') || has(node, 'protected'),
  byName: {
    provided: 'Deconstruct Equals GetHashCode GetType MemberwiseClone ToString',
    generates: /\[(ObservableProperty|RelayCommand)\b/,
    overrides: (method) => has(method, 'override') || has(method, 'new'),
    // A field, or a record's parameter.
    mayDefine: (name) =>
      /^(variable_declarator|parameter)$/.test(name.parent?.type ?? '') && isField(name.parent, 'name', name),
  },
  isLayout: ({ type }) => type === 'preproc_region' || type === 'preproc_endregion',
  transparent: ['parenthesized_expression'],
  hasMacros: true,
};

function declareConstants(node: Node): Declared[] {
  if (!has(node, 'const') && !(has(node, 'static') && has(node, 'readonly'))) return [];
  return partsOf(childOfType(node, 'variable_declaration'))
    .filter((part) => part.type === 'variable_declarator')
    .map((each) => ({ kind: 'constant', name: field(each, 'name')?.text, body: childOfType(each, '=') }));
}

function has(node: Node, modifier: string): boolean {
  return node.children.some((child) => child.type === 'modifier' && child.text === modifier);
}
