import type { Tree } from '../../model/change.js';
import { compareText } from '../../model/text.js';
import { mayHoldSpec, resemblesSpec } from './sniff.js';

const KEYS = ['openapi', 'swagger'].flatMap((key) => [`${key}:`, `${key} :`, `${key}"`, `${key}'`]);
const PATHSPECS = ['*.yaml', '*.yml', '*.json', '*openapi', '*swagger', '*.oas'].map((glob) => `:(icase)${glob}`);

/** The files of a tree that look like the root of a spec, by path. Costs one search and parses nothing. */
export async function findSpecs(tree: Tree): Promise<{ path: string; text: string }[]> {
  const paths = (await tree.search(KEYS, { pathspecs: PATHSPECS })).filter(mayHoldSpec).sort(compareText);
  const files = await Promise.all(
    paths.map(async (path) => ({ path, text: (await tree.read(path).catch(() => undefined)) ?? '' })),
  );
  return files.filter(({ text }) => resemblesSpec(text));
}
