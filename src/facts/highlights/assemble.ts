import type { DetailedHighlight } from '../../model/highlights.js';
import type { SymbolChange } from '../../model/symbols.js';
import type { PatchContext } from '../collector.js';
import { fromCode } from './code.js';
import { fromUnreadContracts } from './contracts.js';
import { fromChangelog, isChangelog } from './docs.js';
import { withFiles } from './files.js';
import type { Material } from './material.js';
import { rank } from './rank.js';

/** Adds what the changed lines say to the highlights that were `found` in other ways, and ranks them all. */
export function assemble(
  context: PatchContext,
  material: Material,
  found: DetailedHighlight[],
  publiclyBroken = new Set<SymbolChange>(),
): DetailedHighlight[] {
  const { files } = context;
  const changelogs = material.readings.filter(({ file }) => isChangelog(file.path));
  const known = [
    ...found,
    ...fromUnreadContracts(context),
    ...changelogs.flatMap((reading) => fromChangelog(reading, material.isOld)),
  ];
  const all = [...known, ...fromCode(material, known, publiclyBroken)];
  return rank(withFiles(all, files, material.symbols.cosmetic), files, material.relevance);
}
