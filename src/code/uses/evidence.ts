import { posix } from 'node:path';
import { split } from 'change-case';
import type { SymbolChange } from '../../model/symbols.js';
import { hasWord, lastPart } from '../words.js';

/** Names that start with one of these are what libraries call things too. */
const USUAL_VERBS =
  `add after all as before build can clear contains create delete each exists find first for from get has
  into is last new on parse read remove save set should to try update validate where with write`.split(/\s+/);
const SELF = ['this', 'self', 'Self', 'static', 'class'];
/** The `cart` of `cart.`, `$cart->`, `Cart::`, `new Cart(1).` and `Cart.new(1).`. */
const QUALIFIER = /(\w+)(?:(?:\.|::)new)?(?:<[\w, ]*>)?(?:\([^()]*\))?\)?\s*(?:[?&!]?\.|\??->|::|\\)\s*$/;

/** A definition in a language whose imports are not followed. */
export interface Named {
  path: string;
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
}

/** `full_name` is seldom a coincidence, but `total` and `getName` often are. */
export function isDistinct(word: string): boolean {
  const [first = '', ...rest] = split(word);
  return rest.length > (USUAL_VERBS.includes(first.toLowerCase()) ? 2 : 0);
}

/** `shown`: the code names the owner, or declares a value to be one. `likely`: only the names suggest it. */
export function weighSpelling(named: Named, spelling: Spelling): 'shown' | 'likely' | undefined {
  const { text, offset } = spelling;
  const lead = text.slice(Math.max(0, offset - 200), offset);
  const rest = text.slice(offset + named.word.length, offset + named.word.length + 80);
  if (/^ ?(:(?!:)|=>)/.test(rest) && !/\bcase [\w.:]*$/.test(lead)) return undefined;
  const isCallable = named.kind === 'method' || named.kind === 'function';
  // `before_action :load` calls it, but a route's `only: :show` is about whichever class it likes.
  if (/(?<![:\w]):$/.test(lead))
    return lead.endsWith('&:')
      ? weighMethod(named, spelling, '().', rest)
      : spelling.path === named.path
        ? 'shown'
        : undefined;
  if (named.owner && named.kind === 'method') return weighMethod(named, spelling, lead, rest);
  if (
    /(\$|->)$/.test(lead) ||
    (isCallable && !/\.rb$/.test(named.path) && !/^(!|\(|::<)/.test(rest) && !/\buse [^;]*$/.test(lead))
  )
    return undefined;
  return isInScope(named, spelling, lead) ? 'likely' : undefined;
}

function weighMethod({ path, owner = '', word }: Named, { text, ...at }: Spelling, lead: string, rest: string) {
  const isCalled = /^(\(|(::)?<[^()]*>\()/.test(rest) || lead.endsWith('::');
  // Ruby needs no brackets, and C# has properties.
  if (!isCalled && !/\.(rb|rake|cs)$/.test(path)) return undefined;
  const qualifier = QUALIFIER.exec(lead)?.[1];
  const isBare = !/(\.|->|::)\s*$/.test(lead);
  if (isBare || SELF.includes(qualifier ?? '')) {
    const isLocal =
      isBare &&
      !isCalled &&
      matches(text, `\\b% ?(\\|\\|)?=[^=~]|\\b%:|\\|[\\w, ]*\\b%\\b[\\w, ]*\\||def .*\\b%\\b|\\w %[;,)]`, word);
    const inherits = matches(text, `(extends|include|extend|use|[<:]|static [\\w.]*) ?%\\b`, owner);
    if (isLocal) return undefined;
    if (at.path === path) return 'shown';
    return inherits || (path.endsWith('.rb') && isDistinct(word)) ? 'likely' : undefined;
  }
  if (qualifier === owner) return 'shown';
  if (!qualifier) return isDistinct(word) ? 'likely' : undefined;
  const declared = `\\b${owner}(<[^()=]*>)?\\?? +\\$?%\\b|\\b% ?(: ?(&\\S* ?)??|= ?(new )?)(\\w+::)*${owner}(\\.new|::new|\\b(?![.:]))`;
  if (matches(text, declared, qualifier)) return 'shown';
  const isNamedAfter =
    !/^[A-Z]/.test(qualifier) && fold(qualifier).replace(/^(current|the|new|this)/, '') === fold(owner);
  return isNamedAfter || (isDistinct(word) && !/^[A-Z]/.test(qualifier)) ? 'likely' : undefined;
}

/** For a type, a constant or a free function: by its qualifier, else by its import, else by where the two files lie. */
function isInScope({ path, owner, word }: Named, { text, path: user }: Spelling, lead: string): boolean {
  const homes = [
    ...path
      .replace(/(\/(mod|lib))?\.\w+$/, '')
      .split(/[/.]/)
      .slice(-3),
    owner ?? '',
  ].map(fold);
  const isHome = (qualifier = '') => homes.includes(fold(qualifier)) || /^(crate|super|self|static)$/.test(qualifier);
  const statement = [...text.matchAll(/^[ \t]*(?:pub )?(?:import|use) [^;]{1,2000};/gm)].find(([each]) =>
    hasWord(each, word),
  )?.[0];
  if (/([.\\]|::)$/.test(lead)) return isHome(/(\w+)\W+$/.exec(lead)?.[1]);
  if (statement) return isHome(new RegExp(`(\\w+)(?:[.\\\\]|::)(?:\\{[^{}]*)?\\b${word}\\b`).exec(statement)?.[1]);
  if (user === path) return true;
  if (owner) return matches(text, '(extends|implements|include|class|module|[<:]) %\\b|\\b%\\.\\*', owner);
  const folder = lastPart(posix.basename(posix.dirname(path)));
  if (path.endsWith('.rs')) return text.includes(`${posix.basename(path, '.rs')}::*`);
  if (path.endsWith('.rb')) return isDistinct(word) || fold(posix.basename(path, '.rb')) === fold(word);
  if (path.endsWith('.php') && /^[a-z]/.test(word)) return isDistinct(word);
  return (
    posix.dirname(user) === posix.dirname(path) ||
    matches(text, '^(package|import|using|namespace) .*\\b%(\\.\\*)?;?$', folder)
  );
}

/** `%` stands for the word. */
function matches(text: string, pattern: string, word: string): boolean {
  return new RegExp(pattern.replaceAll('%', word.replace(/\W/g, '\\$&')), 'm').test(text);
}

/** The same for `OrderItem` and `order_item`. */
export function fold(name: string): string {
  return name.replace(/[-_]/g, '').toLowerCase();
}
