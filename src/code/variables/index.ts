import escapeRegExp from 'escape-string-regexp';
import { lazy } from '../../helpers/lazy.js';
import { blocksAround, lexLines, numberLines } from '../code-lines.js';
import type { Codebase } from '../codebase.js';
import { LANGUAGES, languageInfoOf } from '../languages/index.js';
import { blank } from '../regions.js';
import { type Forms, formsOf } from './forms.js';
import { isPlatformVariable } from './platform.js';

/** An environment variable that a file's code takes from outside. */
export interface VariableRead {
  name: string;
  line: number;
  /** The code fails without it. */
  required: boolean;
  /** The code has a value for when it is not set, or only compares it, as a switch. */
  hasDefault?: boolean;
  /** It is a field of a settings class, which documents it in its own way. */
  isField?: boolean;
  /** As `OLD` in `x = env.NEW || env.OLD`. */
  isFallback?: boolean;
}

interface Match {
  name: string;
  /** The offsets of the expression and of the name within it. */
  start: number;
  nameStart: number;
}

/** What follows the name: a second argument, `|| 30`, `=== "true"`, `.unwrap_or(…)`, or Spring's `:30}`. */
const DEFAULT =
  /^["'],\s*[^\s)]|^["'\])]*\s*(?:(?:\|\||\?\?|\?:|or |!?=+)\s*(?!\s|""|''|throw|raise)|\.unwrap_or)|^:.*\}/;
const JAVASCRIPT_ENVIRONMENTS = ['process.env', 'import.meta.env', 'Bun.env'];

/** Without those that the platform or the file itself sets. The file is parsed only after a hit in its text. */
export async function readVariables(path: string, codebase: Codebase): Promise<VariableRead[]> {
  const forms = formsOf(path);
  const source = forms && (await codebase.open(path));
  if (!forms || !source) return [];
  const text = source.text.slice(0, forms.inlineTests?.exec(source.text)?.index);
  const settings = /^class \w+\(.*\bBaseSettings\b/m.test(text) && (await codebase.parse(path));
  const fields = settings ? (await import('./pydantic.js')).readSettingsFields(settings) : [];
  const matches = matchReads(path, text);
  const regions = matches.length > 0 ? await source.regions() : undefined;
  const own = new Set(Array.from(forms.sets ? text.matchAll(forms.sets) : [], (match) => match[1]));
  const lines = lazy(() => lexLines(path, numberLines(text)));
  // Under `if (process.env.SSO_ENABLED)`, only those who switch that on need it.
  const isOptedInto = (offset: number) =>
    blocksAround(lines(), source.lineAt(offset) - 1).some((at) => {
      const header = lines()[at]?.text ?? '';
      return /^\s*if\b/.test(header) && matchReads(path, header).length > 0;
    });
  const reads = matches.flatMap(({ name, start, nameStart }, index) => {
    // A Go struct tag is a string from its first character on.
    const span = regions?.spanAt(start);
    if ((span && span.start < start) || own.has(name)) return [];
    const required = Boolean(forms.required?.test(text.slice(start, start + 300))) && !isOptedInto(start);
    return {
      name,
      line: source.lineAt(nameStart),
      required,
      hasDefault: DEFAULT.test(text.slice(nameStart + name.length, nameStart + 300)),
      isFallback: isSecondName(text, start, matches[index - 1]),
    };
  });
  return [...fields, ...reads].filter(({ name }) => !isPlatformVariable(name));
}

/** Everything that looks like a read, in order, comments and strings included. */
export function matchReads(path: string, text: string): Match[] {
  const forms = formsOf(path);
  if (!forms) return [];
  const aliases = aliasesIn(text, forms);
  const throughAliases = aliases.map(
    (alias) =>
      new RegExp(
        String.raw`(?<![\w.$]|delete )${escapeRegExp(alias)}(?:\??\.|(?:\?\.)?(?:\[|(?:\.(?:get|fetch|getOrDefault))?\()\s*["'\x60])([A-Z][A-Z\d_]+)(?![\w($-])`,
        'dg',
      ),
  );
  const single = [...forms.reads, ...throughAliases]
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .map((match) => ({ name: match[1] ?? '', start: match.index, nameStart: match.indices?.[1]?.[0] ?? 0 }));
  const listed = languageInfoOf(path) === LANGUAGES.javascript ? matchLists(text, aliases) : [];
  return [...single, ...listed]
    .filter(({ name }) => !name.endsWith('_') && !isPlatformVariable(name))
    .sort((a, b) => a.start - b.start);
}

function aliasesIn(text: string, { aliases = [] }: Forms): string[] {
  if (!/env/i.test(text)) return [];
  return [...new Set(aliases.flatMap((pattern) => Array.from(text.matchAll(pattern), (match) => match[1] ?? '')))];
}

/** `const { A, B = "x" } = process.env`, and SvelteKit's `import { A } from "$env/static/private"`. */
function matchLists(text: string, aliases: string[]): Match[] {
  const environment = [...JAVASCRIPT_ENVIRONMENTS, ...aliases].map(escapeRegExp).join('|');
  const pattern = String.raw`\{([^{}]{1,4000})\}(?:(?:: [\w.]+)?\s*=\s*(?:${environment})(?![\w.?[(])| from ["']\$env/static/)`;
  return [...text.matchAll(new RegExp(pattern, 'g'))].flatMap((list) => {
    const names = (list[1] ?? '').replace(/\/\/.*|"[^"\n]*"|'[^'\n]*'/g, blank).matchAll(/(?:^|,)\s*(\w+)/dg);
    return Array.from(names, (match) => {
      const nameStart = list.index + 1 + (match.indices?.[1]?.[0] ?? 0);
      return { name: match[1] ?? '', start: nameStart, nameStart };
    });
  });
}

function isSecondName(text: string, start: number, previous: Match | undefined): boolean {
  if (!previous || start - previous.start > 200) return false;
  const between = text.slice(previous.nameStart + previous.name.length, start);
  const lead = text.slice(Math.max(0, previous.start - 40), previous.start);
  return /^["'\])]*\s*(?:\|\||\?\?|or)\s*(?:os\.)?$/.test(between) && /[=:]\s*(?:os\.)?$/.test(lead);
}
