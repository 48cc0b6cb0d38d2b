import { qualifiedName } from '../operation.js';
import type { Token } from './tokens.js';

/** Reads a statement from left to right. */
export class Cursor {
  readonly #tokens: Token[];
  #at = 0;

  constructor(tokens: Token[]) {
    this.#tokens = tokens;
  }

  get key(): string | undefined {
    return this.#tokens[this.#at]?.key;
  }

  /** Passes the first of the phrases that comes next, and gives it. */
  take<Phrase extends string>(...phrases: Phrase[]): Phrase | undefined {
    const phrase = phrases.find((candidate) => this.#matches(candidate, this.#at));
    if (phrase) this.#at += phrase.split(' ').length;
    return phrase;
  }

  /** Passes any number of the phrases. */
  skip(...phrases: string[]): this {
    while (this.take(...phrases));
    return this;
  }

  /** Passes a name with its qualifiers; empty where none comes next. */
  name(): string {
    const parts: string[] = [];
    do {
      const token = this.#tokens[this.#at];
      if (!token || token.kind === 'symbol') break;
      parts.push((token.kind === 'string' ? token.text.slice(1, -1) : token.text).replace(/\$\{([^}]*)\}/g, '<$1>'));
      this.#at++;
    } while (this.take('.'));
    return qualifiedName(parts);
  }

  /** Passes a pair of parentheses, and gives what is between them. */
  group(): Cursor | undefined {
    if (!this.take('(')) return undefined;
    const inside = this.until(')');
    this.take(')');
    return inside;
  }

  /** Passes and gives all before the first of the phrases that stands outside brackets, or else the rest. */
  until(...phrases: string[]): Cursor {
    const start = this.#at;
    this.#at = this.#find(phrases);
    return new Cursor(this.#tokens.slice(start, this.#at));
  }

  /** Whether one of the phrases is still to come, outside brackets. */
  has(...phrases: string[]): boolean {
    return this.#find(phrases) < this.#tokens.length;
  }

  /** Passes the rest, and gives it cut at its commas. */
  list(): Cursor[] {
    const items = [this.until(',')];
    while (this.take(',')) items.push(this.until(','));
    return items;
  }

  rest(): Token[] {
    return this.#tokens.slice(this.#at);
  }

  #find(phrases: string[]): number {
    let depth = 0;
    for (let at = this.#at; at < this.#tokens.length; at++) {
      if (depth === 0 && phrases.some((phrase) => this.#matches(phrase, at))) return at;
      const key = this.#tokens[at]?.key;
      if (key === '(' || key === '[') depth++;
      else if ((key === ')' || key === ']') && depth > 0) depth--;
    }
    return this.#tokens.length;
  }

  #matches(phrase: string, at: number): boolean {
    const key = this.#tokens[at]?.key;
    if (!key || !phrase.startsWith(key)) return false;
    return phrase.split(' ').every((word, offset) => this.#tokens[at + offset]?.key === word);
  }
}
