/** Tests paths against gitignore-style patterns from the config. The matcher loads only if there are any. */
export async function matcherFor(patterns: string[] = []): Promise<(path: string) => boolean> {
  if (patterns.length === 0) return () => false;
  const { default: ignore } = await import('ignore');
  const matcher = ignore({ allowRelativePaths: true }).add(patterns);
  return (path) => matcher.ignores(path);
}
