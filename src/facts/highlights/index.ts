import type { DetailedHighlight } from '../../model/highlights.js';
import type { Collector } from '../collector.js';
import { symbolsCollector } from '../symbols/index.js';
import { testsCollector } from '../tests/index.js';
import { assemble } from './assemble.js';
import { filesToRead, materialOf } from './material.js';
import { readingOf } from './reading.js';
import { fromTests } from './tests.js';

export { isWhole, nameAround, narrow } from './difference.js';
export { findMoves, type Move } from './moves.js';
export { TYPES } from './names.js';
export { formerKey, keyPath } from './prose.js';
export { type EditPlace, findRepeatedEdits, type RepeatedEdit } from './repeats.js';
export { translationName } from './translations.js';

export const highlightsCollector: Collector<DetailedHighlight[]> = {
  check: 'highlights',
  empty: [],
  concerns: () => true,
  load: () => import('./collect.js'),
  fromPatch(context) {
    const readings = filesToRead(context).map((file) => readingOf(file));
    const concerned = context.files.filter((file) => testsCollector.concerns(file, context.config));
    const tests = testsCollector.fromPatch?.({ ...context, concerned, skip: () => {} }).added ?? [];
    return assemble(context, materialOf(readings, symbolsCollector.empty), fromTests(tests, context.files));
  },
};
