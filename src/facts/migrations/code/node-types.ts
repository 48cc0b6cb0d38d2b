import type { Node } from 'web-tree-sitter';

// Node types of the Ruby, Python, JavaScript, TypeScript and PHP grammars, which do not clash.
export const CALLS = /^(call|call_expression|new_expression|(nullsafe_member|member|scoped|function)_call_expression)$/;
export const FUNCTIONS =
  /^((singleton_)?method|(function|method)_(definition|declaration)|(arrow|anonymous)_function|function_expression)$/;
export const BINDINGS = /^(assignment|assignment_expression|variable_declarator|(public_)?field_definition|pair)$/;
export const LOOPS = /^(for|for_in|foreach)_statement$/;
export const NAMES = /^(identifier|variable_name)$/;
export const STRINGS =
  /^(string|template_string|encapsed_string|heredoc|nowdoc|heredoc_body|delimited_symbol|bare_symbol|bare_string)$/;
export const LISTS = /^(array|symbol_array|string_array|list|tuple|array_creation_expression|hash|dictionary|object)$/;
export const ENTRIES = /^(pair|keyword_argument|argument|array_element_initializer)$/;
export const SPREADS = /^(splat_argument|list_splat|spread_element)$/;
export const JOINS = /^(binary|binary_operator|binary_expression|concatenated_string|chained_string)$/;
export const WRAPPERS =
  /^(argument|parenthesized_expression|await_expression|as_expression|array_element_initializer)$/;

/** The first of the fields that the node has; the grammars name the same part differently. */
export function field(node: Node, ...names: string[]): Node | undefined {
  return names.map((name) => node.childForFieldName(name)).find(Boolean) ?? undefined;
}

export function parametersOf(node: Node): Node[] {
  const single = field(node, 'parameter');
  return single ? [single] : (field(node, 'parameters')?.namedChildren ?? []);
}
