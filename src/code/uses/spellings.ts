import { posix } from 'node:path';
import { split } from 'change-case';
import escapeStringRegexp from 'escape-string-regexp';
import type { SymbolChange } from '../../model/symbols.js';
import { languageOf } from '../languages/index.js';
import { hasWord } from '../words.js';
import { wordSet } from './dialect.js';

/** Short names that start with one of these are what libraries call things too. */
const USUAL_VERBS = wordSet(`add after all as before build can clear contains create delete each exists find first for
  from get has into is last new on parse read remove save set should to try update validate where with write`);
/** What the base classes of frameworks tend to define. */
const USUAL_MEMBERS = wordSet(`attributes authorize boot call casts close count data destroy errors execute handle id
  key label length load logger message messages params path perform policy query refresh register reload render request
  reset resolve response rules run scope session setup size start status stop touch type url user valid value`);
const SELF = wordSet('this self Self static class');
/** The `cart` of `cart.`, `$cart->`, `Cart::`, `new Cart(1).` and `Cart.new(1).`. */
const QUALIFIER = /(\w+)(?:(?:\.|::)new)?(?:<[\w, ]*>)?(?:\([^()]*\))?\)?\s*(?:[?&!]?\.|\??->|::)\s*$/;
const IMPORT = /^[ \t]*(?:pub )?(?:import|use) [^;]{1,2000};/gm;

/** A definition in a language whose imports are not followed. */
export interface Named {
  path: string;
  /** What its file declares as its `package` or `namespace`. */
  namespace?: string;
  /** Without its namespaces. */
  owner?: string;
  word: string;
  kind: SymbolChange['kind'];
}

/** A place in code that spells its name. */
export interface Spelling {
  path: string;
  text: string;
  offset: number;
  /** The function around it, and the class of that or of the spelling itself. */
  within?: { text: string; owner?: string };
}

/**
 * `shown`: the code names the owner, or declares the value to be one. `likely`: the names suggest it.
 * `possible`: it is a call on a value of which nothing is known.
 */
export type Weight = 'shown' | 'likely' | 'possible' | undefined;

/** `full_name` is seldom a coincidence, but `total` and `getName` often are. */
function isDistinct(word: string): boolean {
  const [first = '', ...rest] = split(word);
  return rest.length > (USUAL_VERBS.has(first.toLowerCase()) ? 2 : 0);
}

/** A base class from a library may well have a member of this name. */
export function isUsual(word: string): boolean {
  const first = split(word)[0]?.toLowerCase() ?? '';
  return !isDistinct(word) && (USUAL_VERBS.has(first) || USUAL_MEMBERS.has(first));
}

