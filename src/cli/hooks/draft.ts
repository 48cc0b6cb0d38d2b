import type { Analysis } from '../../model/analysis.js';

export async function writeHookDraft(_analysis: Analysis): Promise<string | undefined> {
  return undefined;
}
