import { UnreadableError } from '../../model/errors.js';
import type { MigrationTool } from '../../model/migrations.js';
import type { Dialect, Reading } from './operation.js';
import { readPostgres, readSql } from './sql/read-sql.js';
import { upSection } from './sql/sections.js';

const MOST_CHARACTERS = 2_000_000;

const TOOLS: [RegExp, MigrationTool][] = [
  [/\.(pg|p)?sql$/i, 'sql'],
  [/\.rb$/i, 'rails'],
  [/\/versions\/.*\.py$/i, 'alembic'],
  [/\.py$/i, 'django'],
  [/\.[cm]?[jt]s$/i, 'knex'],
  [/\.php$/i, 'laravel'],
  [/\.cs$/i, 'efcore'],
  [/\.go$/i, 'go'],
];

/** Undefined for a language whose migrations are not read. */
export function toolOf(path: string): MigrationTool | undefined {
  return TOOLS.find(([pattern]) => pattern.test(path))?.[1];
}

/** The statements that run on the way up. `checked` holds Postgres SQL to that database's own parser. */
export async function readMigration(path: string, text: string, dialect: Dialect, checked = false): Promise<Reading> {
  const tool = toolOf(path);
  if (!tool) return { statements: [] };
  if (text.length > MOST_CHARACTERS) throw new UnreadableError('it is larger than 2 MB');
  if (tool !== 'sql') return (await import('./code/read-code.js')).readCode(path, text, tool, dialect);
  return checked && dialect === 'postgres' ? readPostgres(upSection(text)) : readSql(upSection(text), dialect);
}
