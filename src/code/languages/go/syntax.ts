import type { Node } from 'web-tree-sitter';
import type { CallShape, Parameter } from '../../../model/symbols.js';
import { field, partsOf } from '../../syntax/nodes.js';
import type { Declared, Members, Syntax } from '../../syntax/syntax.js';

const EXPORTED = /^\p{Lu}/u;

export const go: Syntax = {
  strings: ['interpreted_string_literal', 'raw_string_literal', 'rune_literal'],
  // Since Go 1.26 `new` also takes a value.
  disguise: (text) => text.replace(/\bnew(?=\((?:["`'\d!&-]|(?!func\b)[\w.]{1,200}(?:[({]| [-+*/=!<>&|])))/g, 'neW'),
  declarations: {
    function_declaration: 'function',
    method_declaration: (node) => [
      { kind: 'method', owner: field(node, 'receiver')?.descendantsOfType('type_identifier')[0]?.text },
    ],
    method_elem: 'method',
    type_spec: declareType,
    type_alias: declareType,
    const_spec: (node) => declareValues(node, 'const'),
    var_spec: (node) => declareValues(node, 'var'),
  },
  groups: ['type_declaration', 'const_declaration', 'var_declaration', 'var_spec_list'],
  isPublic: (_, name) => EXPORTED.test(name),
  callShape: readCallShape,
  members: readMembers,
  // The comment above `import "C"` is C code.
  directive: /^\/\/(go:|line |export |extern | ?\+build )|#(include|cgo|define)\b/,
  isLayout: (child, parent) => child.type === ';' && parent.type !== 'for_clause',
  transparent: ['parenthesized_expression'],
  regions: { longQuotes: ['`'], alwaysNeeded: /^package /m },
};

function declareType(node: Node): Declared[] {
  const body = field(node, 'type');
  return [{ kind: body?.type === 'interface_type' ? 'interface' : 'type', body, keyword: 'type' }];
}

function declareValues(node: Node, keyword: string): Declared[] {
  const names = namesOf(node).filter((name) => name !== '_');
  return names.map((name) => ({ kind: 'constant', name, body: field(node, 'value'), keyword }));
}

function readCallShape(value: Node): CallShape | undefined {
  const list = field(value, 'parameters');
  if (!list) return undefined;
  const result = field(value, 'result');
  const results = result?.type === 'parameter_list' ? readParameters(result).length : Number(result !== undefined);
  return { parameters: readParameters(list), results };
}

function readParameters(list: Node): Parameter[] {
  return partsOf(list).flatMap((node) => {
    const required = node.type === 'parameter_declaration';
    const names = field(node, 'name') ? namesOf(node) : [node.text];
    return names.map((name): Parameter => ({ name, required, passing: required ? 'position' : 'rest' }));
  });
}

function readMembers(value: Node): Members | undefined {
  const type = field(value, 'type');
  if (!type || !value.type.startsWith('type_')) return undefined;
  if (type.type !== 'struct_type' && type.type !== 'interface_type') {
    // The fields of `type A = other.A` and `type A other.A` are written elsewhere.
    return /^[a-z]+\d*$|^(map)?\[/.test(type.text) ? { fields: [], inherits: '' } : undefined;
  }
  const parts = partsOf(type.type === 'struct_type' ? type.firstNamedChild : type);
  const embedded = parts.filter((part) => !field(part, 'name'));
  return {
    fields: parts.flatMap(namesOf).map((name) => ({ name, required: false, isPrivate: !EXPORTED.test(name) })),
    inherits: embedded.map((part) => part.text).join(),
  };
}

function namesOf(node: Node): string[] {
  return node.childrenForFieldName('name').flatMap((name) => (name.isNamed ? [name.text] : []));
}
