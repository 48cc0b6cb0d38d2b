import type { Node } from 'web-tree-sitter';
import { childOfType, enclosing, field, isField } from '../../symbols/nodes.js';
import type { Names } from '../scopes.js';
import { annotatedBy } from './typed-values.js';

const CLASSES = ['class_declaration', 'abstract_class_declaration', 'class', 'class_definition'];
const OWN_THIS = [...CLASSES, 'function_declaration', 'function_expression', 'object'];

interface Instances {
  /** Expressions whose value has the type. */
  values: Node[];
  /** The top-level variables among them, which other files may import. */
  topLevel: string[];
}

/** What a mention of a JavaScript or Python type shows to be of that type: by construction, annotation or `this`. */
export function findInstances(type: Node, names: Names): Instances {
  const { parent } = type;
  if (parent && CLASSES.includes(parent.type) && isField(parent, 'name', type))
    return { values: selvesOf(parent, names), topLevel: [] };
  const creation =
    parent && (isField(parent, 'constructor', type) || (parent.type === 'call' && isField(parent, 'function', type)))
      ? parent
      : undefined;
  const holder = creation ? creation.parent : annotatedBy(type);
  const created = creation ? [creation] : [];
  const isHolder = /^(variable_declarator|assignment(_expression)?|public_field_definition|\w+_parameter)$/.test(
    holder?.type ?? '',
  );
  // An annotation outranks what is assigned.
  const name =
    holder && isHolder && !(creation && field(holder, 'type'))
      ? (field(holder, 'name') ?? field(holder, 'pattern') ?? holder.firstNamedChild)
      : undefined;
  if (!holder || !name) return { values: created, topLevel: [] };

  const access = names.dialect.accessOf(name);
  const isProperty = access
    ? /^(this|self)$/.test(access.object.text)
    : holder.type === 'public_field_definition' || childOfType(holder, 'accessibility_modifier', 'readonly');
  const owner = isProperty ? enclosing(holder, CLASSES) : undefined;
  const selves = new Set(owner && selvesOf(owner, names).map(({ id }) => id));
  const properties = names.accesses((access?.member ?? name).text).filter(({ object }) => selves.has(object.id));

  const uses = name.type === 'identifier' ? names.usesOf(name) : [];
  const isStable = names.bindingOf(uses[0] ?? name)?.declarations.length === 1 && !uses.some(mayChangeType);
  const values = [...created, ...properties.map(({ node }) => node), ...(isStable ? uses : [])];
  const isTopLevel = isStable && names.dialect.scopeOf(name)?.id === names.file.root.id;
  return { values, topLevel: isTopLevel ? [name.text] : [] };
}

function selvesOf(owner: Node, names: Names): Node[] {
  if (owner.type === 'class_definition')
    return names.references('self').filter((node) => enclosing(node, CLASSES)?.id === owner.id);
  return owner.descendantsOfType('this').filter((node) => enclosing(node, OWN_THIS)?.id === owner.id);
}

/** It is assigned anew, or narrowed to a subtype that may have more members. */
function mayChangeType(use: Node): boolean {
  const { parent } = use;
  if (parent?.type === 'assignment_expression') return isField(parent, 'left', use);
  if (parent?.type === 'binary_expression') return /^(in|instanceof)$/.test(field(parent, 'operator')?.text ?? '');
  return /^(is[A-Z_]|isinstance$|has[A-Z]|hasattr$|assert[A-Z])/.test(field(parent?.parent, 'function')?.text ?? '');
}
