import type { Hazard, MigrationStep, MigrationTool } from '../../model/migrations.js';

const RENAME =
  'Running code still uses the old name, and fails. Add the new one, write to both, move readers over, then drop the old one.';

/** The consequence and the safe way. `bench/migrations.mjs postgres` checks each claim about a lock on a real server. */
const ADVICE: Record<Hazard, string> = {
  'drop-schema':
    'Every table in it is lost. Deploy code that no longer uses them, take a backup, and drop it afterwards.',
  'drop-table':
    'Its rows are lost, and running code that uses it fails. Deploy code that no longer uses it first, and drop it in a later release.',
  'drop-column':
    'Its data is lost, and running code that reads it fails. Deploy code that no longer uses it first, and drop it in a later release.',
  truncate: 'Every row is lost. Take a backup, or delete only the rows that you mean.',
  'delete-all': 'Without WHERE, every row is lost. Add a condition, or take a backup.',
  'update-all': 'Without WHERE, it overwrites every row in one transaction. Add a condition, or update in batches.',
  'rename-table': RENAME,
  'rename-column': RENAME,
  'change-type':
    'Values may not convert, running code expects the old type, and the table may be rewritten under a lock. Add a new column, backfill it, then switch.',
  'required-column':
    'Existing rows have no value, and running code inserts none. Give it a default, or add it as nullable, backfill, then require it.',
  'set-not-null':
    'It fails if a row holds NULL, as does running code that writes one. Deploy code that always sets it, and backfill first.',
  backfill:
    'One UPDATE without WHERE locks every row until the migration commits. Backfill in batches, outside the migration.',
  'blocking-index': 'Writes to the table wait until the index is built.',
  'blocking-unique':
    'Reads and writes wait until its index is built. Use CREATE UNIQUE INDEX CONCURRENTLY, then ADD CONSTRAINT … USING INDEX.',
  'blocking-exclusion':
    'Reads and writes wait until its index is built, and it has no concurrent form. Add it while the table is small or idle.',
  'blocking-check': 'Reads and writes wait while every row is checked.',
  'blocking-foreign-key': 'Writes to both tables wait while every row is checked.',
  'default-in-code':
    'Django drops the default once the column is added, so running code that inserts a row fails. Give it a db_default, or add it as nullable first.',
  duplicates: 'It fails if two rows agree, as does running code that writes a second. Remove the duplicates first.',
  rewrite:
    'Every row gets a value of its own, and reads and writes wait meanwhile. Add it as a plain column, set its default for new rows, then backfill in batches.',
  'blocking-rewrite': 'Reads and writes wait until every row is copied. Do it while the table is idle.',
  'validate-under-lock':
    'The lock of ADD CONSTRAINT is held until the transaction ends, so NOT VALID spares nothing. Validate it in a later migration.',
};

const forConstraints = (way: string) => ({ 'blocking-check': way, 'blocking-foreign-key': way });

const PLAIN_SQL: Partial<Record<Hazard, string>> = {
  'blocking-index': 'Use CREATE INDEX CONCURRENTLY, outside a transaction.',
  ...forConstraints('Add it NOT VALID, then VALIDATE CONSTRAINT in a later migration.'),
  'set-not-null': 'To avoid a scan under lock, validate a CHECK (… IS NOT NULL) NOT VALID before it.',
};

/** The safe way on Postgres, in each tool's words. */
const ON_POSTGRES: Partial<Record<MigrationTool, typeof PLAIN_SQL>> = {
  rails: {
    'blocking-index': 'Build it CONCURRENTLY: algorithm: :concurrently, with disable_ddl_transaction!.',
    ...forConstraints('Add it with validate: false, then validate it in a later migration.'),
  },
  django: {
    'blocking-index': 'Build it CONCURRENTLY: AddIndexConcurrently, with atomic = False.',
    ...forConstraints('Use AddConstraintNotValid, then ValidateConstraint in a later migration.'),
  },
  efcore: {
    'blocking-index': 'Build it CONCURRENTLY: IsCreatedConcurrently() on the index, in the model.',
  },
  alembic: {
    'blocking-index': 'Build it CONCURRENTLY: postgresql_concurrently=True, inside autocommit_block().',
    ...forConstraints('Add it with postgresql_not_valid=True, then VALIDATE CONSTRAINT in a later migration.'),
  },
};

export function adviceFor(hazard: Hazard, { tool, postgres }: MigrationStep): string {
  const way = postgres && (ON_POSTGRES[tool]?.[hazard] ?? PLAIN_SQL[hazard]);
  return way ? `${ADVICE[hazard]} ${way}` : ADVICE[hazard];
}
