import type { Node } from 'web-tree-sitter';
import { UnreadableError } from '../../../model/errors.js';
import type { Value } from './calls.js';
import { pairHeredocs } from './literals.js';

/** Characters that constants, helpers and loops may expand to. They can multiply each other without end. */
const MOST_EXPANSION = 3_000_000;

/** The names that a migration's code has defined so far. */
export class Scope {
  readonly functions = new Map<string, Node>();
  /** The names of the functions that the migration's tool calls on the way up. */
  readonly entryPoint: RegExp;
  readonly heredocs: Map<number, Node | undefined>;
  readonly #constants = new Map<string, { value: Value; size: number } | undefined>();
  readonly #running = new Set<number>();
  #expanded = 0;

  constructor(root: Node, entryPoint: RegExp) {
    this.entryPoint = entryPoint;
    this.heredocs = pairHeredocs(root);
  }

  define(name: string, source: Node, read: () => Value): Value {
    const before = this.#expanded;
    const value = read();
    const size = source.endIndex - source.startIndex + this.#expanded - before;
    this.#constants.set(name, { value: { ...value, chains: [] }, size });
    return value;
  }

  lookUp(name: string): Value | undefined {
    const constant = this.#constants.get(name);
    this.#spend(constant?.size ?? 0);
    return constant?.value;
  }

  /** Reads the body of a function or loop with its parameters bound. One that is already running gives nothing. */
  expand<Item>(body: Node | undefined, parameters: Node[], values: Value[], read: (body: Node) => Item[]): Item[] {
    if (!body || this.#running.has(body.id)) return [];
    this.#spend(body.endIndex - body.startIndex + 100);
    const names = parameters.map((node) => /[\w$]+/.exec((node.childForFieldName('name') ?? node).text)?.[0] ?? '');
    const shadowed = names.map((name) => this.#constants.get(name));
    for (const [index, name] of names.entries()) {
      const value = values[index];
      this.#constants.set(name, value && { value: { ...value, chains: [] }, size: sizeOf(value) });
    }
    this.#running.add(body.id);
    const items = read(body);
    this.#running.delete(body.id);
    for (const [index, name] of names.entries()) this.#constants.set(name, shadowed[index]);
    return items;
  }

  #spend(size: number): void {
    this.#expanded += size;
    if (this.#expanded > MOST_EXPANSION) throw new UnreadableError('its constants and loops expand too far');
  }
}

function sizeOf({ text, items = [], options }: Value): number {
  return [...items, ...(options?.values() ?? [])].reduce((size, item) => size + sizeOf(item), text.length);
}
