import type { Node } from 'web-tree-sitter';
import type { CallShape, Parameter } from '../../../model/symbols.js';
import { enclosing, field, partsOf } from '../../syntax/nodes.js';
import type { Declared, Members, Syntax } from '../../syntax/syntax.js';
import { CONTROL_FLOW, readImports, readSurface } from './imports.js';

/** Any other decorator may supply arguments of its own. */
const PLAIN_DECORATOR =
  /^@(\w+\.)?(staticmethod|classmethod|abstractmethod|overload|override|final|cache|lru_cache|(async)?contextmanager|dataclass)\b/;
const PLAIN_BASE = /^(\w+\.)?(object|ABC|Generic|Protocol|NamedTuple|TypedDict|(Int|Str)?Enum|str|int)\b/;
/** As in `class Hero(SQLModel, table=True)`. */
const PLAIN_OPTION = /^(table|frozen)=/;

export const python: Syntax = {
  strings: ['string'],
  interpolations: ['interpolation'],
  isDocstring: ({ parent }) => parent?.type === 'expression_statement' && parent.namedChildCount === 1,
  declarations: {
    function_definition: 'function',
    class_definition: 'class',
    type_alias_statement: (node) => [{ kind: 'type', name: /^\w+/.exec(field(node, 'left')?.text ?? '')?.[0] }],
    assignment: declareVariable,
  },
  prefixes: ['decorated_definition'],
  groups: CONTROL_FLOW,
  isPublic: (_, name) => !name.startsWith('_') || /^__\w+__$/.test(name),
  callShape: readCallShape,
  members: readMembers,
  modules: { imports: readImports, surface: readSurface },
  directive: /^#!|^#.*\bcoding[:=]|^# (cython|distutils):/,
  isLayout(child, parent) {
    const { type } = child;
    if (type === '(' || type === ')') return parent.type === 'import_from_statement';
    const isDocstring = type === 'expression_statement' && child.childCount === 1 && /^r?["']/i.test(child.text);
    return type === ';' || (isDocstring && child.firstChild?.type === 'string');
  },
  transparent: ['parenthesized_expression'],
  quoted: ['string'],
  regions: { longQuotes: ['"""', "'''"], alwaysNeeded: /^__all__\b/m },
};

function declareVariable(assignment: Node): Declared[] {
  const name = field(assignment, 'left');
  if (name?.type !== 'identifier' || name.text === '__all__' || enclosing(assignment, ['class_definition'])) return [];
  return [{ kind: 'constant', name: name.text, body: field(assignment, 'right') }];
}

function readCallShape(value: Node): CallShape | undefined {
  const decorators = decoratorsOf(value);
  if (!decorators.every((decorator) => PLAIN_DECORATOR.test(decorator))) return undefined;
  if (value.type === 'class_definition') return readConstructor(value);
  if (value.type !== 'function_definition') return undefined;
  const parameters: Parameter[] = [];
  let passing: Parameter['passing'] = 'either';
  for (const node of partsOf(field(value, 'parameters'))) {
    const [, stars, name = ''] = /^(\**)\s*([\p{L}\p{N}_]*)/u.exec(node.text) ?? [];
    if (node.type === 'positional_separator') for (const earlier of parameters) earlier.passing = 'position';
    else if (!stars) parameters.push({ name, required: !field(node, 'value'), passing });
    else if (name) parameters.push({ name, required: false, passing: stars === '*' ? 'rest' : 'keywords' });
    if (stars) passing = 'keyword';
  }
  const bound = enclosing(value, ['class_definition']) && !decorators.includes('@staticmethod');
  return { parameters: bound && parameters[0]?.passing !== 'rest' ? parameters.slice(1) : parameters };
}

function readConstructor(definition: Node): CallShape | undefined {
  const parts = partsOf(field(definition, 'body'));
  const initializer = parts.find((part) => field(part, 'name')?.text === '__init__');
  if (initializer) return readCallShape(initializer);
  const bases = field(definition, 'superclasses')?.text ?? '';
  if (bases === '' && decoratorsOf(definition).length === 0) {
    return /\b__(new|init)__\b/.test(definition.text) ? undefined : { parameters: [] };
  }
  const isRecord = decoratorsOf(definition).length > 0 ? bases === '' : /^\((\w+\.)?NamedTuple\)$/.test(bases);
  if (!isRecord || /init=False/.test(definition.parent?.text ?? '')) return undefined;
  let isKeywordOnly = decoratorsOf(definition).some((decorator) => /\bkw_only=True/.test(decorator));
  const parameters = attributesOf(definition).flatMap((attribute): Parameter[] => {
    const type = field(attribute, 'type')?.text;
    const initial = field(attribute, 'right')?.text;
    isKeywordOnly ||= !!type?.endsWith('KW_ONLY');
    if (!type || /ClassVar|KW_ONLY$/.test(type)) return [];
    const own = /\bkw_only=(True|False)/.exec(initial ?? '')?.[1];
    const passing = (own ? own === 'True' : isKeywordOnly) ? 'keyword' : 'either';
    const required = initial === undefined || (/^(\w+\.)?field\(/.test(initial) && !initial.includes('default'));
    return [{ name: field(attribute, 'left')?.text ?? '', required, passing }];
  });
  return { parameters };
}

function readMembers(value: Node): Members | undefined {
  if (value.type !== 'class_definition') return undefined;
  const { text } = value;
  const names = [
    ...attributesOf(value).map((attribute) => field(attribute, 'left')?.text),
    ...partsOf(field(value, 'body')).map((part) => field(field(part, 'definition') ?? part, 'name')?.text),
    ...[...text.matchAll(/\b(?:self|cls)\.(\w+)(?=(?:, self\.\w+){0,9}(?::[^=\n]{1,200})? ?=[^=])/g)].map(
      ([, name]) => name,
    ),
  ];
  const bases = partsOf(field(value, 'superclasses')).filter(
    (base) => !PLAIN_BASE.test(base.text) && !PLAIN_OPTION.test(base.text),
  );
  const computed =
    /__getattr(ibute)?__|\bsetattr\(|__dict__|__setattr__|\bextra ?= ?\W?(Extra\.)?allow/.exec(text)?.[0] ?? '';
  return {
    fields: [...new Set(names)].flatMap((name) =>
      name ? [{ name, required: false, isPrivate: name.startsWith('_') }] : [],
    ),
    inherits: bases.map((base) => base.text).join() + computed,
  };
}

function attributesOf(definition: Node): Node[] {
  return partsOf(field(definition, 'body'))
    .flatMap((part) => (part.type === 'expression_statement' ? partsOf(part) : []))
    .filter((part) => part.type === 'assignment');
}

function decoratorsOf(definition: Node): string[] {
  const parts = definition.parent?.type === 'decorated_definition' ? partsOf(definition.parent) : [];
  return parts.filter((part) => part.type === 'decorator').map((part) => part.text);
}
