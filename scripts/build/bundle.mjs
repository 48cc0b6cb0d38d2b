import { join } from 'node:path';
import { build } from 'esbuild';

export const ROOT = join(import.meta.dirname, '..', '..');

/** Bundles for `dist/lib`, where `packagePath` expects to run. */
export function bundle(options) {
  return build({
    absWorkingDir: ROOT,
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    format: 'cjs',
    // jsonc-parser's `main` is a UMD build, whose requires esbuild cannot follow.
    mainFields: ['module', 'main'],
    // Its ES module build makes a `require` of its own with `import()`, which fails in a bundle.
    alias: { 'web-tree-sitter': './node_modules/web-tree-sitter/web-tree-sitter.cjs' },
    define: { 'import.meta.dirname': '__dirname' },
    // A `vm.Script` has no `import()`. Lowered templates leave regular expressions as the only text beyond ASCII.
    supported: { 'dynamic-import': false, 'template-literal': false },
    legalComments: 'none',
    logLevel: 'warning',
    metafile: true,
    ...options,
  });
}