/** How sure it is that a spelling means the definition. */
export function weighSpelling(named: Named, spelling: Spelling): Weight {
  const { text, offset } = spelling;
  const before = text.slice(Math.max(0, offset - 200), offset);
  const after = text.slice(offset + named.word.length, offset + named.word.length + 80);
  const isKey = /^:(?!:)/.test(after) && !/\bcase [\w.:]*$/.test(before);
  if (isKey || before.endsWith('$')) return undefined;
  const language = languageOf(named.path);
  const isCalled = /^(!?\(|(::)?<[^()]*>\()/.test(after) || before.endsWith('::') || language === 'ruby';

  // Ruby's `map(&:total)` calls it. So does `before_action :load`, but only in the class's own file.
  if (before.endsWith('&:')) return isDistinct(named.word) ? 'likely' : undefined;
  if (/(?<![:\w]):$/.test(before))
    return spelling.within?.owner === named.owner && spelling.path === named.path ? 'shown' : undefined;
  // C# has properties.
  if (named.kind === 'method')
    return isCalled || language === 'c-sharp' ? weighMember(named, spelling, before) : undefined;
  if (before.endsWith('->') || (named.kind === 'function' && !isCalled && !/\buse [^;]*$/.test(before)))
    return undefined;
  return isInScope(named, spelling, before) ? 'likely' : undefined;
}

function weighMember(named: Named, spelling: Spelling, before: string): Weight {
  const { owner = '', word } = named;
  const receiver = QUALIFIER.exec(before)?.[1] ?? '';
  const isBare = !/(\.|->|::)\s*$/.test(before);
  if (isBare && spelling.text[spelling.offset + word.length] !== '(' && mayBeVariable(word, spelling.text))
    return undefined;
  if (isBare || SELF.has(receiver)) {
    if (spelling.path === named.path) return spelling.within?.owner === owner ? 'shown' : 'likely';
    // Rails mixes helpers and concerns into much that never names them.
    return inheritsFrom(owner, spelling.text) || (languageOf(named.path) === 'ruby' && isDistinct(word))
      ? 'likely'
      : undefined;
  }
  const near = spelling.within?.text ?? '';
  if (receiver === owner || (receiver && isDeclaredAs(receiver, owner, near))) return 'shown';
  // It is a field, unless this function does more than call it and so may have its own variable of that name.
  if (receiver && isDeclaredAs(receiver, owner, spelling.text))
    return patternFor(receiver, '\\b%\\b(?![.?]|->)').test(near) ? 'likely' : 'shown';
  if (/^[A-Z]/.test(receiver) && languageOf(named.path) !== 'c-sharp') return undefined;
  const isNamedAfterOwner = fold(receiver).replace(/^(current|the|new|this)/, '') === fold(owner);
  if (isNamedAfterOwner || (isDistinct(word) && !/^[A-Z]/.test(receiver))) return 'likely';
  return isUsual(word) ? undefined : 'possible';
}

/** For a type, a constant or a free function: by its qualifier, else by its import, else by where the two files lie. */
function isInScope(
  { path, namespace = '', owner, word }: Named,
  { text, path: user }: Spelling,
  before: string,
): boolean {
  const homes = new Set(`${path}/${namespace}/${owner}/crate/super/self/static`.split(/[/.\\]/).map(fold));
  // Every part counts: `Illuminate\Http\Kernel` is not `App\Http\Kernel`, nor is `std::error::Error` that of error.rs.
  const areHome = (parts: (string | undefined)[]) => parts.every((part) => part && homes.has(fold(part)));
  const importOf = (name: string) => text.match(IMPORT)?.find((each) => hasWord(each, name));
  const rootOf = (statement: string) => /(?:import|use) (?:static |function |const )?\\?(\w+)/.exec(statement)?.[1];
  if (/(\.|\\|::)$/.test(before)) {
    const parts = /(?:\w+(?:\.|\\|::))*$/.exec(before)?.[0].match(/\w+/g) ?? [''];
    const statement = importOf(parts[0]);
    return areHome(statement ? [rootOf(statement), ...parts] : parts);
  }
  const statement = importOf(word);
  if (statement)
    return areHome([
      rootOf(statement),
      patternFor(word, '(\\w+)(?:[.\\\\]|::)(?:\\{[^{}]*)?\\b%\\b').exec(statement)?.[1],
    ]);
  if (user === path) return !mayBeVariable(word, text);
  if (owner) return inheritsFrom(owner, text) || patternFor(owner, '\\b(class|module) %\\b').test(text);
  const stem = posix.basename(path).replace(/\.\w+$/, '');
  const language = languageOf(path);
  if (language === 'rust') return text.includes(`${stem}::*`);
  if (language === 'ruby') return isDistinct(word) || (/^[A-Z]/.test(word) && fold(stem) === fold(word));
  if (language === 'php' && /^[a-z]/.test(word)) return isDistinct(word);
  // A C# namespace sees those above it.
  const opening = `^(package|import|using|namespace) %(\\.\\*${language === 'c-sharp' ? '|(?<=^namespace .*)\\.[\\w.]+' : ''})?;?$`;
  return namespace ? patternFor(namespace, opening).test(text) : posix.dirname(user) === posix.dirname(path);
}

/** As in `Cart cart`, `Cart $cart`, `cart: &mut Cart`, `cart = new Cart(` and `cart = Cart.new`. */
function isDeclaredAs(variable: string, type: string, text: string): boolean {
  const typeFirst = `\\b${type}(<[^()=]*>)?\\?? +\\$?%\\b`;
  const nameFirst = `\\b% ?(: ?(&\\S* ?)?|= ?(new )?)(\\w+::)*${type}(\\.new|::new|\\b(?![.:]))`;
  return /^\w+$/.test(type) && patternFor(variable, typeFirst, nameFirst).test(text);
}

/** It is assigned, or is a parameter, a keyword or a block's argument. */
function mayBeVariable(word: string, text: string): boolean {
  return patternFor(
    word,
    '\\b% ?(\\|\\|)?=[^=~>]',
    '\\b%:(?!:)',
    '\\|[\\w, ]*\\b%\\b[\\w, ]*\\|',
    'def .*\\b%\\b',
  ).test(text);
}

function inheritsFrom(type: string, text: string): boolean {
  return patternFor(
    type,
    '\\b(extends|implements|include|extend|use) %\\b',
    '\\bclass \\S+ [<:] ([\\w:]*::)?%\\b',
    '\\bstatic [\\w.]*\\b%[.;]',
  ).test(text);
}

/** Any of the forms, in which `%` stands for the word. */
function patternFor(word: string, ...forms: string[]): RegExp {
  return new RegExp(
    forms.join('|').replaceAll('%', () => escapeStringRegexp(word)),
    'm',
  );
}

/** The same for `OrderItem` and `order_item`. */
export function fold(name: string): string {
  return name.replace(/[-_]/g, '').toLowerCase();
}
