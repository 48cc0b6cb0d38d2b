import type { MigrationEvidence, MigrationGap } from '../../model/migrations.js';
import type { Collector } from '../collector.js';

export const migrationsCollector: Collector<MigrationEvidence> = {
  check: 'migrations',
  empty: { steps: [], removed: [], edits: [] },
  concerns: (file) => file.kind === 'migration',
  load: () => import('./collect.js'),
};

const PRISMA_SCHEMA = /\.prisma$/;
const DJANGO_MODELS = /(^|\/)models(\/.+)?\.py$/;
/** A class, a field, or an argument of one that reaches the database. */
const MODEL_LINE = /^class |(Field|ForeignKey)\(|\b(null|unique|max_length|max_digits|decimal_places|db_\w+) ?=/;

/** What belongs with a migration or a model, and is missing. */
export const migrationGapsCollector: Collector<MigrationGap[]> = {
  check: 'migrations',
  empty: [],
  concerns: ({ path, kind, hunks }) =>
    kind === 'migration' ||
    (kind !== 'test' &&
      kind !== 'generated' &&
      (PRISMA_SCHEMA.test(path) ||
        (DJANGO_MODELS.test(path) &&
          (hunks?.flat().some((line) => line.kind !== ' ' && MODEL_LINE.test(line.text)) ?? true)))),
  load: () => import('./companions/collect.js'),
  fromPatch({ concerned, skip }) {
    for (const { path, kind } of concerned)
      if (kind !== 'migration') skip('whether it has a migration is not known from a patch', path);
    return [];
  },
};
