import { hasWord, lastPart } from '../../code/words.js';
import { indentOf } from '../../helpers/text.js';
import type { HunkLine } from '../../model/change.js';
import type { DetailedHighlight } from '../../model/highlights.js';
import type { SymbolChange } from '../../model/symbols.js';
import { startsImport } from './ledger.js';
import type { Material } from './material.js';
import type { Reading } from './reading.js';
import { mostRelevant } from './relevance.js';

/** Changed lines of one definition, or of a file outside its definitions. */
interface Part {
  reading: Reading;
  symbol: SymbolChange | undefined;
  lines: HunkLine[];
}

export type Names = Pick<DetailedHighlight, 'gained' | 'lost' | 'around'>;

/** A name, and how to show it: `Parse` as `url.Parse`. */
type Use = [name: string, shown: string];

const [MOST_GAINED, MOST_LOST] = [3, 2];
const NAME = /(?<![\w$@]|\w-)(?:(\w{1,40})?(\.|->|::))?([A-Za-z_]\w{3,60})(?=(!?\()?)/g;
const FIELD = /^(?:(?:pub|readonly|public) )?(\w{2,60})(?:\??[:(]| +[^\s=]+(?: +\S+)?$| =|,$)/;
const UNION_MEMBER = /^\| ['"]([\w.:/-]{2,60})['"];?$/;
const DECLARES = /\b(?:const|let|var|val|for|mut) +[({[]?([\w, ]{1,99})|^([\w, ]{1,99}?) *:?= /;
/** Where a name is given, and not used: after a keyword, as a variable or a member of an enum, or as a method. */
const DEFINED = [
  /\b(?:def|fn|func|function|class|struct|enum|interface|type|void|const|let|var|val) +\w+/g,
  /^\w+ :?= /g,
  /(?<=^(?:public|private|protected|static) [^=(]{0,200})\b\w+\(/g,
];
const SHORT_STRING = /(["'])(?!https?:)([\w.:/-]{0,30}[A-Za-z]{4}[\w.:/-]{0,30})\1/g;
/** In prose: `DigitalOcean`, `ssl_context`, or the one word of a link or a code span. */
const PROPER_NAME = /(?<=[`[])[\w.-]{4,40}(?=[`\]])|\b[A-Za-z]{1,30}(?:[a-z][A-Z]|_[A-Za-z])\w{1,30}/g;
const LINK_TARGET = /\]\([^)]*|https?:\S+/g;
export const TYPES = ['interface', 'type', 'enum'];
/** What every piece of code uses says nothing about this one. */
const ORDINARY = new Set(
  `append byte dict Array as_str async await Boolean catch className clone collect contains Error Errorf Exception filter find forEach
  format func function import require includes into is_empty isinstance items iter join keys length list make None Number present push
  return size slice Some Sprintf String super then to_owned to_string toString tuple unwrap value ValueError
  values expect range hasattr getattr toLowerCase toUpperCase is_some is_none unwrap_or IllegalStateException
  test split trim strip lower startsWith endsWith panic type true false`.split(/\s+/),
);

/** What the code has come to use, and what it has ceased to use. For a type, its fields. Or else one name in the lines. */
export function compareNames(
  { reading, symbol, lines }: Part,
  { symbols, relevance }: Material,
  told?: Set<string>,
): Names {
  const texts = symbol && symbols.texts.get(symbol);
  const isType = symbol !== undefined && TYPES.includes(symbol.kind);
  const locals = new Set(
    isType ? [] : lines.flatMap((line) => DECLARES.exec(reading.bare(line))?.slice(1).join(' ').match(/\w+/g) ?? []),
  );
  const depth = Math.min(
    ...new Set(lines.filter((line) => isType && fieldIn(reading, line).length > 0).map(({ text }) => indentOf(text))),
  );
  const written = new Set(lines.map(({ kind, text }) => kind + text.trim()));
  const stays = ({ text }: HunkLine) => written.has(`+${text.trim()}`) && written.has(`-${text.trim()}`);
  // A file that defines a name has not come to use it.
  const defined = new Set(
    symbol ? [] : symbols.changes.flatMap(({ path, name }) => (path === reading.file.path ? name : [])),
  );
  const [added = [], removed = []] = ['+', '-'].map((side) => {
    // Deeper fields belong to one of the type's fields, and not to the type.
    const own = lines.filter(
      (line) => line.kind === side && (!isType || indentOf(line.text) === depth) && !stays(line),
    );
    const uses = own.flatMap((line) => (isType ? fieldIn(reading, line) : usesIn(reading, line)));
    return [...new Map(uses)].filter(([name]) => !ORDINARY.has(name) && !defined.has(name) && !told?.has(name));
  });
  const best = (uses: Use[], most: number) =>
    mostRelevant(uses, ([name]) => name, relevance)
      .slice(0, most)
      .map(([, shown]) => shown);
  const [old, now] = [texts?.before.join('\n') ?? reading.before.text, texts?.after.join('\n') ?? reading.after.text];
  const fresh = added.filter(([name]) => !hasWord(old, name));
  const foreign = fresh.filter(([name]) => !locals.has(name));
  const gone = removed.filter(([name]) => !hasWord(now, name) && !locals.has(name));
  const others = [...added, ...removed].filter(([name]) => name !== lastPart(symbol?.name ?? ''));
  if (fresh.length + gone.length === 0) return { around: best(others, 1)[0] };
  return { gained: best(foreign.length > 0 ? foreign : fresh, MOST_GAINED), lost: best(gone, MOST_LOST) };
}

function fieldIn({ bare, code }: Reading, line: HunkLine): Use[] {
  const name = (FIELD.exec(bare(line)) ?? UNION_MEMBER.exec(code(line)))?.[1];
  return name ? [[name, name]] : [];
}

/** Calls, members, names of several words, and short strings. */
function usesIn({ bare, code, file }: Reading, line: HunkLine): Use[] {
  if (file.kind === 'docs')
    return (line.text.replace(LINK_TARGET, ']').match(PROPER_NAME) ?? []).map((name) => [name, name]);
  if (startsImport(code(line))) return [];
  const strings = Array.from(code(line).matchAll(SHORT_STRING), ([quoted, , text = '']): Use => [text, quoted]);
  const using = DEFINED.reduce((text, pattern) => text.replace(pattern, ' '), bare(line));
  const names = [...using.replace(SHORT_STRING, '').matchAll(NAME)].flatMap(
    ([, owner, access, name = '', call]): Use[] => {
      const isCompound = /[a-z][A-Z]|[A-Za-z]_[A-Za-z]/.test(name);
      if (!isCompound && !access && !call) return [];
      return [[name, owner && !isCompound && !/^(?:this|self|.)$/.test(owner) ? `${owner}${access}${name}` : name]];
    },
  );
  return [...strings, ...names];
}
