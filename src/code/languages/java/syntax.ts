import type { Node } from 'web-tree-sitter';
import { childOfType, field, isField } from '../../syntax/nodes.js';
import type { Declared, Syntax } from '../../syntax/syntax.js';
import { hasWord, wordOffsets } from '../../words.js';

export const java: Syntax = {
  strings: ['string_literal', 'character_literal'],
  declarations: {
    class_declaration: 'class',
    record_declaration: 'class',
    interface_declaration: 'interface',
    annotation_type_declaration: 'interface',
    enum_declaration: 'enum',
    method_declaration: 'method',
    constructor_declaration: 'method',
    constant_declaration: declareConstants,
    field_declaration: (node) => (has(node, 'static') && has(node, 'final') ? declareConstants(node) : []),
  },
  groups: ['enum_body_declarations'],
  isPublic: (node, _, owner) =>
    owner?.type === 'interface_declaration' ? !has(node, 'private') : has(node, 'public', 'protected'),
  byName: {
    provided: 'clone equals finalize getClass hashCode name notify ordinal toString valueOf values wait',
    generates: /\blombok\b|\brecord \w+ ?[(<]/,
    // Records and fluent builders name a method after a field.
    mayBeGenerated: (name, text) =>
      /^(?:(?:get|set|is|with|clear)[A-Z]|(?:builder|toBuilder|canEqual|log|Fields)$)|Builder$/.test(name) ||
      /@(?:Delegate|Singular)\b/.test(text) ||
      [...wordOffsets(text, name)].some((at) =>
        /^(?: ?[;=,)]|")/.test(text.slice(at + name.length, at + name.length + 2)),
      ),
    overrides: (method) =>
      /@Override\b/.test(childOfType(method, 'modifiers')?.text ?? '') ||
      hasWord(method.text, `super.${field(method, 'name')?.text}`),
    mayDefine: (name, inOwnFile) =>
      inOwnFile &&
      /^[A-Z]/.test(name.text) &&
      name.parent?.type === 'variable_declarator' &&
      isField(name.parent, 'name', name),
  },
  transparent: ['parenthesized_expression'],
};

function declareConstants(node: Node): Declared[] {
  return node
    .childrenForFieldName('declarator')
    .map((each) => ({ kind: 'constant', name: field(each, 'name')?.text, body: field(each, 'value') }));
}

function has(node: Node, ...modifiers: string[]): boolean {
  return childOfType(childOfType(node, 'modifiers'), ...modifiers) !== undefined;
}
