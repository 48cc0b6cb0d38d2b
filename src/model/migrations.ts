import { groupBy } from './groups.js';
import { shortList } from './text.js';

/** One statement of a migration. */
export interface MigrationStep {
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
  | 'set-not-null'
  | 'backfill'
  | 'blocking-index'
  | 'blocking-unique'
  | 'blocking-constraint';

/** These only hold a lock. The others lose data or break code that is running. */
export const LOCK_HAZARDS: readonly Hazard[] = ['backfill', 'blocking-index', 'blocking-unique', 'blocking-constraint'];

export type MigrationTool = 'sql' | 'rails' | 'django' | 'alembic' | 'knex' | 'laravel';

/** One thing that a statement does. It reads "`verb` `noun` `subject` `tail`", as in "drops column users.age". */
export interface MigrationEffect {
  verb: string;
  /** Singular; a list of subjects makes it plural. */
  noun?: string;
  subject: string;
  tail?: string;
  hazard?: Hazard;
}

/** A migration that was read, with the statements that the change brought to it. */
export interface Migration {
  path: string;
  tool: MigrationTool;
  postgres: boolean;
  statements: { line: number; effects: MigrationEffect[] }[];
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

export interface MigrationEvidence {
  steps: MigrationStep[];
  migrations: Migration[];
  removed: RemovedName[];
  edits: MigrationEdit[];
}

/** "drops columns a.x, a.y; adds index on b", with at most `most` subjects for each verb. */
export function describeEffects(effects: MigrationEffect[], most = Number.POSITIVE_INFINITY): string {
  const groups = groupBy(effects, ({ verb, noun }) => `${verb} ${noun}`).values();
  return Array.from(groups, (group) => {
    const { verb, noun, tail } = group[0];
    const subjects = [...new Set(group.map(({ subject }) => subject))];
    const plural = noun && subjects.length > 1 ? `${noun}s` : noun;
    return [verb, plural, shortList(subjects, most), tail].filter(Boolean).join(' ');
  }).join('; ');
}
