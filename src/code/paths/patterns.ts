import type ignore from 'ignore';

/** Tests paths against gitignore-style patterns from the config. The matcher loads only if there are any. */
export function matcherFor(patterns: string[] = []): (path: string) => boolean {
  if (patterns.length === 0) return () => false;
  const matcher = (require('ignore') as typeof ignore)({ allowRelativePaths: true }).add(patterns);
  return (path) => matcher.ignores(path);
}
