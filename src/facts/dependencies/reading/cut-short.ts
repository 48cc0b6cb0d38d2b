/** In a sorted lockfile, a dependency on a name past the last entry shows that the end is missing. */
export function refersPastEnd(entries: string[], references: string[]): boolean {
  const known = new Set(entries);
  const last = entries.at(-1) ?? '';
  return references.some((name) => name > last && !known.has(name));
}
