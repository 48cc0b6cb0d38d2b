import type { MigrationEvidence } from '../../model/migrations.js';
import type { Collector } from '../collector.js';

export const migrationsCollector: Collector<MigrationEvidence> = {
  check: 'migrations',
  empty: { steps: [], removed: [], edits: [] },
  concerns: (file) => file.kind === 'migration',
  load: () => import('./collect.js'),
};
