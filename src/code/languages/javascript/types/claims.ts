import type { Node } from 'web-tree-sitter';
import { enclosing, field } from '../../../syntax/nodes.js';
import { outlineOf } from '../../../syntax/outline.js';
import { listUses } from '../../../uses/index.js';
import type { Graph } from '../../../uses/modules/graph.js';
import { namesIn, namesOf } from '../../../uses/names.js';
import { startSearch } from '../../../uses/search.js';
import type { Use } from '../../../uses/use.js';
import { functionTaking, valuesDeclaredAs } from '../literals.js';
import {
  type Declaration,
  findDeclaration,
  isGlobal,
  type Scope,
  scopeIn,
  TYPE_DECLARATIONS,
  TYPED_EXTENSIONS,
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

type Mention = Pick<Use, 'file' | 'node'>;
type Parameter = NonNullable<ReturnType<typeof functionTaking>> & { scope: Scope };

/** The values whose declared type mentions one of these types, or a type that extends or holds one. */
export async function findClaims(declarations: Declaration[], graph: Graph): Promise<Claim[]> {
  const seen = new Set(declarations);
  const claims: Claim[][] = [];
  const functions: Parameter[] = [];
  for (let round = 0, wave = declarations; round <= MOST_BETWEEN && wave.length > 0; round++) {
    const mentions = await findMentions(wave, graph);
    wave = [];
    for (const { file, node } of mentions) {
      const scope = scopeIn(namesOf(file), graph);
      const name = field(enclosing(node, TYPE_DECLARATIONS), 'name');
      const holder = name && (await findDeclaration(name, scope));
      if (holder && !seen.has(holder) && seen.add(holder)) wave.push(holder);
      if (name) continue;
      const type = { node: wholeType(node), scope };
      claims.push(
        valuesDeclaredAs(type.node).map((value) => ({
          value: { node: value, scope },
          type,
          isGuess: type.node.parent?.type === 'type_arguments',
        })),
      );
      const taking = functionTaking(type.node, file);
      if (taking) functions.push({ ...taking, scope });
    }
  }
  return [...claims.flat(), ...(await findArguments(functions, graph))];
}

async function findMentions(declarations: Declaration[], graph: Graph): Promise<Mention[]> {
  const targets = [];
  const mentions: Mention[][] = [];
  for (const declaration of declarations) {
    const { name, names, nodes } = declaration;
    const { path } = names.file;
    const importedAs = outlineOf(names.file).importedAs(name);
    if (importedAs.length > 0) targets.push({ path, name, importedAs });
    const isShared = isGlobal(declaration) || enclosing(nodes[0], ['internal_module']);
    // These are only candidates: each is resolved before anything is said of it.
    for (const each of isShared ? await graph.codebase.search([name], TYPED_EXTENSIONS) : [path]) {
      const there = await namesIn(each, graph.codebase);
      if (there) mentions.push(there.occurrences(name).map((node) => ({ file: there.file, node })));
    }
  }
  const imported = (await listUses(targets, startSearch(graph.codebase))).filter(
    ({ role, file, target }) => role === 'use' && file.path !== target.path,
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

async function findArguments(functions: Parameter[], graph: Graph): Promise<Claim[]> {
  return (await listUses(functions, startSearch(graph.codebase))).flatMap(({ target, file, node }) => {
    const scope = scopeIn(namesOf(file), graph);
    const call = scope.names.dialect.callOf(node);
    const value = call?.attributes && target.argument === 0 ? call.attributes.node : call?.positional[target.argument];
    const type = { node: target.type, scope: { ...target.scope, steps: scope.steps } };
    return value ? [{ value: { node: value, scope }, type }] : [];
  });
}
