import type { Evidence } from './evidence.js';
import type { SymbolEvidence } from './symbols.js';

/** Folders whose exports serve the repository alone: by a rule of the language, or because they hold an application. */
const INTERNAL = /^apps?\/|(^|\/)(internal|private|scripts?|examples?|cmd|_[^_/][^/]*)\//;

/** The incompatible changes to exports that someone outside the repository may use. */
export function brokenPublicExports({
  files,
  symbols,
}: Pick<Evidence, 'files' | 'symbols'>): SymbolEvidence['breaking'] {
  const sources = new Set(files.filter((file) => file.kind === 'source').map((file) => file.path));
  return symbols.breaking.filter(({ symbol }) => sources.has(symbol.path) && !INTERNAL.test(symbol.path));
}
