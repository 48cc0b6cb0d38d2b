import type { MigrationTool } from '../../model/migrations.js';

/** `other` is any further database, and a project that supports several. */
export type Dialect = 'postgres' | 'mysql' | 'sqlite' | 'other';

export interface Column {
  column: string;
  /** With its length or precision. */
  type?: string;
  notNull?: boolean;
  /** It has a default or is generated, so a row gets a value unasked. */
  filled?: boolean;
}

/** What a migration asks of the database, whatever its language. A name that is computed reads `<expression>`. */
export type Operation = { table: string } & (
  | { action: 'create-table'; columns: Column[]; view?: boolean }
  | { action: 'drop-table' | 'drop-schema' | 'truncate' | 'validate' | 'rebuild' | 'alter-table' | 'insert' }
  | { action: 'drop-index' | 'drop-constraint' | 'drop-partition' | 'run-sql' | 'run-block' }
  | { action: 'rename-table'; to: string }
  | ({ action: 'add-column' } & Column)
  /** The whole definition is stated again, and only the earlier one tells what changes. */
  | ({ action: 'redefine-column'; likelyRetyped: boolean } & Column)
  | { action: 'change-type'; column: string; type?: string; from?: string }
  | { action: 'drop-column' | 'set-not-null' | 'drop-not-null' | 'alter-column'; column: string }
  | { action: 'rename-column'; column: string; to: string }
  | { action: 'add-index'; blocking: boolean }
  | { action: 'add-constraint'; kind: ConstraintKind; blocking: boolean }
  | { action: 'update'; everyRow: boolean; columns: string[] }
  | { action: 'delete'; everyRow: boolean }
  /** `INSERT … SELECT`. `sources` holds the names in each selected expression; it is absent for `*`. */
  | { action: 'copy'; from: string; columns: string[]; sources?: string[][] }
  /** A function, type or the like, whose name `table` holds. */
  | { action: 'create-object' | 'alter-object' | 'drop-object'; object: string }
);

export type ConstraintKind = 'foreign key' | 'check' | 'unique constraint' | 'primary key' | 'exclusion constraint';

export interface Statement {
  line: number;
  /** The same for two statements that differ only in comments and format. */
  identity: string;
  operations: Operation[];
}

export interface Reading {
  statements: Statement[];
  /** The first thing that could not be read, with its line. */
  fault?: string;
}

/** A changed migration. */
export interface ReadMigration {
  path: string;
  tool: MigrationTool;
  dialect: Dialect;
  statements: Statement[];
  /** The statements that it had before the change; absent for a new file. */
  earlier?: Statement[];
}

export function operationsOf({ statements }: Reading): Operation[] {
  return statements.flatMap(({ operations }) => operations);
}

/** A table's name without the schema that goes without saying. */
export function qualifiedName(parts: (string | undefined)[]): string {
  const known = parts.filter(Boolean);
  return known
    .filter((part, index) => index === known.length - 1 || !/^(public|main|dbo)$/i.test(part ?? ''))
    .join('.');
}

/** Databases differ on whether case matters, and no project has two names that differ only in it. */
export function keyOf(table: string, column?: string): string {
  return (column === undefined ? table : `${table}\0${column}`).toLowerCase();
}
