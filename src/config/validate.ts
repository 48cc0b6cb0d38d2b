import { distance } from 'fastest-levenshtein';
import { type ParseError, parse } from 'jsonc-parser';
import * as v from 'valibot';
import { type Config, DEFAULT_CONFIG } from '../model/config.js';
import { findJsonFault } from '../package/json-fault.js';
import { nearest } from './nearest.js';
import { configSchema } from './schema.js';

/** Without one of these a team rule would match more than its author meant. */
const NARROWING_KEYS = ['paths', 'pattern', 'requires'];
const MOST_PROBLEMS = 5;

/**
 * The valid settings in a file's text, all of it or what stands under `key`, and what is wrong with the others.
 * Comments and trailing commas are fine.
 */
export function salvageConfig(text: string, fileName: string, key?: string): { config: Config; problem?: string } {
  const errors: ParseError[] = [];
  const document: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  // The parser makes "__proto__" an object's prototype, whose keys could not be removed.
  const settings = structuredClone(key ? ((document as Record<string, unknown>)[key] ?? {}) : document);
  const isObject = typeof settings === 'object' && !Array.isArray(settings);
  const problems = isObject ? [] : ['the config must be an object'];
  let result = v.safeParse(configSchema, isObject ? settings : {});
  while (!result.success) {
    problems.push(...result.issues.map(describeIssue));
    // From the end, so that the indexes of the others hold.
    const faulty = new Map(result.issues.map(faultyPart).map((part) => [part.map(({ key }) => key).join('.'), part]));
    for (const part of [...faulty.values()].reverse()) remove(part.at(-1));
    result = v.safeParse(configSchema, settings);
  }
  const { $schema: _, ...valid } = result.output;
  const config = { ...DEFAULT_CONFIG, ...valid };

  const fault = errors.length > 0 && findJsonFault(text, { comments: true, lastComma: true });
  if (fault) return { config, problem: `${fileName}:${fault.line}: not valid JSON (${fault.reason})` };
  if (problems.length === 0) return { config };
  return { config, problem: `${fileName}: ${[...new Set(problems)].slice(0, MOST_PROBLEMS).join('; ')}` };
}

/** The path to what must go: a wrong value, or the whole entry that cannot do without it. */
function faultyPart({ path, input }: v.GenericIssue): v.IssuePathItem[] {
  const steps = path ?? [];
  const [section, , key] = steps.map((step) => String(step.key));
  if (section === 'team' && key && NARROWING_KEYS.some((known) => distance(known, key) <= 2)) return steps.slice(0, 2);
  return input === undefined ? steps.slice(0, -1) : steps;
}

function remove(step: v.IssuePathItem | undefined): void {
  if (Array.isArray(step?.input)) step.input.splice(Number(step.key), 1);
  else if (step) delete (step.input as Record<string, unknown>)[String(step.key)];
}

function describeIssue(issue: v.GenericIssue): string {
  const where = v.getDotPath(issue) ?? 'the config';
  if (issue.kind === 'validation') return `"${where}": ${issue.message}`;
  if (issue.expected === 'never') {
    return `unknown key "${where}"${didYouMean(String(issue.input), Object.keys(objectHolding(issue).entries ?? {}))}`;
  }
  if (issue.input === undefined) return `"${where}" is missing`;
  const options = issue.type === 'picklist' ? (issue.expected?.match(/\w+/g) ?? []) : [];
  const expected = options.length > 0 ? `one of ${options.join(', ')}` : issue.expected?.toLowerCase();
  return `"${where}" must be ${expected}, not ${issue.received}${didYouMean(String(issue.input), options)}`;
}

interface SchemaNode {
  entries?: Record<string, SchemaNode>;
  wrapped?: SchemaNode;
  item?: SchemaNode;
}

function objectHolding(issue: v.GenericIssue): SchemaNode {
  let schema = configSchema as SchemaNode;
  for (const { key } of issue.path?.slice(0, -1) ?? []) {
    const inner = schema.item ?? schema.entries?.[String(key)] ?? {};
    schema = inner.wrapped ?? inner;
  }
  return schema;
}

function didYouMean(word: string, valid: string[]): string {
  const guess = valid.length > 0 && nearest(word, valid);
  // `remarks` is no misspelling of `requires`, however much nearer that is than the other keys.
  const isNear =
    guess &&
    (guess.toLowerCase().includes(word.toLowerCase()) ||
      distance(guess.toLowerCase(), word.toLowerCase()) <= word.length / 2);
  return isNear ? ` (did you mean "${guess}"?)` : '';
}
