import type { ChangedFile } from '../../model/change.js';
import { isFixture, isVendored } from '../paths/roles.js';

const DATA_FILE = /\.(ya?ml|json)$|(^|\/)(openapi|swagger|api|spec)(\.txt)?$|\.(openapi|swagger|oas3?)$/i;
const WELL_KNOWN = /(^|\/)(package|composer|[tj]sconfig(\.[\w-]+)?)\.json$/;
/** A spec that is generated, built or served as a mock is still the contract. */
const OUR_OUTPUT = /(^|\/)_*(generated|dist|mocks?)_*(?=\/)/gi;
const SKILL = /\.(agents|claude)\/skills\//i;
const TEST_FOLDER = /(^|\/)(tests?|__tests__)\//i;
const SPEC_NAME = /openapi|swagger/i;

const VERSION_KEY = String.raw`["']?(?:openapi|swagger)["']?[ \t]*:\s{0,80}["']?[23](?:\.\d|["'\s,])`;
const FRAGMENT_KEYS = [
  String.raw`(?:\$ref|operationId|nullable|(?:min|max)(?:Length|Items|imum))["']? ?:`,
  String.raw`type["']? ?:\s{0,80}(?:[[-]\s{0,80})?["']?(?:object|array|string|integer|number|boolean|http|apiKey|oauth2)\b`,
  String.raw`in["']? ?: ?["']?(?:query|path|header|cookie|body|formData)\b`,
  String.raw`(?:properties|allOf|oneOf|anyOf|enum|responses|requestBody|schema|required)["']? ?: ?[\n[{]`,
  String.raw`(?:application|text|multipart)/[\w.+-]{1,80}["']? ?:`,
];

/** Judged by the path alone, so that most files are never read. */
export function mayHoldSpec(path: string): boolean {
  if (!DATA_FILE.test(path) || WELL_KNOWN.test(path) || SKILL.test(path) || TEST_FOLDER.test(path)) return false;
  const own = path.replace(OUR_OUTPUT, '');
  return !isFixture(own) && !isVendored(own);
}

export function isNamedLikeSpec(path: string): boolean {
  return SPEC_NAME.test(path);
}

/** In block YAML the version must be a top-level key: a ConfigMap or a chart that embeds a spec is not one. */
export function resemblesSpec(text: string): boolean {
  const [, indent = '', first] = /^( *)(?!---)([^\s#%])/m.exec(text) ?? [];
  return new RegExp(first === '{' ? `[{,\\s]${VERSION_KEY}` : `^${indent}${VERSION_KEY}`, 'm').test(text);
}

/** Whether a spec could usefully `$ref` this text. */
export function resemblesFragment(text: string): boolean {
  return new RegExp(`(?:^|[\\s"'{,])(?:${FRAGMENT_KEYS.join('|')})`).test(text);
}

export function patchResemblesSpec({ path, hunks = [] }: ChangedFile): boolean {
  const text = hunks.map((hunk) => hunk.map((line) => `${line.text}\n`).join('')).join('');
  return (
    isNamedLikeSpec(path) ||
    new RegExp(VERSION_KEY).test(text) ||
    /#\/components\/|operationId|^ *"?(responses|requestBody|\/[\w{][^\s:]*)"?: ?\{?$/m.test(text) ||
    (/(^|[/._-])(apis?|oas|specs?)[/._-]/i.test(path) && resemblesFragment(text))
  );
}
