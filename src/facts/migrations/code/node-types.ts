import type { Node } from 'web-tree-sitter';

const anyOf = (...types: string[]) => new RegExp(`^(${types.join('|')})$`);

// Node types of the Ruby, Python, JavaScript, TypeScript, PHP, C# and Go grammars, which do not clash.
export const CALLS = anyOf(
  'call',
  '(call|new|invocation)_expression',
  '(nullsafe_member|member|scoped|function)_call_expression',
);
export const FUNCTIONS = anyOf(
  '(singleton_)?method',
  '(function|method)_(definition|declaration)',
  '(arrow|anonymous)_function',
  'function_expression',
);
export const BINDINGS = anyOf(
  'assignment(_expression|_statement)?',
  'variable_declarator',
  '(public_)?field_definition',
  'pair',
  'keyed_element',
  'short_var_declaration',
  '(const|var)_spec',
);
export const LOOPS = anyOf('(for|for_in|foreach)_statement');
export const NAMES = anyOf('identifier', 'variable_name');
export const STRINGS = anyOf(
  '(template_|encapsed_|bare_)?string',
  '(interpreted_|raw_|verbatim_)?string_literal',
  'interpolated_string_expression',
  'heredoc(_body)?',
  'nowdoc',
  '(delimited|bare)_symbol',
);
export const LISTS = anyOf(
  '(symbol_|string_)?array',
  'list',
  'tuple',
  'set',
  'array_creation_expression',
  'hash',
  'dictionary',
  'object',
  'literal_value',
  'initializer_expression',
);
export const ENTRIES = anyOf('pair', '(keyword_)?argument', 'array_element_initializer', 'keyed_element');
export const SPREADS = anyOf('splat_argument', 'list_splat', 'spread_element');
export const JOINS = anyOf('binary(_operator|_expression)?', '(concatenated|chained)_string');
export const WRAPPERS = anyOf(
  'argument',
  '(parenthesized|await|as|implicit_array_creation)_expression',
  'array_element_initializer',
  'literal_element',
  'expression_list',
);

/** The first of the fields that the node has; the grammars name the same part differently. */
export function field(node: Node, ...names: string[]): Node | undefined {
  return names.map((name) => node.childForFieldName(name)).find(Boolean) ?? undefined;
}

export function parametersOf(node: Node): Node[] {
  const single = field(node, 'parameter');
  return single ? [single] : (field(node, 'parameters')?.namedChildren ?? []);
}
