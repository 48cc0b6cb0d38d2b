import type { Sentence } from './sentences.js';
import { type Claim, findClaims, withoutCode } from './stance.js';
import { WORK } from './words.js';

/** A file or symbol that the text names as part of the repository. */
export interface Mention {
  kind: 'file' | 'symbol';
  name: string;
  /** What to look for in the repository's text. */
  needle: string;
  line: number;
}

/** Fewer than the languages have, because `process.env` and `this.properties` are no files. */
const EXTENSION =
  /[\w\])]\.(?:[cm]?[jt]sx?|vue|svelte|astro|pyi?|go|rs|rb|rake|erb|java|kts?|scala|cs|php|swift|dart|exs?|lua|[ch](?:pp)?|cc|sh|ps1|sql|prisma|proto|graphql|tf|s?css|less|html?|mdx?|rst|adoc|txt|jsonc?|ya?ml|toml|ini|cfg|conf|xml|gradle|lock|csv|svg|png)$/;
/** Products whose names look like files. */
const PRODUCT = /^(?:[A-Z]\w*|node|next|nuxt|vue|react|three|d3|chart|express|ember|alpine|highlight)\.js$/;
const NOT_TRACKED =
  /^(?:[/~$]|\.\.\/|@|[\w-]+(?:\.[\w-]+)*\.(?:com|org|io|dev|net|app)\/)|(?:^|\/)(?:node_modules|dist|build|target|tmp|coverage|\.git|path\/to|foo|bar)[/.]/;
const TOKEN = /`([^`]+)`|(?<![^\s(,'])[\w.@$~/[][\w./@$~:#+[\]\\-]*(?:\(\))?/g;
const IDENTIFIER = /^(?:[A-Za-z_$][\w$]*(?:\.|::|#|->))*([A-Za-z_$][\w$]*)[?!]?(\(.*\))?$/;
const COMPOUND = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]/;
const NAMING_STYLE = /^(?:\w*snake|\w*camel|pascal|kebab|title|upper|lower)_?case$/i;
const KIND =
  '(?:function|method|class|helper|hook|component|interface|type|struct|constant|enum|export|trait|util(?:ity)?)';
const REPORTS_WORK = new RegExp(`\\b${WORK}\\b`, 'i');
/** The name is something that the work avoids, imitates or reacts to, which may well live outside the repository. */
const BACKGROUND =
  /\b(?:because|since|when|whenever|which|that|where|while|as|avoids?(?= CODE|\s*$)|caus\w+|match\w*|against|thr[eo]wn?|throw(?:s|ing)|rais(?:e[sd]?|ing)|fail(?:s|ed)? with)\b/i;

export function isFileName(word: string): boolean {
  return EXTENSION.test(word);
}

export function findMentions(sentences: Sentence[]): Mention[] {
  return findClaims(sentences, TOKEN).flatMap((claim) => {
    const inCode = claim.match[1] !== undefined;
    const token = (claim.match[1] ?? claim.match[0].replace(/[.:]+$/, '')).trim();
    return readFile(token, inCode, claim) ?? readSymbol(token, inCode, claim) ?? [];
  });
}

function readFile(token: string, inCode: boolean, claim: Claim): Mention[] | undefined {
  const name = token
    .replace(/(?::\d+(?:[-:]\d+)?|#L\d+(?:-L\d+)?|::[\w:]+)$/, '')
    .replaceAll('\\', '/')
    .replace(/^\.\//, '');
  const isFolder =
    inCode && /^[\w.-]+(\/[\w.-]+)+\/$|^(src|lib|app|packages|internal|pkg|docs|tests?)(\/[\w-]+)+$/.test(name);
  if (!isFolder && !EXTENSION.test(name)) return undefined;
  if (!/^[\p{L}\d_./[\]()+-]+$/u.test(name) || name.includes('...') || NOT_TRACKED.test(name) || PRODUCT.test(name))
    return [];
  // `res.json` or "a.ts/b.ts" is no path, and a bare name may be anybody's file.
  if (
    name
      .split('/')
      .slice(0, -1)
      .some((folder) => EXTENSION.test(folder))
  )
    return [];
  if (!name.includes('/') && isBackground(claim)) return [];
  return [{ kind: 'file', name, needle: name.replace(/\/$/, ''), line: claim.line }];
}

function readSymbol(token: string, inCode: boolean, claim: Claim): Mention[] | undefined {
  const [, needle, call] = IDENTIFIER.exec(token) ?? [];
  if (needle === undefined || needle.length < 3) return undefined;
  const isCalledOne =
    new RegExp(`\\b${KIND} $`, 'i').test(claim.before) || new RegExp(`^ ${KIND}\\b`, 'i').test(claim.after);
  const looksLikeCode = call !== undefined || COMPOUND.test(token) || (inCode && isCalledOne);
  if (!looksLikeCode || NAMING_STYLE.test(token) || /^ group\b/.test(claim.after) || isBackground(claim))
    return undefined;
  if (!inCode && call === undefined && mayBeProduct(token) && !isCalledOne) return undefined;
  // `PriceCache.get()` is as wrong for its class as for its method.
  const owner = /^[A-Z][a-z\d]+[A-Z]\w*(?=[.:#])/.exec(token) ?? [];
  return [needle, ...owner].map((each) => ({ kind: 'symbol', name: token, needle: each, line: claim.line }));
}

/** Bare, a name such as GitHub or macOS is likelier a product. */
function mayBeProduct(token: string): boolean {
  return (
    /^([A-Z]+[a-z\d]*[A-Z]+[a-z\d]*|[a-z]{1,3}[A-Z][A-Za-z]*)$/.test(token) &&
    !/^(get|set|is|has|to|on|use|add|run)[A-Z]/.test(token)
  );
}

function isBackground({ before }: Claim): boolean {
  const clauses = withoutCode(before)
    .replace(/^.*[,;:] (?!or |and )/, '')
    .split(BACKGROUND);
  const clause = clauses.at(-1) ?? '';
  return clauses.length > 1 && !REPORTS_WORK.test(clause);
}
