import type { Node } from 'web-tree-sitter';
import { FUNCTIONS } from '../../code/languages/javascript/dialect.js';
import { returnedBy } from '../../code/languages/javascript/literals.js';
import { enclosing, field, isField, partsOf } from '../../code/syntax/nodes.js';
import type { Graph } from '../../code/uses/modules/graph.js';
import { findModuleReferences } from '../../code/uses/modules/uses.js';
import type { Names } from '../../code/uses/names.js';
import { readOutline } from '../definitions.js';
import {
  type Declaration,
  findDeclaration,
  isGlobal,
  namesIn,
  scopeIn,
  TYPE_DECLARATIONS,
  type Written,
} from './declarations.js';

/** How many types may stand between a literal and the wanted one: `Order` holds a `Customer`, who has an `Address`. */
const MOST_BETWEEN = 2;
const PART_OF_TYPE =
  /_type$|^(type_arguments|type_annotation|nested_type_identifier|property_signature|index_signature)$/;

/** A value that the code declares to be of a type. */
export interface Claim {
  value: Written;
  type: Written;
  /** Nothing but its place or name suggests it, so it counts only if its keys agree. */
  isGuess?: boolean;
}

interface Mention {
  names: Names;
  node: Node;
}

/** The values whose declared type mentions one of these types, or a type that extends or holds one. */
export async function findClaims(declarations: Declaration[], graph: Graph): Promise<Claim[]> {
  const seen = new Set(declarations);
  const claims: Claim[][] = [];
  const takers: Taker[] = [];
  for (let round = 0, wave = declarations; round <= MOST_BETWEEN && wave.length > 0; round++) {
    const mentions = await findMentions(wave, graph);
    wave = [];
    for (const { names, node } of mentions) {
      const scope = scopeIn(names, graph);
      const name = field(enclosing(node, TYPE_DECLARATIONS), 'name');
      const holder = name && (await findDeclaration(name, scope));
      if (holder && !seen.has(holder) && seen.add(holder)) wave.push(holder);
      if (name) continue;
      const type = { node: wholeType(node), scope };
      claims.push(
        valuesOf(type.node).map((value) => ({
          value: { node: value, scope },
          type,
          isGuess: type.node.parent?.type === 'type_arguments',
        })),
      );
      takers.push(...takerOf(type));
    }
  }
  return [...claims.flat(), ...(await findArguments(takers, graph))];
}

async function findMentions(declarations: Declaration[], graph: Graph): Promise<Mention[]> {
  const targets = [];
  const mentions: Mention[][] = [];
  for (const declaration of declarations) {
    const { name, names, nodes } = declaration;
    const { path } = names.file;
    const importedAs = (await readOutline(path, graph.codebase))[1]?.importedAs(name) ?? [];
    if (importedAs.length > 0) targets.push({ path, name, importedAs });
    const isShared = isGlobal(declaration) || enclosing(nodes[0], ['internal_module']);
    // These are only leads: each is resolved before anything is said of it.
    for (const each of isShared
      ? await graph.codebase.search([name], ['ts', 'tsx', 'mts', 'cts', 'vue', 'svelte'])
      : [path]) {
      const there = await namesIn(each, graph);
      if (there) mentions.push(there.occurrences(name).map((node) => ({ names: there, node })));
    }
  }
  const imported = (await findModuleReferences(targets, graph)).filter(
    ({ role, names, target }) => role === 'use' && names.file.path !== target.path,
  );
  return [...mentions.flat(), ...imported];
}

/** From `User` up to `Promise<Partial<User>[]>`. */
function wholeType(mention: Node): Node {
  let node = mention;
  for (let parent = node.parent; parent && PART_OF_TYPE.test(parent.type); parent = node.parent) {
    if (parent.type === 'type_arguments' && parent.parent?.type !== 'generic_type') break;
    node = parent;
  }
  return node;
}

/** The expressions that a type is declared for. */
function valuesOf(type: Node): Node[] {
  const holder = type.parent;
  if (!holder) return [];
  if (FUNCTIONS.includes(holder.type)) return returnedBy(holder).filter((value) => value !== undefined);
  if (/^(as|satisfies)_expression$/.test(holder.type)) return partsOf(holder).slice(0, 1);
  if (holder.type !== 'type_arguments') return holder.childrenForFieldName('value');
  const call = holder.parent;
  return call?.type === 'type_assertion' ? partsOf(call).slice(-1) : partsOf(field(call, 'arguments')).slice(0, 1);
}

/** A top-level function or component with a parameter of the type. */
interface Taker {
  name: string;
  argument: number;
  type: Written;
}

function takerOf(type: Written): Taker[] {
  const holder = type.node.parent;
  const generic = type.node.firstNamedChild;
  const [props] = /^(React\.)?(FC|FunctionComponent)$/.test(field(generic, 'name')?.text ?? '')
    ? partsOf(field(generic, 'type_arguments'))
    : [];
  const callable = holder?.type.endsWith('_parameter') ? holder.parent?.parent : props && holder;
  const owner = field(callable, 'name')?.text === 'constructor' ? callable?.parent?.parent : callable;
  const named = owner?.parent && isField(owner.parent, 'value', owner) ? owner.parent : owner;
  const name = field(named, 'name');
  if (!name || !named || enclosing(named, ['statement_block', 'class_body', 'object'])) return [];
  const argument = props
    ? 0
    : partsOf(holder?.parent)
        .filter((each) => field(each, 'pattern')?.type !== 'this')
        .findIndex(({ id }) => id === holder?.id);
  return [{ name: name.text, argument, type: props ? { ...type, node: props } : type }];
}

async function findArguments(takers: Taker[], graph: Graph): Promise<Claim[]> {
  const targets = [];
  for (const taker of takers) {
    const { path } = taker.type.scope.names.file;
    const [, outline] = await readOutline(path, graph.codebase);
    // With overloads there is no telling which one a call means.
    const isSingle =
      outline?.definitions.filter(({ name, kind }) => name === taker.name && kind !== 'interface').length === 1;
    if (isSingle) targets.push({ ...taker, path, importedAs: outline.importedAs(taker.name) });
  }
  return (await findModuleReferences(targets, graph)).flatMap(({ target, names, node }) => {
    const call = names.dialect.callOf(node);
    const value = call?.attributes && target.argument === 0 ? call.attributes.node : call?.positional[target.argument];
    const scope = scopeIn(names, graph);
    return value
      ? [
          {
            value: { node: value, scope },
            type: { ...target.type, scope: { ...target.type.scope, steps: scope.steps } },
          },
        ]
      : [];
  });
}
