import type { FileKind } from '../../model/files.js';
import type { Unlisted } from '../../model/listings.js';
import type { Collector } from '../collector.js';

const LISTED_KINDS: FileKind[] = ['source', 'docs', 'config'];

export const listingsCollector: Collector<Unlisted[]> = {
  check: 'listings',
  empty: [],
  concerns: ({ status, kind, path }) =>
    status === 'added' && LISTED_KINDS.includes(kind) && !/^[^/]*$|(?:^|\/)\.[^/]*$|^\./.test(path),
  load: () => import('./collect.js'),
  // Nearly every patch adds a file, and hardly any lacks an entry for it.
  fromPatch: () => [],
};
