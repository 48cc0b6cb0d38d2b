import { compareText } from '../../../helpers/text.js';
import type { LockedPackage, Resolution } from '../documents.js';

/** How a range without an operator and one with `~` are read. */
export type Dialect = 'cargo' | 'python' | 'ruby' | 'composer';

interface Version {
  numbers: number[];
  /** What follows the numbers, such as `rc1` or `*`. */
  rest: string;
}

/** The newest candidate within the range, or else what is locked instead. */
export function resolveAmong(
  candidates: LockedPackage[] | undefined,
  range: string,
  dialect: Dialect,
): Resolution | undefined {
  const sorted = (candidates ?? []).toSorted((a, b) => compareVersions(b.version, a.version));
  if (!sorted[0]) return undefined;
  const fitting = sorted.find(({ version }) => satisfies(version, range, dialect));
  return fitting ? { package: fitting } : { package: sorted[0], stale: sorted[0].version };
}

/** False only where that is certain: a branch, a URL or an unknown syntax is taken to fit. */
export function satisfies(version: string, range: string, dialect: Dialect): boolean {
  const parsed = parseVersion(version);
  if (!parsed || range.length > 200 || / - | as |:|dev-|-dev/.test(range)) return true;
  return range.split(/\|\|?/).some((choice) =>
    choice
      .replace(/([<>=!~^]) +/g, '$1')
      .split(/[ ,]+/)
      .every((clause) => meets(parsed, clause.replace(/@\w+$/, ''), dialect)),
  );
}

export function compareVersions(a: string, b: string): number {
  const [first, second] = [parseVersion(a), parseVersion(b)];
  if (!first || !second) return Number(!first) - Number(!second) || compareText(a, b);
  return (
    compareNumbers(first.numbers, second.numbers) || Number(!first.rest) - Number(!second.rest) || compareText(a, b)
  );
}

function meets(version: Version, clause: string, dialect: Dialect): boolean {
  const written = /^[<>=!~^]*/.exec(clause)?.[0] ?? '';
  const bound = parseVersion(clause.slice(written.length));
  if (!bound) return true;
  const { numbers } = bound;
  const order = compareNumbers(version.numbers, numbers);
  const shares = (length: number) => compareNumbers(version.numbers.slice(0, length), numbers.slice(0, length)) === 0;
  const wildcard = bound.rest === '*' || bound.rest === 'x';
  // Each ecosystem orders pre-releases and post-releases in its own way.
  const close = order === 0 && version.rest !== bound.rest;

  switch (written || (dialect === 'cargo' && !wildcard ? '^' : '=')) {
    case '=':
    case '==':
      if (wildcard || (dialect === 'cargo' && numbers.length < 3)) return shares(numbers.length);
      return order === 0 && !version.rest === !bound.rest;
    case '!=':
      return wildcard ? !shares(numbers.length) : order !== 0 || close;
    case '>=':
      return order >= 0;
    case '>':
      return order > 0 || close;
    case '<=':
      return order <= 0 || (dialect === 'cargo' && shares(numbers.length));
    case '<':
      return order < 0 || close;
    case '^':
      return order >= 0 && shares(numbers.findIndex((number) => number > 0) + 1 || numbers.length);
    case '~':
      return (
        order >= 0 && shares(dialect === 'composer' ? Math.max(1, numbers.length - 1) : Math.min(2, numbers.length))
      );
    case '~>':
    case '~=':
      return order >= 0 && shares(Math.max(1, numbers.length - 1));
    default:
      return true;
  }
}

function parseVersion(text: string): Version | undefined {
  const match = /^v?(\d+(?:\.\d+)*)[.-]?([^+!]*)(?:\+|$)/.exec(text);
  return match?.[1] ? { numbers: match[1].split('.').map(Number), rest: match[2] ?? '' } : undefined;
}

function compareNumbers(a: number[], b: number[]): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const difference = (a[index] ?? 0) - (b[index] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}
