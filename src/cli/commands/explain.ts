import { readFileSync } from 'node:fs';
import { nearest } from '../../config/nearest.js';
import { RULE_CODES } from '../../model/finding.js';
import { packagePath } from '../../package/paths.js';
import { RULES } from '../../rules/index.js';
import { parseArguments, usageError } from '../arguments.js';
import { print } from '../output.js';

export async function run(args: string[]): Promise<number> {
  const [given] = parseArguments(args, {}, 1).positionals;
  if (given === undefined) {
    const rows = RULE_CODES.map((code) => `${code.padEnd(23)}${RULES[code].summary}\n`);
    print('stdout', `${rows.join('')}\nFor a rule's page: change-facts explain CODE\n`);
    return 0;
  }
  const wanted = given.toUpperCase().replaceAll('-', '_');
  const code = RULE_CODES.find((known) => known === wanted);
  const page = code ? readDoc('rules', `${code.toLowerCase().replaceAll('_', '-')}.md`) : sectionOnCheck(wanted);
  if (!page) throw usageError(`unknown rule ${given} (did you mean ${nearest(given, RULE_CODES)}?)`);
  print('stdout', page);
  return 0;
}

/** The codes of `check` share one section of the manual. */
function sectionOnCheck(code: string): string | undefined {
  const sections = readDoc('drafts.md').split(/^(?=## )/m);
  return sections.find((section) => section.startsWith('## `check`') && section.includes(`\`${code}\``));
}

function readDoc(...path: string[]): string {
  return readFileSync(packagePath('docs', ...path), 'utf8');
}
