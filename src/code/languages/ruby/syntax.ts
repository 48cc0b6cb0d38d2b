import type { Node } from 'web-tree-sitter';
import { childOfType, enclosing, field, partsOf } from '../../syntax/nodes.js';
import type { Declared, Syntax } from '../../syntax/syntax.js';

/** Any other call that takes a symbol may define a method of that name, as `attr_reader` and `delegate` do. */
const ONLY_CALLS =
  /^(skip_)?(before|after|around)_|^(validates?|helper_method|stubs?|expects|receive|send|public_send|try)$/;

export const ruby: Syntax = {
  strings: ['string', 'heredoc_body', 'regex', 'subshell', 'string_array'],
  interpolations: ['interpolation'],
  declarations: {
    method: (node) => declare('function', node),
    singleton_method: (node) => declare('method', node),
    class: (node) => declare('class', node),
    module: (node) => declare('class', node),
    assignment(node) {
      const name = field(node, 'left');
      return name?.type === 'constant' ? [{ kind: 'constant', name: name.text, body: field(node, 'right') }] : [];
    },
  },
  // Calls hold methods in `private def …` and in blocks such as `class_methods do`.
  groups: ['singleton_class', 'body_statement', 'call', 'argument_list', 'do_block'],
  isPublic(node, name) {
    if (node.type !== 'method') return true;
    if (node.parent?.type === 'argument_list') return field(node.parent.parent, 'method')?.text !== 'private';
    const siblings = partsOf(node.parent);
    const section = siblings.findLast(
      (part) =>
        part.startIndex < node.startIndex &&
        part.type === 'identifier' &&
        /^(private|protected|public)$/.test(part.text),
    );
    const listed = siblings
      .filter((part) => part.type === 'call' && field(part, 'method')?.text === 'private')
      .some((call) => partsOf(field(call, 'arguments')).some((argument) => argument.text === `:${name}`));
    return !listed && (section?.text ?? 'public') === 'public';
  },
  byName: {
    provided: `as_json blank? class clone display dup eql? format freeze hash inspect method name nil? open present? print puts
      respond_to? send system tap test then to_json to_param to_query to_s try warn`,
    generates: /\b(method_missing|define_method|class_eval|delegate_missing_to|SimpleDelegator|Struct\.new)\b/,
    overrides: (method) => method.type.endsWith('method') && method.descendantsOfType('super').length > 0,
    mayDefine(name) {
      if (name.parent?.type === 'alias') return true;
      const call =
        name.type === 'simple_symbol' &&
        name.parent?.type !== 'block_argument' &&
        enclosing(name, ['call', 'assignment']);
      return !!call && !ONLY_CALLS.test(field(call, 'method')?.text ?? '');
    },
  },
  directive: /^#!|^#.*\b(frozen_string_literal|coding):/,
  isLayout: ({ type }) => type === ';' || type === 'empty_statement',
};

function declare(kind: Declared['kind'], node: Node): Declared[] {
  return [
    {
      kind,
      name: field(node, 'name')?.text.replaceAll('::', '.'),
      body: field(node, 'body') ?? childOfType(node, 'end'),
    },
  ];
}
