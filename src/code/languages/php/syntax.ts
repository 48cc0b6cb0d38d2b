import { childOfType, field, partsOf } from '../../syntax/nodes.js';
import type { Syntax } from '../../syntax/syntax.js';
import { hasWord } from '../../words.js';

export const php: Syntax = {
  strings: ['string', 'encapsed_string', 'heredoc', 'nowdoc', 'text'],
  interpolations: ['variable_name', 'member_access_expression', 'subscript_expression'],
  declarations: {
    function_definition: 'function',
    method_declaration: 'method',
    class_declaration: 'class',
    trait_declaration: 'class',
    interface_declaration: 'interface',
    enum_declaration: 'enum',
    const_declaration: (node) =>
      partsOf(node)
        .filter((part) => part.type === 'const_element')
        .map((each) => ({ kind: 'constant', name: each.firstNamedChild?.text, body: childOfType(each, '=') })),
  },
  groups: ['namespace_definition', 'compound_statement', 'if_statement'],
  isPublic: (node) => childOfType(node, 'visibility_modifier')?.text !== 'private',
  byName: {
    provided: 'cases from tryFrom',
    generates: /\bfunction __call(Static)?\b|@(method|mixin)\b/,
    overrides: (method) =>
      /\bOverride\b/.test(field(method, 'attributes')?.text ?? '') ||
      hasWord(method.text, `parent::${field(method, 'name')?.text}`),
  },
  transparent: ['parenthesized_expression'],
};
