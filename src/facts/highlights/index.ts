import type { DetailedHighlight } from '../../model/highlights.js';
import type { Collector } from '../collector.js';
import { symbolsCollector } from '../symbols/index.js';
import { assemble } from './assemble.js';
import { filesToRead, materialOf } from './material.js';
import { readingOf } from './reading.js';

export { narrow } from './difference.js';
export { findMoves, type Move } from './moves.js';
export { type EditPlace, findRepeatedEdits, type RepeatedEdit } from './repeats.js';

export const highlightsCollector: Collector<DetailedHighlight[]> = {
  check: 'highlights',
  empty: [],
  concerns: () => true,
  load: () => import('./collect.js'),
  fromPatch(context) {
    const readings = filesToRead(context).map((file) => readingOf(file));
    return assemble(context, materialOf(readings, symbolsCollector.empty), []);
  },
};
