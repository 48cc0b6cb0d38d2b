import { isEditedCode } from '../../code/languages/index.js';
import type { ClassifiedFile } from '../../model/evidence.js';
import type { StaleReference } from '../../model/references.js';
import type { Collector } from '../collector.js';

export const referencesCollector: Collector<StaleReference[]> = {
  check: 'references',
  empty: [],
  concerns: (file) => isVacated(file) || (file.status !== 'added' && file.kind !== 'generated' && isEditedCode(file)),
  load: () => import('./collect.js'),
  wholeTree: true,
};

/** Its old path no longer exists. */
export function isVacated({ status, mode }: ClassifiedFile): boolean {
  return (status === 'deleted' || status === 'renamed') && mode !== '160000';
}
