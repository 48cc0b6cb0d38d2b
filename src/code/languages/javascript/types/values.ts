import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import { messageOf } from '../../../../model/errors.js';
import { field, partsOf, unquoted } from '../../../syntax/nodes.js';
import { parseFile } from '../../../syntax/parse.js';
import { namesOf } from '../../../uses/names.js';
import { FUNCTIONS } from '../dialect.js';
import { keyOf } from '../shapes.js';
import { findBinding, type Scope, type Written } from './declarations.js';

const LONGEST_CHAIN = 8;
const WRAPPERS = /^(parenthesized|as|satisfies|non_null|await)_expression$|^jsx_expression$/;
const PASSES_ON = /^(Object\.freeze|Promise\.resolve|structuredClone)$/;
const KINDS = new Map([
  ...['object', 'array', 'string', 'number', 'null', 'undefined'].map((type) => [type, type] as const),
  ...FUNCTIONS.map((type) => [type, 'function'] as const),
  ['template_string', 'string'],
  ['true', 'boolean'],
  ['false', 'boolean'],
  ['regex', 'RegExp'],
]);

/** The keys of an object literal or the attributes of a JSX element. */
export interface Entries {
  values: Map<string, Written>;
  /** It spreads or computes something that could not be read, so it may hold more. */
  isPartial: boolean;
}

/** The literal behind an expression: through casts, constants, imports and JSON files. Otherwise the expression. */
export async function followValue(value: Written, hops = 0): Promise<Written> {
  const { node, scope } = value;
  const next = hops < LONGEST_CHAIN ? await stepFrom(node, scope) : undefined;
  return next ? followValue(next, hops + 1) : value;
}

export async function readEntries(value: Written, depth = 0): Promise<Entries> {
  const { node, scope } = value;
  const entries: Entries = { values: new Map(), isPartial: false };
  for (const part of node.type === 'object' ? partsOf(node) : node.childrenForFieldName('attribute')) {
    const spread = part.type === 'jsx_expression' ? part.firstNamedChild : part;
    const key = part.type === 'jsx_attribute' ? (part.firstNamedChild ?? part) : keyOf(part);
    if (spread?.type === 'spread_element') {
      const source = await followValue({ node: partsOf(spread)[0] ?? spread, scope });
      const isReadable = source.node.type === 'object' && depth < LONGEST_CHAIN && scope.steps.left-- > 0;
      const inner = isReadable ? await readEntries(source, depth + 1) : undefined;
      for (const [name, each] of inner?.values ?? []) entries.values.set(name, each);
      entries.isPartial ||= inner?.isPartial ?? true;
    } else if (key.type === 'computed_property_name') entries.isPartial = true;
    else
      entries.values.set(unquoted(key), {
        node: field(part, 'value') ?? (part.type === 'jsx_attribute' ? partsOf(part)[1] : part) ?? part,
        scope,
      });
  }
  if (node.type === 'object') return entries;
  for (const reserved of ['key', 'ref']) entries.values.delete(reserved);
  if (node.type === 'jsx_opening_element' && partsOf(node.parent).length > 2) entries.values.set('children', value);
  return entries;
}

/** The type of a value as far as its spelling shows, and `?` where it does not. */
export function kindOf(node: Node): string {
  if (node.type === 'new_expression') return /^[\w.]+$/.exec(field(node, 'constructor')?.text ?? '')?.[0] ?? '?';
  if (node.type === 'unary_expression')
    return /^[-+]/.test(node.text) ? 'number' : node.text.startsWith('!') ? 'boolean' : '?';
  return node.type === 'jsx_attribute' ? 'boolean' : (KINDS.get(node.type) ?? '?');
}

/** JSON is read as an expression, so that a fixture and a literal in code are the same to all that follows. */
export function readJsonValue(path: string, scope: Scope): Promise<Written | undefined> {
  const { codebase } = scope.graph;
  const parsing = codebase.remember(`value ${path}`, async () => {
    const text = await codebase.read(path);
    const file =
      text && (await parseFile(`${path}.ts`, `(${text}\n)`).catch((error) => codebase.skip(messageOf(error), path)));
    return file ? namesOf({ ...file, path }) : undefined;
  });
  return parsing.then((names) => {
    const [node] = partsOf(names?.file.root.firstNamedChild?.firstNamedChild);
    return names && node && { node, scope: { ...scope, names } };
  });
}

async function stepFrom(node: Node, scope: Scope): Promise<Written | undefined> {
  const { names } = scope;
  const at = (inner: Node | null | undefined) => (inner ? { node: inner, scope } : undefined);
  if (WRAPPERS.test(node.type)) return at(partsOf(node)[0]);
  if (node.type === 'type_assertion') return at(node.lastNamedChild);
  if (node.type === 'call_expression') {
    const [callee, list] = [field(node, 'function')?.text ?? '', field(node, 'arguments')];
    if (PASSES_ON.test(callee)) return at(partsOf(list)[0]);
    const file = list
      ?.descendantsOfType('string')
      .map(unquoted)
      .find((text) => /\.json$/i.test(text));
    return file && /^(require|import|JSON\.parse)$|(load|read)\w*$|fixture/i.test(callee)
      ? findJson(file, scope)
      : undefined;
  }
  if (node.type === 'member_expression') {
    const owner = await followValue({ node: field(node, 'object') ?? node, scope }, LONGEST_CHAIN - 3);
    const pair = partsOf(owner.node.type === 'object' ? owner.node : undefined).find(
      (part) => unquoted(keyOf(part)) === field(node, 'property')?.text,
    );
    const inner = field(pair, 'value');
    return inner && { node: inner, scope: owner.scope };
  }
  if (node.type !== 'identifier' && node.type !== 'shorthand_property_identifier') return undefined;
  const source = names.importOf(node);
  if (source && /\.json$/i.test(source.specifier))
    return (source.name ?? 'default') === 'default' ? findJson(source.specifier, scope) : undefined;
  const bound = await findBinding(node, scope);
  const declarator = bound?.identifiers[0]?.parent;
  // What has a type of its own answers to that one.
  const isPlain =
    declarator?.type === 'variable_declarator' &&
    !field(declarator, 'type') &&
    declarator.parent?.firstChild?.type === 'const';
  const initial = isPlain ? field(declarator, 'value') : undefined;
  return bound && initial && { node: initial, scope: { ...scope, names: bound.names } };
}

/** As an import would find it, or else the only file whose path ends that way. */
async function findJson(specifier: string, scope: Scope): Promise<Written | undefined> {
  const { graph, names } = scope;
  const files = await graph.codebase.files();
  const beside = posix.join(posix.dirname(names.file.path), specifier);
  const ending = `/${specifier.replace(/^(\.*\/)+/, '')}`;
  const [only, other] = files.named(posix.basename(specifier)).filter((path) => `/${path}`.endsWith(ending));
  const path = files.has(beside)
    ? beside
    : ((await graph.resolve(specifier, names.file.path)) ?? (other ? undefined : only));
  return path ? readJsonValue(path, scope) : undefined;
}
