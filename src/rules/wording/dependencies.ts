import type { DependencyChange } from '../../model/dependencies.js';

/** "express 4.21.2 → 5.1.0", "added zod 4.1.0", "removed chalk". */
export function describeDependencyChange({ name, from, to }: DependencyChange): string {
  if (to === null) return `removed ${name}`;
  return from === null ? `added ${name} ${to}` : `${name} ${from} → ${to}`;
}
