import type { MigrationEvidence } from '../../model/migrations.js';
import type { Collector } from '../collector.js';

export const migrationsCollector: Collector<MigrationEvidence> = {
  check: 'migrations',
  empty: { steps: [] },
  concerns: () => false,
  load: () => Promise.reject(new Error('not available')),
};
