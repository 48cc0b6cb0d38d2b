import { DataSyntaxError, dataFormatOf, parseData } from '../../code/data.js';
import { addedLines } from '../../helpers/hunks.js';
import type { ChangedFile } from '../../model/change.js';
import type { SyntaxFault } from '../../model/syntax.js';

/** Their readers take comments and trailing commas. */
const LAX_JSON =
  /\.jsonc$|(?:^|\/)\.(?!github\/)[^/]+(?:\/|$)|(?:^|[/.])(?:[tj]sconfig|\w*eslint\w*|tslint|biome|deno|turbo|nx|project|angular|rush|renovate|typedoc|api-extractor|cspell|devcontainer|wrangler|dprint|jsr|pyrightconfig|\w*settings|keybindings|launch|tasks|language-configuration|global|omnisharp|tsdoc|babel|[\w-]*theme)\b[^/]*$|tsconfigs?\/|typescript-config\//i;
const STRICT_JSON =
  /(?:^|\/)(?:package(?:-lock)?|composer|vercel|openapi|swagger)\.json$|\.webmanifest$|(?:^|\/)(?:locales?|i18n|lang|translations)\//i;
/** A `${{ }}` is the workflow's own, and is read after the YAML. */
const TEMPLATE_MARK = /(?<!\$)\{\{|\{%|<%|<\?|^\s*#(?:if|foreach)\b/m;
const TEMPLATE_PATH = /(?:^|[/._-])(?:templates?|tmpl|tpl|skeletons?|stubs?)[/._-]/i;
/** `"port": $PORT` and `version: @project.version@`, which a build fills in. */
const BARE_PLACEHOLDER = /[:=[,]\s*(?:\$[{(A-Z]|@[\w.]+@|%[\w(]|__[A-Z]|<[\w-]+>)/;
/** The specification forbids these, and the common readers accept them. */
const TOLERATED = /deficient indentation|complex keys/;

type Fault = Omit<SyntaxFault, 'path'>;

/** `before` is asked for only once the new text has a fault. */
export async function findDataFault(
  file: ChangedFile,
  before: () => Promise<string | undefined>,
  after: string,
): Promise<Fault | undefined> {
  if (!after.trim() && file.deletions > 0 && STRICT_JSON.test(file.path) && dataFormatOf(file.path) === 'json')
    return { line: 1, cause: { type: 'emptied' } };
  const fault = await faultIn(file.path, after);
  if (!fault || BARE_PLACEHOLDER.test(after.split('\n')[fault.line - 1] ?? '')) return undefined;
  const old = await before();
  if (old !== undefined && (await faultIn(file.path, old))) return undefined;
  const isWorkflow = file.path.startsWith('.github/workflows/');
  const addsMark = addedLines(file).some(({ text }) =>
    TEMPLATE_MARK.test(old === undefined ? text : text.replace(/"[^"]*"|'[^']*'/g, '')),
  );
  const isTemplate = addsMark || (TEMPLATE_PATH.test(file.path) && TEMPLATE_MARK.test(after));
  return isTemplate && !isWorkflow ? undefined : fault;
}

async function faultIn(path: string, text: string): Promise<Fault | undefined> {
  const format = dataFormatOf(path) ?? '';
  if (!text.trim() || (format === 'json' && isJsonLines(text))) return undefined;
  try {
    const { laxLine } = await parseData(path, text);
    // Who writes a comment in a file that we do not know has probably tried it; a last comma is easily overlooked.
    const isStrict = () => STRICT_JSON.test(path) || (!LAX_JSON.test(path) && !/(?:^|\s)\/[/*]/.test(text));
    return laxLine && isStrict() ? { line: laxLine, cause: { type: 'json-extension' } } : undefined;
  } catch (error) {
    if (!(error instanceof DataSyntaxError)) throw error;
    if (TOLERATED.test(error.reason)) return undefined;
    return { line: error.line, cause: { type: 'data', format, reason: error.reason } };
  }
}

function isJsonLines(text: string): boolean {
  return /^\{.*\}\n\{/.test(text) && text.split('\n').every((line) => /^(?:\{.*\})?$/.test(line));
}
