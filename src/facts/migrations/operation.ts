import type { Hazard, MigrationTool } from '../../model/migrations.js';

/** `other` is any further database, and a project that supports several. */
export type Dialect = 'postgres' | 'mysql' | 'sqlite' | 'other';

export interface Column {
  column: string;
  /** With its length or precision. */
  type?: string;
  notNull?: boolean;
  /** It has a default or is generated, so a row gets a value unasked. */
  filled?: boolean;
  /** Each row gets a value of its own, as from a sequence, a volatile default or a stored expression. */
  computed?: boolean;
  /** Django fills the rows that are there, but leaves no default in the database. */
  defaultInCode?: boolean;
  /** Django's `db_column`, or null where the field's name gives the column's. */
  dbColumn?: string | null;
  /** Django's `db_index` and `unique`. */
  index?: 'plain' | 'unique' | 'none';
}

/** What Django's `Meta` says of a table. Each set is its columns, joined by commas. */
export interface TableOptions {
  dbTable?: string;
  uniqueSets?: string[];
  indexSets?: string[];
}

/** What a migration asks of the database, whatever its language. A name that is computed reads `<expression>`. */
export type Operation = { table: string } & (
  | { action: 'create-table'; columns: Column[]; view?: boolean; options?: TableOptions }
  | { action: 'set-options'; options: TableOptions }
  | { action: 'drop-table' | 'drop-schema' | 'truncate' | 'alter-table' | 'insert' }
  | { action: 'validate' | 'rebuild'; blocking?: boolean }
  | { action: 'drop-index' | 'drop-constraint' | 'drop-partition' | 'run-sql' | 'run-block' }
  | { action: 'rename-table'; to: string }
  | ({ action: 'add-column' } & Column)
  /** The whole definition is stated again, and only the earlier one tells what changes. */
  | ({ action: 'redefine-column'; likelyRetyped: boolean } & Column)
  | { action: 'change-type'; column: string; type?: string; from?: string; converts?: boolean }
  | { action: 'drop-column' | 'set-not-null' | 'drop-not-null' | 'alter-column'; column: string; filled?: boolean }
  /** With `keepsField`, a model still has the old name. */
  | { action: 'rename-column'; column: string; to: string; keepsField?: boolean }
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
  /** Its tool runs it in one transaction. */
  isAtomic?: boolean;
  /** The statements that it had before the change; absent for a new file. */
  earlier?: Statement[];
}

/** An operation of a changed migration, as it acts on what is there. */
export interface Performed {
  file: ReadMigration;
  statement: Statement;
  operation: Operation;
  hazard?: Hazard;
  /** The change brought it; an edited migration may have had it before. */
  isNew: boolean;
}

export function operationsOf({ statements }: Reading): Operation[] {
  return statements.flatMap(({ operations }) => operations);
}

export function dropColumns(table: string, columns: string[]): Operation[] {
  return columns.map((column) => ({ action: 'drop-column', table, column }));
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

const VOLATILE_FUNCTIONS = [
  ...['gen_random_uuid', 'uuid_generate_v1', 'uuid_generate_v1mc', 'uuid_generate_v4', 'uuidv4', 'uuidv7'],
  ...['gen_random_bytes', 'random', 'random_normal', 'clock_timestamp', 'timeofday', 'nextval'],
];
const VOLATILE_CALL = new RegExp(String.raw`\b(${VOLATILE_FUNCTIONS.join('|')}) ?\(`, 'i');

/** Whether a default gives another value for each row. `now()` does not. */
export function isVolatile(expression = ''): boolean {
  return VOLATILE_CALL.test(expression);
}
