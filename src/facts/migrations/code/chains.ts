import type { Node } from 'web-tree-sitter';
import { lastPart } from '../../../code/words.js';
import type { Call, Chain, Value } from './calls.js';
import { readAtom, readString } from './literals.js';
import {
  BINDINGS,
  CALLS,
  ENTRIES,
  FUNCTIONS,
  field,
  JOINS,
  LISTS,
  LOOPS,
  NAMES,
  parametersOf,
  SPREADS,
  STRINGS,
  WRAPPERS,
} from './node-types.js';
import { Scope } from './scope.js';

const PASSES_TEXT = /^(text|raw|f|sql|dedent|DDL|literal|Sprintf)$/;
const DOWN = /^([dD]own|safeDown|downgrade\w*|Rollback)$/;

/** The calls that a migration makes on the way up: those at its top, in its entry point, and in what that calls. */
export function findChains(root: Node, entryPoint: RegExp): Chain[] {
  const scope = new Scope(root, entryPoint);
  const top = chainsIn(root, scope);
  const names = [...scope.functions.keys()].filter((name) => entryPoint.test(name));
  // Alembic's template for several databases calls upgrade_NAME through globals(); a helper is called outright.
  const entries = names.filter(
    (name) => !scope.functions.get('upgrade')?.text.includes(` ${name}(`) || name === 'upgrade',
  );
  return [top, ...entries.map((name) => enter(scope.functions.get(name), [], scope))].flat();
}

function enter(definition: Node | undefined, args: Value[], scope: Scope): Chain[] {
  if (!definition) return [];
  return scope.expand(field(definition, 'body'), parametersOf(definition), args, (body) => chainsIn(body, scope));
}

function chainsIn(node: Node, scope: Scope): Chain[] {
  const { type } = node;
  if (CALLS.test(type)) return readLoop(node, scope) ?? [readChain(node, scope).chain];
  // C# gives the value of a declarator no field.
  const bound = BINDINGS.test(type)
    ? (field(node, 'right', 'value') ?? (type === 'variable_declarator' ? node.namedChildren[1] : undefined))
    : undefined;
  const name = (bound || FUNCTIONS.test(type)) && field(node, 'left', 'name', 'key', 'property')?.text;
  const lastName = name ? lastPart(name) : '';
  if (DOWN.test(lastName)) return [];
  if (name && FUNCTIONS.test((bound ?? node).type)) {
    scope.functions.set(lastName, bound ?? node);
    return [];
  }
  if (name && bound && !ENTRIES.test(type)) return scope.define(name, bound, () => readValue(bound, scope)).chains;
  // A function that is passed on will be called, and in Ruby a bare name is a call.
  if (NAMES.test(type)) return scope.entryPoint.test(node.text) ? [] : enter(scope.functions.get(node.text), [], scope);
  const unrolled = LOOPS.test(type) && readLoop(node, scope);
  if (unrolled) return unrolled;
  const chains = node.namedChildren.map((child) => chainsIn(child, scope));
  // Python's `with` is its way to give a call a block.
  const opener = type === 'with_statement' && chains[0]?.[0]?.calls.at(-1);
  if (!opener) return chains.flat();
  opener.block = chains.slice(1).flat();
  return chains[0] ?? [];
}

/** Unrolls a loop over a list that is written out; undefined for anything else. */
function readLoop(node: Node, scope: Scope): Chain[] | undefined {
  const callee = field(node, 'function') ?? node;
  const isCall = CALLS.test(node.type);
  if (isCall && !/^(each|forEach|map)$/.test(field(callee, 'method', 'property')?.text ?? '')) return undefined;
  const head = node.firstNamedChild?.type === 'range_clause' ? node.firstNamedChild : node;
  const list = isCall ? field(callee, 'receiver', 'object') : (field(head, 'right') ?? node.firstNamedChild);
  const items = list && !CALLS.test(list.type) ? readValue(list, scope).items : undefined;
  const block = isCall ? (field(node, 'block') ?? field(node, 'arguments')?.firstNamedChild) : node;
  if (!items?.length || !block) return undefined;
  // In Go's `for _, item := range list`, the item comes second.
  const target = head === node ? (field(node, 'left') ?? node.namedChildren[1]) : field(head, 'left')?.namedChildren[1];
  const parameters =
    isCall || !target ? parametersOf(block) : NAMES.test(target.type) ? [target] : target.namedChildren;
  return items.flatMap((item) =>
    scope.expand(field(block, 'body'), parameters, (parameters.length > 1 && item.items) || [item], (body) =>
      chainsIn(body, scope),
    ),
  );
}

