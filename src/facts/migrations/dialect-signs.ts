import { lex } from '../../code/lexer.js';
import type { Dialect } from './operation.js';

/** The dialects that a text allows; none where it says nothing. */
export type Sign = Dialect[];

const NAMES: [Dialect, RegExp][] = [
  [
    'postgres',
    /postgres|postgis|supabase|psycopg|asyncpg|npgsql|pgsql|postgrex|(?<![a-z])(pgx?|psql)(?![a-z])|lib\/pq/i,
  ],
  ['mysql', /mysql|mariadb|trilogy|planetscale|singlestore|myxql/i],
  ['sqlite', /sqlite|libsql|turso/i],
  [
    'other',
    /mssql|sqlserver|clickhouse|cockroach|oracledb|jdbc:(oracle|h2)|snowflake|redshift|duckdb|cassandra|bigquery/i,
  ],
];

/** The databases that a text names. */
export function namedDialects(text: string): Sign {
  return NAMES.filter(([, pattern]) => pattern.test(text)).map(([dialect]) => dialect);
}

const SYNTAX: [Sign, RegExp][] = [
  [['other'], /MergeTree|\bON CLUSTER\b|\bVARCHAR2\b|\[dbo\]|\bdbo\.|^GO$|\bIDENTITY ?\(\d|\b(NON)?CLUSTERED\b/im],
  [['sqlite'], /\bAUTOINCREMENT\b|^\s?PRAGMA \w|\bWITHOUT ROWID\b/im],
  [
    ['mysql'],
    /\bAUTO_INCREMENT\b|\bENGINE ?= ?\w|\bCHARSET ?=|\butf8mb4|\b(TINY|MEDIUM|LONG)(TEXT|BLOB)\b|\bTINYINT\b|INT(\(\d+\))? UNSIGNED\b|\b(MODIFY|CHANGE) COLUMN\b|\bALTER TABLE \S+ (MODIFY|CHANGE) |\bRENAME TABLE\b|\bDROP (FOREIGN|PRIMARY) KEY\b|\bDROP INDEX \S+ ON\b|\bADD (UNIQUE |FULLTEXT )?(INDEX|KEY) \S* ?\([^\d]|\bALGORITHM ?=|^DELIMITER /im,
  ],
  [['mysql', 'sqlite'], /`/],
  [
    ['postgres'],
    /::\w|\$\$|\b(JSONB|BYTEA|TIMESTAMPTZ|BIGSERIAL|CONCURRENTLY|NOT VALID|CREATE EXTENSION|AS ENUM|plpgsql|gen_random_uuid|SERIAL PRIMARY)\b/i,
  ],
];

/** The dialects that SQL can be written in, going by what only they accept. */
export function writtenDialects(sql: string): Sign {
  const code = lex('migration.sql', sql.slice(0, 100_000))
    .without('comment', 'string')
    .replace(/^# .*|\$\$[^$]*\$\$|"[^"\n]*"/gm, (skipped) => ({ $: '$$', '"': 'name' })[skipped.charAt(0)] ?? '')
    .replace(/[ \t]+/g, ' ');
  return SYNTAX.find(([, pattern]) => pattern.test(code))?.[0] ?? [];
}

/** The files that may name a project's database, the most telling first, and the lines of theirs that count. */
export const PROJECT_FILES: { path: RegExp; line: RegExp }[] = [
  { path: /(^|\/)(migration_lock\.toml|_journal\.json)$/, line: /provider|dialect/ },
  { path: /\.prisma$|(^|\/)drizzle[\w.-]*\.config\.\w+$/, line: /^\s*provider\s*=|dialect|driver/ },
  {
    path: /(^|\/)(database(\.\w+)?\.ya?ml(\.\w+)?|dbconfig\.ya?ml|sqlc\.(ya?ml|json))$/,
    line: /adapter|dialect|engine|url/,
  },
  {
    path: /(^|\/)(knexfile|ormconfig|data-?source)\.\w+$|config\/(config|database)\.js(on)?$/,
    line: /client|dialect|type/,
  },
  { path: /(^|\/)settings(\/\w+)?\.py$/, line: /db\.backends|:\/\// },
  {
    path: /(^|\/)(alembic\.ini|flyway\.(conf|toml)|liquibase\.properties|application\.(properties|ya?ml))$/,
    line: /url/,
  },
  { path: /(^|\/)\.env\.(example|sample|template|dist)$/, line: /^(DB_CONNECTION|DATABASE_URL|GOOSE_DRIVER)/ },
  { path: /(^|\/)config\/database\.php$/, line: /DB_CONNECTION/ },
  {
    path: /(^|\/)(package\.json|Gemfile|go\.mod|Cargo\.toml|pyproject\.toml|requirements\.txt|Pipfile|pom\.xml|build\.gradle(\.kts)?|mix\.exs|[^/]+\.csproj)$/,
    line: /^(?!.*\/\/ indirect)/,
  },
  { path: /(^|\/)(docker-)?compose\.ya?ml$/, line: /image:/ },
];
