import { type Dialect, type Pattern, parsePattern } from './pattern.js';

export interface OwnerRule {
  pattern: Pattern;
  owners: string[];
  /** Each of GitLab's sections has its own winner. */
  section: string;
  excludes: boolean;
}

/** `^[Name][2] @default-owner`. A space must follow, or it is a pattern such as `[Dd]ocs/`. */
const SECTION = /^\^?\[([^\]]+)\](?:\[\d*\])?(?:\s(.*))?$/;
const OWNER = /^(?:@@?[\w./-]+|[^\s@]+@[\w.-]+)$/;

export function parseCodeowners(path: string, text: string): OwnerRule[] {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  const hasSections = !path.startsWith('.github/') && lines.some((line) => SECTION.test(line));
  const dialect: Dialect = hasSections || path.startsWith('.gitlab/') ? 'gitlab' : 'github';
  const rules: OwnerRule[] = [];
  let section = '';
  let defaults: string[] = [];
  for (const line of lines) {
    if (line === '' || line.startsWith('#')) continue;
    const heading = dialect === 'gitlab' ? SECTION.exec(line) : null;
    if (heading) {
      section = heading[1]?.toLowerCase() ?? '';
      defaults = readOwners(heading[2] ?? '');
      continue;
    }
    const written = /^(?:\\.|\S)+/.exec(line)?.[0] ?? '';
    const excludes = written.startsWith('!');
    if (excludes && dialect === 'github') continue;
    const owners = readOwners(line.slice(written.length));
    rules.push({
      pattern: parsePattern(excludes ? written.slice(1) : written, dialect),
      owners: owners.length > 0 ? owners : defaults,
      section,
      excludes,
    });
  }
  return rules;
}

function readOwners(text: string): string[] {
  return text
    .replace(/(?:^|\s)#.*/, '')
    .split(/[\s,]+/)
    .filter((word) => OWNER.test(word));
}
