import * as v from 'valibot';
import { FAIL_ON } from '../model/config.js';
import { FILE_KINDS } from '../model/files.js';
import { LEVELS, RULE_CODES } from '../model/finding.js';

const text = v.pipe(v.string(), v.minLength(1, 'it is empty'));
const patterns = v.array(text);

function described<Schema extends v.GenericSchema>(schema: Schema, description: string) {
  return v.pipe(schema, v.description(description));
}

function keyedBy<Key extends string, Schema extends v.GenericSchema>(keys: readonly Key[], schema: Schema) {
  const entries = Object.fromEntries(keys.map((key) => [key, v.optional(schema)]));
  return v.strictObject(entries as Record<Key, v.OptionalSchema<Schema, undefined>>);
}

function isRegularExpression(source: string): boolean {
  try {
    return new RegExp(source) instanceof RegExp;
  } catch {
    return false;
  }
}

const teamRule = v.strictObject({
  paths: described(patterns, 'Gitignore-style patterns for the files that the rule concerns.'),
  pattern: v.optional(
    v.pipe(
      text,
      v.check(isRegularExpression, 'it is no valid regular expression'),
      v.description('A regular expression that an added line must match.'),
    ),
  ),
  requires: v.optional(described(patterns, 'The rule is silent when a path matching one of these changed too.')),
  message: described(text, 'What to tell the author.'),
  level: v.optional(v.picklist(LEVELS), 'warning'),
  checklist: v.optional(described(text, 'A file that drafts and skills point to when the rule matches.')),
});

export const configSchema = v.strictObject({
  $schema: v.optional(v.string()),
  failOn: v.optional(described(v.picklist(FAIL_ON), 'The level that blocks a push.')),
  strict: v.optional(described(v.boolean(), 'Block a push that could not be checked.')),
  draft: v.optional(described(v.union([v.boolean(), text]), 'Have the hooks write a draft: true, or its path.')),
  template: v.optional(described(text, 'The path of your own draft template.')),
  base: v.optional(described(text, 'The default branch, where it cannot be detected.')),
  rules: v.optional(described(keyedBy(RULE_CODES, v.picklist([...LEVELS, 'off'])), "A rule's level, or off.")),
  kinds: v.optional(described(keyedBy(FILE_KINDS, patterns), 'Gitignore-style patterns that give files a kind.')),
  ignore: v.optional(described(patterns, 'Gitignore-style patterns for files that are counted but never judged.')),
  allow: v.optional(described(v.array(v.strictObject({ id: text, why: text })), 'Findings that are accepted.')),
  team: v.optional(described(v.array(teamRule), "The repository's own rules.")),
});
