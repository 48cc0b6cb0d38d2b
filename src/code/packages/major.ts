import type { DependencyChange } from '../../model/dependencies.js';

export function isMajorBump({ from, to }: DependencyChange): boolean {
  const [before, after] = [majorOf(from), majorOf(to)];
  return before !== undefined && after !== undefined && after > before;
}

/** Undefined for what has no single major version: a choice of ranges, an upper bound, a URL or a year. */
function majorOf(version: string | null): number | undefined {
  if (version === null || version.includes('|')) return undefined;
  const major = /^(?:[\^=]|[~>][=>]?|==)? ?v?(\d{1,3})(?:[.,]|$)/.exec(version)?.[1];
  return major === undefined ? undefined : Number(major);
}
