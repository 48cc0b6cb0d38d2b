import type { Node } from 'web-tree-sitter';
import { childOfType, field, partsOf, unquoted } from '../../syntax/nodes.js';
import type { Declared, Syntax } from '../../syntax/syntax.js';
import { readImports } from './imports.js';
import { readCallShape, readMembers } from './shapes.js';
import { boundNames, commonJsName, readSurface } from './surface.js';

const FUNCTIONS = ['arrow_function', 'function_expression', 'generator_function'];

/** Without a semicolon after `(a: A): B`, the grammar takes the next line's `<T>(…)` for arguments of `B`. */
const NEXT_SIGNATURE =
  /((?:\): [^\n]{0,300}[\w\]>}](?<!=>)|\n[ \t]*[>\]])\r?\n(?:[ \t]*(?:(?:\/[/*]|\*)[^\n]*)?\r?\n){0,40})[ \t](?=[ \t]*<(?:\r?\n|[A-Z][^\n]{0,300}>\())/g;

/** JavaScript and TypeScript. The TSX grammar also reads JSX and most of Flow. */
export const javascript: Syntax = {
  strings: ['string', 'template_string', 'regex', 'jsx_text'],
  interpolations: ['template_substitution'],
  grammar: (path, content) =>
    /\.[cm]?ts$/i.test(path) || (/\.(vue|svelte)$/i.test(path) && !/\blang=["'][jt]sx/.test(content))
      ? 'typescript'
      : 'tsx',
  // The grammar rejects `export type *`, and a bare `&` in JSX text.
  disguise: (text) =>
    text
      .replace(NEXT_SIGNATURE, '$1;')
      .replace(/^export type \*/gm, 'export      *')
      .replace(/>[^<>{}]*<\//g, (words) => words.replaceAll('&', '|')),
  declarations: {
    function_declaration: 'function',
    generator_function_declaration: 'function',
    function_signature: 'function',
    class_declaration: 'class',
    abstract_class_declaration: 'class',
    method_definition: 'method',
    method_signature: 'method',
    abstract_method_signature: 'method',
    interface_declaration: 'interface',
    type_alias_declaration: (node) => [{ kind: 'type', body: field(node, 'value') }],
    enum_declaration: 'enum',
    internal_module: 'namespace',
    variable_declarator: declareVariable,
    public_field_definition: (node) =>
      declareValue(field(node, 'name')?.text, field(node, 'value')).filter(({ kind }) => kind === 'function'),
    assignment_expression: declareCommonJs,
    arrow_function: declareDefault,
    function_expression: declareDefault,
    class: declareDefault,
    object: declareDefault,
    call_expression: declareDefault,
    pair: (node) => declareProperty(unquoted(field(node, 'key') ?? node), field(node, 'value')),
  },
  prefixes: ['export_statement', 'ambient_declaration', 'lexical_declaration', 'variable_declaration'],
  groups: ['expression_statement'],
  isPublic(node, name, owner) {
    if (owner?.type === 'internal_module') return node.type === 'export_statement';
    return !name.startsWith('#') && childOfType(node, 'accessibility_modifier')?.text !== 'private';
  },
  callShape: readCallShape,
  members: readMembers,
  modules: { imports: readImports, surface: readSurface },
  directive: /^#!|^\/\/\/\s*<|[@#]__[A-Z_]+__|@jsx|@vite-ignore|\bwebpack[A-Z]\w+:/,
  isLayout,
  transparent: [
    'parenthesized_expression',
    'parenthesized_type',
    'formal_parameters',
    'required_parameter',
    'union_type',
  ],
  quoted: ['string'],
  regions: {
    longQuotes: ['`'],
    alwaysNeeded: /^export\s*(type\s*)?[{*=]|^export default [\w$]+;?$|^(module\.)?exports\b/m,
  },
};

function declareVariable(declarator: Node): Declared[] {
  const name = field(declarator, 'name');
  const value = field(declarator, 'value');
  const inner = value?.type === 'as_expression' && value.lastChild?.type === 'const' ? value.firstChild : value;
  // Without an annotation, the object's own keys are what its users can rely on.
  const isTable = inner?.type === 'object' && name?.type === 'identifier' && !field(declarator, 'type');
  if (isTable) return [{ kind: 'constant', name: name.text, value: inner, body: inner }];
  return boundNames(name).flatMap((each) => declareValue(each, value));
}

function declareValue(name: string | undefined, value: Node | undefined): Declared[] {
  if (value?.type === 'class') return [{ kind: 'class', name, value }];
  if (value && FUNCTIONS.includes(value.type)) return [{ kind: 'function', name, value }];
  return [{ kind: 'constant', name, body: value }];
}

function declareDefault(node: Node): Declared[] {
  return node.parent?.type === 'export_statement' ? declareValue(field(node, 'name')?.text ?? 'default', node) : [];
}

function declareCommonJs(assignment: Node): Declared[] {
  const name = commonJsName(field(assignment, 'left'));
  const value = field(assignment, 'right');
  if (name === 'default' && value?.type === 'object') return [{ kind: 'namespace', name: '', body: value }];
  return name ? declareProperty((name === 'default' && field(value, 'name')?.text) || name, value) : [];
}

function declareProperty(name: string, value: Node | undefined): Declared[] {
  return value?.type === 'identifier' ? [] : declareValue(name, value);
}

function isLayout(child: Node, parent: Node): boolean {
  const { type } = child;
  if (type === ';' || type === 'empty_statement') return parent.type !== 'for_statement';
  if (type === 'jsx_expression') return partsOf(child).length === 0;
  return type === ',' && ['object_type', 'interface_body'].includes(parent.type);
}
