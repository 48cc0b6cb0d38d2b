/** One statement of a migration, as programs see it. */
export interface MigrationFact {
  path: string;
  line: number;
  /** What it does, as in "drops column users.age". */
  message: string;
  /** It loses data or breaks code that is running. */
  breaking: boolean;
}

/** What a statement does to a table that already holds rows. */
export type Hazard =
  | 'drop-schema'
  | 'drop-table'
  | 'drop-column'
  | 'truncate'
  | 'delete-all'
  | 'update-all'
  | 'rename-table'
  | 'rename-column'
  | 'change-type'
  | 'required-column'
  | 'default-in-code'
  | 'set-not-null'
  | 'duplicates'
  | 'rewrite'
  | 'backfill'
  | 'blocking-rewrite'
  | 'blocking-index'
  | 'blocking-unique'
  | 'blocking-exclusion'
  | 'blocking-check'
  | 'blocking-foreign-key'
  | 'validate-under-lock';

export type MigrationTool = 'sql' | 'rails' | 'django' | 'alembic' | 'knex' | 'laravel' | 'efcore' | 'go';

export type MigrationAction =
  | `${'create' | 'drop' | 'rename' | 'alter'}-table`
  | `${'add' | 'drop' | 'rename' | 'alter'}-column`
  | `${'add' | 'drop'}-${'index' | 'constraint'}`
  | `${'set' | 'drop'}-not-null`
  | `${'update' | 'delete'}${'' | '-all'}`
  | `${'create' | 'alter' | 'drop'}-object`
  | `run-${'sql' | 'block'}`
  | 'create-view'
  | 'drop-schema'
  | 'drop-partition'
  | 'change-type'
  | 'truncate'
  | 'rebuild'
  | 'validate'
  | 'insert';

/** One thing that a statement does. */
export interface MigrationEffect {
  action: MigrationAction;
  /** Or the name of the schema or object. */
  table: string;
  column?: string;
  /** The new name or type. */
  to?: string;
  /** The kind of constraint or object, as SQL calls it: `foreign key`, `function`. */
  object?: string;
  hazard?: Hazard;
}

/** A statement that the change brought to a migration. */
export interface MigrationStep extends Omit<MigrationFact, 'message'> {
  effects: MigrationEffect[];
  tool: MigrationTool;
  postgres: boolean;
  /** Earlier migrations take ordinary locks as a matter of course. */
  isLockUsual?: boolean;
}

/** A column, or else a table, whose name is gone once all of the change's migrations have run. */
export interface RemovedName {
  path: string;
  line: number;
  table: string;
  column?: string;
  renamedTo?: string;
  /** Another table still has a column of this name. */
  ambiguous: boolean;
}

/** A change in substance to a migration that the default branch already has. */
export interface MigrationEdit {
  path: string;
  line?: number;
  change: 'edited' | 'renamed' | 'deleted';
  /** Differs from one edit to the next. */
  digest: string;
}

/** An edit to a model that the database must follow. */
export interface ModelEdit {
  action: 'added' | 'removed' | 'changed';
  name: string;
}

/** Something that the change should have brought with a model or a migration. `series` is a folder of migrations. */
export type MigrationGap = { path: string } & (
  | { type: 'no-migration'; tool: 'prisma' | 'django'; line?: number; series: string; edits: ModelEdit[] }
  | { type: 'stale-dump'; dump: string }
  | { type: 'two-heads'; tool: 'django' | 'alembic'; others: string[] }
  | { type: 'same-version'; others: string[] }
);

export interface MigrationEvidence {
  steps: MigrationStep[];
  removed: RemovedName[];
  edits: MigrationEdit[];
}

export function isLockOnly(hazard: Hazard): boolean {
  return hazard.startsWith('blocking-') || ['rewrite', 'backfill', 'validate-under-lock'].includes(hazard);
}

/** The wait for an index, a constraint or the filling of a new column, which only a large table feels. */
export function isOrdinaryLock({ hazard }: MigrationEffect): boolean {
  return hazard === 'backfill' || (hazard !== 'blocking-rewrite' && Boolean(hazard?.startsWith('blocking-')));
}

/** It loses data or breaks code that is running. A new rule for duplicates stops only what was already wrong. */
export function isBreaking({ hazard }: MigrationEffect): boolean {
  return hazard !== undefined && hazard !== 'duplicates' && !isLockOnly(hazard);
}

/** As in `users` or `users.age`. */
export function subjectOf({ table, column }: MigrationEffect): string {
  return column === undefined ? table : `${table}.${column}`;
}
