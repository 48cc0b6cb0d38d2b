import { isVolatile, type Operation } from '../operation.js';

/** `receiver.first(…).second(…)`, in any of the languages. */
export interface Chain {
  receiver: string;
  calls: Call[];
}

export interface Call {
  name: string;
  line: number;
  args: Value[];
  /** Keyword arguments, with the entries of a hash or object given last. */
  options: Map<string, Value>;
  /** What runs in its block, or in the body of the function of that name in this file. */
  block: Chain[];
}

export interface Value {
  /** A literal's content, with `${code}` where it is interpolated. Anything else is all `${code}`. */
  text: string;
  line: number;
  items?: Value[];
  options?: Map<string, Value>;
  /** The calls that it makes, or that it is. */
  chains: Chain[];
}

/** A call where it stands. `table` is that of the block or chain around it. */
export interface Site {
  call: Call;
  chain: Chain;
  table?: string;
}

export type Outcome =
  | Operation[]
  | { sql: Value | undefined }
  /** The calls inside it, or else those chained after it, concern this table. */
  | { table: string; creates?: boolean }
  /** Only these of the calls inside it run. */
  | { follow: Chain[]; adjust?(operation: Operation): Operation };

/** What a call does in one framework; undefined for one that is not the framework's. */
export type Framework = (site: Site) => Outcome | undefined;

export function nameOf(value: Value | undefined): string {
  return (value?.text ?? '${?}').replace(/\$\{([^}]*)\}/g, '<$1>');
}

/** The names in arguments that may be lists. */
export function namesOf(values: (Value | undefined)[]): string[] {
  return values.flatMap((value) => (value ? (value.items ?? [value]) : [])).map(nameOf);
}

/** An argument given by position or by keyword. */
export function argument(call: Call, position: number, keyword: string): Value | undefined {
  return call.options.get(keyword) ?? call.args[position];
}

/** The last call of a value such as `sa.Column(…)`. */
export function callOf(value: Value | undefined): Call | undefined {
  return value?.chains[0]?.calls.at(-1);
}

export function isTrue(value: Value | undefined): boolean {
  return value?.text.toLowerCase() === 'true';
}

export function isFalse(value: Value | undefined): boolean {
  return value?.text.toLowerCase() === 'false';
}

/** It is given, and is not the language's null. */
export function isSet(value: Value | undefined): boolean {
  return value !== undefined && !/^(nil|none|null|undefined)$/i.test(value.text);
}

/** A type with its length or precision, as in `string(80)`. */
export function sizedType(name: string, sizes: (Value | undefined)[]): string {
  const given = namesOf(sizes);
  return `${name}${given.length > 0 ? `(${given})` : ''}`.toLowerCase();
}

/** Whether a default is volatile, written as SQL or as `sa.func.random()`, `knex.fn.uuid()` or `RandomUUID()`. */
export function isVolatileValue(value: Value | undefined): boolean {
  const name = callOf(value)?.name ?? '';
  return isVolatile(value?.text) || isVolatile(`${name}(`) || ['uuid', 'RandomUUID', 'Random'].includes(name);
}
