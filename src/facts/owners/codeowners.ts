import { groupBy } from '../../helpers/groups.js';
import { compareText } from '../../helpers/text.js';
import type { ChangedFile } from '../../model/change.js';
import type { Ownership } from '../../model/owners.js';
import { type Dialect, type Pattern, parsePattern } from './pattern.js';

interface OwnerRule {
  pattern: Pattern;
  owners: string[];
  /** Each of GitLab's sections has its own winner. */
  section: string;
  excludes: boolean;
}

/** `^[Name][2] @default-owner`. A space must follow, or it is a pattern such as `[Dd]ocs/`. */
const SECTION = /^\^?\[([^\]]+)\](?:\[\d*\])?(?:\s(.*))?$/;
const OWNER = /^(?:@@?[\w./-]+|[^\s@]+@[\w.-]+)$/;

function parseCodeowners(path: string, text: string): OwnerRule[] {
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

export function assignOwners(files: ChangedFile[], location: string, text: string): Ownership[] {
  const ownersOf = indexRules(parseCodeowners(location, text));
  const claims = files.flatMap(({ path, oldPath, status }) => {
    // A move also concerns those who lose the file.
    const owners = new Set([...ownersOf(path), ...(status === 'renamed' && oldPath ? ownersOf(oldPath) : [])]);
    return [...owners].map((owner) => ({ owner, path }));
  });
  return [...groupBy(claims, ({ owner }) => owner)]
    .map(([owner, owned]) => ({ owner, paths: owned.map(({ path }) => path) }))
    .sort((a, b) => compareText(a.owner, b.owner));
}

/** In each section the last matching rule wins, and an exclusion wins wherever it stands. */
function indexRules(rules: OwnerRule[]): (path: string) => string[] {
  const byLandmark = groupBy(
    rules.map((rule, order) => ({ ...rule, order })),
    ({ pattern }) => pattern.landmark,
  );
  return (path) => {
    const segments = path.split('/');
    const matching = [undefined, ...segments]
      .flatMap((landmark) => byLandmark.get(landmark)?.filter(({ pattern }) => pattern.matches(segments)) ?? [])
      .sort((a, b) => b.order - a.order);
    return [...groupBy(matching, ({ section }) => section).values()].flatMap((section) =>
      section.some(({ excludes }) => excludes) ? [] : section[0].owners,
    );
  };
}
