import { analyzePatchText } from './engine/patch.js';
import { withRepositoryAnalysis } from './engine/repository.js';
import type { Facts, Report } from './model/report.js';
import type { RepositorySource } from './model/source.js';

export type { Finding } from './model/finding.js';
export type { Facts, Report, RepositorySource };

/** The facts of a saved git patch. Throws an error whose `code` is `INVALID_DIFF` where the text is none. */
export function collectFacts(patchText: string): Facts {
  return analyzePatchText(patchText).report.facts;
}

/** What `change-facts --json` prints for a source. Rejects with an error whose `code` is the command's. */
export function analyzeRepository(
  source: RepositorySource = { kind: 'staged' },
  options: { cwd?: string } = {},
): Promise<Report> {
  return withRepositoryAnalysis(source, { cwd: options.cwd ?? process.cwd() }, ({ report }) => report);
}
