import { compareText } from '../../helpers/text.js';
import type { Tree } from '../../model/change.js';
import { messageOf } from '../../model/errors.js';
import { loadSpec, type Spec } from './load.js';
import { mayHoldSpec, resemblesSpec } from './recognize.js';

const KEYS = ['openapi', 'swagger'].flatMap((key) => [`${key}:`, `${key} :`, `${key}"`, `${key}'`]);
const PATHSPECS = ['*.yaml', '*.yml', '*.json', '*openapi', '*swagger', '*.oas'].map((glob) => `:(icase)${glob}`);

/** The files of a tree that look like the root of a spec, by path. A generated one counts, as it would not for a Codebase. */
export async function findSpecs(tree: Tree): Promise<{ path: string; text: string }[]> {
  const paths = (await tree.search(KEYS, { pathspecs: PATHSPECS })).filter(mayHoldSpec).sort(compareText);
  const files = await Promise.all(
    paths.map(async (path) => ({ path, text: (await tree.read(path).catch(() => undefined)) ?? '' })),
  );
  return files.filter(({ text }) => resemblesSpec(text));
}

/** The spec, or the reason why it cannot be read. */
export async function tryLoad(tree: Tree, path: string): Promise<Spec | string | undefined> {
  try {
    const text = await tree.read(path);
    if (text === undefined || !resemblesSpec(text)) return undefined;
    return await loadSpec({ read: async (file) => (file === path ? text : tree.read(file)) }, path);
  } catch (error) {
    return messageOf(error);
  }
}
