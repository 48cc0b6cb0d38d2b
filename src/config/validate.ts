import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import * as v from 'valibot';
import { type Config, DEFAULT_CONFIG } from '../model/config.js';
import { ChangeFactsError } from '../model/errors.js';
import { nearest } from './nearest.js';
import { configSchema } from './schema.js';

/** Reads the config in a file's text: all of it, or what stands under `key`. Comments and trailing commas are fine. */
export function parseConfig(text: string, fileName: string, key?: string): Config {
  const errors: ParseError[] = [];
  const document: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const [error] = errors;
  if (error) {
    const line = text.slice(0, error.offset).split('\n').length;
    throw new ChangeFactsError(
      'INVALID_CONFIG',
      `${fileName}:${line}: not valid JSON (${printParseErrorCode(error.error)})`,
    );
  }
  const settings = key ? ((document as Record<string, unknown>)[key] ?? {}) : document;
  if (Array.isArray(settings))
    throw new ChangeFactsError('INVALID_CONFIG', `${fileName}: the config must be an object`);
  const result = v.safeParse(configSchema, settings);
  if (!result.success) {
    const problems = result.issues.slice(0, 5).map(describeIssue);
    throw new ChangeFactsError('INVALID_CONFIG', `${fileName}: ${problems.join('; ')}`);
  }
  const { $schema: _, ...config } = result.output;
  return { ...DEFAULT_CONFIG, ...config };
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
  return valid.length > 0 ? ` (did you mean "${nearest(word, valid)}"?)` : '';
}
