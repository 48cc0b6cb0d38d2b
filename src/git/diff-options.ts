/** Git reports a larger file as binary, which bounds its memory. LARGE_FILE is an error from the same size. */
export const LARGEST_TEXT = 100 * 2 ** 20;

/** Settings that have no flag. They go before the subcommand. */
export const DIFF_SETTINGS = [
  `core.bigFileThreshold=${LARGEST_TEXT}`,
  'core.attributesFile=/dev/null',
  'core.quotePath=false',
  'diff.autoRefreshIndex=true',
].flatMap((setting) => ['-c', setting]);

/** Each flag overrides a user's setting that would change the output. */
export const DIFF_FLAGS = [
  '--patch',
  '--unified=3',
  '--inter-hunk-context=0',
  '--full-index',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--no-relative',
  '--find-renames',
  '-l1000',
  '--ignore-submodules=none',
  '--submodule=short',
  '--diff-algorithm=myers',
  '--indent-heuristic',
  '--src-prefix=a/',
  '--dst-prefix=b/',
  '-O/dev/null',
];

export function isNullId(oid: string): boolean {
  return /^0+$/.test(oid);
}