function readChain(node: Node, scope: Scope): { chain: Chain; base?: Node } {
  const links: [Node, Node | undefined][] = [];
  let base: Node | undefined = node;
  while (base && CALLS.test(base.type)) {
    const callee: Node = field(base, 'function', 'constructor') ?? base;
    links.push([
      base,
      field(callee, 'method', 'attribute', 'property', 'name', 'field') ?? (callee === base ? undefined : callee),
    ]);
    base = field(callee, 'receiver', 'object', 'scope', 'expression', 'operand');
  }
  const receiver = base?.text.slice(0, 100) ?? '';
  const calls = links.reverse().map(([link, callee], index): Call => {
    const name = callee?.text.slice(0, 100) ?? '';
    const list = field(link, 'arguments');
    const given = list && STRINGS.test(list.type) ? [list] : (list?.namedChildren ?? []);
    const { items: args = [], options = new Map() } = readItems(given, scope);
    const block = field(link, 'block');
    const helper = index === 0 && /^(|self|this|\$this)$/.test(receiver) ? scope.functions.get(name) : undefined;
    return {
      name,
      line: (callee ?? link).startPosition.row + 1,
      args,
      options: new Map([...(args.at(-1)?.options ?? []), ...options]),
      block: block ? chainsIn(block, scope) : enter(helper, args, scope),
    };
  });
  return { chain: { receiver, calls }, base };
}

function readItems(nodes: Node[], scope: Scope): Pick<Value, 'items' | 'options' | 'chains'> {
  const groups: Value[][] = [];
  const options = new Map<string, Value>();
  for (const node of nodes.filter(({ type }) => type !== 'comment' && type !== 'heredoc_body')) {
    const [first, last] = [node.firstNamedChild, node.lastNamedChild];
    if (ENTRIES.test(node.type) && first && last && node.namedChildCount > 1) {
      const key = first.text.replace(/^[:'"]|['"]$/g, '');
      if (!DOWN.test(key)) options.set(key, readValue(last, scope));
    } else if (SPREADS.test(node.type) && first) {
      const value = readValue(first, scope);
      groups.push(value.items ?? [value]);
    } else groups.push([readValue(node, scope)]);
  }
  const items = groups.flat();
  return { items, options, chains: [...items, ...options.values()].flatMap(({ chains }) => chains) };
}

function readValue(node: Node, scope: Scope): Value {
  const { type, firstNamedChild } = node;
  if (WRAPPERS.test(type) && firstNamedChild) return readValue(firstNamedChild, scope);
  const line = node.startPosition.row + 1;
  const string = STRINGS.test(type) ? node : scope.heredocs.get(node.id);
  if (string) return { ...readString(string, (code) => readValue(code, scope).text), chains: [] };
  const atom = readAtom(node);
  if (atom !== undefined) return { text: atom, line, chains: [] };
  const code = node.endIndex - node.startIndex > 60 ? '…' : node.text;
  const text = `\${${code.replace(/[{}\s'"`]/g, '')}}`;
  const elements = type === 'composite_literal' && field(node, 'body');
  if (elements) return { ...readValue(elements, scope), text };
  if (LISTS.test(type)) return { text, line, ...readItems(node.namedChildren, scope) };
  if (JOINS.test(type)) {
    const parts = node.namedChildren.filter((part) => part.type !== 'comment').map((part) => readValue(part, scope));
    const joined = field(node, 'operator')?.text === '%' ? parts.slice(0, 1) : parts;
    return { text: joined.map((part) => part.text).join(''), line, chains: parts.flatMap(({ chains }) => chains) };
  }
  if (!CALLS.test(type)) return scope.lookUp(code) ?? { text, line, chains: chainsIn(node, scope) };
  const unrolled = readLoop(node, scope);
  if (unrolled) return { text, line, chains: unrolled };
  const { chain, base } = readChain(node, scope);
  const [first] = chain.calls;
  if (first?.name === 'nameof') return { text: /(\w+)\W*$/.exec(node.text)?.[1] ?? text, line, chains: [] };
  const isLiteral = base && (STRINGS.test(base.type) || LISTS.test(base.type) || scope.heredocs.has(base.id));
  const inner = isLiteral ? readValue(base, scope) : PASSES_TEXT.test(first?.name ?? '') ? first?.args[0] : undefined;
  return { text, line, ...inner, chains: [chain] };
}
