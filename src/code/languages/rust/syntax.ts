import type { Node } from 'web-tree-sitter';
import { childOfType, enclosing, field } from '../../syntax/nodes.js';
import type { Declared, Syntax } from '../../syntax/syntax.js';

export const rust: Syntax = {
  strings: ['string_literal', 'raw_string_literal', 'char_literal'],
  declarations: {
    function_item: 'function',
    function_signature_item: 'function',
    macro_definition: (node) => [{ kind: 'function', body: childOfType(node, '{', '(') }],
    struct_item: 'type',
    union_item: 'type',
    type_item: 'type',
    enum_item: 'enum',
    trait_item: 'interface',
    const_item: declareConstant,
    static_item: declareConstant,
    impl_item: (node) => [{ kind: 'extension', name: typeName(field(node, 'type')) }],
    mod_item: (node) => (isTestOnly(node) ? [] : [{ kind: 'namespace' }]),
  },
  isPublic(node, _, owner) {
    if (node.type === 'impl_item' || owner?.type === 'trait_item' || field(owner, 'trait')) return true;
    if (node.type === 'macro_definition') return attributesOf(node).includes('macro_export');
    return childOfType(node, 'visibility_modifier')?.text === 'pub';
  },
  byName: {
    provided:
      'as_ref clone cmp default drop eq fmt from hash into to_owned to_string try_from try_into Box Option Result String Vec',
    generates: /\bimpl Deref\b|\bmacro_rules!|derive\([^)]*\b(Builder|Getters|new)\b/,
    overrides: (method) => field(method.parent?.parent, 'trait') !== undefined,
    // A macro outside any function may declare whatever it is given.
    mayDefine: (name) =>
      !!enclosing(name, ['macro_invocation']) &&
      !enclosing(name, ['function_item']) &&
      !/^(\.|::)$/.test(name.previousSibling?.text ?? ''),
  },
  transparent: ['parenthesized_expression'],
};

function declareConstant(node: Node): Declared[] {
  return [{ kind: 'constant', body: field(node, 'value') }];
}

function typeName(type: Node | undefined): string | undefined {
  const inner = field(type, 'type') ?? field(type, 'name');
  return inner ? typeName(inner) : type?.text;
}

function isTestOnly(node: Node): boolean {
  return /cfg\((all\()?test\b/.test(attributesOf(node));
}

function attributesOf(node: Node): string {
  let text = '';
  for (
    let above = node.previousSibling;
    above?.type === 'attribute_item' || above?.isExtra;
    above = above.previousSibling
  ) {
    text += above.text;
  }
  return text;
}
