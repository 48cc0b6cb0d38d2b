import type { Node } from 'web-tree-sitter';
import type { Call, Chain, Value } from './calls.js';
import { pairHeredocs, readAtom, readString, STRINGS } from './literals.js';

// Node types of the Ruby, Python, JavaScript, TypeScript and PHP grammars, which do not clash.
const CALLS = /^(call|call_expression|new_expression|(nullsafe_member|member|scoped|function)_call_expression)$/;
const FUNCTIONS =
  /^((singleton_)?method|(function|method)_(definition|declaration)|arrow_function|function_expression)$/;
const BINDINGS = /^(assignment|assignment_expression|variable_declarator|(public_)?field_definition|pair)$/;
const LISTS = /^(array|symbol_array|string_array|list|tuple|array_creation_expression|hash|dictionary|object)$/;
const JOINS = /^(binary|binary_operator|binary_expression|concatenated_string|chained_string)$/;
const WRAPPERS = /^(argument|parenthesized_expression|await_expression|as_expression|array_element_initializer)$/;
const PASSES_TEXT = /^(text|raw|f|sql|dedent|DDL|literal)$/;
const ENTRY = /^(up|change|safeUp|upgrade\w*)$/;

interface Scope {
  /** Each is taken out when it is first called, so that recursion ends and nothing is read twice. */
  functions: Map<string, Node>;
  constants: Map<string, Value>;
  heredocs: Map<number, Node | undefined>;
}

/** The calls that a migration makes on the way up: those at its top, in its entry point, and in what that calls. */
export function findChains(root: Node): Chain[] {
  const scope: Scope = { functions: new Map(), constants: new Map(), heredocs: pairHeredocs(root) };
  const top = chainsIn(root, scope);
  const entries = [...scope.functions.keys()].filter((name) => ENTRY.test(name));
  return [top, ...entries.map((name) => enter(name, scope))].flat();
}

function enter(name: string, scope: Scope): Chain[] {
  const body = scope.functions.get(name)?.childForFieldName('body');
  scope.functions.delete(name);
  return body ? chainsIn(body, scope) : [];
}

function field(node: Node, ...names: string[]): Node | undefined {
  return names.map((name) => node.childForFieldName(name)).find(Boolean) ?? undefined;
}

function chainsIn(node: Node, scope: Scope): Chain[] {
  const { type } = node;
  if (CALLS.test(type)) return [readChain(node, scope).chain];
  const bound = BINDINGS.test(type) ? field(node, 'right', 'value') : undefined;
  const name = (bound || FUNCTIONS.test(type)) && field(node, 'left', 'name', 'key', 'property')?.text;
  if (name && FUNCTIONS.test((bound ?? node).type)) {
    scope.functions.set(name.replace(/^.*\./, ''), bound ?? node);
    return [];
  }
  if (name && bound && type !== 'pair') {
    const value = readValue(bound, scope);
    scope.constants.set(name, { ...value, chains: [] });
    return value.chains;
  }
  // In Ruby a bare name is a call.
  if (type === 'identifier')
    return ENTRY.test(node.text) || node.text.startsWith('down') ? [] : enter(node.text, scope);
  const chains = node.namedChildren.map((child) => chainsIn(child, scope));
  // Python's `with` is its way to give a call a block.
  const opener = type === 'with_statement' && chains[0]?.[0]?.calls.at(-1);
  if (!opener) return chains.flat();
  opener.block = chains.slice(1).flat();
  return chains[0] ?? [];
}

function readChain(node: Node, scope: Scope): { chain: Chain; base?: Node } {
  const links: [Node, Node | undefined][] = [];
  let base: Node | undefined = node;
  while (base && CALLS.test(base.type)) {
    const callee: Node = field(base, 'function', 'constructor') ?? base;
    links.push([
      base,
      field(callee, 'method', 'attribute', 'property', 'name') ?? (callee === base ? undefined : callee),
    ]);
    base = field(callee, 'receiver', 'object', 'scope');
  }
  const receiver = base?.text.slice(0, 100) ?? '';
  const calls = links.reverse().map(([link, callee], index): Call => {
    const name = callee?.text.slice(0, 100) ?? '';
    const list = field(link, 'arguments');
    const { items: args = [], options = new Map() } = readItems(
      list && STRINGS.test(list.type) ? [list] : (list?.namedChildren ?? []),
      scope,
    );
    const trailing = args.at(-1)?.options ?? [];
    const block = field(link, 'block');
    const own =
      index === 0 && /^(|self|this|\$this)$/.test(receiver) && !name.startsWith('down') ? enter(name, scope) : [];
    const line = (callee ?? link).startPosition.row + 1;
    return {
      name,
      line,
      args,
      options: new Map([...trailing, ...options]),
      block: block ? chainsIn(block, scope) : own,
    };
  });
  return { chain: { receiver, calls }, base };
}

function readItems(nodes: Node[], scope: Scope): Pick<Value, 'items' | 'options' | 'chains'> {
  const items: Value[] = [];
  const options = new Map<string, Value>();
  for (const node of nodes.filter(({ type }) => type !== 'comment' && type !== 'heredoc_body')) {
    const isEntry =
      /^(pair|keyword_argument|argument|array_element_initializer)$/.test(node.type) && node.namedChildCount > 1;
    const [key, value] = [node.firstNamedChild, node.lastNamedChild];
    if (isEntry && key && value) options.set(key.text.replace(/^[:'"]|['"]$/g, ''), readValue(value, scope));
    else items.push(readValue(node, scope));
  }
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
  if (LISTS.test(type)) return { text, line, ...readItems(node.namedChildren, scope) };
  if (JOINS.test(type)) {
    const formats = field(node, 'operator')?.text === '%';
    const parts = node.namedChildren.filter((part) => part.type !== 'comment').map((part) => readValue(part, scope));
    const joined = parts
      .slice(0, formats ? 1 : undefined)
      .map((part) => part.text)
      .join('');
    return { text: joined.slice(0, 1_000_000), line, chains: parts.flatMap(({ chains }) => chains) };
  }
  if (!CALLS.test(type)) return scope.constants.get(code) ?? { text, line, chains: chainsIn(node, scope) };
  const { chain, base } = readChain(node, scope);
  const [first] = chain.calls;
  const isText = base && (STRINGS.test(base.type) || LISTS.test(base.type) || scope.heredocs.has(base.id));
  const inner = isText ? readValue(base, scope) : PASSES_TEXT.test(first?.name ?? '') ? first?.args[0] : undefined;
  return { text, line, ...inner, chains: [chain] };
}
