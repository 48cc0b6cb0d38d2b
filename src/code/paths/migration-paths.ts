import { isFixture, isVendored } from './roles.js';

/** Whether the path is that of a database migration, going by the layouts of the common tools. */
export function isMigrationPath(path: string): boolean {
  const lower = path.toLowerCase();
  const nameStart = lower.lastIndexOf('/') + 1;
  const folder = `/${lower.slice(0, nameStart)}`;
  const name = lower.slice(nameStart);
  return (
    LAYOUTS.some((layout) => layout.name.test(name) && layout.folder.test(folder)) &&
    !NEVER_RUN.test(folder) &&
    !isFixture(path) &&
    !isVendored(path) &&
    !COMPANION.test(name)
  );
}

const ANYWHERE = /^/;
const MIGRATIONS = /[/._-](migrations?|migrate)\/|\/migrations?[._-][\w-]{1,40}\//;

const LAYOUTS = [
  // Prisma, Diesel, Supabase, goose, dbmate, sqlx, Hasura and hand-made runners
  { folder: MIGRATIONS, name: /\.(pg|p)?sql$/ },
  // Drizzle, Play, Atlas, and goose beside sqlc
  { folder: /\/(drizzle|evolutions|db|database|schemas?|sql\/updates)\//, name: /^\d+([_-].*)?\.sql$/ },
  { folder: /\/drizzle\//, name: /^migration\.sql$/ },
  // golang-migrate and sqlx
  { folder: ANYWHERE, name: /^\d.*\.(up|down)\.sql$/ },
  // Flyway
  { folder: ANYWHERE, name: /^([vub]\d[\d._]{0,40}|r)__.*\.sql$/ },
  { folder: MIGRATIONS, name: /^v\d[\d_]{0,40}__\w+\.(java|kt|scala)$/ },
  // Liquibase
  { folder: /\/(db|database|liquibase|resources)\/change(log|set)s?\/|\/liquibase\//, name: /\.(sql|xml)$/ },
  { folder: /\/(db|database|liquibase)\/change(log|set)s?\//, name: /\.(ya?ml|json)$/ },
  { folder: ANYWHERE, name: /^db[.-]changelog.*\.(sql|xml|ya?ml|json)$/ },
  // Rails, Sequel, Django, Knex, Sequelize, TypeORM, Laravel, Phinx, EF Core, Ecto and goose
  { folder: MIGRATIONS, name: /^\d{3,}[_-].*\.(rb|py|[cm]?[jt]s|php|cs|exs|go)$/ },
  { folder: /\/db\/(\w+_)?migrate\/$/, name: /^\d+_.*\.rb$/ },
  // Doctrine, MikroORM, Yii and SeaORM
  { folder: MIGRATIONS, name: /^(version|migration|m)\d{6}.*\.(php|[jt]s|rs)$/ },
  // Alembic
  { folder: /(alembic|migrat)[\w-]{0,40}\/versions\//, name: /^[^_].*\.py$/ },
  { folder: /\/versions\/$/, name: /^[0-9a-f]{12}_.*\.py$/ },
];

const NEVER_RUN = /\/(docs?|documentation|tests?|__tests__|spec|meta)\//;
const COMPANION = /[._](test|spec)\.\w+$|\.(designer\.cs|d\.ts)$|^(schema|structure|seeds?|snapshot)\.sql$/;
